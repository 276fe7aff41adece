import { LIGHT_UP, lightWindows } from '../../orders/light-up.ts';
import { soundFrom } from '../../orders/passage.ts';
import { newOrder } from '../../orders/stack.ts';
import type { PlayOptions } from '../../world/parts.ts';
import { TRACK_SPEED } from '../../world/parts.ts';
import { playOnAll } from '../../world/tracks.ts';
import { ShipType, TrackMode } from '../../world/types.ts';
import type { CommandEntry, Subject } from './types.ts';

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
    ReplaceSubObject: { missing: 'Not built yet.' },
  },
  orders: {
    LightsOn: {
      does: 'Lights the windows of every ship of its type, with a sound. The rogue base takes five seconds over it.',
      lacks: "The rogue base's surfaces should light one by one. They flicker on together.",
      make({ world }, ship) {
        if (ship.type === ShipType.rogueBase) return newOrder(LIGHT_UP);
        lightWindows(world, ship, true);
        soundFrom(world, ship, 'BIGON');
        return null;
      },
    },
    LightsOff: {
      does: 'Darkens the windows of every ship of its type.',
      make({ world }, ship) {
        lightWindows(world, ship, false);
        return null;
      },
    },
    RipperGrab: { missing: 'Not built yet.' },
    RipperDrop: { missing: 'Not built yet.' },
    RipperEndDrop: { missing: 'Not built yet.' },
    RipperFitPod: { missing: 'Not built yet.' },
    BoridinBreakAway: { missing: 'Not built yet.' },
    BoridinRotateProjector: { missing: 'Not built yet.' },
    BoridinProjectWarp: { missing: 'Not built yet.' },
  },
  conditions: {
    RipperGrabbedObject: { missing: 'Not built yet.' },
    RipperDroppedObject: { missing: 'Not built yet.' },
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
