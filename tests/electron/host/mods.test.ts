import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { writeShp } from '../../../assets/formats/shp-writer.ts';
import { modsInUse, modsLacking, modsNeeded } from '../../../assets/library/mods-in-use.ts';
import { markedPoints } from '../../../assets/media/marked-points.ts';
import { MOUNTS } from '../../../assets/tables/mounts.ts';
import { openGameLibrary } from '../../../electron/host/game-library.ts';
import { ModManager } from '../../../electron/host/mod-manager.ts';
import { RecordingFile } from '../../../electron/host/recording-file.ts';
import { relaunch } from '../../../electron/host/verification.ts';
import { ShipType } from '../../../sim/world/types.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { zipOf } from '../../assets/zips.ts';
import { startHost, takeClock } from '../../support/host.ts';

const TONE = readFileSync(new URL('../../fixtures/media/tone.ogg', import.meta.url));
const PICTURE = readFileSync(new URL('../../fixtures/media/magenta.jpg', import.meta.url));
const SHIP = 'like: predator\n';
const quietLibrary = (userData) => openGameLibrary(userData, undefined, () => {});

/** The manager without a host, which would read every sortie again at each change. */
function manage(files = {}) {
  const userData = folderOf({ 'mods/.keep': '', ...files });
  const warnings = [];
  const warn = (message) => warnings.push(message);
  let library = openGameLibrary(userData, undefined, warn);
  const use = (opened) => {
    library = opened;
  };
  const mods = new ModManager(userData, { library: () => library, isBusy: () => false, use, warn });
  const install = (name, bytes, pieceBytes = 50) => {
    for (let offset = 0; ; offset += pieceBytes) {
      const base64 = bytes.subarray(offset, offset + pieceBytes).toString('base64');
      const installed = mods.install({ name, size: bytes.length, offset, base64 });
      if (installed) return installed;
    }
  };
  const listed = () => mods.list().map(({ title, on }) => (on ? title : `(${title})`));
  return { userData, mods, warnings, install, listed, library: () => library };
}

describe('installing a zip', () => {
  const titled = (title) => zipOf({ 'mod.yaml': `title: ${title}` });

  test('puts it on at the top, and another of its name takes its place and loses nothing', () => {
    const { userData, mods, install, listed } = manage({ 'mods/z/readme.txt': '' });
    const first = titled('One');
    expect(install('A.zip', first)).toEqual({ id: 'a.zip', replaced: null });
    expect(listed()).toEqual(['One', 'z']);
    expect(install('A.zip', first).replaced).toBeNull();
    mods.arrange({ order: ['z', 'a.zip'], off: ['a.zip', 'z'] });
    const kept = [
      install('a.ZIP', titled('Two')),
      install('A.zip', titled('Three')),
      install('a.zip', titled('Four')),
    ];
    expect(listed()).toEqual(['(z)', 'Four']);
    expect(readFileSync(kept[0].replaced)).toEqual(first);
    expect(readdirSync(join(userData, 'replaced-mods'))).toHaveLength(3);
  });

  test('that was once deleted puts it at the top again', () => {
    const { userData, mods, install, listed } = manage({
      'mods/z/readme.txt': '',
      'mods/a.zip': titled('Old'),
    });
    mods.arrange({ order: ['z', 'a.zip'], off: [] });
    rmSync(join(userData, 'mods/a.zip'));
    install('a.zip', titled('New'));
    expect(listed()).toEqual(['New', 'z']);
  });

  test.each([
    ['a.zip', titled('Torn').subarray(0, 70), 'a.zip: it is not a zip'],
    ['a.zip', Buffer.alloc(0), 'a.zip: it is not a zip'],
    ['a.zip', zipOf({ '../b.txt': 'x' }), 'points outside the mod'],
    ['../a.zip', titled('Out'), 'a plain name'],
    ['..\\a.zip', titled('Out'), 'a plain name'],
    ['.a.zip', titled('Unseen'), 'a plain name'],
    ['a.exe', titled('Other'), 'a plain name'],
  ])('as %s changes nothing if it is refused', (name, bytes, reason) => {
    const { userData, install, listed } = manage({ 'mods/a.zip': titled('Old') });
    expect(() => install(name, bytes)).toThrow(reason);
    expect(listed()).toEqual(['Old']);
    expect(readdirSync(join(userData, 'mods')).sort()).toEqual(['.keep', 'a.zip']);
  });

  test('is refused at its first piece if it is too large, and if a piece is skipped', () => {
    const { mods } = manage();
    const piece = { name: 'a.zip', size: 100, offset: 0, base64: 'AAAA' };
    expect(() => mods.install({ ...piece, size: 2 ** 30 })).toThrow('bytes in a zip');
    expect(mods.install(piece)).toBeNull();
    expect(() => mods.install({ ...piece, offset: 6 })).toThrow('did not arrive');
  });
});

