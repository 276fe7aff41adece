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

const SECTOR_BYTES = 2048;
const ROOT_SECTOR = 18;

/** An ISO 9660 image of a tree, in which a folder is an object and a file is a buffer. */
export function imageOf(tree) {
  const sectors = [];
  const bothOrders = (bytes) => Buffer.concat([bytes, Buffer.from(bytes).reverse()]);
  const record = (name, { sector, size, isFolder }) => {
    const fields = Buffer.concat([
      bothOrders(words(sector)),
      bothOrders(words(size)),
      Buffer.from([100, 1, 1, 0, 0, 0, 0, isFolder ? 2 : 0, 0, 0]),
      bothOrders(shorts(1)),
      Buffer.from([name.length]),
      Buffer.from(name.length % 2 ? name : `${name}\0`),
    ]);
    return Buffer.concat([Buffer.from([fields.length + 2, 0]), fields]);
  };
  const add = (node, parent) => {
    const isFolder = !Buffer.isBuffer(node);
    const place = {
      sector: ROOT_SECTOR + sectors.length,
      size: isFolder ? SECTOR_BYTES : node.length,
      isFolder,
    };
    const own = Array.from({ length: Math.ceil(place.size / SECTOR_BYTES) }, () =>
      Buffer.alloc(SECTOR_BYTES),
    );
    sectors.push(...own);
    const bytes = isFolder
      ? Buffer.concat([
          record('\0', place),
          record('\x01', parent ?? place),
          ...Object.entries(node).map(([name, child]) => record(name, add(child, place))),
        ])
      : node;
    for (const [index, sector] of own.entries()) bytes.copy(sector, 0, index * SECTOR_BYTES);
    return place;
  };
  const root = add(tree);
  const head = Buffer.alloc(ROOT_SECTOR * SECTOR_BYTES);
  const volume = head.subarray(16 * SECTOR_BYTES);
  volume.write('\x01CD001\x01');
  volume.set(bothOrders(words(ROOT_SECTOR + sectors.length)), 80);
  volume.set(Buffer.concat([1, 1, SECTOR_BYTES].map((value) => bothOrders(shorts(value)))), 120);
  volume.set(record('\0', root), 156);
  volume[881] = 1;
  volume.write('\xffCD001\x01', SECTOR_BYTES, 'latin1');
  return Buffer.concat([head, ...sectors]);
}
