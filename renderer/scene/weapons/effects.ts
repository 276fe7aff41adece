import type { GameEvent } from '../../../sim/events.ts';
import { FACING_STEPS } from '../../../sim/math/tiles/types.ts';
import { type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { WEAPON_CEILING_TILES } from '../../../sim/surface/armoury/types.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import { groundDistance, podId, type Tile, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Moment } from '../surface/moment.ts';
import { tileNoise } from '../surface/scale.ts';
import type { SceneTools } from '../tools.ts';
import { Brush } from './brush.ts';
import { PAINTERS, type Stroke } from './painters.ts';

type AnimationEvent = Extract<GameEvent, { event: 'animation' }>;

/** The oldest go first past this, so that a script's flood cannot stall the drawing. */
const MAX_PLAYING = 256;
const MUZZLE_HEIGHT_TILES = 0.35;
/** Scripts count in tiles, and the pod flies on while a shot leaves it. */
const POD_SNAP_TILES = 1.6;

function over([x, y]: Tile): Vec3 {
  return vec3(x + 0.5, groundAltitude(x + 0.5, y + 0.5) - MUZZLE_HEIGHT_TILES, y + 0.5);
}

/** Moves the ends of an animation that belong to the pod up to where it flies. */
function ends(
  { from, to, actor, look }: AnimationEvent,
  { position: pod, clearance, current }: Moment,
): [Vec3, Vec3] {
  const isAimed = from[0] !== to[0] || from[1] !== to[1] || look.shape === 'flash' || look.shape === 'swipe';
  const snap = (place: Vec3, reach: number): Vec3 =>
    clearance <= WEAPON_CEILING_TILES && groundDistance(place.x, place.z, pod.x, pod.z) <= reach
      ? vec3(place.x + wrappedDelta(place.x, pod.x), pod.y, place.z + wrappedDelta(place.z, pod.z))
      : place;
  if (actor === podId(current.seat ?? 0))
    return [isAimed ? snap(over(from), POD_SNAP_TILES) : over(from), over(to)];
  return [isAimed ? over(from) : snap(over(from), Math.SQRT1_2), snap(over(to), Math.SQRT1_2)];
}

/** Plays the scripts' animations on the surface's clock, so that they hang in the air while time waits. */
export class WeaponEffects {
  private readonly brush: Brush;
  private arrived: AnimationEvent[] = [];
  private playing: { start: number; ticks: number; stroke: Stroke }[] = [];
  private serial = 0;

  constructor(tools: SceneTools) {
    this.brush = new Brush(tools);
  }

  present(event: GameEvent): void {
    if (event.event === 'animation') this.arrived.push(event);
  }

  reset(): void {
    this.arrived = [];
    this.playing = [];
  }

  /** @param tick The game's tick at the moment's later snapshot. */
  draw(moment: Moment, tick: number): void {
    for (const event of this.arrived.splice(0)) this.start(event, moment, tick);
    this.playing = this.playing
      .filter(({ start, ticks }) => moment.clock < start + ticks)
      .slice(-MAX_PLAYING);
    for (const { start, ticks, stroke } of this.playing) {
      if (moment.clock < start) continue;
      stroke.phase = (moment.clock - start) / ticks;
      this.brush.dip(stroke.look, stroke.phase);
      PAINTERS[stroke.look.shape](stroke, this.brush);
    }
  }

  private start(event: AnimationEvent, moment: Moment, tick: number): void {
    const { look, ticks, delay, facing } = event;
    const [from, to] = ends(event, moment);
    const isAimed = event.from[0] !== event.to[0] || event.from[1] !== event.to[1];
    const [east, north] = isAimed ? [to.x - from.x, to.z - from.z] : FACING_STEPS[facing];
    const serial = this.serial++;
    this.playing.push({
      start: moment.current.clock - (tick - event.tick) + delay,
      ticks,
      stroke: {
        look,
        from,
        to,
        bearing: Math.atan2(east, north),
        phase: 0,
        chance: (piece, purpose) => tileNoise(serial, piece, purpose),
      },
    });
  }
}
