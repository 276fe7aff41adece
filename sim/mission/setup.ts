import type { ScriptFile } from '../weapons/types.ts';
import type { Loadout } from '../world/loadout-types.ts';
import type { Difficulty, GameData } from '../world/types.ts';
import type { Variables } from './schema/variables.ts';
import type { Sortie } from './sortie.ts';
import type { FateRule, Odds } from './types.ts';
import type { ChangedVariables } from './variables.ts';

/** With the actions by tick, this is all that a game depends on. */
export interface GameSetup {
  sortie: Sortie;
  seed: number;
  data: GameData;
  difficulty: Difficulty;
  /** Weapon scripts, in the order they load: a later definition replaces an earlier one. */
  weapons: readonly ScriptFile[];
  /** How many players there are, from 1, the default, to `MAX_SEATS`. */
  seats?: number;
  /** Whether the players are at different computers, which changes the rules of ejecting. */
  network?: boolean;
  /** By seat. A ship named here comes before `ship`. */
  loadouts?: readonly Loadout[];
  /** What a campaign's earlier missions left. */
  variables?: ChangedVariables;
  /** Starting values for the variables that a sortie file declares. Any others are passed over. */
  sortieVariables?: Variables;
  /** These override the sortie's own. */
  ship?: number;
  odds?: Odds;
  fate?: FateRule;
  ships?: number;
}

/** The type of ship that a seat flies. */
export function shipOfSeat({ loadouts, ship, sortie }: GameSetup, seat: number): number {
  return loadouts?.[seat]?.ship ?? sortie.seated?.[seat - 1]?.type ?? ship ?? sortie.space?.ships[0] ?? 0;
}
