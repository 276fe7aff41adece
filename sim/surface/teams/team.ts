import { copyTile, tileDistance } from '../../math/tiles/geometry.ts';
import type { Tile } from '../types.ts';
import { type Centre, centreOfMembers, centreOnAlly } from './centre.ts';
import { sendTeam } from './formation.ts';
import { beginLine, runLine } from './lines.ts';
import type { Team, Unit } from './state.ts';
import { haltUnit } from './unit.ts';
import type { Teams } from './view.ts';

/** A member joins the formation on coming within this many cells of the centre. */
const STRAY = 2;
const TRAIL_SPACING_TILES = 2;

export function takeTeamTurn(teams: Teams, team: Team): void {
  if (team.members.length === 0) return;
  // The centre comes first, so a line that begins on this turn sees the one that the last line left.
  const centre = team.line >= 0 ? findCentre(teams, team) : null;
  extendTrail(team);
  for (const unit of team.members) unit.target = null;
  if (team.detour) {
    if (sendTeam(team, team.detour.tile, teams.routes)) team.detour = null;
    return;
  }
  if (team.lineHasEnded) beginNextLine(teams, team, centre);
  const line = teams.plan.teams[team.plan].script.at(team.line);
  team.lineHasEnded = line !== undefined && runLine(teams, team, line);
}

/** Sends the team to a seat's pod, unless it is on its way to another that is no further off. */
export function divertTeam(team: Team, seat: number, tile: Tile): void {
  const { detour } = team;
  const here = team.members[0].tile;
  if (detour && detour.seat !== seat && tileDistance(here, detour.tile) <= tileDistance(here, tile)) return;
  team.detour = { seat, tile: copyTile(tile) };
}

export function loseMember(team: Team, unit: Unit): void {
  team.members = team.members.filter((member) => member !== unit);
  if (team.members.length > 0 && !team.members.some((member) => member.inFormation)) {
    team.members[0].inFormation = true;
  }
}

function findCentre(teams: Teams, team: Team): Centre | null {
  const followed = team.followed === null ? null : teams.unitsById[team.followed];
  const centre =
    followed && followed.health > 0
      ? centreOnAlly(followed)
      : centreOfMembers(team.members, team.detour?.tile ?? team.destination, teams.field.map);
  if (!centre) return null;
  for (const unit of team.members) unit.inFormation ||= tileDistance(unit.tile, centre.tile) <= STRAY;
  return centre;
}

function beginNextLine(teams: Teams, team: Team, centre: Centre | null): void {
  team.line = team.nextLine++;
  team.destination = team.followed = null;
  for (const unit of team.members) haltUnit(unit);
  const line = teams.plan.teams[team.plan].script.at(team.line);
  if (!line) return;
  teams.field.emit({ event: 'team-line', team: team.name, line: team.line + 1, mission: line.mission });
  beginLine(teams, team, line, centre);
}

function extendTrail({ members: [{ tile }], trail }: Team): void {
  if (tileDistance(tile, trail[trail.length - 1]) >= TRAIL_SPACING_TILES) trail.push(copyTile(tile));
}
