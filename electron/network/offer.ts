import type { Library } from '../../assets/library/library.ts';
import { catalogueOf } from '../../assets/media/catalogue.ts';
import { withAdded } from '../../sim/world/loadout-types.ts';
import type { LoadedGame } from '../host/launch.ts';
import { holdingsIn, mismatchesOf } from './holdings.ts';
import type { Holdings } from './messages.ts';
import type { Lobby } from './types.ts';

/** What the lobby says of a sortie, and what a guest must hold to fly it. */
export interface Offer extends Pick<Lobby, 'title' | 'campaign' | 'ships' | 'teams'> {
  /** The types of ship that appear in it, whatever the players choose. */
  types: readonly number[];
  mismatchesOf(guest: Holdings, types: readonly number[]): string[];
}

/** @param unlocked For a campaign's mission, the ships that the campaign has opened. */
export function offerOf(library: Library, { sortie, game }: LoadedGame, unlocked?: readonly number[]): Offer {
  const { ships, playerShips } = catalogueOf(library);
  const nameOf = (type: number): string => ships[type]?.name ?? `type ${type}`;
  const usual = withAdded(sortie.space?.ships ?? [], library.definitions.ship.added);
  const offered = sortie.lineup ? [] : (unlocked ?? usual);
  const flyable = offered.filter((type) => playerShips.some((ship) => ship.type === type));
  const holdings = holdingsIn(library);
  return {
    title: sortie.title,
    campaign: unlocked !== undefined,
    ships: flyable.map((type) => ({ type, name: nameOf(type) })),
    teams: sortie.space?.deathmatch?.teams ?? false,
    types: game.shipTypes,
    mismatchesOf: (guest, types) => mismatchesOf(guest, holdings(types), nameOf),
  };
}
