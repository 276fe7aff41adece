// The work that a sortie sets on the moon: a site to set down in, or teams to destroy.
import { tilesOf } from '../math/tiles/geometry.ts';
import { RectMapEnumerator } from '../math/tiles/rect.ts';
import type { SurfacePod } from './pod.ts';
import type { Moon } from './state.ts';
import type { Unit } from './teams/state.ts';
import { isTileInSite, type Site, type Tile } from './types.ts';

export function isOverSite({ position }: SurfacePod, site: Site): boolean {
  return isTileInSite(site, [position.x - 0.5, position.z - 0.5]);
}

export function tilesOfSite(site: Site): Tile[] {
  const { at, radius } = site;
  const side = 2 * radius + 1;
  const square = { x: at[0] - radius, y: at[1] - radius, width: side, height: side };
  return tilesOf(new RectMapEnumerator().init(square)).filter((tile) => isTileInSite(site, tile));
}

/** The living members of those of these teams that have come out. */
export function unitsOfTeams({ state }: Moon, names: readonly string[]): Unit[] {
  return state.teams?.teams.flatMap(({ name, members }) => (names.includes(name) ? members : [])) ?? [];
}
