import { advanceCloak } from '../combat/cloak.ts';
import { rechargeShields } from '../combat/damage.ts';
import { Missiles } from '../combat/missiles.ts';
import { Shots } from '../combat/shots.ts';
import type { Controls } from '../controls.ts';
import { resolveCollisions } from '../flight/collisions.ts';
import { manoeuvre } from '../flight/flight-model.ts';
import { Player } from '../flight/player.ts';
import type { Hasher } from '../math/hash.ts';
import type { Random } from '../math/random.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { add, distanceSquared, toTriple, type Vec3 } from '../math/vector.ts';
import { PlayerControl } from '../orders/player-control.ts';
import type { Difficulty } from '../types.ts';
import { type Design, drawUpDesign } from './design.ts';
import type { ExplosionStyle, SpaceEvent } from './events.ts';
import { Grid } from './grid.ts';
import { Schedule } from './schedule.ts';
import { SpaceObject, type SpawnOptions } from './space-object.ts';
import { type GameData, MAX_OBJECTS, PLAYER_SLOT } from './types.ts';

/** Shots and hits farther than this from the player and the player's target go unreported. */
const EFFECT_RANGE = 50_000;

/** Where the mission has its say. */
export interface WorldRules {
  /**
   * A blow has taken an object's armour below zero. Return true after giving it an order of the
   * mission's own, such as Eject Player or Eject Spin; otherwise it explodes.
   */
  armourGone?(object: SpaceObject, blow: number): boolean;
  /** An object begins to explode. It has yet to be stopped or set spinning. */
  exploding?(object: SpaceObject, style: ExplosionStyle): void;
  /** The mission event Destroyed, once for each ship. */
  destroyed?(object: SpaceObject): void;
}

export interface WorldOptions {
  data: GameData;
  random: Random;
  difficulty: Difficulty;
  /** The caller applies each tick's inputs to these before `step`. */
  controls: Controls;
  emit(event: SpaceEvent): void;
  rules?: WorldRules;
}

/** Everything in space. Orders run on every tick, and objects move on every fourth. */
export class World {
  readonly data: GameData;
  readonly random: Random;
  readonly difficulty: Difficulty;
  readonly emit: (event: SpaceEvent) => void;
  readonly rules: WorldRules;
  readonly player: Player;
  readonly grid = new Grid();
  readonly shots = new Shots(this);
  readonly missiles = new Missiles(this);
  /** By slot. Slot 0 is kept for the player. */
  readonly slots: (SpaceObject | null)[] = [null];
  readonly schedule = new Schedule();
  /** The tick that is running, or that the next `step` runs. */
  tick = 0;
  private readonly freeSlots: number[] = [];
  private readonly designs = new Map<number, Design>();
  private generations = 0;

  constructor(options: WorldOptions) {
    this.data = options.data;
    this.random = options.random;
    this.difficulty = options.difficulty;
    this.emit = options.emit;
    this.rules = options.rules ?? {};
    this.player = new Player(this, options.controls);
  }

  /** Whether the tick that is running, or is next, moves the objects. */
  get moving(): boolean {
    return this.tick % TICKS_PER_MOVE === 0;
  }

  get hasRoom(): boolean {
    return this.freeSlots.length > 0 || this.slots.length < MAX_OBJECTS;
  }

  /** A fresh list, in order of slot. Hot loops walk `slots` instead. */
  objects(): SpaceObject[] {
    return this.slots.filter((object) => object !== null);
  }

  designOf(type: number): Design {
    const design = this.designs.get(type) ?? drawUpDesign(this.data.ship(type), this.data);
    this.designs.set(type, design);
    return design;
  }

