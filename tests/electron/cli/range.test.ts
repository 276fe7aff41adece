import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { probe } from '../../sim/weapons/support.ts';
import { mayday } from '../../support/command.ts';
import { tempFolder } from '../../support/folders.ts';

function range({ map = '@.m\n', script }, ...flags) {
  const folder = tempFolder();
  const save = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return mayday(
    'range',
    ...(script ? [save('mine.weapon', script)] : []),
    '--map',
    save('map.txt', map),
    ...flags,
  );
}

test('it uses the item once for each --at, on a map saved by any editor, and prints the trace', () => {
  const { status, trace, stderr } = range(
    { map: '\ufeff@.m \r\n.m.\r\n\r\n' },
    '--use',
    'shotgun',
    '--at',
    '2,0',
    '--at',
    '1,1',
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(trace.filter(({ event }) => event === 'hit')).toMatchObject([
    { tile: [2, 0], strength: 20, type: 'projectile' },
    { tile: [1, 1], strength: 20, type: 'projectile' },
  ]);
  expect(trace.at(-1)).toMatchObject({ event: 'end', shots: 2 });
});

test("a script's warnings and faults go to standard error, and the run still ends well", () => {
  const script = probe('*emit_event $game.event.reload 1 Label top Goto top');
  const { status, stderr } = range({ script }, '--use', 'probe', '--at', '2,0');
  expect(status).toBe(0);
  expect(stderr).toMatch(/warning: .*mine.weapon:3:1: the argument count.*\n.*probe is stopped/);
});

test.each([
  [{ script: 'Begin Itme End' }, ['shotgun', '2,0'], 1, /mine.weapon:1:7: unknown block/],
  [{ map: '@.x' }, ['shotgun', '2,0'], 1, /map.txt:1:3: a map holds only/],
  [{ map: '..m' }, ['shotgun', '2,0'], 1, /map.txt: the map has no @/],
  [{}, ['shotgnu', '2,0'], 1, /did you mean "shotgun"/],
  [{}, ['shotgun', 'east'], 2, /two whole numbers/],
])('%j with %j is refused', (files, [item, at], code, message) => {
  const { status, stdout, stderr } = range(files, '--use', item, '--at', at);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(message);
});
