import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkDefinitionFile, kindOfFile } from '../../../assets/checks/check-definitions.ts';
import { checkMod } from '../../../assets/checks/check-mod.ts';
import { loadCampaigns } from '../../../assets/library/campaign-files.ts';
import { listSorties, parseSortie } from '../../../assets/library/sorties.ts';
import { catalogueOf } from '../../../assets/media/catalogue.ts';
import { launch } from '../../../electron/host/launch.ts';
import { settingsSchema } from '../../../electron/settings.ts';
import { lineupAlone } from '../../../sim/campaign/squadron/lineup.ts';
import { designOfType } from '../../../sim/world/design.ts';
import { skillsOf } from '../../../sim/world/skills.ts';
import { testGame } from '../../support/game.ts';
import { FERRY } from '../../support/squadron.ts';
import { folderOf } from '../fixtures.ts';
import { modded } from './support.ts';

const ARSENAL = {
  'a/ships/kestrel.yaml': 'like: predator\nguns: needle\nmissiles: [dart, fuel-pod]',
  'a/guns/needle.yaml': 'like: laser-cannon\nshieldDamage: 1000\nhullDamage: 1000',
  'a/missiles/dart.yaml': 'like: screamer\nshieldDamage: 1000\nhullDamage: 1000',
  'a/pilots/hothead.yaml': 'like: rookie\nsteering: ace',
};
const sortieOf = ({ library }, space) =>
  parseSortie(
    { file: 'mine.yaml', text: `title: Test\nbriefing: Go.\nspace: ${JSON.stringify(space)}` },
    library,
  );
const gameOf = (mod, space, setup = {}) =>
  testGame({ data: mod.data, sortie: sortieOf(mod, space), ...setup });
const DUMMY = { type: 'mammoth', side: 'hostile', at: [0, 0, 12_000], order: { hold: true } };

test("a sortie names a mod's ship, missile and pilot", () => {
  const mod = modded(ARSENAL);
  const flights = { them: { type: 'Kestrel', pilot: 'hothead', at: [0, 0, 9000] } };
  const { player, flight, game } = gameOf(mod, { ships: ['kestrel'], missiles: ['dart'], flights });
  const [kestrel, dart] = [mod.typeOf('ship', 'kestrel'), mod.typeOf('missile', 'dart')];
  game.step([]);
  expect([...game.snapshot().space.objects.type]).toEqual([kestrel, kestrel]);
  expect(new Set(player.arms.racks.map(({ missileType }) => missileType))).toEqual(new Set([dart]));
  expect(skillsOf(mod.data, flight('them')[0].crew.pilot)).toMatchObject({ turnLimit: 1, skill: 0 });
});

test("a slip in a mod's name is located, with the other faults counted", () => {
  expect(() => sortieOf(modded(ARSENAL), { ships: ['kestrl'], odds: 1 })).toThrow(
    'mine.yaml:3: space.ships: no ship is named "kestrl"; did you mean "kestrel"? (mayday check lists more',
  );
});

test("a campaign names a mod's ship and pilot", () => {
  const [first] = Object.keys(FERRY.roster);
  const plan = {
    ...FERRY,
    airframes: [{ type: 'kestrel', count: 4 }],
    roster: { ...FERRY.roster, [first]: { ...FERRY.roster[first], fliesAs: 'hothead' } },
  };
  const sorties = [...FERRY.missions, ...Object.values(FERRY.rescues ?? {})].map(({ sortie }) => [
    `a/campaigns/own/${sortie}.yaml`,
    '',
  ]);
  const { library, typeOf } = modded({
    ...ARSENAL,
    ...Object.fromEntries(sorties),
    'a/campaigns/own/campaign.yaml': JSON.stringify(plan),
  });
  const own = loadCampaigns(library, expect.unreachable).find(({ name }) => name === 'own');
  expect(lineupAlone(own, FERRY.missions[0].sortie).wing).toContainEqual(
    expect.objectContaining({
      id: first,
      type: typeOf('ship', 'kestrel'),
      fliesAs: typeOf('pilot', 'hothead'),
    }),
  );
});

