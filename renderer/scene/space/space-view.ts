import type { GameEvent } from '../../../sim/events.ts';
import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { View } from '../../../sim/mission/types.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { PlayerStatus, SpaceSnapshot } from '../../../sim/world/snapshot.ts';
import type { ShipStats } from '../../../sim/world/types.ts';
import { FLAK_SHELL_TYPE } from '../../../sim/world/types.ts';
import { ownSeat } from '../../own-seat.ts';
import type { Frame } from '../../presenter.ts';
import { rowOf } from '../../whereabouts.ts';
import { Beams } from '../effects/beams.ts';
import { Bubbles } from '../effects/bubbles.ts';
import { Pulse } from '../effects/pulse.ts';
import type { SceneTools } from '../tools.ts';
import { Bodies } from './bodies.ts';
import { CameraPlacer } from './camera-placer.ts';
import { Cockpit, type Handling } from './cockpit.ts';
import { SpaceEffects } from './effects.ts';
import { drawHullFires } from './hull-fires.ts';
import { drawJumps } from './jumps.ts';
import type { SpaceModels } from './models.ts';
import { drawCountermeasures, drawMissiles, drawShots } from './ordnance.ts';
import { drawPods } from './pods.ts';
import { drawProjections } from './projections.ts';
import { Shake } from './shake.ts';
import { drawShips } from './ships.ts';
import { drawTorpedoes } from './torpedoes.ts';
import { TractorBeams } from './tractors.ts';
import { Dust, drawTrails } from './trails.ts';
import { Tunnels } from './tunnels.ts';

/** The view shakes by this much for each cruise speed that the ship flies beyond the first. */
const SHAKE_PER_OVERSPEED = 0.2;
const CAMERA_JITTER_RADIANS = 0.015;
/** The shadows cover so many radii of what is watched: enough, at an ejection, for the hull as well. */
const SHADOW_REACH = { radii: 1.2, least: 2500 };
/** In these views the camera stands still. In the others it travels with what it shows. */
const STILL_VIEWS: readonly View[] = [View.Flyby, View.WatchShip, View.WatchBurst, View.PodShot];
const STILL = vec3();

const AT_REST: Pick<PlayerStatus, 'turning' | 'speed' | 'cruiseSpeed'> = {
  turning: [0, 0, 0],
  speed: 0,
  cruiseSpeed: 1,
};

/** Everything in space: the camera, the ships, the cockpit and what flies between them. */
export class SpaceView {
  readonly placer: CameraPlacer;
  private readonly shake = new Shake();
  private readonly effects: SpaceEffects;
  private readonly tractors: TractorBeams;
  private readonly tunnels: Tunnels;
  private readonly dust: Dust;
  private readonly cockpit: Cockpit | null;
  private bodies: Bodies | null = null;

  constructor(
    private readonly tools: SceneTools,
    private readonly models: SpaceModels,
    private readonly playerStats: ShipStats | undefined,
  ) {
    const bubbles = new Bubbles(tools, models.shield);
    this.placer = new CameraPlacer(tools.stage.camera);
    this.effects = new SpaceEffects(tools, bubbles, this.shake, models.modelOf);
    this.tractors = new TractorBeams(tools, new Beams(tools, models.laser), bubbles);
    this.tunnels = new Tunnels(tools);
    this.dust = new Dust(tools);
    this.cockpit = models.cockpit && new Cockpit(tools, models.cockpit);
  }

  reset(): void {
    this.placer.reset();
    this.effects.clear();
    this.shake.stop();
  }

  private bodiesOf({ previous, blend }: Frame, space: SpaceSnapshot): Bodies {
    if (this.bodies?.now !== space) this.bodies = new Bodies(previous.space ?? space, space, blend);
    this.bodies.blend = blend;
    return this.bodies;
  }

  present(event: GameEvent, frame: Frame, space: SpaceSnapshot): void {
    this.effects.present(event, frame, this.bodiesOf(frame, space));
    if (event.event === 'shot' && event.object === ownSeat()) this.cockpit?.kick(event.tick);
  }

