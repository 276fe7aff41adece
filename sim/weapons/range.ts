// A firing range on a text map, where a script can be tried with no game around it.
import { DataError } from '../data-error.ts';
import type { GameEvent } from '../events.ts';
import { Hasher } from '../math/hash.ts';
import { Random } from '../math/random.ts';
import { MAX_ACTION_POINTS } from '../surface/armoury/types.ts';
import { facingOf } from '../surface/enumerators/geometry.ts';
import type { Tile } from '../surface/types.ts';
import type { ScriptFile } from '../types.ts';
import { fail } from './language/diagnostics.ts';
import type { ObjectType } from './language/program.ts';
import { Machine } from './machine/machine.ts';
import { Instance } from './machine/values.ts';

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
  type: ObjectType,
  map: RangeMap,
  tiles: readonly Tile[],
  seed: number,
): Generator<GameEvent> {
  let tick = 0;
  const events: GameEvent[] = [];
  const random = new Random(seed);
  const machine = new Machine({
    map: { blocksSight: (x, y) => markAt(map, [x, y]) === '#' },
    random,
    isOccupied: (tile) => 'm@'.includes(markAt(map, tile)),
    strike: () => {},
    sound: (name, [x, y], pitch) =>
      events.push({ tick, event: 'sound', name, object: 0, position: [x, 0, y], pitch }),
    emit: (event) => events.push({ tick, ...event }),
  });
  const item = new Instance(type);
  const actor = { is: 'actor' as const, id: 0, tile: map.user, facing: 0, actionPoints: 0 };
  for (const tile of tiles) {
    actor.facing = facingOf(tile[0] - map.user[0], tile[1] - map.user[1]);
    actor.actionPoints = MAX_ACTION_POINTS;
    machine.use(actor, item);
    do {
      if (machine.isChoosing(actor) && !machine.choose(actor, tile)) machine.cancel(actor);
      tick++;
      machine.tick();
    } while (!machine.isIdle);
    yield* events.splice(0);
  }
  const hasher = new Hasher().number(random.state.value);
  item.hash(hasher);
  machine.hash(hasher);
  yield { tick, event: 'end', ending: 'timeout', hash: hasher.digest(), shots: machine.shots };
}
