import type { Controls } from '../controls.ts';
import { isHeld, wasPressed } from '../controls.ts';
import { facing } from '../flight/steering.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { cos } from '../math/trig.ts';
import { distance, type Vec3, vec3 } from '../math/vector.ts';
import type { Difficulty } from '../types.ts';
import type { PlayerWarning } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { MissileType } from '../world/types.ts';
import { leadPoint } from './aiming.ts';
import { setCloak } from './cloak.ts';
import { Lock } from './lock.ts';
import { rackOf } from './racks.ts';

const DEGREE = Math.PI / 180;
/**
 * The guns swivel onto the lead point once the nose is this near it, as cosines. The original gives
 * some ships this "blind fire"; we give it to all, because keys cannot hold a fine aim.
 */
const CONVERGENCE_CONE: Record<Difficulty, number> = {
  easy: cos(8 * DEGREE),
  medium: cos(5 * DEGREE),
  hard: cos(2.5 * DEGREE),
};

/** The player's guns, missiles, countermeasures and cloak. */
export class PlayerWeapons {
  readonly lock: Lock;
  /** The missile types aboard, in the order of their racks. */
  readonly missileTypes: number[];
  private armed = 0;
  private readonly lead = vec3();

  constructor(
    private readonly ship: SpaceObject,
    private readonly warn: (warning: PlayerWarning) => void,
  ) {
    this.lock = new Lock(ship);
    this.missileTypes = [...new Set(ship.racks.map((rack) => rack.missileType))];
  }

  get armedType(): number | undefined {
    return this.missileTypes[this.armed];
  }

  /** Whether the armed missile is aboard, and of a kind that must lock on. */
  get seeking(): boolean {
    const type = this.armedType;
    if (type === undefined || type === MissileType.screamer || type === MissileType.solomon) return false;
    return rackOf(this.ship.racks, type) !== null;
  }

  /** Where to aim to hit a target, or null for a ship without guns. */
  leadOn(target: SpaceObject): Vec3 | null {
    const { guns, position } = this.ship;
    const gun = guns.fastest;
    return gun && leadPoint(this.lead, position, gun.speed, target.position, target.velocity);
  }

  operate(controls: Controls, target: SpaceObject | null): void {
    const { ship } = this;
    if (wasPressed(controls, 'cloak')) setCloak(ship, !ship.cloakWanted);
    if (wasPressed(controls, 'next-missile')) this.cycle(1);
    if (wasPressed(controls, 'previous-missile')) this.cycle(-1);
    this.aim(target);
    if (isHeld(controls, 'fire')) this.fire();
    if (wasPressed(controls, 'launch-missile')) this.launch(target);
    if (wasPressed(controls, 'countermeasure') && !ship.world.missiles.countermeasures.drop(ship)) {
      this.warn('no-countermeasures');
    }
  }

  private aim(target: SpaceObject | null): void {
    const { ship, lock, armedType } = this;
    const lead = target?.active && !target.large && target.isEnemyOf(ship) ? this.leadOn(target) : null;
    const converges =
      lead !== null &&
      facing(ship, lead) >= CONVERGENCE_CONE[ship.world.difficulty] &&
      distance(lead, ship.position) <= ship.guns.range;
    ship.guns.convergeOn = converges ? lead : null;

    const wasLocked = lock.locked;
    if (this.seeking && armedType !== undefined) lock.track(target, armedType);
    else lock.drop();
    if (lock.locked && !wasLocked) this.warn('missile-locked');
  }

  /** A cloaked ship uncloaks in place of firing. */
  private fire(): void {
    const { ship } = this;
    if (ship.cloakWanted) setCloak(ship, false);
    // Held for a whole move, so that a tap between two moves still fires.
    else if (!ship.cloaked) ship.guns.fireFor(TICKS_PER_MOVE);
    if (ship.guns.useRounds && ship.guns.rounds === 0) this.warn('no-rounds');
  }

  private launch(target: SpaceObject | null): void {
    const { ship, armedType, seeking } = this;
    const rack = armedType === undefined ? null : rackOf(ship.racks, armedType);
    if (!rack) this.warn('no-missiles');
    else if (seeking && !this.lock.locked) this.warn('no-lock');
    else if (ship.cloaked) setCloak(ship, false);
    else {
      ship.world.missiles.launch(ship, rack, seeking ? target : null);
      if (!rackOf(ship.racks, rack.missileType)) this.cycle(1);
    }
  }

  /** Arms the next type that has any left. */
  private cycle(direction: 1 | -1): void {
    const { missileTypes, ship } = this;
    const count = missileTypes.length;
    for (let step = 1; step < count; step++) {
      const index = (this.armed + direction * step + count) % count;
      if (!rackOf(ship.racks, missileTypes[index])) continue;
      this.armed = index;
      return;
    }
  }
}
