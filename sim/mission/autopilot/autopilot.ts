import { type Action, type Input, quantizeAxis } from '../../actions.ts';
import { Lookout } from '../../ai/lookout.ts';
import { nearestEnemy } from '../../combat/targeting.ts';
import { controlValue } from '../../controls.ts';
import { facing } from '../../flight/steering.ts';
import { Random } from '../../math/random.ts';
import { TICKS_PER_MOVE } from '../../math/time.ts';
import { distance, fromTriple, type Vec3, vec3 } from '../../math/vector.ts';
import { Fight } from '../../orders/fight.ts';
import { ScoopUp } from '../../orders/scoop-up.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import type { Space } from '../space.ts';
import { Attack } from './attack.ts';
import { AHEAD, type Hands, steerToward, Timer } from './hands.ts';

/** How long it takes to notice that the ship is lost. */
const REACTION_TICKS = 150;
/** With nothing to fight, guard or fly to for this long, it ejects, so that every sortie ends. */
const PATIENCE_TICKS = 3000;
const RETHINK_TICKS = 300;
/** These seem so much nearer than they are: an enemy after a pod or a large ship, and the one it is already after. */
const NEARNESS = { raider: 0.25, quarry: 0.5 };
const COUNTERMEASURE_TICKS = 200;
const GUARD_WITHIN = 25_000;
const CRUISING_THROTTLE = 0.5;
const STRAIGHT_ON = vec3(0, 0, 25_000);

/** Flies the player's ship through the player's controls alone, so that its flights can be recorded. */
export class Autopilot {
  private readonly ship: SpaceObject;
  private readonly lookout: Lookout;
  private readonly attack: Attack;
  private readonly reaction: Timer;
  private readonly patience: Timer;
  private readonly rethink: Timer;
  private readonly countermeasure: Timer;
  private held: Hands = {};
  private quarry: SpaceObject | null = null;

  constructor(private readonly space: Space) {
    const { player, world, setup } = space;
    this.ship = player;
    this.lookout = new Lookout(player);
    this.attack = new Attack(player, this.lookout, new Random(setup.seed));
    this.reaction = new Timer(world, REACTION_TICKS);
    this.patience = new Timer(world, PATIENCE_TICKS);
    this.rethink = new Timer(world, RETHINK_TICKS);
    this.countermeasure = new Timer(world, COUNTERMEASURE_TICKS);
  }

  /** The changes to make to the controls on the next tick. It thinks once a move. */
  inputs(): Input[] {
    const { world, controls } = this.space;
    if (!world.moving) return [];
    const wanted = this.think();
    const actions = Object.keys({ ...this.held, ...wanted }) as Action[];
    this.held = wanted;
    return actions
      .map((action) => ({ action, value: quantizeAxis(Number(wanted[action] ?? 0)) }))
      .filter(({ action, value }) => value !== controlValue(controls, action));
  }

  private think(): Hands {
    const { ship } = this;
    if (ship.pod || ship.exploding) return {};
    if (ship.doomed) return { eject: this.reaction.lap() };
    this.reaction.restart();
    const task = this.task();
    if (task) this.patience.restart();
    const hunted = ship.homedOnAt >= 0 && ship.world.tick - ship.homedOnAt <= TICKS_PER_MOVE;
    const countermeasure = hunted && this.countermeasure.lap();
    return { ...(task ?? this.cruise()), countermeasure, eject: this.patience.lap() };
  }

  /** Flies to a waypoint that is a place, or else fights, or else keeps by a large friend that is under way. */
  private task(): Hands | null {
    const { ship } = this;
    const { waypoint } = this.space.mission;
    if (waypoint && typeof waypoint.at !== 'string') {
      const place = fromTriple(waypoint.at);
      return { ...this.flyTo(place), afterburner: ship.fuel > 0 && facing(ship, place) > AHEAD };
    }
    if (this.rethink.lap() || !this.quarry?.canBeAimedAt) this.quarry = this.chooseQuarry();
    if (this.quarry) return { ...this.attack.hands(this.quarry), ...this.select(this.quarry) };
    const ward = ship.world
      .objects()
      .find((other) => other.large && other.side === ship.side && other.speed > 1);
    if (!ward) return null;
    return distance(ward.position, ship.position) > GUARD_WITHIN ? this.flyTo(ward.position) : this.cruise();
  }

  private chooseQuarry(): SpaceObject | null {
    const { ship } = this;
    const cost = (enemy: SpaceObject): number => {
      const order = enemy.orders.current;
      const raiding = order instanceof ScoopUp || (order instanceof Fight && order.target.large);
      const gap = distance(enemy.position, ship.position) - enemy.radius;
      return gap * (raiding ? NEARNESS.raider : 1) * (enemy === this.quarry ? NEARNESS.quarry : 1);
    };
    return ship.world
      .objects()
      .filter((other) => other.canBeAimedAt && other.isEnemyOf(ship))
      .reduce<SpaceObject | null>((best, other) => (best && cost(best) <= cost(other) ? best : other), null);
  }

  /** Taps the targeting keys until the quarry is the target. */
  private select(quarry: SpaceObject): Hands {
    if (this.ship.world.player.target === quarry) return {};
    const key = nearestEnemy(this.ship) === quarry ? 'nearest-enemy' : 'next-enemy';
    return { [key]: !this.held[key] };
  }

  private flyTo(place: Vec3): Hands {
    return { ...steerToward(this.ship, this.lookout, place), throttle: 1 };
  }

  private cruise(): Hands {
    return { ...this.flyTo(this.ship.toWorld(vec3(), STRAIGHT_ON)), throttle: CRUISING_THROTTLE };
  }
}
