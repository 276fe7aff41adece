import { type Pilot, pilotFrom } from '../ai/pilot.ts';
import { Guns } from '../combat/guns.ts';
import { loadRacks, type Rack } from '../combat/racks.ts';
import { Turret } from '../combat/turrets.ts';
import { type Mat3, mat3, rotate } from '../math/matrix.ts';
import { Random } from '../math/random.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { add, copy, length, set, subtract, type Vec3, vec3 } from '../math/vector.ts';
import { OrderStack } from '../orders/order-stack.ts';
import type { Design } from './design.ts';
import { type Part, PartTree, toModel } from './parts.ts';
import { MissileType, MOVES_PER_SECOND, PLAYER_SLOT, type ShipData, type ShipStats, Side } from './types.ts';
import type { World } from './world.ts';

const COUNTERMEASURES = 29;
const FUEL_POD_SECONDS = 50;
const COALITION_PILOT = 66;

/** `brake` keeps 0.97 of the velocity each move and `drift` 0.99. */
export type Motion = 'fly' | 'brake' | 'drift' | 'none';

/** An invulnerable object still takes a blow that leaves it armour to spare. */
export type Invulnerability = 'none' | 'player-can-hit' | 'full';

export interface SpawnOptions {
  type: number;
  position?: Vec3;
  orientation?: Mat3;
  /** The type's own unless given. */
  side?: Side;
  /** A record of the pilot table. */
  pilot?: number;
  callsign?: string;
  /** Takes the player's slot, under Player Control. */
  player?: boolean;
  /** Joins the player's wing. */
  wingman?: boolean;
}

/**
 * A ship, pod, rock or wreck. Holding the object is holding a checked reference: the slot's next
 * occupant is another object with another generation, and this one stays `gone`.
 */
export class SpaceObject {
  readonly stats: ShipStats;
  readonly position = vec3();
  /** Per move. */
  readonly velocity = vec3();
  radius: number;
  /** Left out of the move altogether: only its order places it. */
  frozen = false;
  /** How many moves its present turn stands for: 1, but in a crowd. See `Schedule`. */
  stride = 1;
  readonly orientation = mat3();
  /** Pitch, yaw and roll as X, Y and Z, in radians per move. An unpowered object keeps turning so. */
  readonly turnRate = vec3();
  /** What the pilot asks of each turn rate, from -1 to 1. */
  readonly stick = vec3();
  throttle = 0;
  strafe = 0;
  /** Both are cleared before each run of its order, so an order that burns says so each time. */
  afterburner = false;
  reverseThrust = false;
  motion: Motion = 'fly';
  mass: number;
  /** The point of the model's frame that stands at `position`. */
  readonly centre = vec3();
  side: Side;

  gone = false;
  /** Coasts and tumbles, whatever its motion. */
  unpowered = false;
  /** Takes no more orders, and nobody aims at it. */
  ejected = false;
  /** Its armour has run out but its pilot has time to leave, which no further blow cuts short. */
  doomed = false;
  exploding = false;
  pod = false;
  abandoned = false;
  /** Neither drawn nor aimed at. */
  hidden = false;
  targetable: boolean;
  ejectDisabled = false;
  capsShown = false;
  /** The last tick on which it was put somewhere rather than flown there. */
  teleportedAt = -1;
  destroyedReported = false;
  invulnerability: Invulnerability = 'none';
  /** The ship whose tractor has claimed this pod. */
  claimedBy: SpaceObject | null = null;
  /** Two objects do not collide if either names the other. */
  passesThrough: SpaceObject | null = null;

  /** By `Quadrant`. */
  readonly shields: number[];
  readonly armour: number[];
  fullShield: number;
  fullArmour: number;
  /** What damage leaves of the shields' recharge, the guns' and the speed, each 0 to 1. */
  readonly condition = { shields: 1, guns: 1, engines: 1 };
  /** What the power distribution makes of the same three, each 0.5 to 1.5. */
  readonly power = { shields: 1, guns: 1, engines: 1 };
  lastAttacker: SpaceObject | null = null;
  lastHitAt = -1;
  /** Damage by weapons, forgotten after five seconds without a hit. */
  recentDamage = 0;

  guns: Guns;
  turrets: Turret[];
  racks: Rack[];
  countermeasures = COUNTERMEASURES;
  /** In moves of burning. */
  fuel: number;
  readonly fullFuel: number;
  cloakWanted = false;
  /** From 0, plain to see, to 1. */
  cloak = 0;
  /** The last tick on which a missile homed on it. */
  homedOnAt = -1;
  /** How many pilots are fighting it. */
  attackers = 0;

  readonly callsign: string;
  readonly wingman: boolean;
  readonly pilot: Pilot;
  /** Its own generator, so that one ship's choices do not shift another's. */
  readonly random: Random;
  /** From 0 to 99. A wingman ejects below 40. */
  ejectRoll: number;
  readonly orders = new OrderStack(this);
  /** Null while its parts are as its design has them. */
  posedParts: PartTree | null = null;

