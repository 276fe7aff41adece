import { copyTile } from '../../math/tiles/geometry.ts';
import { type Field, localTile } from './field.ts';
import { memberPlace } from './formation.ts';
import { createShroud } from './house.ts';
import { Routes } from './routes.ts';
import type { SearchPlan } from './sortie.ts';
import type { House, Team } from './state.ts';
import { createUnit } from './unit.ts';
import { indexOccupants, openTeams, type Teams } from './view.ts';
import { lookFromUnit } from './vision.ts';

/** Stands the sortie's teams on the map, house by house. */
export function musterTeams(field: Field, plan: SearchPlan): Teams {
  const area = field.map.playable;
  const routes = new Routes(field.map);
  const houses = Object.entries(plan.houses).map(
    ([name, side]): House => ({ name, side, shroud: createShroud(area), contacts: [] }),
  );
  let lastId = 0;

  function musterTeam(index: number, house: number): Team {
    const { name, at, seeksPod, members: memberPlans } = plan.teams[index];
    const { side } = houses[house];
    const start = routes.nearest(localTile(area, at));
    const members = memberPlans.map((member, rank) => {
      const tile = member.at
        ? routes.nearest(localTile(area, member.at))
        : routes.nearest(memberPlace(start, rank), routes.regionOf(...start));
      return createUnit(member, { id: ++lastId, house, side, tile, region: routes.regionOf(...tile) });
    });
    members[0].inFormation = true;
    return {
      name,
      plan: index,
      house,
      side,
      seeksPod,
      members,
      line: -1,
      nextLine: 0,
      lineHasEnded: true,
      destination: null,
      followed: null,
      guardUntil: 0,
      detour: null,
      sightings: [],
      trail: [copyTile(members[0].tile)],
      searchedCells: [],
    };
  }

  const mustered = houses.flatMap(({ name }, house) =>
    plan.teams.flatMap((team, index) => (team.house === name ? [musterTeam(index, house)] : [])),
  );
  const waiting = mustered.filter((team) => plan.teams[team.plan].late);
  const state = {
    houses,
    teams: mustered.filter((team) => !waiting.includes(team)),
    ...(waiting.length > 0 && { waiting }),
    destroyed: [],
    pilotsShroud: createShroud(area),
  };
  const teams = openTeams(state, field, plan, routes);
  for (const unit of teams.units) lookFromUnit(teams, unit);
  return teams;
}

/** Brings a late team out, once. */
export function bringOutTeam(teams: Teams, name: string): void {
  const { state } = teams;
  const team = state.waiting?.find((each) => each.name === name);
  if (!team) return;
  state.waiting = state.waiting?.filter((each) => each !== team);
  state.teams.push(team);
  teams.units = [...teams.units, ...team.members];
  indexOccupants(teams);
}
