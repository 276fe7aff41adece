// Files as players have them. The samples are in ../shared/cases, whose README gives each result.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../assets/fixtures.ts';
import { mayday } from '../../support/command.ts';
import { copyOf, tempFolder } from '../../support/folders.ts';
import { startHost } from '../../support/host.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../../support/shared.ts';

const sample = (...path) => sharedPath('cases', 'files', ...path);
const simulate = (sortie, userData = tempFolder()) =>
  mayday('simulate', '--sortie', sortie, '--ticks', 3000, '--user-data', userData);

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path), 'base64')]);

describeShared("a player's files", () => {
  test('a note among the weapon scripts is named, and stops nothing', () => {
    const { status, stderr, trace } = simulate('proving-ground', copyOf(sample('litter')));
    expect([status, trace.at(-1).event]).toEqual([0, 'end']);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining('README.txt: it is not a weapon script'),
    ]);
  });

  test.each(['nested', 'archive'])('the sortie of the %s mod plays', (name) => {
    const { status, stderr, trace } = simulate('stray', copyOf(sample(name)));
    expect([status, stderr, trace.at(-1).ending]).toEqual([0, '', 'won']);
  });

  test('one bad setting is named, and the others stay', async () => {
    const { state, warnings } = await startHost({ userData: copyOf(sample('one-bad-setting')) }).ask('hello');
    expect(state.settings.difficulty).toBe('hard');
    expect(warnings).toEqual([expect.stringContaining('fieldOfViewDegrees')]);
  });

  test('a sortie in UTF-16 is refused for that', () => {
    const { status, stderr } = simulate(sample('utf-16.yaml'));
    expect([status, stderr]).toEqual([1, expect.stringContaining('utf-16.yaml: it is not UTF-8')]);
  });

  test.each(['cue', 'img', 'ccd', 'mdf', 'mds', 'nrg'])('the .%s imports as the install', (extension) => {
    const target = join(tempFolder(), 'game');
    expect(mayday('import', sample('discs', `disc 1.${extension}`), '--to', target).status).toBe(0);
    expect(contentsOf(target)).toEqual(contentsOf(STANDIN_DIR));
  });
});

test.each([
  ['lists', `title: ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['fields', `title: ${'{a: '.repeat(20_000)}1${'}'.repeat(20_000)}`],
  ['dashes', `title:\n  ${'- '.repeat(50_000)}1\nbriefing: Go.`],
])('a sortie of deeply nested %s is refused in plain words', (_what, text) => {
  const { status, stderr } = simulate(join(folderOf({ 'deep.yaml': text }), 'deep.yaml'));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/deep.yaml.*nested too deeply/)]);
});
