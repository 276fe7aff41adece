// A firing range on a text map, where a script can be tried with no game around it.
import { DataError } from '../data-error.ts';
import { hashOf } from '../math/hash.ts';
import { Random } from '../math/random.ts';
import { facingOf } from '../math/tiles/geometry.ts';
import type { Tile } from '../math/tiles/types.ts';
import type { Triple } from '../math/vector.ts';
import type { WeaponEvent } from './events.ts';
import { fail } from './language/diagnostics.ts';
import type { ObjectType, WeaponProgram } from './language/program.ts';
import {
  addItem,
  cancelChoice,
  chooseTile,
  isChoosing,
  openMachine,
  stepMachine,
  useItem,
} from './machine/machine.ts';
import { createMachineState } from './machine/state.ts';
import type { ScriptFile } from './types.ts';

type RangeEvent = { tick: number } & (
  | WeaponEvent
  | { event: 'sound'; name: string; object: number; position: Triple; pitch: number }
  | { event: 'end'; ending: 'timeout'; hash: string; shots: number }
);

const USER = 0;

interface RangeMap {
  readonly rows: readonly string[];
  readonly user: Tile;
}

export function parseRangeMap({ file, text }: ScriptFile): RangeMap {
  const rows = text
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((row) => row.trimEnd());
  let user: Tile | undefined;
  for (const [y, row] of rows.entries()) {
    for (const { 0: mark, index: x } of row.matchAll(/[^.#m]/gu)) {
      const place = { file, line: y + 1, column: x + 1 };
      if (mark !== '@') fail(place, `a map holds only . # m and @, not ${JSON.stringify(mark)}`);
      if (user) fail(place, 'a map has only one @');
      user = [x, y];
    }
  }
  if (!user) throw new DataError(file, 'the map has no @ for the user');
  return { rows, user };
}

/** Beyond the map's edges there is wall. */
const markAt = ({ rows }: RangeMap, [x, y]: Tile): string => rows[y]?.[x] ?? '#';

/**
 * Has the user turn to each tile and use the item on it, with full action points, once the last use
 * has played out. The targets stand up to any blow, so that every hit shows.
 */
export function* runRange(
  program: WeaponProgram,
  type: ObjectType,
  map: RangeMap,
  tiles: readonly Tile[],
  seed: number,
): Generator<RangeEvent> {
  let tick = 0;
  const events: RangeEvent[] = [];
  const random = new Random(seed);
  let facing = 0;
  const state = createMachineState();
  const machine = openMachine(state, program, {
    map: { blocksSight: (x, y) => markAt(map, [x, y]) === '#' },
    random,
    actor: (id) => ({ is: 'actor', id, tile: map.user, facing }),
    charge: () => {},
    isOccupied: (tile) => 'm@'.includes(markAt(map, tile)),
    strike: () => {},
    sound: (name, [x, y], pitch) =>
      events.push({ tick, event: 'sound', name, object: USER, position: [x, 0, y], pitch }),
    emit: (event) => events.push({ tick, ...event }),
  });
  const item = addItem(machine, type);
  for (const tile of tiles) {
    facing = facingOf(tile[0] - map.user[0], tile[1] - map.user[1]);
    useItem(machine, USER, item);
    do {
      if (isChoosing(machine, USER) && !chooseTile(machine, USER, tile)) cancelChoice(machine, USER);
      tick++;
      stepMachine(machine);
    } while (state.uses.length > 0);
    yield* events.splice(0);
  }
  yield { tick, event: 'end', ending: 'timeout', hash: hashOf([random.state, state]), shots: state.shots };
}
