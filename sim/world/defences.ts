import { NEVER } from '../math/time.ts';
import type { Systems } from './helm.ts';
import type { ObjectId } from './ids.ts';
import type { ShipStats } from './types.ts';

/** An invulnerable object still takes a blow that leaves it armour to spare. */
export type Invulnerability = 'none' | 'player-can-hit' | 'full';

/** An object's shields and armour, and what threatens them. */
export interface Defences {
  /** By `Quadrant`. */
  readonly shields: number[];
  readonly armour: number[];
  fullShield: number;
  fullArmour: number;
  /** What damage leaves of the shields' recharge, the guns' and the speed, each 0 to 1. */
  readonly condition: Systems;
  /** The share of its engines that have not been shot off. */
  enginesLeft: number;
  invulnerability: Invulnerability;
  lastAttacker: ObjectId | null;
  lastHitAt: number;
  /** Damage by weapons, forgotten after five seconds without a hit. */
  recentDamage: number;
  /** The last tick on which a missile homed on it. */
  homedOnAt: number;
  /** How many pilots are fighting it. */
  attackers: number;
}

/** `armour` is a large hull's, whose stats hold only a token. */
export function createDefences(
  { shieldPower, armourClass }: Pick<ShipStats, 'shieldPower' | 'armourClass'>,
  armour = Math.max(0, 6 * armourClass - 1),
): Defences {
  const shield = Math.max(0, 6 * shieldPower - 1);
  return {
    shields: [shield, shield, shield, shield],
    armour: [armour, armour, armour, armour],
    fullShield: shield,
    fullArmour: armour,
    condition: { shields: 1, guns: 1, engines: 1 },
    enginesLeft: 1,
    invulnerability: 'none',
    lastAttacker: null,
    lastHitAt: NEVER,
    recentDamage: 0,
    homedOnAt: NEVER,
    attackers: 0,
  };
}

/** The weakest quadrant's armour, from 0 to 1. A pod, which has none to lose, counts as whole. */
export function healthOf({ armour, fullArmour }: Defences): number {
  return fullArmour > 0 ? Math.min(armour[0], armour[1], armour[2], armour[3]) / fullArmour : 1;
}
