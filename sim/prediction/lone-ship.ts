import type { Input } from '../actions.ts';
import { convergeGuns, fireFor, workGuns } from '../combat/guns.ts';
import { applyInputs, isHeld } from '../controls.ts';
import { manoeuvre } from '../flight/flight-model.ts';
import { workLevers } from '../flight/levers.ts';
import { Random } from '../math/random.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { add, copy, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceEvent } from '../world/events.ts';
import { createSeat, type Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { spawnObject } from '../world/spawn.ts';
import { baseType, type GameData, type GunStats } from '../world/types.ts';
import { designOf, isMoveTick, World } from '../world/world.ts';
import { createWorldState } from '../world/world-state.ts';
import type { Handling } from './handling.ts';

export type ShotEvent = Extract<SpaceEvent, { event: 'shot' }>;

/** One ship alone in space, under the same rules as in the game. A guest flies it ahead of the host. */
export class LoneShip {
  readonly ship: SpaceObject;
  private readonly seat: Seat = createSeat(0);
  private readonly clock = { tick: 0 };
  private readonly world: World;
  private readonly shots: ShotEvent[] = [];
  private handling: Handling;

  constructor(data: GameData, handling: Handling) {
    const random = new Random(1);
    const emit = (event: SpaceEvent): void => {
      if (event.event === 'shot') this.shots.push(event);
    };
    const { clock, seat } = this;
    this.world = new World(
      {
        clock,
        data,
        difficulty: 'medium',
        seats: [seat],
        random,
        looks: random,
        orderKinds: new Map(),
        emit,
      },
      createWorldState(1),
    );
    this.ship = spawnObject(this.world, { type: handling.type, seat: 0 });
    this.handling = handling;
  }

  /** A shot names only the built-in gun that it looks like, which a mod's may not fly like. */
  gunOf({ gunType }: ShotEvent): GunStats {
    const battery = designOf(this.world, this.ship).batteries.find(({ type }) => baseType(type) === gunType);
    return battery?.stats ?? this.world.data.gun(gunType);
  }

  /** Puts the ship as the host had it at the end of a tick. */
  reset(handling: Handling, tick: number): void {
    const { body, helm, defences, arms } = this.ship;
    this.handling = handling;
    this.clock.tick = tick;
    copy(body.position, handling.position);
    copy(body.velocity, handling.velocity);
    copy(body.turnRate, handling.turnRate);
    body.orientation.set(handling.orientation);
    Object.assign(helm, structuredClone(handling.helm));
    Object.assign(this.seat.levers, structuredClone(handling.levers));
    this.seat.controls.values = { ...handling.controls };
    defences.condition.engines = handling.engines;
    if (arms && handling.guns) {
      const { charge, rounds, group } = handling.guns;
      Object.assign(arms.guns, { charge, rounds, group });
    }
  }

  /**
   * Runs the next tick. A tick may be run again after each `reset`, but its shots must be fired only once.
   * @param aim Given only where the guns should work: the point that they converge on, if they do.
   */
  step(inputs: readonly Input[], aim?: { lead: Vec3 | null }): ShotEvent[] {
    const { world, seat, ship } = this;
    const { targetSpeed, guns } = this.handling;
    const design = designOf(world, ship);
    this.clock.tick++;
    applyInputs(seat.controls, inputs);
    const target = targetSpeed === null ? null : { ...ship.body, velocity: vec3(0, 0, targetSpeed) };
    workLevers(seat, ship, design.stats, target);
    if (aim && isHeld(seat.controls, 'fire')) fireFor(world, ship, TICKS_PER_MOVE);
    if (!isMoveTick(world)) return [];
    if (aim && guns && ship.arms) {
      copy(seat.lastPosition, ship.body.position);
      ship.arms.guns.converging = false;
      if (guns.converging && aim.lead) convergeGuns(ship, aim.lead);
      workGuns(world, ship, ship.arms.guns, design);
      world.state.ordnance.shots.count = 0;
    }
    manoeuvre(ship, design.stats);
    add(ship.body.position, ship.body.position, ship.body.velocity);
    return this.shots.splice(0);
  }
}
