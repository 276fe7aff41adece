const BLOCK_BYTES = 32_768;
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);

/** An uncompressed Microsoft cabinet, without checksums. `claimedSize` makes every file lie about its own. */
export function cabinetOf(files, claimedSize) {
  const data = Buffer.concat(Object.values(files).map((bytes) => Buffer.from(bytes)));
  let offset = 0;
  const entries = Object.entries(files).map(([name, { length }]) => {
    offset += length;
    return Buffer.concat([
      words(claimedSize ?? length, offset - length),
      shorts(0, 0x2821, 0, 0x20),
      Buffer.from(`${name}\0`),
    ]);
  });
  const blocks = Array.from({ length: Math.ceil(data.length / BLOCK_BYTES) }, (_, index) => {
    const block = data.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    return Buffer.concat([words(0), shorts(block.length, block.length), block]);
  });
  const entriesAt = 44;
  const blocksAt = entriesAt + Buffer.concat(entries).length;
  const header = [
    Buffer.from('MSCF'),
    words(0, blocksAt + data.length + 8 * blocks.length, 0, entriesAt, 0),
    shorts(0x0103, 1, entries.length, 0, 0, 0),
  ];
  return Buffer.concat([...header, words(blocksAt), shorts(blocks.length, 0), ...entries, ...blocks]);
}

/** Files under the names that the original's cabinet gives them. */
export const asOnDisc = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [`CAB\\${path.replaceAll('/', '\\')}`, bytes]),
  );
