import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { openLibrary } from '../../../assets/library/library.ts';
import { missionName } from '../../../assets/library/missions.ts';
import { checkMissions } from '../../../electron/host/check-mission.ts';
import { planRun } from '../../../electron/host/launch.ts';
import { missionBytes } from '../../support/missions.ts';
import { STARTER_DIR } from '../../support/shared.ts';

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
