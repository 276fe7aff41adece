import type { TeamsSnapshot } from './snapshot.ts';
import type { TeamsState } from './state.ts';
import type { TeamSearch } from './types.ts';

export function teamsSnapshot({ teams, pilotsShroud: { area, explored } }: TeamsState): TeamsSnapshot {
  const units = teams.flatMap(({ name, side, members }) =>
    members.map(({ id, kind, x, y, heading, health, fullHealth, seen, tunnelExit }) => ({
      id,
      team: name,
      kind,
      side,
      x,
      y,
      heading,
      health: health / fullHealth,
      seen,
      underground: tunnelExit !== null,
    })),
  );
  return { units, area: { ...area }, explored: new Uint8Array(explored) };
}

export function teamSearches({ teams, houses }: TeamsState): TeamSearch[] {
  return teams.map(({ name, house, side, trail, searchedCells, members }) => ({
    team: name,
    house: houses[house].name,
    side,
    trail: [...trail, ...members.slice(0, 1).map((unit) => unit.tile)],
    cells: [...searchedCells],
  }));
}
