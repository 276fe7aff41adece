import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { openLibrary } from '../../../assets/library/library.ts';
import { missionName } from '../../../assets/library/missions.ts';
import { checkMissions } from '../../../electron/host/check-mission.ts';
import { launch, planRun } from '../../../electron/host/launch.ts';
import { writeStrings } from '../../assets/campaign-files.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { missionBytes } from '../../support/missions.ts';
import { describeShared, STANDIN_DIR, STARTER_DIR } from '../../support/shared.ts';

const mods = mkdtempSync(join(tmpdir(), 'mayday-check-'));
afterAll(() => rmSync(mods, { recursive: true }));

const FILES = {
  'mission2.dte': missionBytes({}),
  'Mission3.DTE': missionBytes({
    ships: { Player: {}, Planet: { type: 95 } },
    parts: {
      start: '50 Wait 1 0 divide',
      late: '"Gone.wav" 1 PlayMusic PlayFostersLastStand $Planet $MoveToSpawn 1 pushNull SetAI',
    },
    triggers: [{ subject: 'Player', condition: 'BeingChased', code: '' }],
  }),
  'mission10.dte': missionBytes({}).subarray(0, 300),
};
for (const [file, bytes] of Object.entries(FILES)) writeFileSync(join(mods, file), bytes);
const library = openLibrary({ starterDir: STARTER_DIR, modDirs: [mods], warn: () => {} });

it("lists each mission's faults, and what it uses that the game lacks, even in code that never runs", () => {
  expect(checkMissions(library)).toEqual([
    { mission: 'mission2', faults: [], lacks: [] },
    {
      mission: 'mission3',
      faults: [expect.stringMatching(/divides by zero/)],
      lacks: [
        /command PlayFostersLastStand/,
        /condition BeingChased/,
        /order MoveToSpawn/,
        /model .* type 95/,
        /music gone/,
      ].map((text) => expect.stringMatching(text)),
    },
    { mission: 'mission10', faults: [expect.stringContaining(join(mods, 'mission10.dte'))], lacks: [] },
  ]);
}, 30_000);

it('names a mission that nothing holds', () => {
  expect(() => planRun(library, missionName(7), { seed: 1, difficulty: 'medium' })).toThrow(
    /mission7\.dte.*no install or mod/,
  );
});

describeShared("an install's text", () => {
  const text = writeStrings({ 403: 'Hold the line' });

  it.each([
    ['missing', {}, 1, 'Objective 1'],
    ['damaged', { 'Language.dll': text.subarray(0, 99) }, 1, 'Objective 1'],
    ['there', { 'Language.dll': text }, 0, 'Hold the line'],
  ])('is warned of once at most, however many missions are flown: %s', (_, files, count, objective) => {
    const warnings = [];
    const installed = openLibrary({
      starterDir: STARTER_DIR,
      gameDir: STANDIN_DIR,
      modDirs: [folderOf({ ...files, 'mission2.dte': FILES['mission2.dte'] })],
      warn: (message) => warnings.push(message),
    });
    for (const seed of [1, 2]) {
      const { sortie } = launch(
        installed,
        planRun(installed, missionName(2), { seed, difficulty: 'medium' }),
      );
      expect(sortie.space.objectives['objective-0'].text).toBe(objective);
    }
    expect(warnings.filter((message) => /language\.dll/i.test(message))).toHaveLength(count);
  });
});
