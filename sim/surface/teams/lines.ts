// What each line of a team's script does.

import { copyTile, nearestTo, tileDistance } from '../../math/tiles/geometry.ts';
import { RectMapEnumerator } from '../../math/tiles/rect.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Tile } from '../types.ts';
import { type Centre, centreOn, centreOnAlly } from './centre.ts';
import { localTile } from './field.ts';
import { sendTeam } from './formation.ts';
import { isShrouded, liftShroud } from './house.ts';
import { nearbyShroud } from './shroud-search.ts';
import type { ScriptLine } from './sortie.ts';
import type { Team, Unit } from './state.ts';
import { haltUnit, isExposed, isWalking, sendUnit } from './unit.ts';
import { knownEnemies, type Quarry, type Teams } from './view.ts';
import { hasLine } from './vision.ts';

/** A member that stops within this many cells of its destination has arrived. */
const CLOSE_ENOUGH = 2.5;
/** How far around a cell that could not be reached its like are written off with it. */
const WRITE_OFF_TILES = 4;

export function beginLine(teams: Teams, team: Team, line: ScriptLine, centre: Centre | null): void {
  switch (line.mission) {
    case 'move':
    case 'patrol':
      team.destination = localTile(teams.field.map.playable, line.argument);
      break;
    case 'guard':
      team.guardUntil = teams.field.clock + line.argument * TICKS_PER_SECOND;
      break;
    case 'jump':
      team.nextLine = line.argument - 1;
      break;
    case 'goto-nearby-shroud':
      team.destination = chooseShroudedCell(teams, team, centre);
      break;
  }
}

/** Runs one turn of a line, and says whether the line has ended. */
export function runLine(teams: Teams, team: Team, line: ScriptLine): boolean {
  switch (line.mission) {
    case 'attack':
      return !engage(teams, team, (enemy) => line.argument === 'anything' || enemy.kind === line.argument);
    case 'patrol':
      return (
        !engage(teams, team, (enemy) => team.members.some((unit) => isInSightRange(unit, enemy))) &&
        arrive(teams, team)
      );
    case 'guard':
      return guard(teams, team);
    case 'jump':
      return true;
    case 'follow-friendlies':
      return followFriendlies(teams, team);
    case 'move':
    case 'goto-nearby-shroud':
      return arrive(teams, team);
  }
}

const newestMember = ({ members }: Team): Unit => members[members.length - 1];

function chooseShroudedCell({ state, field }: Teams, team: Team, centre: Centre | null): Tile {
  const { tile: start, unit } = centre ?? centreOn(newestMember(team));
  // Where the centre is a bare cell the original has no house to test, and may crash. Ours tests the team's own.
  const house = state.houses[unit?.house ?? team.house];
  const candidates = nearbyShroud(house.shroud, start);
  const cell = candidates.length > 0 ? field.random.pick(candidates) : start;
  field.emit({
    event: 'shroud-search',
    team: team.name,
    house: house.name,
    start,
    candidates: candidates.length,
    cell,
  });
  team.searchedCells.push(copyTile(cell));
  return copyTile(cell);
}

function arrive(teams: Teams, team: Team): boolean {
  const cell = team.destination;
  if (!cell) return true;
  if (!sendTeam(team, cell, teams.routes)) return false;
  if (team.members.every((unit) => tileDistance(unit.tile, cell) > CLOSE_ENOUGH)) {
    teams.field.emit({ event: 'team-gave-up', team: team.name, cell });
  }
  if (isShrouded(teams.state.houses[team.house].shroud, ...cell)) writeOff(teams, team, cell);
  return true;
}

/**
 * Our addition. Cells that can be neither reached nor seen would stay the nearest shroud for ever,
 * and hold a searching team on the shore, so its house counts them as explored once it has tried.
 */
function writeOff({ state, routes }: Teams, { house, members }: Team, [x, y]: Tile): void {
  const { shroud } = state.houses[house];
  const side = 2 * WRITE_OFF_TILES + 1;
  const cells = new RectMapEnumerator().init({
    x: x - WRITE_OFF_TILES,
    y: y - WRITE_OFF_TILES,
    width: side,
    height: side,
  });
  while (cells.next()) {
    if (routes.regionOf(cells.x, cells.y) !== members[0].region) liftShroud(shroud, cells.x, cells.y);
  }
}

const isArmed = (unit: Unit): boolean => unit.weapon !== null;
const isInSightRange = (unit: Unit, enemy: Quarry): boolean =>
  tileDistance(unit.tile, enemy.tile) <= unit.sight;

/** An enemy in sight across the water, but out of range from the shore, would hold a team there for good. */
function canBeShot(teams: Teams, { members }: Team, { tile }: Quarry): boolean {
  return members.some(
    (unit) => isArmed(unit) && hasLine(teams, teams.routes.nearest(tile, unit.region), tile, unit.standOff),
  );
}

/** Closes on the nearest wanted enemy that the house knows of and the team can shoot. False if there is none. */
function engage(teams: Teams, team: Team, isWanted: (enemy: Quarry) => boolean): boolean {
  const enemies = knownEnemies(teams, teams.state.houses[team.house]).filter(
    (each) => isWanted(each) && canBeShot(teams, team, each),
  );
  const enemy = nearestTo(team.members[0].tile, enemies);
  if (!enemy) return false;
  for (const unit of team.members) {
    unit.target = isArmed(unit) ? enemy.id : null;
    if (hasLine(teams, unit.tile, enemy.tile, unit.standOff)) haltUnit(unit);
    else sendUnit(unit, enemy.tile, teams.routes);
  }
  return true;
}

/** The team gathers where the line found it, and its armed members fire from where they stand. */
function guard(teams: Teams, team: Team): boolean {
  team.destination ??= copyTile(team.members[0].tile);
  sendTeam(team, team.destination, teams.routes);
  for (const unit of team.members.filter(isArmed)) {
    unit.target =
      nearestTo(
        unit.tile,
        knownEnemies(teams, teams.state.houses[team.house]).filter((enemy) => isInSightRange(unit, enemy)),
      )?.id ?? null;
  }
  return teams.field.clock >= team.guardUntil;
}

/** With no ally on the map the team waits, as the original's does. */
function followFriendlies(teams: Teams, team: Team): boolean {
  const { house, side } = team;
  const allies = teams.units.filter((unit) => unit.house !== house && unit.side === side);
  const ally = nearestTo(newestMember(team).tile, allies);
  team.followed = ally?.id ?? null;
  if (!ally) return false;
  const { tile } = centreOnAlly(ally);
  team.destination = copyTile(tile);
  for (const unit of team.members) {
    if (isArmed(unit) && !isWalking(unit)) unit.target = ally.target;
  }
  // An ally on the move is never still to be arrived at, so being close enough to it will do.
  return (
    sendTeam(team, tile, teams.routes) ||
    team.members.every((unit) => isExposed(unit) && tileDistance(unit.tile, tile) <= CLOSE_ENOUGH)
  );
}
