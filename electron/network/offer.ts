import type { Library } from '../../assets/library/library.ts';
import { catalogueOf } from '../../assets/media/catalogue.ts';
import { withAdded } from '../../sim/world/loadout-types.ts';
import type { LoadedGame } from '../host/launch.ts';
import { holdingsIn, mismatchesOf } from './holdings.ts';
import type { Holdings } from './messages.ts';
import type { Lobby } from './types.ts';

/** What the lobby says of a sortie, and what a guest must hold to fly it. */
export interface Offer extends Pick<Lobby, 'title' | 'ships' | 'teams'> {
  /** The types of ship that appear in it, whatever the players choose. */
  types: readonly number[];
  mismatchesOf(guest: Holdings, types: readonly number[]): string[];
}

export function offerOf(library: Library, { sortie, game }: LoadedGame): Offer {
  const { ships, playerShips } = catalogueOf(library);
  const nameOf = (type: number): string => ships[type]?.name ?? `type ${type}`;
  const offered = withAdded(sortie.space?.ships ?? [], library.definitions.ship.added);
  const flyable = offered.filter((type) => playerShips.some((ship) => ship.type === type));
  const holdings = holdingsIn(library);
  return {
    title: sortie.title,
    ships: flyable.map((type) => ({ type, name: nameOf(type) })),
    teams: sortie.space?.deathmatch?.teams ?? false,
    types: game.shipTypes,
    mismatchesOf: (guest, types) => mismatchesOf(guest, holdings(types), nameOf),
  };
}
