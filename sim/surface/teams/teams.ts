// The houses on the surface and their teams, turn by turn, and what the rest of the moon does to them.
import { nearestTo, tileDistance } from '../../math/tiles/geometry.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../math/time.ts';
import { type Vec3, vec3 } from '../../math/vector.ts';
import type { Tile } from '../types.ts';
import type { PodInField } from './field.ts';
import { noteContact } from './house.ts';
import type { Team, Unit } from './state.ts';
import { divertTeam, loseMember, takeTeamTurn } from './team.ts';
import type { TeamSide } from './types.ts';
import { isExposed, isWalking, walkUnit } from './unit.ts';
import { findQuarry, indexOccupants, type Teams, unitsAt } from './view.ts';
import { lookFromPod, lookFromUnit, seesPod } from './vision.ts';

/** A unit looks around on each new tile. This often it watches for pods, and looks if it stands still. */
const TURNS_PER_LOOK = 12;
const TURNS_PER_POD_LOOK = 4;
/** How long a house keeps track of an enemy that none of its units sees any more. */
const CONTACT_TICKS = 6 * TICKS_PER_SECOND;
/** A team that has lost sight of a pod for this long reports its next sighting afresh. */
const SIGHTING_TICKS = 10 * TICKS_PER_SECOND;
const UNIT_HEIGHT_TILES = 1;
const WRECK_CLUSTERS = 10;

/** A turn comes as often as things move in space. */
export function stepTeams(teams: Teams): void {
  const { state, field } = teams;
  const { clock } = field;
  if (clock % TICKS_PER_MOVE !== 0) return;
  const turn = clock / TICKS_PER_MOVE;
  const pods = field.pods();
  for (const house of state.houses) {
    house.contacts = house.contacts.filter(
      ({ id, seenAt }) => clock - seenAt <= CONTACT_TICKS && findQuarry(teams, id),
    );
  }
  for (const team of state.teams) {
    takeTeamTurn(teams, team);
    for (const unit of team.members) {
      const isOnNewTile = walkUnit(unit, TICKS_PER_MOVE);
      if (!isExposed(unit)) continue;
      const isDue = (turn + unit.id) % TURNS_PER_LOOK === 0;
      if (isOnNewTile || (isDue && !isWalking(unit))) lookFromUnit(teams, unit);
      if (isDue) for (const pod of pods) if (seesPod(teams, unit, pod)) sightPod(teams, team, pod);
    }
  }
  indexOccupants(teams);
  if (turn % TURNS_PER_POD_LOOK === 0) for (const pod of pods) lookFromPod(teams, pod);
}

function sightPod({ state, field }: Teams, team: Team, { id, seat, tile }: PodInField): void {
  const { clock } = field;
  if (team.side === 'enemy') noteContact(state.houses[team.house], id, clock);
  if (!team.seeksPod) return;
  const last = team.sightings.find((sighting) => sighting.seat === seat);
  if (!last || clock - last.seenAt > SIGHTING_TICKS) {
    field.emit({ event: 'pod-sighted', team: team.name, side: team.side, tile, seat });
  }
  if (last) last.seenAt = clock;
  else team.sightings.push({ seat, seenAt: clock });
  divertTeam(team, seat, tile);
}

/** Each team that seeks pods, and is within `radius` of the beacon, breaks off its script and goes to it. */
export function hearBeacon({ state }: Teams, seat: number, tile: Tile, radius: number): void {
  for (const team of state.teams) {
    const hears = team.members.some((unit) => tileDistance(unit.tile, tile) <= radius);
    if (hears && team.seeksPod) divertTeam(team, seat, tile);
  }
}

/** The side of the nearest seeker within `reach` of a tile. */
export function seekerWithin({ state }: Teams, tile: Tile, reach: number): TeamSide | undefined {
  const seekers = state.teams.flatMap((team) => (team.seeksPod ? team.members : []));
  const nearest = nearestTo(tile, seekers.filter(isExposed));
  return nearest && tileDistance(nearest.tile, tile) <= reach ? nearest.side : undefined;
}

/** The unit that something at this place would run into. */
export function unitInTheWay(teams: Teams, { x, y, z }: Readonly<Vec3>): Unit | undefined {
  const tile: Tile = [Math.floor(x), Math.floor(z)];
  return y < teams.field.map.altitude(...tile) - UNIT_HEIGHT_TILES ? undefined : unitsAt(teams, tile)[0];
}

/** Says whether the blow has destroyed an enemy. */
export function hurtUnit(teams: Teams, unit: Unit, strength: number): boolean {
  unit.health = Math.max(0, unit.health - strength);
  if (unit.health > 0) return false;
  const { state, field } = teams;
  const { id, kind, side, tile } = unit;
  for (const team of state.teams) loseMember(team, unit);
  state.destroyed.push(unit);
  teams.units = teams.units.filter((other) => other !== unit);
  indexOccupants(teams);
  field.explode(vec3(unit.x, field.map.altitude(...tile) - UNIT_HEIGHT_TILES / 2, unit.y), WRECK_CLUSTERS);
  field.emit({ event: 'unit-destroyed', unit: id, kind, side, tile });
  return side === 'enemy';
}