  private handling({ before, now, blend }: Bodies, redAlert: boolean): Handling {
    const to = now.player ?? AT_REST;
    const from = before.player ?? to;
    const [pitch, yaw, roll] = to.turning.map((share, axis) =>
      clamp(lerp(from.turning[axis], share, blend), -1, 1),
    );
    const speed = lerp(from.speed, to.speed, blend) / Math.max(to.cruiseSpeed, 1);
    return { turning: [pitch, yaw, roll], speed, redAlert };
  }

  /** Places the camera, and returns whether it is in the cockpit. */
  aim(frame: Frame, space: SpaceSnapshot): boolean {
    const { shake, playerStats: stats } = this;
    const { camera, settings, quality } = this.tools.stage;
    const { tick, elapsedTicks, freeCamera, look } = frame;
    const { view } = frame.current.mission;
    const { objects } = space;
    const bodies = this.bodiesOf(frame, space);
    const { turning, speed } = this.handling(bodies, false);
    const row = rowOf(objects, ownSeat());
    const eye = fromTriple(this.models.modelOf(objects.type[row])?.meshes.eye ?? [0, 0, 0]);
    const rates: ReadonlyTriple = stats
      ? [turning[0] * stats.pitchRate, turning[1] * stats.yawRate, turning[2] * stats.rollRate]
      : [0, 0, 0];
    const inCockpit = this.placer.place({
      view,
      anchor: frame.current.mission.anchor,
      anchorBefore:
        frame.previous.mission.view.since === view.since ? frame.previous.mission.anchor : undefined,
      bodies,
      tick,
      elapsedTicks,
      freeCamera,
      look,
      eye,
      rates,
      throttle: objects.throttle[row] ?? 0,
      fieldOfViewRadians: (settings.fieldOfViewDegrees * Math.PI) / 180,
      original: quality.original,
    });

    shake.settle(elapsedTicks);
    if (space.player?.afterburner) shake.atLeast(SHAKE_PER_OVERSPEED * (speed - 1));
    if (!settings.shake || freeCamera) shake.stop();
    shake.turn(camera.orientation, tick, CAMERA_JITTER_RADIANS, CAMERA_JITTER_RADIANS, CAMERA_JITTER_RADIANS);
    return inCockpit;
  }

  draw(frame: Frame, space: SpaceSnapshot, inCockpit: boolean): void {
    const { tools, models } = this;
    const { view, cutawayShip, hangar, anchor, redCockpit } = frame.current.mission;
    const bodies = this.bodiesOf(frame, space);
    const pulse = new Pulse(frame.tick, frame.elapsedTicks, tools.stage.quality.particleShare);
    const filter = { hiddenSlot: inCockpit ? ownSeat() : -1, cutawayShip: hangar ?? cutawayShip };
    const watched =
      (view.view === View.PodShot && rowOf(space.objects, ownSeat()) >= 0) || frame.freeCamera
        ? this.placer.player
        : this.placer.subject;
    tools.stage.shadows.focus(
      watched.position,
      Math.max(watched.radius * SHADOW_REACH.radii, SHADOW_REACH.least),
    );

    drawShips(tools, bodies, models, filter);
    drawShots(tools, bodies, models.modelOf(FLAK_SHELL_TYPE), pulse);
    drawTorpedoes(tools, bodies, models.modelOf, pulse, filter);
    drawMissiles(tools, bodies, models.missiles, pulse);
    drawCountermeasures(tools, bodies, pulse);
    drawTrails(tools, bodies, pulse, filter);
    drawPods(tools, bodies, pulse, frame.current.mission.pod);
    if (filter.cutawayShip === null) drawJumps(tools, bodies, models.modelOf);
    if (filter.cutawayShip === null) this.tunnels.draw(space.tunnels ?? []);
    drawHullFires(tools, bodies, pulse, filter);
    if (filter.cutawayShip === null) drawProjections(tools, bodies);
    this.tractors.draw(frame, bodies);
    this.effects.draw(frame, bodies, pulse, filter.hiddenSlot);
    if (!frame.current.surface && hangar === undefined)
      this.dust.draw(anchor || STILL_VIEWS.includes(view.view) ? STILL : watched.velocity);
    if (inCockpit && view.view === View.Cockpit && view.cockpitShown) {
      this.cockpit?.draw(this.handling(bodies, redCockpit), this.shake, this.placer.head);
    }
  }
}
