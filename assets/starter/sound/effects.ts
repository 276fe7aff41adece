import type { DISPLAY_SOUNDS, OWN_SOUNDS, SPACE_SOUNDS, STANDARD_SOUNDS } from '../../tables/sounds.ts';
import { COCKPIT } from './cockpit.ts';
import { COMBAT } from './combat.ts';
import { GROUND } from './ground.ts';
import type { Recipe } from './mastering.ts';
import { SHIPS } from './ships.ts';

type EffectName = keyof (typeof SPACE_SOUNDS &
  typeof DISPLAY_SOUNDS &
  typeof STANDARD_SOUNDS &
  typeof OWN_SOUNDS);

/** Every sound of the table but Betty's, who is recorded. */
export const EFFECTS: Record<EffectName, Recipe> = { ...COMBAT, ...SHIPS, ...COCKPIT, ...GROUND };
