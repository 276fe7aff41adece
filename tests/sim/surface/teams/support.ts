import { Random } from '../../../../sim/math/random.ts';
import { musterTeams } from '../../../../sim/surface/teams/muster.ts';
import { searchSchema } from '../../../../sim/surface/teams/sortie.ts';
import { stepTeams } from '../../../../sim/surface/teams/teams.ts';
import { textMap } from '../text-map.ts';

const HOUSES = { blue: 'friend', green: 'friend', red: 'enemy' };

/** Teams on a text map. A team is one short-sighted blue rover unless it says otherwise. */
export function muster(rows, teams, { seed = 1, tunnels, pod, playable } = {}) {
  const events = [];
  const field = {
    map: { ...textMap(rows, tunnels), ...(playable && { playable }) },
    random: new Random(seed),
    clock: 0,
    pods: () => (pod ? [{ id: 0, kind: 'pod', seat: 0, clearance: 0, ...pod }] : []),
    emit: (event) => events.push({ tick: field.clock, ...event }),
    explode: () => {},
  };
  const plan = searchSchema.parse({
    houses: HOUSES,
    teams: teams.map((team, index) => ({
      name: `team ${index}`,
      house: 'blue',
      members: [scout()],
      ...team,
    })),
  });
  const world = musterTeams(field, plan);
  const all = (name) => events.filter(({ event }) => event === name);
  const run = (ticks, done = () => false) => {
    for (let left = ticks; left > 0 && !done(); left--) {
      stepTeams(world);
      field.clock++;
    }
  };
  return {
    world,
    field,
    all,
    run,
    team: world.state.teams.find((team) => team.name === 'team 0'),
    shroud: (house) => world.state.houses.find(({ name }) => name === house).shroud,
    /** Runs until the next shroud search, and gives it. */
    nextSearch() {
      const before = all('shroud-search').length;
      run(20_000, () => all('shroud-search').length > before);
      return all('shroud-search')[before];
    },
    /** Runs until the first team reaches a line, and gives that tick. */
    reach(line) {
      const found = () => all('team-line').find((event) => event.team === 'team 0' && event.line === line);
      run(20_000, found);
      return found()?.tick;
    },
  };
}

export const scout = (more = {}) => ({ kind: 'rover', sight: 1, speed: 5, ...more });
export const STAY = ['guard', 3600];

/** Leaves only these cells shrouded. */
export function shroudOnly(shroud, cells) {
  shroud.explored.fill(1);
  for (const [x, y] of cells)
    shroud.explored[(y - shroud.area.y) * shroud.area.width + x - shroud.area.x] = 0;
}
