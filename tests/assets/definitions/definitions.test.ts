import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, test } from 'vitest';
import { listDefinitions } from '../../../assets/definitions/files.ts';
import { addedType } from '../../../assets/definitions/resolve.ts';
import { writeGunStats } from '../../../assets/formats/stats.ts';
import { GUN_TYPES, MISSILE_TYPES } from '../../../assets/library/game-data.ts';
import { STARTER_STATS_FOLDER } from '../../../assets/starter/stats.ts';
import { SHIP_TYPES } from '../../../assets/tables/ships.ts';
import { ShipType, Side } from '../../../sim/world/types.ts';
import { installedData } from '../../support/game.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';
import { modded } from './support.ts';

const plain = installedData();
const KESTREL = { 'a/ships/kestrel.yaml': 'like: predator' };

test('a ship that is only like another is that ship under its own name and number', () => {
  const { get, problems } = modded(KESTREL);
  const { type, name, model, ...rest } = get('ship', 'kestrel');
  expect([type, name, problems]).toEqual([830_266_880, 'Kestrel', []]);
  expect(plain.ship(0)).toMatchObject(rest);
  expect(model.parts).toHaveLength(plain.ship(0).model.parts.length);
});

test("a ship's number and fingerprint stay as other mods come and go", () => {
  const others = {
    '0/ships/aardvark.yaml': 'like: predator',
    'z/ships/zebra.yaml': 'like: kestrel',
    'z/guns/g.yaml': 'like: 1',
    'z/missiles/m.yaml': 'like: 1',
    'z/pilots/p.yaml': 'like: ace',
  };
  const [alone, among] = [KESTREL, { ...others, ...KESTREL }].map((files) => {
    const { typeOf, data } = modded(files);
    return [typeOf('ship', 'kestrel'), data.fingerprint([typeOf('ship', 'kestrel')])];
  });
  expect(among).toEqual(alone);
});

test.each(['ships/predator', 'guns/laser-cannon', 'missiles/raptor', 'pilots/ace'])(
  'a patch to %s changes the fingerprint',
  (path) => {
    const text = { s: 'rounds: 1', g: 'hullDamage: 1', m: 'hullDamage: 1', p: 'aim: rookie' }[path[0]];
    expect(modded({ [`a/${path}.yaml`]: text }).data.fingerprint([0])).not.toBe(plain.fingerprint([0]));
  },
);

test('fields come in everyday units, through a chain of likes across mods', () => {
  const { get } = modded({
    'a/ships/hawk-2.yaml': 'like: Kestrel\npitchRadiansPerSecond: 2.5\nside: hostile',
    'b/ships/kestrel.yaml': 'like: predator\nname: KS-1\nspeedMetresPerSecond: 100',
    'b/guns/needle.yaml': 'like: laser-cannon\nreloadSeconds: 0.29\nflightSeconds: 2',
    'b/missiles/dart.yaml': 'like: raptor\nlockRangeMetres: 500',
    'b/pilots/hothead.yaml': 'like: rookie\nsteering: ace',
  });
  const stats = { ...plain.ship(0).stats, maxSpeed: 400, pitchRate: Math.fround(0.1) };
  expect(get('ship', 'hawk-2')).toMatchObject({ name: 'Hawk 2', side: Side.hostile, stats });
  expect(get('gun', 'needle')).toEqual({
    ...plain.gun(1),
    name: 'Needle',
    intervalTicks: 29,
    lifeTicks: 200,
  });
  expect(get('missile', 'dart')).toEqual({ ...plain.missile(1), name: 'Dart', lockRange: 50_000 });
  expect(get('pilot', 'hothead')).toEqual({ triggerTier: 0, aimTier: 0, steeringTier: 2, skill: 0 });
});

test('patches of different fields all hold, and reach the ships that are like the patched one', () => {
  const { get, problems } = modded({
    ...KESTREL,
    'b/ships/predator.yaml': 'armourClass: 99',
    'c/ships/0.yaml': 'rounds: 7',
    'c/ships/kestrel.yaml': 'rounds: 8',
  });
  expect(get('ship', 'predator').stats).toEqual({ ...plain.ship(0).stats, armourClass: 99, rounds: 7 });
  expect(get('ship', 'kestrel').stats).toMatchObject({ armourClass: 99, rounds: 8 });
  expect(problems).toEqual([]);
});

test("a patch lies over a mod's binary table", () => {
  const table = writeGunStats([{ ...plain.gun(1), shieldDamage: 77 }]);
  const { data } = modded({ 'a/gunstats.bin': table, 'b/guns/laser-cannon.yaml': 'hullDamage: 5' });
  expect(data.gun(1)).toMatchObject({ shieldDamage: 77, hullDamage: 5 });
});

