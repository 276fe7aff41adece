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
export function missionGame(code, { source = {}, file = 'test.dte', data = boxData(), ...setup } = {}) {
  const start = `$Alpha CreateFlightGroup $Raiders CreateFlightGroup $Points CreateFlightGroup ${code}`;
  const bytes = missionBytes({ ...source, parts: { ...source.parts, start } });
  const loadWarnings = [];
  const sortie = parseMission({ file, bytes }, data, (message) => loadWarnings.push(message));
  const flown = testGame({ ...setup, sortie, data });
  const names = sortie.original.file.ships.map(({ name }) => name);
  return {
    ...flown,
    ship: (name) => findObject(flown.world, flown.game.state.original.objects[names.indexOf(name)]),
    said: () => flown.eventsOf('debug').map(({ text }) => text),
    warnings: () => [...loadWarnings, ...flown.eventsOf('script-warning').map(({ text }) => text)],
  };
}
