import { nearestTo } from '../../math/tiles/geometry.ts';
import type { Tile, TileMap } from '../../math/tiles/types.ts';
import type { Unit } from './state.ts';
import { isExposed } from './unit.ts';

/** A team's centre is a unit, or else a bare cell. */
export interface Centre {
  readonly tile: Tile;
  readonly unit: Unit | null;
}

export const centreOn = (unit: Unit): Centre => ({ tile: unit.tile, unit });

/** The centre of a team that follows an ally: the ally, or the cell where it will leave its tunnel. */
export function centreOnAlly(ally: Unit): Centre {
  return ally.tunnelExit ? { tile: ally.tunnelExit, unit: null } : centreOn(ally);
}

/**
 * The member nearest the team's target, if it can enter the cell that the members average to, and
 * otherwise that cell. There is no centre while nobody is both in formation and above ground.
 */
export function centreOfMembers(
  members: readonly Unit[],
  target: Tile | null,
  map: Pick<TileMap, 'isWalkable'>,
): Centre | null {
  const counted = members.filter((unit) => unit.inFormation && isExposed(unit));
  const averaged: Tile = [
    Math.floor(counted.reduce((sum, unit) => sum + unit.x, 0) / counted.length),
    Math.floor(counted.reduce((sum, unit) => sum + unit.y, 0) / counted.length),
  ];
  const nearest = nearestTo(target ?? averaged, counted);
  if (!nearest) return null;
  return map.isWalkable(...averaged) ? centreOn(nearest) : { tile: averaged, unit: null };
}
