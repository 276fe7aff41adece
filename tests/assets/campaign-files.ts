// Writers for the original's strings and saved games, which the game only reads.

const shorts = (...values) => Buffer.from(Int16Array.from(values).buffer);
const ints = (...values) => Buffer.from(Int32Array.from(values).buffer);

/** A Windows module that holds only these strings, by their numbers. */
export function writeStrings(strings) {
  const [ADDRESS, START, SUBTABLE, ENGLISH] = [0x3000, 0x200, 0x80000000, 0x409];
  const table = (...entries) =>
    Buffer.concat([shorts(0, 0, 0, 0, 0, 0, 0, entries.length), ints(...entries.flat())]);
  const blocks = [...new Set(Object.keys(strings).map((id) => id >> 4))];
  const texts = blocks.map((block) =>
    Buffer.concat(
      Array.from({ length: 16 }, (_, index) => strings[block * 16 + index] ?? '').flatMap((text) => [
        shorts(text.length),
        Buffer.from(text, 'utf16le'),
      ]),
    ),
  );
  // Each block has a table of languages, 24 bytes, and the 16 bytes that say where its text is.
  const languagesAt = (index) => 24 + 16 + 8 * blocks.length + 40 * index;
  const textAt = (index) => languagesAt(blocks.length) + Buffer.concat(texts.slice(0, index)).length;
  const resources = Buffer.concat([
    table([6, SUBTABLE + 24]),
    table(...blocks.map((block, index) => [block + 1, SUBTABLE + languagesAt(index)])),
    ...texts.flatMap((text, index) => [
      table([ENGLISH, languagesAt(index) + 24]),
      ints(ADDRESS + textAt(index), text.length, 0, 0),
    ]),
    ...texts,
  ]);
  const header = Buffer.alloc(START);
  header.write('MZ');
  header.set(ints(0x40, 0x4550, 0x1014c, 0, 0, 0, 0x210200e0, 0x10b), 0x3c);
  header.set(ints(ADDRESS, resources.length), 0x40 + 0x88);
  header.write('.rsrc', 0x138);
  header.set(ints(resources.length, ADDRESS, resources.length, START), 0x140);
  return Buffer.concat([header, resources]);
}

export function iffChunk(id, bytes) {
  return Buffer.concat([
    Buffer.from(id),
    ints(bytes.length).reverse(),
    bytes,
    Buffer.alloc(bytes.length % 2),
  ]);
}

/** Takes what `readSavedGame` gives. `rearrange` may change the list of chunks. */
export function writeSavedGame(game, rearrange = (chunks) => chunks) {
  const awards = (numbers) => ints(...[1, 2, 3, 4, 5, 6].map((number) => Number(numbers.includes(number))));
  const byMission = (field, first, none = 0) =>
    shorts(
      ...Array.from(
        { length: 28 },
        (_, index) => game.missions.find(({ number }) => number === first + index)?.[field] ?? none,
      ),
    );
  const campaign = Buffer.concat([
    ints(game.nextMission),
    Buffer.from(game.callSign.padEnd(32, '\0'), 'latin1'),
    ints(game.rank, game.tier, game.kills, 0),
    awards(game.medals),
    awards(game.ribbons),
    byMission('rating', 1, -1),
    byMission('kills', 0),
    byMission('pickups', 1),
    shorts(game.pickups),
    byMission('promotedTo', 1),
    shorts(0, 0, 0, ['easy', 'medium', 'hard'].indexOf(game.difficulty), Number(game.female), game.shipType),
    shorts(...game.racks.map((missile) => missile ?? -1), 0),
  ]);
  const kept = [
    16, 17, 18, 19, 20, 21, 5, 22, 23, 6, 7, 8, 11, 12, 13, 24, 25, 26, 27, 29, 30, 31, 32, 34, 36,
  ];
  const chunks = [
    iffChunk('NAME', Buffer.from(`${game.name}\0`, 'latin1')),
    iffChunk('MISS', campaign),
    iffChunk('VERS', ints(1)),
    iffChunk('VARS', ints(...kept.map((number) => game.variables[number] ?? 0), 0, 0, 0, 0, 0)),
    iffChunk('PILO', shorts(0, 2)),
    iffChunk('ALPH', shorts(-1, ...game.wingmen)),
  ];
  return iffChunk('FORM', Buffer.concat([Buffer.from('SAVE'), ...rearrange(chunks)]));
}