test.each([
  ['fire', 'shot', { gunType: 1 }],
  ['launch-missile', 'missile-launched', { type: 0 }],
])("%s does a mod's damage, and is reported as what it is like", (action, event, fields) => {
  const flights = { dummy: { ...DUMMY, type: 'lagg', at: [0, 0, 5000] } };
  const { step, run, eventsOf, flight } = gameOf(modded(ARSENAL), { ships: ['kestrel'], flights });
  step([{ action, value: 1 }]);
  run(3);
  step([{ action, value: 0 }]);
  run(60);
  expect(eventsOf(event)[0]).toMatchObject(fields);
  expect(Math.min(...flight('dummy')[0].defences.armour)).toBe(0);
});

test('a ship keeps the special rules of what it is like', () => {
  const mod = modded({
    'a/ships/mule.yaml': 'like: kamov',
    'a/ships/fort.yaml': 'like: kurgan\nturretGuns: 1',
  });
  const design = (name) => designOfType(mod.data, mod.typeOf('ship', name));
  expect(design('mule').tubes).toEqual(design('kamov').tubes);
  expect(design('mule').tubes).not.toEqual([]);
  expect(new Set(design('fort').turrets.map(({ type }) => type))).toEqual(new Set([1]));
});

test('a patch to a grade reaches the pilots that no sortie names', () => {
  const { data } = modded({ 'a/pilots/regular.yaml': 'skill: ace' });
  expect(['regular', 'rookie'].map((grade) => skillsOf(data, grade).skill)).toEqual([2, 0]);
});

test("the menus offer a mod's fighter with what it is like, and the settings can keep the choice", () => {
  const { library, typeOf } = modded({
    ...ARSENAL,
    'a/ships/turncoat.yaml': 'like: sabre',
    'a/ships/wolf.yaml': 'like: coyote\ncockpit: grendel',
  });
  const [kestrel, turncoat, wolf] = ['kestrel', 'turncoat', 'wolf'].map((name) => typeOf('ship', name));
  const { ships, playerShips, missiles } = catalogueOf(library);
  expect(playerShips.map(({ type }) => type)).toEqual(expect.arrayContaining([kestrel, turncoat, wolf]));
  expect([turncoat, wolf].map((type) => ships[type].cockpit)).toEqual(['preg_frm.shp', 'gre2_frm.shp']);
  expect(missiles[typeOf('missile', 'dart')]).toMatchObject({ name: 'Dart', model: missiles[0].model });
  const offered = listSorties(library, expect.unreachable).find(({ name }) => name === 'skirmish').ships;
  expect(offered.slice(0, 2)).toEqual([0, kestrel]);
  const choice = { ship: kestrel, loadouts: { [kestrel]: { racks: [typeOf('missile', 'dart')] } } };
  expect(settingsSchema.partial().parse(choice)).toEqual(choice);
});

test("a loadout that names a missile of a mod that has gone gives way to the ship's own", () => {
  const gone = modded(ARSENAL).typeOf('missile', 'dart');
  const mod = modded({});
  const standard = designOfType(mod.data, 0).hardpoints.map(({ missileType }) => missileType);
  const { player } = gameOf(mod, {}, { loadouts: [{ racks: standard.map(() => gone) }] });
  expect(player.arms.racks.map(({ missileType }) => missileType)).toEqual(standard);
});

