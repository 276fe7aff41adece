import { describe, expect, it } from 'vitest';
import { readStrings } from '../../../assets/formats/language.ts';
import { readSavedGame } from '../../../assets/formats/saved-game.ts';
import { Layer } from '../../../assets/library/layer.ts';
import { iffChunk, writeSavedGame, writeStrings } from '../campaign-files.ts';
import { folderOf, installFiles, survivesDamage } from '../fixtures.ts';

describe("the original's strings", () => {
  const STRINGS = { 1: 'Überfall', 15: ' ', 16: 'Ťažká loď', 394: 'Задание' };
  const MODULE = writeStrings(STRINGS);

  it('are read by number in any alphabet, whatever follows the module', () => {
    expect(Object.fromEntries(readStrings(Buffer.concat([MODULE, Buffer.alloc(71)]), 'l.dll'))).toEqual(
      STRINGS,
    );
  });

  it("come from the Russian release's own module where an install has one", () => {
    const first = (files) =>
      Layer.ofInstall(folderOf(installFiles(2, { files })))
        .strings()
        ?.get(1);
    const english = { 'Language.dll': writeStrings({ 1: 'Yes' }) };
    expect([
      first({}),
      first(english),
      first({ ...english, 'RANGUAGE.DLL': writeStrings({ 1: 'Да' }) }),
    ]).toEqual([undefined, 'Yes', 'Да']);
  });

  it.each([
    ['not a 32-bit Windows module', Buffer.alloc(600)],
    ['it holds no strings', writeStrings({})],
    ['the file is cut short', MODULE.subarray(0, -20)],
  ])('are refused by name: %s', (reason, bytes) =>
    expect(() => readStrings(bytes, 'l.dll')).toThrow(`l.dll: ${reason}`),
  );

  it('are read or refused whatever the damage', () => survivesDamage(MODULE, readStrings));
});

describe("the original's saved game", () => {
  const GAME = {
    name: 'AUTOSAVE: Mission 12',
    callSign: 'Zoë',
    female: true,
    difficulty: 'hard',
    nextMission: 14,
    rank: 3,
    tier: 2,
    kills: 61,
    pickups: 1,
    medals: [2, 6],
    ribbons: [1],
    missions: [
      { number: 1, rating: 0, kills: 4, pickups: 0, promotedTo: null },
      { number: 11, rating: 4, kills: 9, pickups: 1, promotedTo: 3 },
    ],
    shipType: 5,
    racks: [0, 3, ...new Array(17).fill(null), 2],
    variables: { 5: 1, 16: 2, 27: -1, 36: 3 },
    wingmen: [0x55, 0x6c, 0x56, 0xac, 7],
  };
  const read = (changes, rearrange) =>
    readSavedGame(writeSavedGame({ ...GAME, ...changes }, rearrange), 'a.iff');

  it('reads back from a file of the published size', () => {
    expect(writeSavedGame(GAME)).toHaveLength(580 + ((GAME.name.length + 2) & ~1));
    expect(read()).toMatchObject(GAME);
  });

  it('may have its chunks in any order, repeated, or unknown', () => {
    expect(
      read({}, (chunks) => [
        iffChunk('MORE', Buffer.alloc(3)),
        ...chunks.reverse(),
        iffChunk('NAME', Buffer.from('x')),
      ]),
    ).toEqual(read());
  });

  it('takes the nearest rank, tier and ship to those that an editor left', () => {
    expect(read({ rank: 99, tier: -1, shipType: 40 })).toMatchObject({ rank: 8, tier: 0, shipType: 11 });
  });

  it('is refused by name', () => {
    expect(() => readSavedGame(Buffer.alloc(20), 'a.iff')).toThrow('a.iff: not a saved game');
    expect(() => readSavedGame(writeSavedGame(GAME).subarray(0, 500), 'a.iff')).toThrow(
      'a.iff: the file is cut short',
    );
    expect(() => read({}, (chunks) => chunks.slice(2))).toThrow('a.iff: it has no MISS chunk');
    expect(() => read({ nextMission: 70 })).toThrow('a.iff: MISS: the campaign has no mission 70');
  });

  it('is read or refused whatever the damage', () => survivesDamage(writeSavedGame(GAME), readSavedGame));
});
