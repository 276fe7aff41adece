import { expect, it } from 'vitest';
import { compressBrotli } from '../../../assets/formats/brotli.ts';
import { memorySource } from '../../../assets/formats/bytes.ts';
import { readHog, writeHog } from '../../../assets/formats/hog.ts';

const plain = Uint8Array.from({ length: 5000 }, (_, index) => index % 37);
const readBack = (bytes) => readHog(memorySource(writeHog([{ name: 'a.shp', bytes }]), 'own.hog'))[0].read();

it('an archive expands a member that is in Brotli, and names one that is cut short', () => {
  expect(readBack(compressBrotli(plain))).toEqual(plain);
  expect(() => readBack(compressBrotli(plain).subarray(0, -3))).toThrow(
    'own.hog: a.shp: it cannot be expanded',
  );
});
