import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { memorySource } from '../../../assets/formats/bytes.ts';
import { readPng, writePng } from '../../../assets/formats/png.ts';
import { readTextureCache, writeTextureCache } from '../../../assets/formats/tcache.ts';
import { readPalette, readTga } from '../../../assets/formats/tga.ts';
import { dot, patched, SEEDED, survivesDamage, writeTga } from '../fixtures.ts';

const side = fc.integer({ min: 1, max: 6 });
const pictures = fc.tuple(side, side).chain(([width, height]) => {
  const size = 4 * width * height;
  return fc.uint8Array({ minLength: size, maxLength: size }).map((rgba) => ({ width, height, rgba }));
});
const SAMPLE = { width: 4, height: 2, rgba: Uint8Array.from({ length: 32 }, (_, index) => 7 * index) };

describe('the texture cache', () => {
  /** Where the header's fields, and the first entry's, are in the file. */
  const FIELDS = {
    ...{ version: 0, count: 4, end: 8, pixelBytes: 12, index: 16, red: 28, green: 40, blue: 52, alpha: 64 },
    ...{ width: 76, flags: 124, levels: 128, runTimeWidth: 132, runTimeHeight: 136, runTimePixelBytes: 140 },
    ...{ brightness: 240, contrast: 244 },
  };
  const palette = Uint8Array.from({ length: 768 }, (_, index) => index);
  const decodeAll = (bytes, place = 'a.dat') =>
    readTextureCache(memorySource(bytes, place)).map(({ name, decode }) => ({
      name,
      picture: decode(() => palette),
    }));
  /** One pixel of these bytes, in an entry with these fields. */
  const cacheOf = (pixel, fields) =>
    patched(writeTextureCache([{ name: 'one', picture: dot(...pixel, 0, 0, 0) }]), (view) => {
      for (const [field, value] of Object.entries(fields)) view.setUint32(FIELDS[field], value, true);
    });
  const pixelOf = (pixel, fields) => [...decodeAll(cacheOf(pixel, fields))[0].picture.rgba];
  const format = (pixelBytes, index, red, green, blue, alpha) => ({
    pixelBytes,
    index,
    red,
    green,
    blue,
    alpha,
  });

  it('reads back what it writes', () => {
    const property = fc.property(
      fc.array(fc.record({ name: fc.string(), picture: pictures }), { maxLength: 4 }),
      (textures) => {
        expect(decodeAll(writeTextureCache(textures))).toEqual(textures);
      },
    );
    fc.assert(property, SEEDED);
  });

  it("reads the original's three pixel formats, opaque where there is no alpha", () => {
    expect(pixelOf([2], format(1, 0xff, 0, 0, 0, 0))).toEqual([6, 7, 8, 255]);
    expect(pixelOf([2, 99], format(2, 0xff, 0, 0, 0, 0xff00))).toEqual([6, 7, 8, 99]);
    expect(pixelOf([0x01, 0xf8], format(2, 0, 0xf800, 0x07e0, 0x001f, 0))).toEqual([255, 0, 8, 255]);
  });

  it('goes by the stored format and size, and not by the run-time copy or the level count', () => {
    expect(
      pixelOf([1, 2, 3, 4], { levels: 99, runTimeWidth: 640, runTimeHeight: 480, runTimePixelBytes: 1 }),
    ).toEqual([1, 2, 3, 4]);
  });

  it('applies brightness and contrast to the colours', () => {
    const bitsOf = (value) => new Uint32Array(Float32Array.of(value).buffer)[0];
    expect(pixelOf([10, 20, 200, 40], { brightness: bitsOf(0.2), contrast: bitsOf(1) })).toEqual([
      71, 91, 255, 40,
    ]);
  });

  it('leaves out a transient entry', () => {
    expect(decodeAll(cacheOf([0], { flags: 0x08 }))).toEqual([]);
  });

  it.each([
    ['a.dat: not a texture cache: its version is 7', { version: 7 }],
    ['a.dat: it counts 1001 textures', { count: 1001 }],
    ['a.dat: the file is cut short', { end: 999_999 }],
    ['a.dat: one: a pixel cannot be 3 bytes', { pixelBytes: 3 }],
    ['a.dat: one: 4000000 is over the limit of 8192', { width: 4_000_000 }],
    ['a.dat: one: its 32768 bytes of pixels', { width: 8192 }],
  ])('says "%s"', (cause, fields) => {
    expect(() => pixelOf([0], fields)).toThrow(cause);
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(writeTextureCache([{ name: 'one', picture: SAMPLE }]), decodeAll, 252);
  });
});

