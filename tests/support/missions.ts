import { assembleMission } from '../../assets/formats/dte-source.ts';
import { writeMission } from '../../assets/formats/dte-writer.ts';
import { parseMission } from '../../assets/library/missions.ts';
import { findObject } from '../../sim/world/world.ts';
import { testGame } from './game.ts';
import { boxData } from './space.ts';

/** The file of a small mission: a player and a wingman, two raiders and a nav point, with the changes given. */
export function missionBytes(source) {
  return writeMission(
    assembleMission({
      groups: { Alpha: { wing: 0 }, Raiders: {}, Points: {} },
      ships: {
        Player: { group: 'Alpha' },
        Wingman: { group: 'Alpha', position: [10_000, 0, 0] },
        First: { group: 'Raiders', type: 43, position: [0, 0, 200_000] },
        Second: { group: 'Raiders', type: 43, position: [20_000, 0, 200_000] },
        Point: { group: 'Points', type: 999, position: [10_000, 0, 50_000] },
      },
      parts: {},
      ...source,
    }),
  );
}

/** That mission as a `testGame`. Its start part makes the three groups and then runs `code`. */
export function missionGame(
  code,
  { source = {}, file = 'test.dte', data = boxData(), strings = undefined, ...setup } = {},
) {
  const start = `$Alpha CreateFlightGroup $Raiders CreateFlightGroup $Points CreateFlightGroup ${code}`;
  const bytes = missionBytes({ ...source, parts: { ...source.parts, start } });
  const loadWarnings = [];
  const sortie = parseMission({ file, bytes }, data, (message) => loadWarnings.push(message), strings);
  const flown = testGame({ ...setup, sortie, data });
  const names = sortie.original.file.ships.map(({ name }) => name);
  return {
    ...flown,
    ship: (name) => findObject(flown.world, flown.game.state.original.objects[names.indexOf(name)]),
    said: () => flown.eventsOf('debug').map(({ text }) => text),
    warnings: () => [...loadWarnings, ...flown.eventsOf('script-warning').map(({ text }) => text)],
  };
}

const straight = (startShip, start, endShip, end) => ({
  startShip,
  endShip,
  leavingShip: null,
  arrivingShip: null,
  start,
  end,
  leavingTangent: end.map((to, axis) => (to - start[axis]) / 10),
  arrivingTangent: end.map((to, axis) => (start[axis] - to) / 10),
});
const [START, MIDDLE, END] = [
  [0, 0, 100_000],
  [0, 0, 120_000],
  [60_000, 0, 120_000],
];

/** A `source` with a path that is flown at an even pace: `Out`, marked half way, and then a curve three times as long. */
export const CURVES = {
  ships: {
    Player: { group: 'Alpha' },
    First: { group: 'Raiders', type: 43, position: [0, 0, 200_000] },
    Second: { group: 'Raiders', type: 43, position: [20_000, 0, 200_000] },
    Start: { type: 996, position: START, yawDegrees: 350 },
    Middle: { type: 996, position: MIDDLE, yawDegrees: 10 },
    End: { type: 996, position: END, yawDegrees: 90 },
    Mark: { type: 995, marks: { curve: 0, share: 0.5 } },
  },
  curves: { Out: straight(3, START, 4, MIDDLE), Across: straight(4, MIDDLE, 5, END) },
};
