import type { Step } from '../../sim/mission/schema/steps.ts';
import type { Fault, Found } from '../../sim/mission/schema/walk.ts';
import type { Sortie } from '../../sim/mission/sortie.ts';
import type { ScriptFile } from '../../sim/types.ts';
import type { GameData } from '../../sim/world/types.ts';
import type { Library } from '../library/library.ts';

/** A sortie that fits its schema, and what it would be flown with. */
export interface CheckedSortie {
  sortie: Sortie;
  /** Every step of every trigger, at any depth. */
  steps: Found<Step>[];
  library: Library;
  data: GameData;
  weapons: readonly ScriptFile[];
}

export type SortieCheck = (checked: CheckedSortie) => Fault[];