  constructor(
    readonly world: World,
    readonly slot: number,
    readonly generation: number,
    readonly data: ShipData,
    readonly design: Design,
    options: SpawnOptions,
  ) {
    this.stats = data.stats;
    if (options.position) copy(this.position, options.position);
    if (options.orientation) this.orientation.set(options.orientation);
    this.radius = design.radius;
    this.mass = design.mass;
    copy(this.centre, design.centre);
    this.side = options.side ?? data.side;
    this.targetable = data.targetable;
    this.fullShield = Math.max(0, 6 * this.stats.shieldPower - 1);
    this.fullArmour = Math.max(0, 6 * this.stats.armourClass - 1);
    this.shields = quadrantsOf(this.fullShield);
    this.armour = quadrantsOf(this.fullArmour);
    this.guns = new Guns(this, design.batteries);
    this.turrets = design.turrets.map((battery) => new Turret(this, battery));
    this.racks = loadRacks(design.hardpoints);
    const fuelPods = design.hardpoints.filter((each) => each.missileType === MissileType.fuelPod).length;
    this.fullFuel = (this.stats.afterburnerSeconds + fuelPods * FUEL_POD_SECONDS) * MOVES_PER_SECOND;
    this.fuel = this.fullFuel;
    this.callsign = options.callsign ?? '';
    this.wingman = options.wingman ?? false;
    this.pilot = pilotFrom(
      world.data.pilot(options.pilot ?? (data.side === Side.hostile ? COALITION_PILOT : 0)),
    );
    this.random = new Random(world.random.next());
    this.ejectRoll = this.random.below(100);
    if (design.startsPosed) for (const part of this.parts.all) this.parts.play(part, 'startup');
  }

  get type(): number {
    return this.data.type;
  }

  get isPlayer(): boolean {
    return this.slot === PLAYER_SLOT;
  }

  /** A large hull is struck by its collision trees, and has no shield bubble. */
  get large(): boolean {
    return this.data.model.hasComponents;
  }

  get speed(): number {
    return length(this.velocity);
  }

  /** Its speed at full throttle, as power and damage now stand. */
  get cruiseSpeed(): number {
    const condition = this.invulnerability === 'none' ? this.condition.engines : 1;
    return this.stats.maxSpeed * this.power.engines * condition;
  }

  get cloaked(): boolean {
    return this.cloakWanted || this.cloak > 0;
  }

  /** Whether it is still in the fight, with its pilot aboard. */
  get active(): boolean {
    return !this.gone && !this.exploding && !this.ejected;
  }

  get canBeAimedAt(): boolean {
    return this.active && this.targetable && !this.hidden && !this.cloaked;
  }

  /** Its own parts, to animate or take apart. */
  get parts(): PartTree {
    this.posedParts ??= new PartTree(this.data.model);
    return this.posedParts;
  }

  get strideTicks(): number {
    return this.stride * TICKS_PER_MOVE;
  }

  /** Whether something that happened on a tick is news to this turn. -1 stands for never. */
  isNews(tick: number): boolean {
    return tick >= 0 && this.world.tick - tick <= this.strideTicks;
  }

  /** True on one turn in every so many moves, and on different moves for different slots. */
  isDue(everyMoves: number): boolean {
    return (Math.floor(this.world.tick / TICKS_PER_MOVE) + this.slot) % everyMoves < this.stride;
  }

  /** Nobody picks a fight with a neutral. */
  isEnemyOf(other: SpaceObject): boolean {
    return this.side !== other.side && this.side !== Side.neutral && other.side !== Side.neutral;
  }

  /** From the object's frame to the world's. */
  toWorld(out: Vec3, local: Vec3): Vec3 {
    return add(out, rotate(out, this.orientation, local), this.position);
  }

  /** Where a point of one of its parts stands in the world. */
  partPoint(out: Vec3, part: Part, local: Vec3): Vec3 {
    return this.toWorld(out, subtract(out, toModel(out, part, local), this.centre));
  }

  /** Which way a direction in one of its parts points in the world. */
  partDirection(out: Vec3, part: Part, local: Vec3): Vec3 {
    return rotate(out, this.orientation, rotate(out, part.turn, local));
  }

  /** Puts it somewhere without the move being drawn as a flight. */
  teleport(position: Vec3, orientation: Mat3 = this.orientation): void {
    copy(this.position, position);
    this.orientation.set(orientation);
    this.teleportedAt = this.world.tick;
  }

  /** Lets go of the stick and closes the throttle. */
  idle(): void {
    set(this.stick, 0, 0, 0);
    this.throttle = 0;
    this.strafe = 0;
  }

  /** Stops it dead. */
  stop(): void {
    this.idle();
    set(this.velocity, 0, 0, 0);
    set(this.turnRate, 0, 0, 0);
  }
}

function quadrantsOf(value: number): number[] {
  return [value, value, value, value];
}
