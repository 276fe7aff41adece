import { loadGameData } from '../../assets/library/game-data.ts';
import type { Library } from '../../assets/library/library.ts';
import { catalogueOf } from '../../assets/media/catalogue.ts';
import type { LoadedGame } from '../host/launch.ts';
import { holdingsOf, mismatchesOf } from './holdings.ts';
import type { Holdings } from './messages.ts';
import type { Lobby } from './types.ts';

/** What the lobby says of a sortie, and what a guest must hold to fly it. */
export interface Offer extends Pick<Lobby, 'title' | 'ships' | 'teams'> {
  types: number[];
  mismatchesOf(guest: Holdings): string[];
}

export function offerOf(library: Library, { sortie, game }: LoadedGame): Offer {
  const data = loadGameData(library);
  const nameOf = (type: number): string => data.ship(type).name;
  const flyable = catalogueOf(library).playerShips.map(({ type }) => type);
  const offered = (sortie.space?.ships ?? []).filter((type) => flyable.includes(type));
  const types = [...new Set([...offered, ...game.shipTypes])];
  const own = holdingsOf(library, types);
  return {
    title: sortie.title,
    ships: offered.map((type) => ({ type, name: nameOf(type) })),
    teams: sortie.space?.deathmatch?.teams ?? false,
    types,
    mismatchesOf: (guest) => mismatchesOf(guest, own, nameOf),
  };
}
