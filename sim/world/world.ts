import type { Random } from '../math/random.ts';
import { NEVER, TICKS_PER_MOVE } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { distanceSquared } from '../math/vector.ts';
import type { Announcement } from './announcements.ts';
import type { Design } from './design.ts';
import { designOfType } from './design.ts';
import type { SpaceEvent } from './events.ts';
import { Grid } from './grid.ts';
import type { ObjectId } from './ids.ts';
import { slotOf } from './ids.ts';
import type { Incident } from './incidents.ts';
import type { Order } from './order.ts';
import type { Part } from './parts.ts';
import { createParts } from './parts.ts';
import type { Seat } from './seat.ts';
import type { Pod, SpaceObject } from './space-object.ts';
import { isPlayedPod } from './space-object.ts';
import type { Difficulty, GameData } from './types.ts';
import { MAX_OBJECTS } from './types.ts';
import type { WorldState } from './world-state.ts';

/** Shots and hits farther than this from every player and every player's target go unreported. */
const EFFECT_RANGE = 50_000;

/**
 * The functions behind an order's name. `begin` runs as the order comes to the top of its stack, `tick`
 * from then on, and `end` as it leaves the top, whether finished or covered by another.
 */
export interface OrderKind<Own extends Order = Order> {
  readonly name: Own['name'];
  /** A stage's place in this list is its number in the trace. */
  readonly stages: readonly Own['stage'][];
  /** An order that has one gives way only to a higher one. */
  readonly priority?: number;
  /** Flying orders need run only once a move, which is what makes a large fight affordable. */
  readonly pace: 'tick' | 'move';
  /** The stage that it begins in, if not the first. */
  firstStage?(order: Own): Own['stage'];
  begin?(world: World, ship: SpaceObject, order: Own): void;
  tick(world: World, ship: SpaceObject, order: Own): void;
  end?(world: World, ship: SpaceObject, order: Own): void;
}

/** What space needs of the game around it. */
export interface WorldHost {
  readonly clock: { readonly tick: number };
  readonly data: GameData;
  readonly difficulty: Difficulty;
  /** Only in a network game: how its fates are settled. Rolled ones bring the original's multiplayer rules. */
  readonly networkFates?: 'rolled' | 'played';
  readonly seats: readonly Seat[];
  /** For what changes the fight, and for what is only seen or heard. */
  readonly random: Random;
  readonly looks: Random;
  readonly orderKinds: ReadonlyMap<string, OrderKind>;
  emit(event: SpaceEvent): void;
}

/** What the rules of space work on: its state, the constants beside it, and what is rebuilt from both. */
export class World {
  readonly data: GameData;
  readonly difficulty: Difficulty;
  readonly networkFates: WorldHost['networkFates'];
  readonly seats: readonly Seat[];
  readonly random: Random;
  readonly looks: Random;
  readonly orderKinds: ReadonlyMap<string, OrderKind>;
  readonly emit: (event: SpaceEvent) => void;
  readonly grid = new Grid();
  /** By type, for each type that has appeared. */
  readonly designs: Design[] = [];
  /** By slot, the kind of the order that runs. */
  readonly running: (OrderKind | null)[] = Array.from({ length: MAX_OBJECTS }, () => null);
  /** This tick's, still to be answered. */
  readonly incidents: Incident[] = [];
  /** This tick's, still to be heard by the script. */
  readonly announcements: Announcement[] = [];
  private readonly clock: WorldHost['clock'];

  constructor(
    host: WorldHost,
    readonly state: WorldState,
  ) {
    this.clock = host.clock;
    this.data = host.data;
    this.difficulty = host.difficulty;
    this.networkFates = host.networkFates;
    this.seats = host.seats;
    this.random = host.random;
    this.looks = host.looks;
    this.orderKinds = host.orderKinds;
    this.emit = host.emit;
    this.grid.build(state.spheres);
    for (const { slot, type, orders } of objectsOf(this)) {
      designFor(this, type);
      const order = orders.at(-1);
      if (order) this.running[slot] = kindOf(this, order);
    }
  }

  /** The tick that is running, or is next. */
  get tick(): number {
    return this.clock.tick;
  }
}

/** The object that an id names, or null once that is gone. */
export function findObject(world: World, id: ObjectId | null): SpaceObject | null {
  if (id === null) return null;
  const object = world.state.objects[slotOf(id)];
  return object !== null && object.id === id ? object : null;
}

export function findPod(world: World, id: ObjectId | null): Pod | null {
  const object = findObject(world, id);
  return object && isPlayedPod(object) ? object : null;
}

/** A fresh list, in order of slot. Hot loops walk `state.objects` instead. */
export function objectsOf(world: World): SpaceObject[] {
  return world.state.objects.filter((object) => object !== null);
}

/** The design of a type, which need not have appeared yet. */
export function designFor(world: World, type: number): Design {
  world.designs[type] ??= designOfType(world.data, type);
  return world.designs[type];
}

export function designOf(world: World, object: SpaceObject): Design {
  return world.designs[object.type];
}

export function isLarge(world: World, object: SpaceObject): boolean {
  return designOf(world, object).large;
}

/** An object's parts as they stand, to read. */
export function partsOf(world: World, object: SpaceObject): readonly Part[] {
  return object.parts ?? designOf(world, object).restingParts;
}

/** An object's own parts, to animate or take apart. */
export function ownParts(world: World, object: SpaceObject): Part[] {
  object.parts ??= createParts(designOf(world, object).model);
  return object.parts;
}

export function kindOf(world: World, { name }: Order): OrderKind {
  const kind = world.orderKinds.get(name);
  if (!kind) throw new RangeError(`no order is named ${name}`);
  return kind;
}

/** The seat that flies the object of this id, or flew it. */
export function seatOf(world: World, id: ObjectId | null): Seat | null {
  const seat = id === null ? undefined : world.seats.at(slotOf(id));
  return seat?.ship === id ? seat : null;
}

/** What a seat's controls steer: its own ship or pod, unless it has taken a nanny ship's. */
export function steeredBy(world: World, { away, ship }: Seat): SpaceObject | null {
  return findObject(world, away?.nanny ?? ship);
}

/** Whether this tick moves the objects. */
export function isMoveTick(world: World): boolean {
  return world.tick % TICKS_PER_MOVE === 0;
}

/** Whether something that happened on a tick is news to this move. */
export function isNews(world: World, tick: number): boolean {
  return tick !== NEVER && world.tick - tick <= TICKS_PER_MOVE;
}

/** True on one move in every so many, and on different moves for different slots. */
export function isDue(world: World, object: SpaceObject, everyMoves: number): boolean {
  return (Math.floor(world.tick / TICKS_PER_MOVE) + object.slot) % everyMoves === 0;
}

/** Whether a place is within `range` of a seat's ship, its target or a camera that it watches through. */
export function isNearSeat(world: World, seat: Seat, position: Vec3, range: number): boolean {
  if (distanceSquared(position, seat.lastPosition) < range * range) return true;
  if (seat.filmedFrom && distanceSquared(position, seat.filmedFrom) < range * range) return true;
  const target = findObject(world, seat.target);
  return target !== null && distanceSquared(position, target.body.position) < range * range;
}

/** Whether any player could see or hear a small effect there. */
export function isWatched(world: World, position: Vec3): boolean {
  for (const seat of world.seats) if (isNearSeat(world, seat, position, EFFECT_RANGE)) return true;
  return false;
}
