import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { seedRange } from '../../../electron/cli/seeds.ts';
import { mayday } from '../../support/command.ts';
import { copyOf, tempFolder } from '../../support/folders.ts';
import { describeShared, sharedPath } from '../../support/shared.ts';

const run = (...args) => mayday('--user-data', tempFolder(), ...args);

describeShared('check of the small cases', () => {
  const linesOf = ({ stdout }) => stdout.trimEnd().split('\n').slice(0, -1);
  const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

  test('warnings alone give status 0', () => {
    const mod = tempFolder();
    rmSync(join(copyOf(sharedPath('cases/files/sorties'), join(mod, 'sorties')), 'three-faults.yaml'));
    const result = run('check', mod);
    expect(linesOf(result)).toEqual(
      matching(
        /inside.yaml:5: warning: .*the player starts inside "carrier"/,
        /never-created.yaml:5: warning: .*nothing creates "raiders"/,
        /no-such-key.yaml:5: warning: .*"ejekt"; did you mean "eject"/,
        /waits-for-itself.yaml:5: warning: .*"first" can never fire/,
      ),
    );
    expect(result.status).toBe(0);
  });

  test('faults come all at once, with status 1', () => {
    const result = run('check', sharedPath('cases/files/sorties/three-faults.yaml'));
    expect(linesOf(result)).toEqual(
      matching(/:5: .*mean "sabre"/, /:7: .*mean "raiders"/, /:8: .*mean "EndMission"/),
    );
    expect(result.status).toBe(1);
  });
});

test('check of a mod lists the problems of all its files', () => {
  const mod = tempFolder();
  const files = {
    'sorties/a.yaml': 'title: A\nbriefing: Go.\nsurface: { armoury: { carried: [dart] } }',
    'sorties/b.yaml': 'title: B\nbreifing: Go.\nspace: {}',
    'campaigns/long/campaign.yaml': 'titel: Long',
    'weapons/dart.weapon': 'Begin Item ID = dart Base = $game.item.ranged_weapon_base End',
    'weapons/bad.weapon': '\nBegin Itme End',
    'rus_sabre.shp': 'no model',
    'c.yaml': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(mod, name)), { recursive: true });
    writeFileSync(join(mod, name), text);
  }
  const { status, trace } = run('check', mod, '--json');
  expect(status).toBe(1);
  const inCampaign = ({ file }) => file.endsWith('campaign.yaml');
  expect(trace[0].problems.find(inCampaign)).toMatchObject({ line: 1, suggestion: 'title' });
  expect(trace[0].problems.filter((problem) => !inCampaign(problem))).toMatchObject([
    { severity: 'fault', file: join(mod, 'sorties/b.yaml'), line: 2, suggestion: 'briefing' },
    { severity: 'fault', file: join(mod, 'weapons/bad.weapon'), line: 2 },
    { severity: 'fault', file: expect.stringContaining('rus_sabre.shp') },
    { severity: 'warning', message: expect.stringContaining('belongs in a folder named sorties') },
  ]);
});

test('--seeds prints in order what each seed gives alone, and sums up the endings', () => {
  const flags = ['simulate', '--eject-at', 10];
  const { trace, stderr, status } = run(...flags, '--seeds', '1..6');
  expect([status, trace.map(({ seed }) => seed)]).toEqual([0, [1, 2, 3, 4, 5, 6]]);
  expect(trace[5]).toEqual({ ...run(...flags, '--seed', 6, '--quiet').trace[0], seed: 6 });
  for (const { ending } of trace) {
    const count = trace.filter((end) => end.ending === ending).length;
    expect(stderr).toMatch(new RegExp(`^${ending} +${count} `, 'm'));
  }
});

test('a range of seeds runs upward, and has a limit', () => {
  expect(seedRange('-1..9998')).toEqual({ first: -1, last: 9998 });
  expect(() => seedRange('0..10000')).toThrow('at most 10000 seeds');
  expect(() => seedRange('5..1')).toThrow('lower seed comes first');
  expect(() => seedRange('1-5')).toThrow('such as 1..40');
});

test("schema prints JSON, with the manual's words in it", () => {
  expect(JSON.parse(run('schema', 'sortie').stdout).properties.tagline.description).toContain('menu');
});
