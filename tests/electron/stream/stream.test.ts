import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteWriter } from '../../../electron/stream/bytes.ts';
import { Tag } from '../../../electron/stream/difference.ts';
import {
  eventsOf,
  headOf,
  STREAM_VERSION,
  StreamDecoder,
  StreamEncoder,
  StreamError,
} from '../../../electron/stream/stream.ts';

const update = (fields, tick = 0) => ({ snapshot: { tick, mission: {}, ...fields }, events: [] });

function sent(updates) {
  const [encoder, decoder] = [new StreamEncoder(), new StreamDecoder()];
  const packets = updates.map((one) => encoder.encode(one));
  return { packets, received: packets.map((packet) => decoder.decode(packet)) };
}

/** The largest difference between two numbers in the same place. It is infinite if the shapes differ. */
function worstError(actual, wanted) {
  if (Object.is(actual, wanted)) return 0;
  if (typeof actual === 'number' && typeof wanted === 'number') {
    return Number.isNaN(actual - wanted) ? Infinity : Math.abs(actual - wanted);
  }
  if (!actual || typeof actual !== 'object' || actual.constructor !== wanted?.constructor) return Infinity;
  const names = Object.keys(wanted);
  if (`${Object.keys(actual)}` !== `${names}`) return Infinity;
  return Math.max(0, ...names.map((name) => worstError(actual[name], wanted[name])));
}

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, true, false, 0, 1, 2),
    fc.oneof(fc.string({ unit: 'grapheme' }), fc.double(), fc.maxSafeInteger()),
    fc.oneof(fc.float64Array(), fc.float32Array(), fc.float64Array({ min: -9, max: 9, noNaN: true })),
    fc.oneof(fc.uint8Array({ max: 3 }), fc.int16Array(), fc.uint32Array()),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'count', 'id', 'velocity'), tie('data'), { noNullPrototype: true }),
  ),
}));

test('any run of plain data arrives whole, to a millionth, in fields that the codec has never heard of', () => {
  const arrives = (values) => {
    const updates = values.map((novelty) => update({ novelty }));
    expect(worstError(sent(updates).received, updates)).toBeLessThan(1e-6);
  };
  fc.assert(fc.property(fc.array(data, { maxLength: 6 }), arrives), { seed: 1, numRuns: 500 });
});

/** Missiles in steady flight, by their ids. */
function missiles(ids, move) {
  const position = Float64Array.from(ids.flatMap((id) => [id * 1000.1, move * id * 77.7, -move * 301.3]));
  return update(
    { space: { missiles: { count: ids.length, id: Uint32Array.from(ids), position } } },
    4 * move,
  );
}

test('rows that come, go and change places arrive in their order', () => {
  const arrives = (moves) => {
    const updates = moves.map(missiles);
    expect(worstError(sent(updates).received, updates)).toBeLessThanOrEqual(1 / 8);
  };
  fc.assert(fc.property(fc.array(fc.shuffledSubarray([1, 2, 3, 4, 5, 6])), arrives), { seed: 2 });
});

test('steady flight costs about a byte a number while the oldest rows go, and its error does not grow', () => {
  const updates = Array.from({ length: 1000 }, (_, move) =>
    missiles(
      Array.from({ length: 100 }, (_, row) => move + row),
      move,
    ),
  );
  const { packets, received } = sent(updates);
  expect(worstError(received.at(-1), updates.at(-1))).toBeLessThanOrEqual(1 / 8);
  expect(packets.at(-1).length).toBeLessThan(400);
});

test('what has not changed costs nothing', () => {
  const still = () => update({ map: new Uint32Array(9999).map((_, at) => at), text: 'x'.repeat(999) });
  expect(sent([still(), still()]).packets[1].length).toBeLessThan(8);
});

test('a reader can begin at a key frame and nowhere else, and events are exact', () => {
  const encoder = new StreamEncoder();
  const events = [{ tick: 7, event: 'hit', at: [0.1 + 0.2, 1e-30] }];
  const [, between] = [0, 4].map((tick) => encoder.encode(update({}, tick)));
  encoder.restart();
  const key = encoder.encode({ ...update({}, 8), events });
  expect([between, key].map(headOf)).toEqual([
    { keyFrame: false, tick: 4 },
    { keyFrame: true, tick: 8 },
  ]);
  expect(() => new StreamDecoder().decode(between)).toThrow('key frame');
  expect(new StreamDecoder().decode(key)).toEqual({ ...update({}, 8), events });
  expect(eventsOf(key)).toEqual(events);
});

test('what is not plain data is refused, and not dropped', () => {
  expect(() => sent([update({ wrecks: new Map() })])).toThrow('not a Map');
});

test.each([-4, 2 ** 53, Number.NaN])('no snapshot has the tick %d', (tick) => {
  let reads = 0;
  // The packet's head is written first, and is sound.
  const snapshot = {
    mission: {},
    get tick() {
      return reads++ === 0 ? 0 : tick;
    },
  };
  expect(() => new StreamEncoder().encode({ snapshot, events: [] })).toThrow('no snapshot');
});

test('small packets cannot build up a snapshot without end', () => {
  const decoder = new StreamDecoder();
  decoder.decode(new StreamEncoder().encode(update({ heap: [] })));
  const addZeros = (kept) => {
    const out = new ByteWriter();
    const write = (...numbers) => numbers.map((number) => out.unsigned(number));
    write(STREAM_VERSION, 0, 0);
    out.text('[]');
    write(Tag.record, Tag.same, Tag.same, Tag.list, kept + 1, ...Array(kept).fill(Tag.same));
    write(Tag.numbers, 0, 800_000, 0, 0, 800_000);
    return decoder.decode(out.take());
  };
  expect([0, 1].map((kept) => addZeros(kept).snapshot.heap.length)).toEqual([1, 2]);
  expect(() => addZeros(2)).toThrow('at most 2000000 values');
});

test('a spoilt packet gives a snapshot or a StreamError, and nothing else', () => {
  const { packets } = sent([missiles([1, 2, 3], 0), missiles([3, 1], 1)]);
  const survives = (at, bytes) => {
    const decoder = new StreamDecoder();
    decoder.decode(packets[0]);
    const spoilt = Uint8Array.from([...packets[1].subarray(0, at), ...bytes, ...packets[1].subarray(at + 1)]);
    try {
      return typeof decoder.decode(spoilt).snapshot.tick === 'number';
    } catch (error) {
      return error instanceof StreamError;
    }
  };
  fc.assert(fc.property(fc.nat(packets[1].length), fc.uint8Array(), survives), { seed: 3, numRuns: 1000 });
});
