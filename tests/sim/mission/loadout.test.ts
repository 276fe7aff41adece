import { expect, test } from 'vitest';
import { openLibrary } from '../../../assets/library/library.ts';
import { modelMeshes } from '../../../assets/media/meshes.ts';
import { SHIP_TYPES } from '../../../assets/tables/ships.ts';
import { designOfType } from '../../../sim/world/design.ts';
import { MissileType, Side } from '../../../sim/world/types.ts';
import { installedData, sortieWith, testGame } from '../../support/game.ts';
import { STARTER_DIR } from '../../support/shared.ts';
import { attachment, boxData, fighter } from '../../support/space.ts';

const { screamer, raptor, jackHammer, solomon, bandit, fuelPod } = MissileType;
const fourRaptors = [-300, -100, 100, 300].map((x) => attachment(0, [x, 120, 0], { id: raptor }));

function armed(racks, space = {}, more = {}) {
  const data = boxData([fighter(0, Side.friendly, fourRaptors)]);
  const flown = testGame({ sortie: sortieWith(space), data, loadouts: [{ racks }], ...more });
  return {
    ...flown,
    hung: (seat = 0) => flown.game.snapshot(seat).space.racked.find(({ slot }) => slot === seat)?.types,
  };
}

test('a ship carries what was chosen, and a fuel pod adds 50 seconds', () => {
  const { game, hung, player } = armed([null, screamer, fuelPod, bandit]);
  expect(hung()).toEqual([null, screamer, fuelPod, bandit]);
  expect(game.snapshot().space.player.missiles).toMatchObject([
    { type: screamer, count: 20, selected: true },
    { type: bandit, count: 1 },
  ]);
  expect(player.helm.fuel - armed(undefined).player.helm.fuel).toBe(50 * 25);
});

test('a pod hangs until its last missile has gone', () => {
  const { hung, press } = armed([solomon, null, null, bandit]);
  for (let fired = 0; fired < 3; fired++) press('launch-missile');
  expect(hung()).toEqual([solomon, null, null, bandit]);
  press('launch-missile');
  expect(hung()).toEqual([null, null, null, bandit]);
});

test.each([
  [
    'a fourth Jack Hammer',
    Array(4).fill(jackHammer),
    undefined,
    [jackHammer, jackHammer, jackHammer, raptor],
  ],
  [
    'a missile not on offer',
    [bandit, null, screamer, 99],
    ['screamer', 'raptor'],
    [raptor, null, screamer, raptor],
  ],
  [
    "the ship's own missile, if not on offer",
    undefined,
    ['jack-hammer'],
    [jackHammer, jackHammer, jackHammer, null],
  ],
  ["another model's racks", [bandit], ['screamer', 'bandit'], Array(4).fill(screamer)],
  ['everything, with none on offer', undefined, [], Array(4).fill(null)],
])('%s gives way', (_, racks, missiles, carried) => {
  expect(armed(racks, { missiles }).hung()).toEqual(carried);
});

test('each seat has its own ship and racks', () => {
  const loadouts = [{}, { ship: 0x2b, racks: [bandit] }];
  const { world, hung, game } = armed(undefined, {}, { seats: 2, loadouts });
  expect(world.state.objects.map(({ type }) => type)).toEqual([0, 0x2b]);
  expect([hung(0), hung(1)]).toEqual([undefined, [bandit]]);
  expect(game.shipTypes).toContain(0x2b);
});

test.each([0, 2, 11])("the picture numbers type %i's hardpoints as the rules do", (type) => {
  const library = openLibrary({ starterDir: STARTER_DIR, warn: () => {} });
  const { hardpoints, centre } = modelMeshes(library.model(SHIP_TYPES.get(type).model), library.mountedModel);
  const ruled = designOfType(installedData(), type).hardpoints;
  expect(ruled.length).toBeGreaterThan(0);
  expect(hardpoints.map(({ missileType, position }) => [missileType, position[0] - centre[0]])).toEqual(
    ruled.map(({ missileType, position }) => [missileType, expect.closeTo(position.x)]),
  );
});

test.each([
  [1, [false, true]],
  [undefined, [true, true]],
  [7, [true, true]],
])('gun group %s selects %j', (gunGroup, selected) => {
  const guns = [1, 2].flatMap((gunType) =>
    [-1, 1].map((side) => attachment(3, [side * 100 * gunType, 0, 500], { gunType })),
  );
  const { game } = testGame({ data: boxData([fighter(0, Side.friendly, guns)]), loadouts: [{ gunGroup }] });
  expect(game.snapshot().space.player.guns.map((group) => group.selected)).toEqual(selected);
});