test.each([
  [25_000, 25, 0, 1_000_000],
  [0.01, 0.01, 0.999, 0],
])('a fight at the limits of the stats stays finite: %s m/s', (speed, turn, inertia, amount) => {
  const axes = ['pitch', 'yaw', 'roll'].map(
    (axis) => `${axis}RadiansPerSecond: ${turn}\n${axis}Inertia: ${inertia}`,
  );
  const both = `speedMetresPerSecond: ${speed}\nshieldDamage: ${amount}\nhullDamage: ${amount}`;
  const mod = modded({
    'a/ships/predator.yaml': `speedMetresPerSecond: ${speed}\ninertia: ${inertia}\nshieldPower: ${amount}\ngunEnergy: ${amount}\n${axes.join('\n')}`,
    'a/guns/laser-cannon.yaml': `${both}\nreloadSeconds: 0.01\nshotEnergy: 0`,
    'a/missiles/raptor.yaml': `${both}\nturnRadiansPerSecond: ${turn}\nlockSeconds: 0`,
  });
  const { game, step } = gameOf(mod, {
    flights: { them: { type: 0, side: 'hostile', count: 2, at: [0, 0, 20_000] } },
  });
  while (game.tick < 1500 && !game.ending) step(game.autopilot());
  const shown = JSON.stringify(game.snapshot(), (_, value) => (Number.isNaN(value) ? 'NaN' : value));
  expect([mod.problems, shown.match(/\w+":"NaN/)]).toEqual([[], null]);
});

test('check warns of guns and missiles that a ship cannot carry or fire', () => {
  const { mods, library, shown } = modded({
    'a/ships/x.yaml': 'like: predator\nguns: vulcan-battery\nturretGuns: 1',
    'a/ships/y.yaml': 'like: nanny\nmissiles: raptor\nturretGuns: 1',
    'a/ships/z.yaml': 'like: predator\ngunEnergy: 1',
    'b/ships/other.yaml': 'like: nothing',
  });
  expect(shown(checkMod(join(mods, 'a'), library))).toEqual([
    'a/ships/x.yaml:2: warning: guns: a gun fires rounds, and the ship has none: give it "rounds"',
    "a/ships/y.yaml:2: warning: missiles: it names 1, and its model's racks number 0",
    'a/ships/y.yaml:3: warning: turretGuns: its model has no gun turrets',
    expect.stringMatching(/^a.ships.z.yaml:2: warning: gunEnergy: the .* takes more than/),
  ]);
});

test.each([
  ['m/ships/x.yaml', 'ship', []],
  ['loose.yaml', 'gun', ['hullDamge']],
  ['raptor.yaml', 'missile', []],
])('%s is checked by itself as a %s', (path, kind, fields) => {
  const folder = folderOf({
    'm/ships/x.yaml': 'like: sabre\nguns: needle',
    'm/guns/needle.yaml': 'like: 1',
    'm/guns/broken.yaml': 'like: nothing',
    'loose.yaml': 'like: pulse-cannon\nhullDamge: 1',
    'raptor.yaml': 'lockSeconds: 1',
  });
  const file = join(folder, path);
  expect(kindOfFile(file)).toBe(kind);
  expect(checkDefinitionFile(file, kind, modded({}).library).map(({ field }) => field)).toEqual(fields);
});

test.each(['guns/needle', 'missiles/dart', 'missiles/spare', 'pilots/hothead'])(
  "a game's fingerprint follows %s, which it can meet",
  (path) => {
    const files = { ...ARSENAL, 'a/missiles/spare.yaml': 'like: hawk' };
    const patch = { [`b/${path}.yaml`]: path.startsWith('pilots') ? 'aim: ace' : 'hullDamage: 1' };
    const text =
      'title: T\nbriefing: Go.\nspace: { ships: [kestrel], flights: { a: { type: 0, pilot: hothead, at: [0, 0, 9000] } } }';
    const [before, after] = [files, { ...files, ...patch }]
      .map((each) => modded(each))
      .map(({ library, typeOf }) => {
        const loadouts = [{ racks: [typeOf('missile', 'spare')] }];
        return launch(library, {
          sortie: { file: 't.yaml', text },
          weapons: [],
          seed: 1,
          difficulty: 'medium',
          loadouts,
        }).fingerprint;
      });
    expect(after).not.toBe(before);
  },
);
