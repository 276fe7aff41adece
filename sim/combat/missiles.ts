import { chooseEnemy } from '../ai/targets.ts';
import { add, copy, distance, toTriple } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { Countermeasures } from './countermeasures.ts';
import { strike } from './damage.ts';
import { Missile } from './missile.ts';
import type { Rack } from './racks.ts';
import { Shockwave } from './shockwave.ts';
import { struckAt, sweep } from './sweep.ts';

/** A Havoc or an Imp bursts this near to its target. */
const PROXIMITY = 10_000;
const DECOY_CAUGHT_WITHIN = 1000;

const blow = { shieldDamage: 0, hullDamage: 0 };

/** The missiles in flight, with the countermeasures that lure them and the shockwaves that they leave. */
export class Missiles {
  readonly flying: Missile[] = [];
  readonly countermeasures = new Countermeasures(this.flying);
  private readonly shockwaves: Shockwave[] = [];
  private launched = 0;

  constructor(private readonly world: World) {}

  /** With no target it flies straight, unless it is a Solomon, which finds its own. */
  launch(ship: SpaceObject, rack: Rack, target: SpaceObject | null): void {
    rack.count--;
    const missile = new Missile(++this.launched, ship, rack, target);
    this.flying.push(missile);
    if (target?.isPlayer) this.world.emit({ event: 'warning', warning: 'missile-incoming' });
    if (!this.world.isWatched(missile.position)) return;
    this.world.emit({
      event: 'missile-launched',
      object: ship.slot,
      missile: missile.id,
      type: missile.type,
      position: toTriple(missile.position),
    });
  }

  move(): void {
    this.countermeasures.move(this.world.tick);
    let kept = 0;
    for (const missile of this.flying) {
      if (this.fly(missile)) this.flying[kept++] = missile;
      else this.burst(missile);
    }
    this.flying.length = kept;
    for (const shockwave of this.shockwaves) shockwave.spread();
    while (this.shockwaves.length > 0 && this.shockwaves[0].spent) this.shockwaves.shift();
  }

  /** Returns whether the missile flies on. */
  private fly(missile: Missile): boolean {
    const { position, velocity, stats, owner } = missile;
    if (missile.age > stats.flightTicks) return false;
    if (missile.type === MissileType.solomon && (!missile.target || missile.hasLostTarget)) {
      missile.target = chooseEnemy(owner, position, stats.lockRange);
    }
    if (missile.hasLostTarget) return false;
    if (missile.decoy?.spent) missile.decoy = null;
    const { target, decoy } = missile;
    if (decoy && distance(position, decoy.position) < DECOY_CAUGHT_WITHIN) {
      decoy.spent = true;
      return false;
    }
    if (target && !decoy) {
      target.homedOnAt = this.world.tick;
      if (makesShockwave(missile) && distance(position, target.position) < PROXIMITY) return false;
    }

    missile.guide();
    const struck = sweep(this.world, position, velocity, owner);
    if (!struck) {
      add(position, position, velocity);
      return true;
    }
    copy(position, struckAt);
    blow.shieldDamage = stats.shieldDamage;
    blow.hullDamage = struck.large ? stats.componentDamage : stats.hullDamage;
    if (!makesShockwave(missile)) strike(struck, position, blow, 'missile', owner);
    return false;
  }

  private burst(missile: Missile): void {
    const { id, type, position, velocity } = missile;
    if (makesShockwave(missile)) this.shockwaves.push(new Shockwave(missile));
    if (!this.world.isWatched(position)) return;
    this.world.emit({
      event: 'missile-exploded',
      missile: id,
      type,
      position: toTriple(position),
      velocity: toTriple(velocity),
    });
  }
}

function makesShockwave({ type }: Missile): boolean {
  return type === MissileType.havoc || type === MissileType.imp;
}
