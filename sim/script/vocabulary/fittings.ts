import { HALF_TURN, QUARTER_TURN } from '../../math/trig.ts';
import type { Mission } from '../../mission/mission.ts';
import { breakAway, PROJECT_WARP, spinProjector } from '../../orders/boridin.ts';
import { LIGHT_UP, lightWindows } from '../../orders/light-up.ts';
import { soundFrom } from '../../orders/passage.ts';
import { ripperDrop } from '../../orders/ripper-drop.ts';
import { ripperFit } from '../../orders/ripper-fit.ts';
import { ripperGrab } from '../../orders/ripper-grab.ts';
import { newOrder } from '../../orders/stack.ts';
import { teleport } from '../../world/body.ts';
import { showComponent } from '../../world/components.ts';
import { TrackMode } from '../../world/model-types.ts';
import type { Order } from '../../world/order.ts';
import { frameOfComponent, stanceInFrame, turned } from '../../world/part-stance.ts';
import type { PlayOptions } from '../../world/parts.ts';
import { TRACK_SPEED } from '../../world/parts.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { playOnAll } from '../../world/tracks.ts';
import { baseType, ShipType } from '../../world/types.ts';
import type { World } from '../../world/world.ts';
import type { CommandEntry, Subject, Target } from './types.ts';

/** The mission in which a Ripper takes its pods from underneath. */
const LIFTS_FROM_BELOW = 26;

/** A ship's moving parts and lights, and the two ships that have orders of their own. */
export const FITTINGS: Subject = {
  commands: {
    StartShipAnimation: animating('Plays a track from its start, on each part that has it.', { from: 0 }),
    StartShipAnimationReverse: animating('Plays a track back, from where each part stands.', {
      speed: -TRACK_SPEED,
    }),
    StopShipAnimation: animating('Stops a track where each part stands.', { mode: TrackMode.stopped }),
    DisableLights: {
      does: "Puts out the ships' lamps and the light that they cast on the hull, or lights them again.",
      run(_mission, ships, out) {
        for (const { object } of ships) object.status.lampsOut = out;
      },
    },
    ReplaceSubObject: {
      does: 'Hides a component, and puts another ship in its place.',
      run({ world }, piece, other) {
        if (!piece || piece.component === null || !other) return;
        const frame = frameOfComponent(world, piece.object, piece.component);
        if (!frame) return;
        const hung =
          baseType(other.object.type) === ShipType.cargoPod
            ? turned(frame, -QUARTER_TURN, HALF_TURN, 0)
            : frame;
        const { position, orientation } = stanceInFrame(hung, other.object);
        teleport(other.object.body, world.tick, position, orientation);
        showComponent(world, piece.object, piece.component, false);
      },
    },
  },
  orders: {
    LightsOn: {
      does: 'Lights the windows of every ship of its type, with a sound. The rogue base takes five seconds over it.',
      lacks: "The rogue base's surfaces should light one by one. They flicker on together.",
      make({ world }, ship) {
        if (baseType(ship.type) === ShipType.rogueBase) return newOrder(LIGHT_UP);
        lightWindows(world, ship, true);
        soundFrom(world, ship, 'BIGON');
        return null;
      },
    },
    LightsOff: {
      does: 'Darkens the windows of every ship of its type.',
      make: atOnce((world, ship) => lightWindows(world, ship, false)),
    },
    RipperGrab: {
      does: 'Lifts the target aboard with its beams, and then flies tail first.',
      make({ sortie }, ship, target) {
        const pod = target?.pieces.find(({ object }) => object !== ship);
        return pod ? ripperGrab(pod.object, pod.component, sortie.missionNumber === LIFTS_FROM_BELOW) : null;
      },
    },
    RipperDrop: {
      does: 'Leaves what it carries in space, disabled, or with a target does as RipperFitPod.',
      make: (_mission, _ship, target) => (target ? fitTo(target) : ripperDrop('stop')),
    },
    RipperEndDrop: { does: 'Draws its arms back and turns away.', make: () => ripperDrop('let-go') },
    RipperFitPod: {
      does: 'Sets what it carries into the component that it is given, which then shows.',
      make: (_mission, _ship, target) => fitTo(target),
    },
    BoridinBreakAway: {
      does: "Hides the Boridin's breakaway section, and puts the ship that plays the section in its place.",
      lacks:
        'The smoke from the break. Of the nine parts that go, we know one by name, and hide it with what hangs from it.',
      make: atOnce(breakAway),
    },
    BoridinRotateProjector: { does: "Sets the breakaway's projector turning.", make: atOnce(spinProjector) },
    BoridinProjectWarp: {
      does: 'Stops, and projects six beams and a tunnel ahead for ever.',
      lacks: "The beams' sparks and flicker. The tunnel is drawn as six rings, without its texture.",
      make: () => newOrder(PROJECT_WARP),
    },
  },
  conditions: {
    RipperGrabbedObject: { does: 'A Ripper has a pod aboard.' },
    RipperDroppedObject: { does: 'A Ripper has left its pod, or fitted it to a ship.' },
  },
};

function animating(does: string, options: PlayOptions): CommandEntry<'StartShipAnimation'> {
  return {
    does,
    run({ world }, ship, track) {
      if (ship) playOnAll(world, ship.object, track, options);
    },
  };
}

/** An order that is over as soon as it is given. */
function atOnce(
  act: (world: World, ship: SpaceObject) => void,
): (mission: Mission, ship: SpaceObject) => null {
  return ({ world }, ship) => {
    act(world, ship);
    return null;
  };
}

/** Without a component, the ship's first. */
function fitTo(target: Target | null): Order | null {
  const slot = target?.pieces.at(0);
  return slot ? ripperFit(slot.object, slot.component ?? 0) : null;
}