describe('the Mods screen', () => {
  const files = {
    'mods/a/mod.yaml': 'title: Voices\nneeds: b',
    'mods.json': '{ order: ["b.zip", "a"] }',
    'mods/a/ejt_015.ogg': TONE,
    'mods/a/torn.webp': 'Not a picture',
    'mods/b.zip': zipOf({
      'b/ejt_015.ogg': TONE,
      'b/ships/swift.yaml': SHIP,
      'b/ships/bad.yaml': 'like: nil',
    }),
  };

  test('says what each mod adds, replaces, loses and gets wrong', () => {
    const { mods, library, userData } = manage(files);
    expect(mods.report('b.zip')).toMatchObject({
      items: [
        { kind: 'ship', name: 'swift', effect: 'adds' },
        { kind: 'radio line', name: 'ejt_015', effect: 'replaces', beatenBy: undefined },
      ],
      ships: [library().definitions.ship.typesByName.get('swift')],
    });
    expect(mods.report('a').items[0]).toMatchObject({ name: 'ejt_015', beatenBy: 'b' });
    expect(mods.report('a').problems).toEqual([
      { fault: true, text: `${join('a', 'torn.webp')}: not a JPEG or WebP picture` },
    ]);
    expect(mods.list().map(({ troubles }) => troubles)).toEqual([['some of it is not used'], []]);
    expect(['a', 'b.zip'].map((id) => mods.folderOf(id))).toEqual([
      join(userData, 'mods/a'),
      join(userData, 'mods'),
    ]);
  });

  test('switches and orders the mods at once, for the commands too', () => {
    const { mods, library, userData, warnings } = manage(files);
    mods.arrange({ order: ['a', 'b.zip'], off: [] });
    expect(modsInUse(quietLibrary(userData)).map(({ name }) => name)).toEqual(['a', 'b']);
    for (const order of [
      ['a', 'b.zip'],
      ['b.zip', 'a'],
    ])
      mods.arrange({ order, off: ['b.zip'] });
    expect(library().definitions.ship.typesByName.has('swift')).toBe(false);
    expect(mods.list()[1].troubles).toEqual(['needs the mod "b", which is switched off']);
    expect(warnings).toEqual([expect.stringContaining('Voices needs the mod "b"')]);
  });

  test('takes in a saved file, and tells a sound from the rest', () => {
    const { mods, library, userData } = manage({ 'mods/a/ships/swift.yaml': SHIP });
    const [before, stamps] = [library(), mods.stamps];
    mods.refresh();
    expect(library()).toBe(before);
    writeFileSync(join(userData, 'mods/a/ships/swift.yaml'), 'like: nanny\n');
    mods.refresh();
    expect(library()).not.toBe(before);
    expect(mods.stamps.sounds).toBe(stamps.sounds);
    writeFileSync(join(userData, 'mods/a/ejt_015.ogg'), TONE);
    mods.refresh();
    expect(mods.stamps.sounds).not.toBe(stamps.sounds);
  });
});

test('a flight needs the mods of its ships, their patches and its lines, and what those need', () => {
  const library = quietLibrary(
    folderOf({
      'mods/base/readme.txt': '',
      'mods/line/ejt_015.ogg': TONE,
      'mods/beaten/ejt_015.ogg': TONE,
      'mods/other-ship/ships/other.yaml': SHIP,
      'mods/paint/neb01.jpg': PICTURE,
      'mods/ship/mod.yaml': 'version: 2\nneeds: base',
      'mods/ship/ships/swift.yaml': SHIP,
    }),
  );
  const flight = { shipTypes: [library.definitions.ship.typesByName.get('swift')], radioLines: ['EJT_015'] };
  expect(modsNeeded(library, flight).map(({ name }) => name)).toEqual(['ship', 'line', 'base']);
  expect(modsLacking(library, modsNeeded(library, flight))).toEqual([]);
  expect(modsLacking(library, [{ name: 'ship', title: 'Swift', version: '1' }])).toEqual([
    'Swift 1, which is 2 here',
  ]);
});

