import fs, { mkdirSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { writeBank } from '../../../assets/formats/fat.ts';
import { writePng } from '../../../assets/formats/png.ts';
import { compressRefPack } from '../../../assets/formats/refpack.ts';
import { writeShp } from '../../../assets/formats/shp.ts';
import { writeShipStats } from '../../../assets/formats/stats.ts';
import { writeAdpcmWav, writeWav } from '../../../assets/formats/wav.ts';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { catalogueOf } from '../../../assets/media/catalogue.ts';
import { tempFolder } from '../../support/folders.ts';
import { film, keyFrame } from '../films.ts';
import {
  click,
  dot,
  folderOf,
  hogOf,
  installFiles,
  model,
  namedModel,
  part,
  patched,
  shipStats,
  writeTga,
} from '../fixtures.ts';

const STARTER = 1;
const INSTALL = 2;
const MOD = 3;
const GARBAGE = Buffer.from('This is not game data at all, whatever its name.');

function open(changes = {}, { modDirs, gameDir = folderOf(installFiles(INSTALL, changes)) } = {}) {
  const warnings = [];
  const starterDir = folderOf(installFiles(STARTER));
  const library = openLibrary({ starterDir, gameDir, modDirs, warn: (message) => warnings.push(message) });
  return { library, data: loadGameData(library), warnings };
}
const firstSample = (sound) => sound.decode().samples[0];
const marksOf = (library) => ({
  model: Number(library.model('USLF_Prd.SHP').parts[0].name.at(-1)),
  texture: library.picture('HULL').rgba[0],
  sound: firstSample(library.sound('smp3d', 28)),
  line: firstSample(library.speech('EJT_001')),
  music: firstSample(library.music('New_Victory')),
});
const all = (mark) => ({ model: mark, texture: mark, sound: mark, line: mark, music: mark });
const modFiles = (mark) => ({
  'USLF_PRD.shp': namedModel(`mod ${mark}`),
  'Hull.PNG': writePng(dot(mark, 0, 0, 255)),
  'smp3d_028.wav': click(mark),
  'ejt_001.wav': click(mark),
  'NEW_VICTORY.wav': click(mark),
});
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));

describe('the library', () => {
  it("gives the install's data before the starter set's, with no warning", () => {
    const { library, warnings } = open();
    expect(marksOf(library)).toEqual(all(INSTALL));
    expect(warnings).toEqual([]);
  });

  it('reads an install in capitals, under a path with spaces, accents and Cyrillic', () => {
    const files = Object.fromEntries(
      Object.entries(installFiles(INSTALL)).map(([path, bytes]) => [path.toUpperCase(), bytes]),
    );
    const gameDir = folderOf(files, join(tempFolder(), 'Mes jeux é', 'Игры'));
    expect(marksOf(open({}, { gameDir }).library)).toEqual(all(INSTALL));
  });

  it('takes the first of two members with one name', () => {
    const { library } = open({ members: { 'USLF_PRD.SHP': namedModel('second') } });
    expect(library.model('uslf_prd.shp').parts[0].name).toBe('predator 2');
  });

  it("takes an install's loose stats before its archive's", () => {
    expect(
      open({ files: { 'ShipStats.bin': writeShipStats([shipStats(77)]) } }).data.ship(0).stats.maxSpeed,
    ).toBe(77);
  });

  it('reads only the members that are used', () => {
    const unused = new Uint8Array(3_000_000);
    const gameDir = folderOf(
      installFiles(INSTALL, {
        members: { 'yamato.shp': unused },
        files: { 'music/new_pensive.wav': unused },
      }),
    );
    const reads = vi.spyOn(fs, 'readSync');
    syncBuiltinESMExports();
    onTestFinished(() => {
      reads.mockRestore();
      syncBuiltinESMExports();
    });
    const { library, data } = open({}, { gameDir });
    data.fingerprint([0], ['ejt_001']);
    catalogueOf(library);
    const total = reads.mock.results.reduce((sum, { value }) => sum + value, 0);
    expect(total).toBeGreaterThan(90_112);
    expect(total).toBeLessThan(300_000);
  });

  it.each([
    ['resource.hog: missing', { 'resource.hog': undefined }],
    ['resource.hog: the file is empty', { 'resource.hog': new Uint8Array() }],
    ['tcachehw.dat: missing', { 'tcachehw.dat': undefined }],
    ['tcachehw.dat: not a texture cache', { 'tcachehw.dat': GARBAGE }],
    [
      'resource.hog: it has no palette.tga',
      { 'tcachehw.dat': patched(installFiles(0)['tcachehw.dat'], (view) => view.setUint8(16, 0xff)) },
    ],
  ])('refuses an install and says "%s"', (cause, files) => {
    expect(() => open({ files })).toThrow(cause);
  });

  it('says that a folder in the place of a file is not one', () => {
    const gameDir = folderOf(installFiles(INSTALL, { files: { 'resource.hog': undefined } }));
    mkdirSync(join(gameDir, 'resource.hog'));
    expect(() => open({}, { gameDir })).toThrow('resource.hog: not a file');
  });
});

