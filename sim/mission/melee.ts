import { lookAlong, mat3 } from '../math/matrix.ts';
import { add, distance, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Side } from '../world/types.ts';
import { giveOrder } from './flight-orders.ts';
import { inBall } from './flights.ts';
import { ANYONE } from './schema/flights.ts';
import type { MeleePlan } from './schema/space.ts';
import type { Space } from './space.ts';

/** Each ship has the room of a ball this wide in radius, however many there are. */
const ROOM_PER_SHIP = 18_000;
/** Nobody appears nearer the player than this, if the arena has room elsewhere. */
const PERSONAL_SPACE = 25_000;
const PLACE_TRIES = 8;
const WINGMEN = ['Bandit', 'Diceman', 'Viper'];
/** The first rows of the pilot table: a regular, a rookie and an ace in the starter set. */
const PILOTS = 3;

/** Keeps a fight going at a constant size and density, in a ball that starts just ahead of the player. */
export class Melee {
  private readonly radius: number;
  private readonly centre: Vec3;
  private readonly fighters = new WeakSet<SpaceObject>();
  /** The sides of the ships that are yet to be replaced. */
  private readonly losses: Side[] = [];

  constructor(
    private readonly space: Space,
    private readonly plan: MeleePlan,
  ) {
    const ships = space.setup.ships ?? plan.ships;
    this.radius = ROOM_PER_SHIP * cubeRoot(ships);
    this.centre = space.player.toWorld(vec3(), vec3(0, 0, this.radius));
    // The player is ship 0, so even numbers are friends.
    for (let ship = 1; ship < ships; ship++) {
      if (ship % 2 === 1) this.launch(Side.hostile);
      else this.launch(Side.friendly, WINGMEN.at(ship / 2 - 1));
    }
  }

  shipDestroyed(ship: SpaceObject): void {
    if (this.fighters.has(ship)) this.losses.push(ship.side);
  }

  tick(): void {
    while (this.losses.length > 0 && this.space.world.hasRoom) this.launch(this.losses.pop() as Side);
  }

  private launch(side: Side, callsign?: string): void {
    const { world } = this.space;
    const { random } = world;
    const ship = world.spawn({
      type: random.pick(side === Side.hostile ? this.plan.hostile : this.plan.friendly),
      side,
      position: this.place(),
      orientation: lookAlong(mat3(), inBall(random, 1)),
      pilot: random.below(PILOTS),
      wingman: callsign !== undefined,
      callsign,
    });
    this.fighters.add(ship);
    giveOrder(this.space, [ship], ship.wingman ? undefined : { attack: ANYONE });
  }

  private place(): Vec3 {
    const { world, player } = this.space;
    const place = vec3();
    for (let tries = 0; tries < PLACE_TRIES; tries++) {
      add(place, this.centre, inBall(world.random, this.radius));
      if (distance(place, player.position) > PERSONAL_SPACE) break;
    }
    return place;
  }
}

/** By square roots alone, which give the same answer on every machine: 1/3 is 1/4 + 1/16 + 1/64 and so on. */
function cubeRoot(value: number): number {
  let product = 1;
  let root = value;
  while (root > 1) {
    root = Math.sqrt(Math.sqrt(root));
    product *= root;
  }
  return product;
}