describeShared('on an install', () => {
  it("a patch changes one field of the install's ship, and a new ship starts from the install's", () => {
    const { get } = modded({ ...KESTREL, 'a/ships/predator.yaml': 'rounds: 7' }, STANDIN_DIR);
    const { stats } = installedData(STANDIN_DIR).ship(0);
    expect(stats).not.toEqual(plain.ship(0).stats);
    for (const name of ['predator', 'kestrel'])
      expect(get('ship', name).stats).toEqual({ ...stats, rounds: 7 });
  });
});

test("the starter set's own files are a mod that changes nothing", () => {
  const files = readdirSync(STARTER_STATS_FOLDER, { recursive: true })
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => [`a/${file}`, readFileSync(join(STARTER_STATS_FOLDER, file))]);
  const { data, library, problems } = modded(Object.fromEntries(files));
  const ships = [...library.definitions.ship.byType.keys()].map((type) => SHIP_TYPES.get(type));
  const statsOf = (from) => [
    ships.map(from.shipStats),
    GUN_TYPES.map(from.gun),
    MISSILE_TYPES.map(from.missile),
  ];
  expect([ships.length, problems]).toEqual([18, []]);
  expect(statsOf(data)).toEqual(statsOf(plain));
});

test('two mods that add one name, or patch one field, are both told, and the first in order wins', () => {
  const { get, problems, warnings } = modded({
    'a/ships/kestrel.yaml': 'like: predator\nrounds: 1',
    'b/ships/kestrel.yaml': 'like: predator\nrounds: 2',
    'a/ships/sabre.yaml': 'inertia: 0.5\nrounds: 1',
    'b/ships/sabre.yaml': 'rounds: 2',
  });
  expect(['kestrel', 'sabre'].map((name) => get('ship', name).stats.rounds)).toEqual([2, 2]);
  expect(problems).toEqual([
    'a/ships/kestrel.yaml:1: warning: b/ships/kestrel.yaml adds the ship "kestrel" too, and is used in its place',
    'b/ships/kestrel.yaml:1: warning: a/ships/kestrel.yaml adds the ship "kestrel" too, and is passed over',
    'a/ships/sabre.yaml:2: warning: rounds: b/ships/sabre.yaml patches it too, and wins',
    'b/ships/sabre.yaml:1: warning: rounds: a/ships/sabre.yaml patches it too, and loses',
  ]);
  expect(warnings).toHaveLength(4);
});

test('of two names that give one number, the second is refused', () => {
  const seen = new Map();
  let second = 0;
  while (!seen.has(addedType(`s${second}`, 0))) seen.set(addedType(`s${second}`, 0), second++);
  const names = [seen.get(addedType(`s${second}`, 0)), second].map((number) => `s${number}`).sort();
  const { problems } = modded(
    Object.fromEntries(names.map((name) => [`a/ships/${name}.yaml`, 'like: predator'])),
  );
  expect(problems).toEqual([expect.stringMatching(`${names[1]}.yaml:1: .*same number as "${names[0]}"`)]);
});

test.each([
  ['ships/x', '# Mine\nlike: predater', ':2: like: no ship is named "predater"; did you mean "predator"?'],
  ['ships/x', 'like: kestrl', ':1: like: no ship is named "kestrl"; did you mean "kestrel"?'],
  ['ships/x', 'like: 14', ':1: like: no ship is named "14"'],
  ['ships/x', 'like: x', ':1: like: it goes round in a circle: x is like x'],
  ['ships/x', 'like: sabre\narmorClass: 3', ':2: armorClass: no such field; did you mean "armourClass"?'],
  ['ships/x', 'like: sabre\ninertia: 1', ':2: inertia: Too big'],
  [
    'ships/x',
    'like: sabre\nguns:\n- laser-cannon\n- laser-canon',
    ':4: guns[1]: no gun is named "laser-canon"; did you mean "laser-cannon"?',
  ],
  ['ships/x', 'like: sabre\nmissiles: torpedo', ':2: missiles[0]: a rack cannot carry a torpedo'],
  ['ships/x', 'like: sabre\ncockpit: nanny', ":2: cockpit: none of the game's own ships with a cockpit"],
  ['ships/x', '', ':1: the file is empty'],
  ['ships/x', `like: sabre\n#${'-'.repeat(40_000)}`, ': '],
  [
    'ships/saber',
    'rounds: 1',
    ':1: no ship is named "saber" for it to patch, and a new one needs "like"; did you mean "sabre"?',
  ],
  ['ships/sabre', 'like: lagg', `:1: like: "sabre" stands for a ship of the game's own`],
  ['ships/my ship', 'like: sabre', ": the file's name is the ship's"],
  ['guns/x', 'like: [laser-cannon', ':1: '],
  ['pilots/x', 'like: ace\naim: rokie', ':2: aim: "rokie" is not one of the choices; did you mean "rookie"?'],
])('a faulty %s is passed over, and the rest loads (%#)', (path, text, fault) => {
  const { problems, warnings, library } = modded({ ...KESTREL, [`a/${path}.yaml`]: text });
  expect(problems).toEqual([expect.stringContaining(`a/${path}.yaml${fault}`)]);
  expect(warnings).toEqual([expect.stringMatching(/goes on without it/)]);
  expect(Object.values(library.definitions).flatMap(({ added }) => added)).toEqual([addedType('kestrel', 0)]);
});