describe('a TGA picture', () => {
  const tga = (
    { type, bits, width = 1, height = 1, descriptor = 0, map = [], first = 0, id = [] },
    ...pixels
  ) =>
    Uint8Array.of(
      ...[id.length, Math.min(1, map.length), type, first, 0, map.length / 3, 0, 24, 0, 0, 0, 0],
      ...[width, 0, height, 0, bits, descriptor, ...id, ...map, ...pixels],
    );
  const pixelsOf = (...file) => [...readTga(tga(...file), 'a.tga').rgba];
  const RUNS = tga({ type: 10, bits: 24, width: 3 }, 0x81, 3, 2, 1, 0x00, 6, 5, 4);

  it('reads back what it writes', () => {
    fc.assert(
      fc.property(pictures, (picture) => void expect(readTga(writeTga(picture), 'a.tga')).toEqual(picture)),
      SEEDED,
    );
  });

  it('starts at the bottom row, blue first', () => {
    expect(pixelsOf({ type: 2, bits: 24, height: 2 }, 3, 2, 1, 6, 5, 4)).toEqual([
      4, 5, 6, 255, 1, 2, 3, 255,
    ]);
  });

  it('reads runs, 16-bit colour, greys and indices', () => {
    expect([...readTga(RUNS, 'a.tga').rgba]).toEqual([1, 2, 3, 255, 1, 2, 3, 255, 4, 5, 6, 255]);
    expect(pixelsOf({ type: 2, bits: 16 }, 0x00, 0x7c)).toEqual([255, 0, 0, 255]);
    expect(pixelsOf({ type: 3, bits: 8 }, 9)).toEqual([9, 9, 9, 255]);
    expect(pixelsOf({ type: 1, bits: 8, map: [0, 0, 0, 3, 2, 1] }, 1)).toEqual([1, 2, 3, 255]);
  });

  it('gives its colour map as a palette, from its first entry and past its ID', () => {
    const palette = readPalette(tga({ type: 1, bits: 8, map: [3, 2, 1], first: 1, id: [9, 9] }), 'a.tga');
    expect([...palette.subarray(0, 6)]).toEqual([0, 0, 0, 1, 2, 3]);
    expect(() => readPalette(RUNS, 'a.tga')).toThrow('a.tga: the picture has no colour map');
  });

  it('reads a damaged file or says what is wrong', () => {
    for (const sample of [writeTga(SAMPLE), RUNS, tga({ type: 1, bits: 8, map: [3, 2, 1] }, 0)])
      survivesDamage(sample, readTga);
  });
});

describe('a PNG picture', () => {
  const pixelsOf = (image) => [...readPng(encode({ width: 2, height: 1, ...image }), 'a.png').rgba];

  it('reads back what it writes', () => {
    fc.assert(
      fc.property(pictures, (picture) => void expect(readPng(writePng(picture), 'a.png')).toEqual(picture)),
      SEEDED,
    );
  });

  it('reads greys, palettes and every depth as RGBA', () => {
    expect(pixelsOf({ channels: 3, data: Uint8Array.of(1, 2, 3, 4, 5, 6) })).toEqual([
      1, 2, 3, 255, 4, 5, 6, 255,
    ]);
    expect(pixelsOf({ channels: 2, depth: 16, data: Uint16Array.of(65535, 0, 0, 65535) })).toEqual([
      255, 255, 255, 0, 0, 0, 0, 255,
    ]);
    expect(pixelsOf({ channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000) })).toEqual([
      0, 0, 0, 255, 255, 255, 255, 255,
    ]);
    const palette = [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ];
    expect(pixelsOf({ channels: 1, palette, data: Uint8Array.of(1, 0) })).toEqual([5, 6, 7, 8, 1, 2, 3, 4]);
  });

  it('says how to save the one kind that it cannot read', () => {
    const interlaced = patched(
      encode({ width: 1, height: 1, channels: 1, depth: 1, data: Uint8Array.of(0) }),
      (view) => view.setUint8(28, 1),
    );
    expect(() => readPng(interlaced, 'a.png')).toThrow('save it without interlacing');
  });

  it('refuses a size over the limit, or pixels that inflate past the size', () => {
    const png = writePng(SAMPLE);
    expect(() =>
      readPng(
        patched(png, (view) => view.setUint32(16, 100_000)),
        'a.png',
      ),
    ).toThrow('over the limit of 8192');
    const bomb = deflateSync(new Uint8Array(1_000_000));
    const length = patched(new Uint8Array(4), (view) => view.setUint32(0, bomb.length));
    const file = Buffer.concat([png.subarray(0, 33), length, Buffer.from('IDAT'), bomb, new Uint8Array(4)]);
    expect(() => readPng(file, 'a.png')).toThrow(/a.png: the PNG picture is damaged: .*larger than 80 bytes/);
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(writePng(SAMPLE), readPng);
  });
});