describe('a missing or broken optional item', () => {
  const cycle = writeShp(model(part({ parent: 0 })));
  it.each([
    [
      'model',
      /resource.hog: uslf_prd.shp: part "Body": its parents form a cycle/,
      { members: { 'uslf_prd.shp': cycle } },
    ],
    ['model', /has no model uslf_prd.shp/, { members: { 'uslf_prd.shp': undefined } }],
    ['sound', /smp3d.fat: not a sound bank/, { members: { 'smp3d.fat': GARBAGE } }],
    [
      'sound',
      /smp3d.fat: sound 28: not a WAV/,
      { members: { 'smp3d.fat': writeBank(new Array(29).fill(GARBAGE)) } },
    ],
    ['sound', /has no sound smp3d_028/, { members: { 'smp3d.fat': writeBank([click(INSTALL)]) } }],
    ['sound', /has no sound bank smp3d.fat/, { members: { 'smp3d.fat': undefined } }],
    ['line', /msspeech.hog: missing/, { files: { 'ms_speech/msspeech.hog': undefined } }],
    [
      'line',
      /has no radio line ejt_001, ejt_002, ejt_003 and \d+ more/,
      { files: { 'ms_speech/msspeech.hog': hogOf({}) } },
    ],
    ['music', /new_victory.wav: not a WAV/, { files: { 'music/new_victory.wav': GARBAGE } }],
    [
      'texture',
      /tcachehw.dat: hull: a pixel cannot/,
      { files: { 'tcachehw.dat': patched(installFiles(0)['tcachehw.dat'], (view) => view.setUint8(12, 9)) } },
    ],
  ])("gives the starter set's %s, with the one warning %s", (item, warning, changes) => {
    const { library, warnings } = open(changes);
    marksOf(library);
    expect(marksOf(library)).toEqual({ ...all(INSTALL), [item]: STARTER });
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('warns once for a whole archive, however many of its members are asked for', () => {
    const { library, warnings } = open({ files: { 'ms_speech/msspeech.hog': GARBAGE } });
    expect(['ejt_001', 'ejt_002'].map((line) => firstSample(library.speech(line)))).toEqual([
      STARTER,
      STARTER,
    ]);
    expect(warnings).toHaveLength(1);
  });

  it("gives the starter set's stats in place of a broken table", () => {
    const { data, warnings } = open({ members: { 'gunstats.bin': GARBAGE } });
    expect([data.gun(1).speed, data.gun(2).speed, data.missile(0).speed]).toEqual([
      STARTER,
      STARTER,
      INSTALL,
    ]);
    expect(warnings).toEqual([expect.stringContaining('gunstats.bin')]);
  });
});

describe('a mod', () => {
  it('replaces files by name, as a folder, as an archive, or loose in mods', () => {
    for (const files of [
      within('MODS/one', modFiles(MOD)),
      { 'mods/one.HOG': hogOf(modFiles(MOD)) },
      within('mods', modFiles(MOD)),
    ]) {
      expect(marksOf(open({ files }).library)).toEqual(all(MOD));
    }
  });

  it("wins over one earlier in the alphabet, and the player's own win over the install's", () => {
    const files = { ...within('mods/B', modFiles(5)), 'mods/a.hog': hogOf(modFiles(4)) };
    expect(marksOf(open({ files }).library)).toEqual(all(5));
    const own = folderOf(within('mine', modFiles(6)));
    const { library } = open({ files }, { modDirs: [own] });
    expect(marksOf(library)).toEqual(all(6));
    expect(library.modPaths.slice(0, 3)).toEqual([
      join(own, 'mine'),
      own,
      join(library.gameDir, 'mods', 'B'),
    ]);
  });

  it('may hold a file as its archive stored it', () => {
    const { library } = open({ files: { 'mods/raw/uslf_prd.shp': compressRefPack(namedModel('raw')) } });
    expect(library.model('uslf_prd.shp').parts[0].name).toBe('raw');
  });

  it('is passed over where it is broken, with one warning', () => {
    const { library, warnings } = open({
      files: { 'mods/a.hog': GARBAGE, 'mods/b/hull.png': GARBAGE, 'mods/._b.hog': GARBAGE },
    });
    expect(marksOf(library)).toEqual(all(INSTALL));
    expect(warnings).toEqual([
      expect.stringMatching(/a.hog: not a HOG/),
      expect.stringMatching(/hull.png: not a PNG/),
    ]);
  });
});

describe("the simulation's data", () => {
  it('gives each ship its table row, its stats and its finest triangles', () => {
    const { data } = open();
    const sabre = data.ship(43);
    expect(sabre).toMatchObject({
      name: 'Sabre',
      side: 1,
      targetable: true,
      turnsFlat: false,
      stats: { maxSpeed: INSTALL },
    });
    expect([...sabre.model.parts[0].triangles]).toEqual([0, 1, 2]);
    expect(data.ship(43)).toBe(sabre);
  });

  it("gives a starter ship the starter set's stats, and not the install's for a ship that it lacks", () => {
    expect(open({ members: { 'rus_sabre.shp': undefined } }).data.ship(43).stats.maxSpeed).toBe(STARTER);
  });

  it('flies a ship that nothing holds as the nearest one, cockpit and all', () => {
    const { library, data, warnings } = open();
    expect(data.ship(5)).toMatchObject({ name: 'Mirage', model: data.ship(0).model });
    expect(library.model('mirg_frm.shp').parts[0].name).toBe('cockpit 2');
    expect(warnings).toEqual([
      expect.stringContaining('french_mirage.shp'),
      expect.stringContaining('mirg_frm.shp'),
    ]);
  });

  it('says so of a type that does not exist, and of scenery that nothing holds', () => {
    const { data } = open();
    expect(() => data.ship(14)).toThrow('Ship type 14: the original has no such ship');
    expect(() => data.ship(106)).toThrow('Ship type 106: its model earth.shp is in no install');
  });

  it('gives an unknown pilot middling tiers, and times a line', () => {
    const { data } = open();
    expect([data.pilot(0).skill, data.pilot(500).skill]).toEqual([2, 1]);
    expect([data.speechTicks('ejt_001'), data.speechTicks('unheard')]).toEqual([100, undefined]);
  });

  it('has a fingerprint that follows what the game used, and nothing else', () => {
    const fingerprint = (changes) => open(changes).data.fingerprint([0], ['ejt_001']);
    const moved = patched(namedModel('predator 2'), (_, bytes) =>
      bytes.set([0x49], Buffer.from(bytes).indexOf(Uint8Array.of(0xc8, 0x42))),
    );
    expect(fingerprint({ members: { 'rus_sabre.shp': namedModel('other') } })).toBe(fingerprint());
    expect(fingerprint({ members: { 'uslf_prd.shp': moved } })).not.toBe(fingerprint());
    expect(fingerprint({ members: { 'gunstats.bin': undefined } })).not.toBe(fingerprint());
    expect(fingerprint({ files: { 'mods/a/ejt_001.wav': click(1) } })).not.toBe(fingerprint());
  });
});

describe("a piece's loop", () => {
  const RATE = 22050;
  const silence = (seconds, channels) => ({
    rate: RATE,
    channels,
    samples: new Int16Array(seconds * RATE * channels),
  });
  const installed = { 'music/New_Pensive.wav': writeAdpcmWav(silence(10, 2)) };
  // Byte 132,922 lies in block 129, and a block is 1024 bytes and 1017 frames.
  const fromSeconds = (129 * 1017) / RATE;

  it('goes back to the start of the block that the original names', () => {
    expect(open({ files: installed }).library.musicLoop('NEW_pensive')).toEqual({
      fromSeconds,
      toSeconds: 10,
    });
  });

  it("goes back to the same moment of a mod's piece, unless that is too short", () => {
    const modded = (seconds) =>
      open({ files: { ...installed, 'mods/a/new_pensive.wav': writeWav(silence(seconds, 1)) } });
    expect(modded(8).library.musicLoop('new_pensive')).toEqual({ fromSeconds, toSeconds: 8 });
    expect(modded(5).library.musicLoop('new_pensive')).toBeUndefined();
  });

  it('is the whole piece where the install lacks it, or the table does not name it', () => {
    const { library } = open({ files: { 'music/other.wav': installed['music/New_Pensive.wav'] } });
    expect(['new_pensive', 'other'].map((name) => library.musicLoop(name))).toEqual([undefined, undefined]);
  });
});

describe('the catalogue', () => {
  it("counts a speaker as acted by the install's line or face, and not by a mod's", () => {
    const files = {
      'pilots/pilots.hog': hogOf({
        'VIRTFLT_INS.fm8': film(keyFrame([4, 4, 256, 0], new Array(16).fill(7))),
      }),
      'mods/a/BANEJT_001.ut.wav': click(1),
    };
    expect(catalogueOf(open({ files }).library)).toMatchObject({
      actedSpeakers: ['moose', 'instructor'],
      otherLines: ['banejt_001', 'ejt_001', 'ejt_002'],
    });
  });

  it('lists what there is, and who speaks each line', () => {
    const { library, warnings } = open({
      members: { 'Space.TGA': writeTga(dot(9, 9, 9, 255)), 'Earth.SHP': namedModel('earth') },
      files: {
        'pilots/pilots.hog': hogOf({
          '45Tigers_Moose.fm8': film(keyFrame([4, 4, 256, 0], new Array(16).fill(7))),
        }),
        'ms_speech/msspeech.hog': hogOf({ EJT_001: click(1) }),
        'mods/sky/neb02.png': writePng(dot(1, 1, 1, 255)),
      },
    });
    const { models, playerShips, ships, sky, faces, ownLines } = catalogueOf(library);
    expect(models).toEqual(['earth.shp', 'preg_frm.shp', 'rus_sabre.shp', 'uslf_prd.shp']);
    expect(playerShips).toMatchObject([{ type: 0, name: 'Predator', stats: { maxSpeed: INSTALL } }]);
    expect([ships[106].model, ships[11].cockpit, ships[105]]).toEqual([
      'earth.shp',
      'phe2_frm.shp',
      undefined,
    ]);
    expect([sky.stars, sky.dome, sky.nebulae[0], sky.nebulae[1]]).toEqual([
      'space',
      undefined,
      undefined,
      'neb02',
    ]);
    expect([faces, ownLines, warnings]).toEqual([['45tigers_moose'], ['ejt_002'], []]);
    expect([library.picture(sky.stars).rgba[0], library.face(faces[0]).frames[0].rgba[0]]).toEqual([9, 7]);
  });
});
