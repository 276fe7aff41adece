import { contains, tileIndex } from '../../math/tiles/geometry.ts';
import { OctantMapEnumerator } from '../../math/tiles/octant.ts';
import { isPodId, type Tile } from '../types.ts';
import { type Field, localTile, type PodInField } from './field.ts';
import { Routes } from './routes.ts';
import type { SearchPlan } from './sortie.ts';
import type { House, TeamsState, Unit } from './state.ts';
import { isExposed } from './unit.ts';

/** What can be seen and shot at. */
export type Quarry = Unit | PodInField;

/** The teams' state, with its constants and with indexes that follow from it. */
export interface Teams {
  readonly state: TeamsState;
  readonly field: Field;
  readonly plan: SearchPlan;
  readonly routes: Routes;
  readonly sight: OctantMapEnumerator;
  readonly unitsById: readonly Unit[];
  /** The living, team by team. */
  units: Unit[];
  /** The units above ground, by the index of their cell. */
  readonly occupants: (Unit[] | undefined)[];
  readonly occupiedCells: number[];
}

export function openTeams(
  state: TeamsState,
  field: Field,
  plan: SearchPlan,
  routes = new Routes(field.map),
): Teams {
  const units = state.teams.flatMap(({ members }) => members);
  const unitsById: Unit[] = [];
  const waiting = state.waiting?.flatMap(({ members }) => members) ?? [];
  for (const unit of [...units, ...waiting, ...state.destroyed]) unitsById[unit.id] = unit;
  const occupants = Array.from(state.pilotsShroud.explored, () => undefined);
  const sight = new OctantMapEnumerator(field.map);
  const teams: Teams = { state, field, plan, routes, sight, unitsById, units, occupants, occupiedCells: [] };
  indexOccupants(teams);
  return teams;
}

export function indexOccupants({ units, occupants, occupiedCells, field }: Teams): void {
  for (const index of occupiedCells) occupants[index] = undefined;
  occupiedCells.length = 0;
  for (const unit of units) {
    if (!isExposed(unit)) continue;
    const index = tileIndex(field.map.playable, unit.tile[0], unit.tile[1]);
    occupants[index] = occupants[index]?.concat(unit) ?? [unit];
    occupiedCells.push(index);
  }
}

/** Those alive and above ground on a tile. */
export function unitsAt({ field, occupants }: Teams, tile: Tile): readonly Unit[] {
  const area = field.map.playable;
  const [x, y] = localTile(area, tile);
  return (contains(area, x, y) && occupants[tileIndex(area, x, y)]) || [];
}

/** The unit or pod of that id, if it can be seen and shot at now. */
export function findQuarry(teams: Teams, id: number | null): Quarry | undefined {
  if (id === null) return undefined;
  if (isPodId(id)) return teams.field.pods().find((pod) => pod.id === id);
  return isExposed(teams.unitsById[id]) ? teams.unitsById[id] : undefined;
}

export function knownEnemies(teams: Teams, { contacts }: House): Quarry[] {
  return contacts.flatMap(({ id }) => findQuarry(teams, id) ?? []);
}