test("a flight needs the mods of all that its ships, guns, missiles and pilots are like, and of a ship's .shp", () => {
  const library = quietLibrary(
    folderOf({
      'mods/a/ships/child.yaml': 'like: parent\nguns: lance\nmodel: models\\Pot.shp',
      'mods/b/ships/parent.yaml': 'like: predator',
      'mods/c/guns/lance.yaml': 'like: pike',
      'mods/d/guns/pike.yaml': 'like: laser-cannon',
      'mods/e/missiles/dart.yaml': 'like: raptor',
      'mods/f/pilots/hothead.yaml': 'like: ace',
      'mods/g/pot.shp': '',
      'mods/h/missiles/unused.yaml': 'like: raptor',
    }),
  );
  const typeOf = (kind, name) => library.definitions[kind].typesByName.get(name);
  const chosen = { missiles: [typeOf('missile', 'dart')], pilots: [typeOf('pilot', 'hothead')] };
  const needed = modsNeeded(library, { shipTypes: [typeOf('ship', 'child')], radioLines: [] }, chosen);
  expect(needed.map(({ name }) => name).join('')).toBe('gfedcba');
});

test('a flight needs the mod of a turret that its ships mount, and of a model that stands in for one', () => {
  const library = quietLibrary(folderOf({}));
  const { kind, id } = library
    .model('rus_kurgan.shp')
    .parts.flatMap(({ attachments }) => attachments)
    .find((each) => each.kind === ShpAttachmentKind.gun);
  const modded = quietLibrary(
    folderOf({
      [`mods/turret/${MOUNTS[kind][id]}`]: writeShp(library.mountedModel(kind, id)),
      'mods/sabre/rus_sabre.shp': writeShp(library.model('rus_sabre.shp')),
    }),
  );
  const neededBy = (type) =>
    modsNeeded(modded, { shipTypes: [type], radioLines: [] }).map(({ name }) => name);
  const scimitar = 48;
  expect([ShipType.kurgan, scimitar, ShipType.predator].map(neededBy)).toEqual([['turret'], ['sabre'], []]);
});

test('a recording names its mod to whoever watches or replays it without', async () => {
  const userData = folderOf({
    'mods/k.zip': zipOf({ 'mod.yaml': 'title: Kestrel\nversion: 1.2', 'ships/kestrel.yaml': SHIP }),
  });
  const pass = takeClock();
  const { ask, heard, host } = startHost({ userData, sortie: 'drill', ship: 'kestrel' });
  await ask('hello');
  await ask('pause', false);
  pass(200);
  const switchOff = () => ask('arrangeMods', { order: ['k.zip'], off: ['k.zip'] });
  await expect(switchOff()).rejects.toThrow('during a flight');
  await ask('leave');
  await switchOff();
  const [{ id }] = await ask('listRecordings');
  await ask('watch', id);
  const lack = 'needs the mod Kestrel 1.2, which is switched off';
  expect(heard('warning')).toEqual([expect.stringContaining(lack)]);
  expect(relaunch(host.library, new RecordingFile(join(userData, 'recordings', id)))).toBe(`it ${lack}`);
});

test("a model's marked points are its own muzzles, engines, racks and cockpit", () => {
  const library = quietLibrary(folderOf({}));
  const pointsOf = (file) => markedPoints(library.model(file), library.mountedModel, file);
  const fighter = pointsOf('uslf_prd.shp');
  const forward = (wanted) =>
    fighter.filter(({ kind }) => kind === wanted).map(({ position }) => position[2]);
  expect(['muzzle', 'engine', 'rack', 'cockpit'].map((kind) => forward(kind).length)).toEqual([4, 2, 4, 1]);
  expect(Math.max(...forward('engine'))).toBeLessThan(Math.min(...forward('muzzle'), ...forward('cockpit')));
  expect(pointsOf('reliant.shp').map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['turret', 'component']),
  );
});
