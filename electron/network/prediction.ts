import type { Input } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { thrustOf } from '../../sim/flight/flight-model.ts';
import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import {
  add,
  copy,
  distance,
  fromTriple,
  length,
  put,
  scale,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../../sim/math/vector.ts';
import type { Handling } from '../../sim/prediction/handling.ts';
import { LoneShip, type ShotEvent } from '../../sim/prediction/lone-ship.ts';
import { SnapshotFlag, type SpaceSnapshot } from '../../sim/world/snapshot.ts';
import type { GameData } from '../../sim/world/types.ts';
import type { Update } from '../stream/stream.ts';
import type { ControlsMessage } from './messages.ts';
import { OwnShots } from './own-shots.ts';

/** The share of a correction that is still to be shown after each move, so that the ship glides to its place. */
export const CORRECTION_LEFT = 0.8;
/** A ship that is further than this from where it was drawn has been put there. */
const LONGEST_GLIDE = 20_000;

/** The ticks between the host's last word and the guest's present. */
export interface Stretch {
  fromTick: number;
  toTick: number;
  /** The controls that the host had yet to apply at `fromTick`. */
  sent: readonly ControlsMessage[];
}

/** Controls that came too late for their tick are taken to be applied at once. */
export function inputsAt(tick: number, { fromTick, sent }: Stretch): Input[] {
  return sent.flatMap((controls) => (Math.max(controls.tick, fromTick + 1) === tick ? controls.inputs : []));
}

/** Draws a guest's own ship and its shots where they will be once the host has had the controls. */
export class Prediction {
  /** How far the host's word moved the ship from where it had last been predicted. Null if it had not been. */
  correction: number | null = null;
  private lone: LoneShip | null = null;
  private readonly shots = new OwnShots();
  /** The tick of the last prediction, its place, and where the ship was drawn for it. */
  private lastTick: number | null = null;
  private readonly predicted = vec3();
  private readonly drawn = vec3();
  private drawnSlot: number | null = null;

  constructor(private readonly data: GameData) {}

  draw(update: Update, handling: Handling | null, stretch: Stretch): Update {
    const { snapshot } = update;
    const { space } = snapshot;
    const row = space?.player ? space.objects.slot.indexOf(space.player.slot) : -1;
    this.correction = null;
    if (!space?.player || row < 0) return this.leaveAlone(update);
    const { slot, target } = space.player;
    if (!handling) {
      this.leaveAlone(update);
      const [x, y, z] = space.objects.position.subarray(3 * row);
      set(this.drawn, x, y, z);
      this.drawnSlot = slot;
      return update;
    }
    if (this.lone?.ship.type !== handling.type) this.lone = new LoneShip(this.data, handling);
    const fired = this.fly(this.lone, handling, stretch, target?.lead ? fromTriple(target.lead) : null);
    const shots = fired.map(
      (shot) => ({ ...shot, object: slot, side: space.objects.side[row] }) as ShotEvent,
    );
    for (const shot of shots) this.shots.fire(shot, this.lone.gunOf(shot));
    this.glide(this.lone, slot);
    const isOthers = (event: GameEvent): boolean => event.event !== 'shot' || event.object !== slot;
    return {
      snapshot: { ...snapshot, space: this.shots.draw(this.withShip(space, row, this.lone), slot) },
      events: [...update.events.filter(isOthers), ...shots.map((shot) => ({ ...shot, tick: snapshot.tick }))],
    };
  }

  private leaveAlone(update: Update): Update {
    this.lastTick = null;
    this.drawnSlot = null;
    this.shots.clear();
    return update;
  }

  /** Flies from the host's word up to the present. Returns the shots of the moves that are new. */
  private fly(lone: LoneShip, handling: Handling, stretch: Stretch, lead: Vec3 | null): ShotEvent[] {
    const { fromTick, toTick } = stretch;
    const { position } = lone.ship.body;
    const firedUntil = this.lastTick ?? toTick - TICKS_PER_MOVE;
    const shots: ShotEvent[] = [];
    lone.reset(handling, fromTick);
    for (let tick = fromTick + 1; tick <= toTick; tick++) {
      shots.push(...lone.step(inputsAt(tick, stretch), tick > firedUntil ? { lead } : undefined));
      if (tick === this.lastTick) this.correction = distance(position, this.predicted);
    }
    copy(this.predicted, position);
    this.lastTick = toTick;
    return shots;
  }

  /** Moves the drawn ship on at its speed, and a part of the way to where it is predicted. */
  private glide({ ship: { body } }: LoneShip, slot: number): void {
    const error = subtract(vec3(), add(vec3(), this.drawn, body.velocity), body.position);
    const glides = this.drawnSlot === slot && length(error) < LONGEST_GLIDE;
    add(this.drawn, body.position, scale(error, error, glides ? CORRECTION_LEFT : 0));
    this.drawnSlot = slot;
  }

  private withShip(space: SpaceSnapshot, row: number, { ship }: LoneShip): SpaceSnapshot {
    const { body, helm } = ship;
    const { objects, player } = space;
    const { stats } = this.data.ship(ship.type);
    const thrust = thrustOf(ship);
    const columns = {
      position: objects.position.slice(),
      velocity: objects.velocity.slice(),
      orientation: objects.orientation.slice(),
      throttle: objects.throttle.with(row, thrust),
      flags: objects.flags.with(
        row,
        (objects.flags[row] & ~SnapshotFlag.afterburner) | (thrust > 1 ? SnapshotFlag.afterburner : 0),
      ),
    };
    put(columns.position, 3 * row, this.drawn);
    put(columns.velocity, 3 * row, body.velocity);
    columns.orientation.set(body.orientation, 9 * row);
    const { x, y, z } = body.turnRate;
    const turning = [x / stats.pitchRate || 0, y / stats.yawRate || 0, z / stats.rollRate || 0] as const;
    const gauges = {
      turning,
      throttle: helm.throttle,
      speed: length(body.velocity),
      afterburner: thrust > 1,
    };
    return { ...space, objects: { ...objects, ...columns }, player: player && { ...player, ...gauges } };
  }
}
