import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compressRefPack, expandRefPack } from '../../../assets/formats/refpack.ts';
import { describeShared, sharedPath } from '../../support/shared.ts';
import { SEEDED, survivesDamage } from '../fixtures.ts';

const expand = (...bytes) => [...expandRefPack(Uint8Array.from(bytes), 'a.rp')];

describeShared("RefPack from Electronic Arts' encoder", () => {
  const vector = (name) => readFileSync(sharedPath('vectors', 'refpack', name));

  it.each(['allforms', 'literals', 'tail0', 'tail1', 'tail3', 'zeros'])('expands %s exactly', (name) => {
    expect(Buffer.compare(expandRefPack(vector(`${name}.ea.rp`), name), vector(`${name}.raw`))).toBe(0);
  });

  it('gives back data that needs every command form', () => {
    const raw = vector('allforms.raw');
    const packed = compressRefPack(raw);
    expect(packed.length).toBeLessThan(raw.length / 2);
    expect(Buffer.compare(expandRefPack(packed, 'ours'), raw)).toBe(0);
  });
});

describe('RefPack', () => {
  it('repeats a match that overlaps its own output', () => {
    expect(expand(0x10, 0xfb, 0, 0, 6, 0b0000_1001, 0, 7, 0xfc)).toEqual([7, 7, 7, 7, 7, 7]);
  });

  it('passes over a compressed size, and reads sizes of four bytes', () => {
    expect(expand(0x11, 0xfb, 9, 9, 9, 0, 0, 1, 0xfd, 5)).toEqual([5]);
    expect(expand(0x90, 0xfb, 0, 0, 0, 1, 0xfd, 5)).toEqual([5]);
  });

  it.each([
    ['is cut short', [0, 0, 4, 0xe0, 1, 2]],
    ['is cut short', [0, 0, 4, 0xe0, 1, 2, 3, 4]],
    ['from before its start', [0, 0, 3, 0, 0, 0xfc]],
    ['holds more than the 1 bytes', [0, 0, 1, 0xfe, 1, 2]],
    ['holds 1 bytes, not the 2', [0, 0, 2, 0xfd, 1]],
    ['cannot hold the 16777215', [255, 255, 255, 0xfc]],
  ])('says when a stream %s', (cause, bytes) => {
    expect(() => expand(0x10, 0xfb, ...bytes)).toThrow(cause);
  });

  it('reads back what it writes', () => {
    const piece = fc.tuple(fc.uint8Array({ maxLength: 150, size: 'max' }), fc.integer({ min: 1, max: 40 }));
    const property = fc.property(fc.array(piece), (pieces) => {
      const raw = Buffer.concat(pieces.flatMap(([bytes, times]) => new Array(times).fill(bytes)));
      expect(Buffer.compare(expandRefPack(compressRefPack(raw), 'a.rp'), raw)).toBe(0);
    });
    fc.assert(property, SEEDED);
  });

  it('reads a damaged stream or says what is wrong', () => {
    survivesDamage(compressRefPack(Buffer.from('mayday, mayday, mayday! '.repeat(60))), expandRefPack);
  });
});