  spawn(options: SpawnOptions): SpaceObject {
    if (options.player ? this.slots[PLAYER_SLOT] : !this.hasRoom) {
      throw new RangeError(`no slot is free for a ship of type ${options.type}`);
    }
    const data = this.data.ship(options.type);
    const design = this.designOf(options.type);
    const slot = options.player ? PLAYER_SLOT : (this.freeSlots.shift() ?? this.slots.length);
    const object = new SpaceObject(this, slot, ++this.generations, data, design, options);
    this.slots[slot] = object;
    this.emit({ event: 'spawn', object: slot, type: data.type, position: toTriple(object.position) });
    if (options.wingman) this.player.wing.join(object);
    if (options.player) {
      this.player.board(object);
      object.orders.push(new PlayerControl(object));
    }
    return object;
  }

  /** Takes an object out of the mission and frees its slot. */
  retire(object: SpaceObject): void {
    if (object.gone) return;
    object.gone = true;
    object.orders.clear();
    // Otherwise each wreck would keep its killer in memory, and that one its own, for ever.
    object.lastAttacker = object.passesThrough = object.claimedBy = null;
    object.turrets = [];
    this.slots[object.slot] = null;
    if (!object.isPlayer) this.freeSlots.push(object.slot);
  }

  /** Posts the mission event Destroyed, unless the object has had it already. */
  reportDestroyed(object: SpaceObject): void {
    if (object.destroyedReported) return;
    object.destroyedReported = true;
    const by = object.lastAttacker?.slot ?? null;
    this.emit({ event: 'destroyed', object: object.slot, type: object.type, by });
    this.player.creditKill(object);
    this.rules.destroyed?.(object);
  }

  /** Whether the player could see or hear a small effect there. */
  isWatched(position: Vec3): boolean {
    const { lastPosition, target } = this.player;
    const range = EFFECT_RANGE * EFFECT_RANGE;
    return (
      distanceSquared(position, lastPosition) < range ||
      (target !== null && distanceSquared(position, target.position) < range)
    );
  }

  step(): void {
    if (this.moving) this.move();
    else {
      for (let slot = 0; slot < this.slots.length; slot++) {
        if (this.schedule.runsEveryTick(slot)) this.slots[slot]?.orders.run();
      }
    }
    this.tick++;
  }

  hashInto(hasher: Hasher): void {
    const { kills, target } = this.player;
    hasher.numbers([this.tick, this.random.state.value, kills, target?.generation ?? 0]);
    this.shots.hashInto(hasher);
    for (const object of this.objects()) {
      const { guns, power, orders } = object;
      hasher.numbers([
        object.generation,
        object.random.state.value,
        object.throttle,
        object.fuel,
        object.cloak,
      ]);
      hasher.numbers([
        guns.charge,
        guns.rounds,
        object.countermeasures,
        ...object.racks.map(({ count }) => count),
      ]);
      hasher.numbers([power.guns, power.engines, power.shields]).vector(object.turnRate);
      hasher.vector(object.position).vector(object.velocity).numbers(object.orientation);
      hasher.numbers(object.shields).numbers(object.armour);
      hasher.text(orders.current?.name ?? '').text(orders.current?.stage ?? '');
    }
    for (const missile of this.missiles.flying) hasher.vector(missile.position);
  }

  /** Every pilot acts before anything moves, so that all of them see the same moment. */
  private move(): void {
    const { slots, grid, schedule } = this;
    const population = slots.length - this.freeSlots.length;
    for (let slot = 0; slot < slots.length; slot++) {
      const object = slots[slot];
      if (object === null || schedule.rests(slot)) continue;
      schedule.beginTurn(object, population);
      takeTurn(object);
    }
    grid.reset(slots.length);
    for (let slot = 0; slot < slots.length; slot++) {
      const object = slots[slot];
      if (object === null) continue;
      if (!object.frozen) add(object.position, object.position, object.velocity);
      grid.insert(object);
    }
    this.player.follow();
    this.shots.move();
    this.missiles.move();
    resolveCollisions(this);
  }
}

function takeTurn(object: SpaceObject): void {
  object.orders.run();
  if (object.gone) return;
  object.posedParts?.advance(object.stride);
  rechargeShields(object);
  advanceCloak(object);
  object.guns.step();
  for (let index = 0; index < object.turrets.length; index++) object.turrets[index].step();
  manoeuvre(object);
}