test('each file in a circle is told, and so is one that is like them', () => {
  const { problems } = modded({
    'a/guns/x.yaml': 'like: y',
    'a/guns/y.yaml': 'like: x',
    'a/guns/z.yaml': 'like: x',
  });
  expect(problems).toEqual([
    'a/guns/x.yaml:1: like: it goes round in a circle: x is like y is like x',
    'a/guns/y.yaml:1: like: it goes round in a circle: y is like x is like y',
    'a/guns/z.yaml:1: like: the gun "x" has a fault of its own',
  ]);
});

test('a file that is like a broken one is told so, and not that no such name exists', () => {
  const { problems } = modded({ 'a/guns/x.yaml': 'like: 1\nrubbish: 1', 'a/guns/z.yaml': 'like: x' });
  expect(problems.at(-1)).toBe('a/guns/z.yaml:1: like: the gun "x" has a fault of its own');
});

test('a chain of likes may be 32 files long', () => {
  const links = Array.from({ length: 33 }, (_, at) => [
    `a/pilots/p${at}.yaml`,
    `like: ${at ? `p${at - 1}` : 'ace'}`,
  ]);
  expect(modded(Object.fromEntries(links)).problems).toEqual([
    expect.stringMatching(/p32.yaml:1: .*more than 32/),
  ]);
});

test('a mod lists what it adds and what it patches', () => {
  const { mods } = modded({ ...KESTREL, 'a/guns/nova-cannon.yml': 'hullDamage: 1' });
  expect(listDefinitions(join(mods, 'a'))).toMatchObject([
    { kind: 'ship', name: 'kestrel', effect: 'adds' },
    { kind: 'gun', name: 'nova-cannon', effect: 'patches' },
  ]);
});

test("an OpenReliant mod's entries are read as files would be", () => {
  const ini = `[ShipTypes]\nkettle=300\nurn=\n[ShipType kettle]\nBase=0x0B\nName=Old Kettle\nModel=RUS_Sabre.SHP\nGuns=tea:steam_gun\nMissiles=jack_hammer
    Cockpit=gre2_frm.shp\nWingIcon=icon\n[ShipType urn]\nBase=predater\n[Guns]\nsteam_gun=\n[Gun steam_gun]\nBase=pulse_cannon
    [Pilots]\nbutler=\n[Pilot butler]\nBase=2`;
  const { get, typeOf, problems } = modded({ 'tea/mod.ini': ini.replaceAll('\n', '\r\n') });
  expect(get('ship', 'kettle')).toMatchObject({
    name: 'Old Kettle',
    stats: plain.ship(ShipType.phoenix).stats,
    fittings: { guns: [typeOf('gun', 'steam_gun')], missiles: [3] },
  });
  expect(get('ship', 'kettle').model.parts).toHaveLength(plain.ship(ShipType.sabre).model.parts.length);
  expect(get('gun', 'steam_gun').speed).toBe(plain.gun(2).speed);
  expect(get('pilot', 'butler')).toEqual(plain.pilot(2));
  expect(problems).toEqual([
    'tea/mod.ini: warning: [ShipType kettle]: Mayday does not read its wingicon',
    'tea/mod.ini: [ShipType urn] base: no ship is named "predater"; did you mean "predator"?',
  ]);
});

test.each([
  ['scimitar', 0x30],
  ['Torpedo', 0x4a],
  ['proto_gate', 0x6d],
  ['czar_docked', 0x84],
  ['other_mitchell', 0xa0],
  ['kiev', 0xc2],
  ['t_phoenix', 0xff],
])("OpenReliant's %s is ship type %d", (base, type) => {
  const { typeOf } = modded({ 'a/mod.ini': `[ShipTypes]\nown=\n[ShipType own]\nBase=${base}` });
  expect(typeOf('ship', 'own') % 256).toBe(type);
});

test("an OpenReliant entry may have the name of one of the game's own", () => {
  const ini = `[ShipTypes]\nhades=\n[ShipType hades]\nGuns=laser_cannon\nMissiles=raptor\n[Pilots]\nace=\n[Pilot ace]\nBase=2
    [Guns]\nlaser_cannon=\n[Gun laser_cannon]\nBase=laser_cannon\n[Missiles]\nraptor=\n[Missile raptor]\nBase=raptor`;
  const { get, typeOf, problems } = modded({ 'a/mod.ini': ini });
  expect(problems).toEqual([]);
  expect(get('ship', 'mod-hades')).toMatchObject({
    name: 'Hades',
    fittings: { guns: [typeOf('gun', 'laser_cannon')], missiles: [typeOf('missile', 'mod-raptor')] },
  });
  expect(get('pilot', 'mod-ace')).toEqual(plain.pilot(2));
});
