import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openLibrary } from '../../../../assets/library/library.ts';
import { missionName } from '../../../../assets/library/missions.ts';
import { launch, planRun } from '../../../../electron/host/launch.ts';
import { resumeSave, writeSave } from '../../../../electron/host/saved-game.ts';
import { describeShared, STARTER_DIR, sharedPath } from '../../../support/shared.ts';

describeShared('a mission from another writer', () => {
  const NAMES = ['language', 'threads', 'events', 'rescue', 'components', 'patrol'];
  const fileOf = (name) => sharedPath('missions', 'files', name);
  const folder = mkdtempSync(join(tmpdir(), 'mayday-missions-'));
  const mods = join(folder, 'mods');

  beforeAll(() => cpSync(fileOf('missions.hog'), join(mods, 'missions.hog')));
  afterAll(() => rmSync(folder, { recursive: true }));

  function fly(sortie, { ticks, eject = [], autopilot = false, fate }, saveAt = []) {
    const library = openLibrary({ starterDir: STARTER_DIR, modDirs: [mods], warn: () => {} });
    let launched = launch(library, planRun(library, sortie, { seed: 1, difficulty: 'medium', fate }));
    const trace = [];
    while (launched.game.tick < ticks && !launched.game.ending) {
      if (saveAt.includes(launched.game.tick)) {
        writeSave(join(folder, 'save'), launched);
        launched = resumeSave(library, join(folder, 'save'));
      }
      const { game } = launched;
      const presses = eject.includes(game.tick) ? [1, 0].map((value) => ({ action: 'eject', value })) : [];
      trace.push(...game.step([...(autopilot ? game.autopilot() : []), ...presses]));
    }
    return { trace, ending: launched.game.ending, hash: launched.game.hash() };
  }

  it('can have its fates played, and be saved with the pod adrift', () => {
    const played = { ticks: 30_000, eject: [300], fate: 'played' };
    const flown = fly(fileOf('language.dte'), played);
    expect(flown.trace.filter(({ event }) => event === 'pod').at(0)).toMatchObject({ news: 'adrift' });
    expect(flown.ending).toBe('rescued');
    expect(fly(fileOf('language.dte'), played, [1000])).toEqual(flown);
  });

  it.each(NAMES)(
    '%s says each message in its time, and the same from the archive when saved and resumed',
    (name) => {
      const expected = JSON.parse(readFileSync(fileOf('expected.json'), 'utf8'))[name];
      const loose = fly(fileOf(`${name}.dte`), expected);
      const says = loose.trace.filter(({ event }) => event === 'debug');
      expect(says.map(({ text }) => text).sort()).toEqual(expected.says.map(([text]) => text).sort());
      const inTime = ([said, first, last]) =>
        says.some(({ text, tick }) => text === said && tick >= first && tick <= last);
      expect(expected.says.filter((message) => !inTime(message))).toEqual([]);
      expect(loose.trace.filter(({ event }) => event === 'script-warning')).toEqual([]);
      expect(loose.ending).toBe(expected.ending ?? null);

      // The hardest moments to save at are those with an event on its way to a trigger.
      const saveAt = [0, 150, ...says.flatMap(({ tick }) => [tick - 50, tick])];
      expect(fly(missionName(expected.mission), expected, saveAt)).toEqual(loose);
    },
    60_000,
  );
});
