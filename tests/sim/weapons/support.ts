import { readWeaponScripts } from '../../../assets/library/weapons.ts';
import { compileScripts, findItem } from '../../../sim/weapons/language/compiler.ts';
import { parseRangeMap, runRange } from '../../../sim/weapons/range.ts';

export const BUILT_IN = readWeaponScripts();
const BUILT_IN_PROGRAM = compileScripts(BUILT_IN);

export const withBuiltIn = (text) => [...BUILT_IN, { file: 'test.weapon', text }];
export const compile = (text) => compileScripts(withBuiltIn(text));

/** Uses an item once on each tile, and gives the trace. */
export function shoot(item, rows, tiles, script) {
  const program = script === undefined ? BUILT_IN_PROGRAM : compile(script);
  const map = parseRangeMap({ file: 'map', text: rows.join('\n') });
  const trace = [...runRange(program, findItem(program, item, 'test'), map, tiles, 1)];
  const all = (name) => trace.filter(({ event }) => event === name);
  return {
    trace,
    all,
    hits: all('hit'),
    hitTiles: all('hit')
      .map(({ tile }) => tile.join())
      .sort(),
    hash: trace.at(-1).hash,
  };
}

/** An item named `probe` that runs `code` when it is used. The code is on line 3. */
export const probe = (code, members = '') =>
  `Begin Item ID = probe ${members}\nBegin Handler EventID = $game.event.use Begin\n${code}\nEnd End End`;

export const runProbe = (code, members, more = '') =>
  shoot('probe', ['@m#.'], [[1, 0]], probe(code, members) + more);
