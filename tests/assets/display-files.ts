// Sprites and fonts are only ever read, so the tests put theirs together here.

const ints = (...values) => Buffer.from(Int32Array.from(values).buffer);

/** Colour n is as red as n allows, and half as green. */
export const PALETTE = Buffer.from(Array.from({ length: 256 }, (_, n) => [n >> 2, n >> 3, 0]).flat());

export const shapeBlock = (width, height, ...rows) =>
  Buffer.concat([ints(0, 0, -1, -1, width - 2, height - 2), Buffer.from(rows.flatMap((row) => [...row, 0]))]);

/** Pixel by pixel, where `inkAt` gives an index or 0 for none. */
export const drawnShape = (width, height, inkAt) =>
  shapeBlock(
    width,
    height,
    ...Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (inkAt(x, y) ? [3, inkAt(x, y)] : [1, 1])).flat(),
    ),
  );

function withTable(header, count, entryBytes, blocks) {
  const table = Buffer.alloc(count * entryBytes);
  let at = header.length + table.length;
  for (const [index, block] of blocks) {
    table.writeUInt32LE(at, index * entryBytes);
    at += block.length;
  }
  return Buffer.concat([header, table, ...blocks.map(([, block]) => block)]);
}

/** By block number. The blocks between are tables of 256 bytes, as in the original's display. */
export function spriteSet(blocks) {
  const count = Math.max(...Object.keys(blocks).map(Number)) + 1;
  const remap = Uint8Array.from({ length: 256 }, (_, index) => index);
  const all = Array.from({ length: count }, (_, index) => [index, blocks[index] ?? remap]);
  return withTable(Buffer.concat([Buffer.from('1.40'), ints(count)]), count, 8, all);
}

/** `glyphs` holds each code's pixels. */
export function fontFile(height, glyphs, palette = Buffer.alloc(0)) {
  const blocks = Object.entries(glyphs).map(([code, pixels]) => [
    Number(code),
    Buffer.concat([ints(pixels.length / height), Buffer.from(pixels)]),
  ]);
  return Buffer.concat([
    withTable(Buffer.concat([Buffer.from('2.\0\0'), ints(300, height, 0)]), 300, 4, blocks),
    palette,
  ]);
}
