import type { ObjectId } from '../../world/ids.ts';
import type { GameSetup } from '../setup.ts';
import type { Fate, FateRule } from '../types.ts';

/** Ships that will jump in for a pod, unless by then there is no need. */
export interface CallIn {
  readonly pod: ObjectId;
  /** The fate that they bring. */
  readonly fate: Fate;
  at: number;
}

/** What a mission keeps for its played fates. What each pod keeps is `PodSystems`. */
export interface PodsState {
  /** The pods whose fates are still open. */
  open: ObjectId[];
  callIns: CallIn[];
  /** The ships that have jumped in for pods, and leave when there are none. */
  visitors: ObjectId[];
  /** The fighters that the carrier has left for rescued pilots. */
  spares: number;
}

export function createPodsState(setup: GameSetup): PodsState {
  return { open: [], callIns: [], visitors: [], spares: sparesOf(setup) };
}

/** Over a network a sortie's spares are for each seat, as far as a campaign's airframes go. */
function sparesOf({ sortie: { space, lineup }, seats = 1, network }: GameSetup): number {
  if (space?.spares === undefined) return seats;
  if (!network) return space.spares;
  return Math.max(space.spares, Math.min(space.spares * seats, lineup?.spares ?? Number.POSITIVE_INFINITY));
}

/** Over a network, only the original's missions are rolled unless the host says otherwise. */
function fateRuleOf({ fate, network, sortie }: GameSetup): FateRule | undefined {
  return fate ?? (network && !('original' in sortie) ? 'played' : sortie.space?.fate);
}

/** A sortie with a moon plays its fates there instead, and a deathmatch fetches its own pods. */
export function isFatePlayed(setup: GameSetup): boolean {
  return fateRuleOf(setup) === 'played' && !setup.sortie.surface && !setup.sortie.space?.deathmatch;
}

export function networkFatesOf(setup: GameSetup): FateRule | undefined {
  if (!setup.network) return undefined;
  return setup.sortie.surface ? 'played' : fateRuleOf(setup);
}
