// What each line of a team's script does.
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { nearestTo, tileDistance } from '../enumerators/geometry.ts';
import { RectMapEnumerator } from '../enumerators/rect.ts';
import type { Tile } from '../types.ts';
import { centreOn, centreOnAlly } from './centre.ts';
import type { Body } from './house.ts';
import { nearbyShroud } from './shroud-search.ts';
import type { ScriptLine } from './sortie.ts';
import type { Team } from './team.ts';
import type { Unit } from './unit.ts';

/** A member that stops within this many cells of its destination has arrived. */
const CLOSE_ENOUGH = 2.5;
/** How far around a cell that could not be reached its like are written off with it. */
const WRITE_OFF_TILES = 4;

export function beginLine(team: Team, line: ScriptLine): void {
  switch (line.mission) {
    case 'move':
    case 'patrol':
      team.destination = team.teams.local(line.argument);
      break;
    case 'guard':
      team.guardUntil = team.teams.field.clock + line.argument * TICKS_PER_SECOND;
      break;
    case 'jump':
      team.nextLine = line.argument - 1;
      break;
    case 'goto-nearby-shroud':
      team.destination = chooseShroudedCell(team);
      break;
  }
}

/** Runs one turn of a line, and says whether the line has ended. */
export function runLine(team: Team, line: ScriptLine): boolean {
  switch (line.mission) {
    case 'attack':
      return !engage(team, (enemy) => line.argument === 'anything' || enemy.kind === line.argument);
    case 'patrol':
      return (
        !engage(team, (enemy) => team.members.some((unit) => isInSightRange(unit, enemy))) && arrive(team)
      );
    case 'guard':
      return guard(team);
    case 'jump':
      return true;
    case 'follow-friendlies':
      return followFriendlies(team);
    case 'move':
    case 'goto-nearby-shroud':
      return arrive(team);
  }
}

function chooseShroudedCell(team: Team): Tile {
  const { field } = team.teams;
  const { tile: start, unit } = team.centre ?? centreOn(team.newestMember);
  // Where the centre is a bare cell the original has no house to test, and may crash. Ours tests the team's own.
  const house = unit?.house ?? team.house;
  const candidates = nearbyShroud(house.shroud, start);
  const cell = candidates.length > 0 ? field.random.pick(candidates) : start;
  field.emit({
    event: 'shroud-search',
    team: team.plan.name,
    house: house.name,
    start,
    candidates: candidates.length,
    cell,
  });
  team.searchedCells.push(cell);
  return cell;
}

function arrive(team: Team): boolean {
  const cell = team.destination;
  if (!cell) return true;
  if (!team.travelTo(cell)) return false;
  if (team.members.every((unit) => tileDistance(unit.tile, cell) > CLOSE_ENOUGH)) {
    team.teams.field.emit({ event: 'team-gave-up', team: team.plan.name, cell });
  }
  if (team.house.shroud.covers(...cell)) writeOff(team, cell);
  return true;
}

/**
 * Our addition. Cells that can be neither reached nor seen would stay the nearest shroud for ever,
 * and hold a searching team on the shore, so its house counts them as explored once it has tried.
 */
function writeOff({ teams, house, members }: Team, [x, y]: Tile): void {
  const side = 2 * WRITE_OFF_TILES + 1;
  const cells = new RectMapEnumerator().init({
    x: x - WRITE_OFF_TILES,
    y: y - WRITE_OFF_TILES,
    width: side,
    height: side,
  });
  while (cells.next()) {
    if (teams.routes.regionOf(cells.x, cells.y) !== members[0].region) house.shroud.lift(cells.x, cells.y);
  }
}

const isArmed = (unit: Unit): boolean => unit.plan.weapon !== undefined;
const isInSightRange = (unit: Unit, enemy: Body): boolean =>
  tileDistance(unit.tile, enemy.tile) <= unit.sight;

/** An enemy in sight across the water, but out of range from the shore, would hold a team there for good. */
function canBeShot({ teams: { routes, vision }, members }: Team, { tile }: Body): boolean {
  return members.some(
    (unit) => isArmed(unit) && vision.hasLine(routes.nearest(tile, unit.region), tile, unit.plan.standOff),
  );
}

/** Closes on the nearest wanted enemy that the house knows of and the team can shoot. False if there is none. */
function engage(team: Team, isWanted: (enemy: Body) => boolean): boolean {
  const enemies = team.house.enemies().filter((each) => isWanted(each) && canBeShot(team, each));
  const enemy = nearestTo(team.members[0].tile, enemies);
  if (!enemy) return false;
  for (const unit of team.members) {
    unit.target = isArmed(unit) ? enemy : null;
    if (team.teams.vision.hasLine(unit.tile, enemy.tile, unit.plan.standOff)) unit.halt();
    else unit.goTo(enemy.tile);
  }
  return true;
}

/** The team gathers where the line found it, and its armed members fire from where they stand. */
function guard(team: Team): boolean {
  team.destination ??= team.members[0].tile;
  team.travelTo(team.destination);
  for (const unit of team.members.filter(isArmed)) {
    unit.target =
      nearestTo(
        unit.tile,
        team.house.enemies().filter((enemy) => isInSightRange(unit, enemy)),
      ) ?? null;
  }
  return team.teams.field.clock >= team.guardUntil;
}

/** With no ally on the map the team waits, as the original's does. */
function followFriendlies(team: Team): boolean {
  const { house } = team;
  const allies = team.teams.units.filter((unit) => unit.house !== house && unit.house.side === house.side);
  team.followed = nearestTo(team.newestMember.tile, allies) ?? null;
  if (!team.followed) return false;
  const { tile } = centreOnAlly(team.followed);
  team.destination = tile;
  for (const unit of team.members) {
    if (isArmed(unit) && !unit.isMoving) unit.target = team.followed.target;
  }
  // An ally on the move is never still to be arrived at, so being close enough to it will do.
  return (
    team.travelTo(tile) ||
    team.members.every((unit) => unit.isExposed && tileDistance(unit.tile, tile) <= CLOSE_ENOUGH)
  );
}
