import { NEVER } from '../math/time.ts';
import type { Invulnerability } from './defences.ts';
import type { Design } from './design.ts';
import { Subsystem } from './types.ts';

/** One ship's component. It is the one at the same place in its layout's `components`. */
export interface ComponentState {
  lost: boolean;
  targetable: boolean;
  invulnerability: Invulnerability;
  lastHitAt: number;
}

/** What is left of a large ship's parts. */
export interface Structure {
  /** By part. */
  readonly armour: number[];
  readonly components: ComponentState[];
  /** Whether a shield generator still softens blows. */
  shielded: boolean;
}

/** Null for a small ship, which has only its four quadrants. */
export function createStructure({ large, model, layout, data }: Design): Structure | null {
  if (!large) return null;
  const { parts } = model;
  return {
    armour: parts.map(({ armour }) => armour),
    components: layout.components.map(({ part }) => ({
      lost: false,
      targetable: parts[part].targetable,
      invulnerability: 'none',
      lastHitAt: NEVER,
    })),
    shielded:
      data.builtInShieldGenerator ||
      parts.some(({ subsystem, damagedModel }) => subsystem === Subsystem.shieldGenerator && !damagedModel),
  };
}
