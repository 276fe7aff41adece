import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { memorySource } from '../../../assets/formats/bytes.ts';
import { readHog, writeHog } from '../../../assets/formats/hog.ts';
import { hogOf, patched, SEEDED, survivesDamage } from '../fixtures.ts';

const open = (bytes, place = 'a.hog') => readHog(memorySource(bytes, place));
const contents = (bytes, place) => open(bytes, place).map(({ name, read }) => [name, [...read()]]);
const TWO = hogOf({ a: Uint8Array.of(1), b: Uint8Array.of(2, 3) });
const SECOND_ENTRY = 26;

describe('a HOG archive', () => {
  it('reads back what it writes, with any case, spaces and repeats in the names', () => {
    const member = fc.record({
      name: fc.string({ minLength: 1 }),
      bytes: fc.uint8Array(),
      compress: fc.boolean(),
    });
    const property = fc.property(fc.array(member), (members) => {
      expect(contents(writeHog(members))).toEqual(members.map(({ name, bytes }) => [name, [...bytes]]));
    });
    fc.assert(property, SEEDED);
  });

  it('expands only a member that begins 10 FB', () => {
    const plain = [0x11, 0xfb, 0, 0, 1, 0xfd, 5];
    expect(contents(hogOf({ a: Uint8Array.from(plain) }))).toEqual([['a', plain]]);
  });

  it('keeps a member that only happens to begin 10 FB', () => {
    expect(contents(hogOf({ a: Uint8Array.of(0x10, 0xfb, 9) }))).toEqual([['a', [0x10, 0xfb, 9]]]);
  });

  it('stops at filler in the directory, or past its end', () => {
    const inside = patched(TWO, (_, bytes) => bytes.fill(0xcd, SECOND_ENTRY, SECOND_ENTRY + 9));
    expect(contents(inside)).toEqual([['a', [1]]]);
    expect(open(patched(TWO, (view) => view.setUint32(8, 3)))).toHaveLength(2);
  });

  it('loses only the member whose entry is wrong', () => {
    const [a, b] = open(patched(TWO, (view) => view.setUint32(SECOND_ENTRY + 4, 0xffffffff)));
    expect([...a.read()]).toEqual([1]);
    expect(b.read).toThrow(/^a.hog: b: its 4294967295 bytes/);
  });

  it.each([
    ['the file is empty', new Uint8Array()],
    ['not a HOG archive', Buffer.from('<html>Not Found</html>')],
    ['the file is cut short', TWO.subarray(0, TWO.length - 1)],
    ['the file is cut short', patched(TWO, (view) => view.setUint32(12, 0xffffffff))],
    ['the header counts 4294967295 members', patched(TWO, (view) => view.setUint32(8, 0xffffffff))],
  ])('says when %s', (cause, bytes) => {
    expect(() => open(bytes)).toThrow(`a.hog: ${cause}`);
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(
      writeHog([
        { name: 'one', bytes: new Uint8Array(99), compress: true },
        { name: 'two', bytes: TWO },
      ]),
      contents,
    );
  });
});
