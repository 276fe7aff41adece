import { noseOf } from '../math/matrix.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { normalize, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { Battery } from '../world/design.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { type GunStats, MOVES_PER_SECOND } from '../world/types.ts';
import { rangeOf } from './aiming.ts';

/** Later types use a round for each shot instead of energy. */
const LAST_ENERGY_GUN = 7;
/** Guns in a worse condition than this misfire. */
const RELIABLE_CONDITION = 0.9;

const muzzle = vec3();
const direction = vec3();

/** A ship's fixed guns, which all fire on one trigger. */
export class Guns {
  charge: number;
  rounds: number;
  /** Where the shots converge, in the world. With none they fly along the nose. It is cleared as the burners are. */
  convergeOn: Vec3 | null = null;
  private heldUntil = -1;
  /** By battery. */
  private readonly readyAt: number[];

  constructor(
    private readonly ship: SpaceObject,
    readonly batteries: readonly Battery[],
  ) {
    this.charge = ship.stats.gunEnergy;
    this.rounds = ship.stats.rounds;
    this.readyAt = batteries.map(() => 0);
  }

  /** The gun that its pilot leads a target by. */
  get fastest(): GunStats | null {
    return this.batteries.length > 0 ? this.batteries[0].stats : null;
  }

  get range(): number {
    const { fastest } = this;
    return fastest ? rangeOf(fastest) : 0;
  }

  get useRounds(): boolean {
    return this.batteries.some((battery) => battery.type > LAST_ENERGY_GUN);
  }

  /** Holds the trigger for some ticks from now. */
  fireFor(ticks: number): void {
    this.heldUntil = this.ship.world.tick + ticks;
  }

  /** Recharges, and fires each battery that is ready while the trigger is held. Runs once a turn. */
  step(): void {
    const { ship, batteries, readyAt } = this;
    const { gunEnergy, gunRechargeSeconds } = ship.stats;
    if (this.charge < gunEnergy && !ship.cloakWanted) {
      const rate =
        (ship.power.guns * ship.condition.guns) / Math.max(1, gunRechargeSeconds * MOVES_PER_SECOND);
      this.charge = Math.min(gunEnergy, this.charge + gunEnergy * rate * ship.stride);
    }
    const { tick } = ship.world;
    if (tick >= this.heldUntil || ship.exploding) return;
    for (let index = 0; index < batteries.length; index++) {
      if (tick < readyAt[index] || !this.pay(batteries[index])) continue;
      // A gun that came ready in the moves that its pilot sat out keeps its rhythm.
      const firedAt = Math.max(readyAt[index], tick - ship.strideTicks + TICKS_PER_MOVE);
      readyAt[index] = firedAt + batteries[index].stats.intervalTicks;
      this.fire(batteries[index]);
    }
  }

  private pay({ type, stats, muzzles }: Battery): boolean {
    if (type > LAST_ENERGY_GUN) {
      if (this.rounds <= 0) return false;
      this.rounds = Math.max(0, this.rounds - muzzles.length);
    } else {
      if (this.charge < stats.shotEnergy * muzzles.length) return false;
      this.charge -= stats.shotEnergy * muzzles.length;
    }
    return true;
  }

  private fire(battery: Battery): void {
    const { ship, convergeOn } = this;
    const condition = ship.condition.guns;
    for (let index = 0; index < battery.muzzles.length; index++) {
      if (condition < RELIABLE_CONDITION && ship.random.fraction() > condition + 1 - RELIABLE_CONDITION)
        continue;
      ship.toWorld(muzzle, battery.muzzles[index]);
      if (convergeOn) normalize(direction, subtract(direction, convergeOn, muzzle));
      else noseOf(direction, ship.orientation);
      ship.world.shots.fire(ship, battery, muzzle, direction);
    }
  }
}
