// Who sees what: this lifts shrouds, and tells houses of their enemies.
import { contains, tileDistance, tileIndex } from '../../math/tiles/geometry.ts';
import { canSee } from '../../math/tiles/octant.ts';
import type { Tile } from '../types.ts';
import type { PodInField } from './field.ts';
import { noteContact } from './house.ts';
import type { Unit } from './state.ts';
import type { Teams } from './view.ts';

const POD_SIGHT_TILES = 10;
/** Above this clearance no ridge hides a pod, and it is seen from further off. */
const SKYLINE_TILES = 2;
const SKYLINE_SIGHT_FACTOR = 2;

export function hasLine(teams: Teams, from: Tile, to: Tile, radius: number): boolean {
  return canSee(teams.sight, from, to, radius);
}

export function lookFromUnit(teams: Teams, unit: Unit): void {
  const { occupants, field } = teams;
  const house = teams.state.houses[unit.house];
  const { explored } = house.shroud;
  const isFriend = unit.side === 'friend';
  scan(teams, unit.tile, unit.sight, (cell) => {
    explored[cell] = 1;
    if (isFriend) showPilots(teams, cell);
    const others = occupants[cell];
    if (!others) return;
    for (const other of others) {
      if (other.side !== unit.side) noteContact(house, other.id, field.clock);
    }
  });
}

export function seesPod(teams: Teams, { tile, sight }: Unit, pod: PodInField): boolean {
  return pod.clearance > SKYLINE_TILES
    ? tileDistance(tile, pod.tile) <= sight * SKYLINE_SIGHT_FACTOR
    : hasLine(teams, tile, pod.tile, sight);
}

/** A pod lifts no house's shroud, or its friends would search everywhere but where it is. */
export function lookFromPod(teams: Teams, pod: PodInField): void {
  scan(teams, pod.tile, POD_SIGHT_TILES, (cell) => showPilots(teams, cell));
}

function showPilots({ state, occupants }: Teams, cell: number): void {
  state.pilotsShroud.explored[cell] = 1;
  const units = occupants[cell];
  if (units) for (const unit of units) unit.seen = true;
}

/** Calls `see` with the index of each cell of the playable area that is in sight. */
function scan({ field, sight }: Teams, from: Tile, radius: number, see: (cell: number) => void): void {
  const area = field.map.playable;
  if (contains(area, ...from)) see(tileIndex(area, ...from));
  for (const tiles = sight.init(from, radius); tiles.next(); ) {
    if (contains(area, tiles.x, tiles.y)) see(tileIndex(area, tiles.x, tiles.y));
  }
}
