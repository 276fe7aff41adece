// Torpedoes as the original's missions have them: ships of their own, launched by the script and aimed at parts.

import { describe, expect, test } from 'vitest';
import { destroyComponent } from '../../../sim/combat/damage.ts';
import { lookAlong, mat3 } from '../../../sim/math/matrix.ts';
import { toTriple, vec3 } from '../../../sim/math/vector.ts';
import { setUpLaunch, startLaunch } from '../../../sim/orders/launch.ts';
import { pushOrder } from '../../../sim/orders/stack.ts';
import { torpedoAt } from '../../../sim/orders/torpedo.ts';
import { AttachmentKind } from '../../../sim/world/model-types.ts';
import { ShipClass, ShipType, Side, Subsystem } from '../../../sim/world/types.ts';
import {
  attachment,
  boxData,
  boxPart,
  FIGHTER_STATS,
  fighter,
  spawn,
  TYPE,
  tender,
  testSpace,
} from '../../support/space.ts';
import { PIECE, WARSHIP, warshipData } from '../../support/warship.ts';

const TORPEDO = ShipType.coalitionTorpedo;
const torpedoData = {
  ...fighter(TORPEDO, Side.hostile, []),
  class: ShipClass.torpedo,
  stats: { ...FIGHTER_STATS, maxSpeed: 140 },
};

test.each([
  ['goes on through light armour into the hull', 999, 14_999],
  ['is spent on heavy armour, which it breaks', 3000, 20_000],
])('a torpedo %s', (_, generatorArmour, hullLeft) => {
  const warship = warshipData({ armour: 20_000 }, { generatorArmour }).ship(WARSHIP);
  const { world, runUntil, eventsOf } = testSpace({ data: boxData([warship, torpedoData]) });
  const ship = spawn(world, { type: WARSHIP, side: Side.friendly });
  const orientation = lookAlong(mat3(), vec3(0, 1, 0.001));
  const torpedo = spawn(world, { type: TORPEDO, position: vec3(0, -6000, 0), orientation });
  pushOrder(world, torpedo, torpedoAt(world, ship, PIECE.generator));
  runUntil(() => eventsOf('torpedo-hit').length > 0, 1000);
  expect([ship.structure.components[PIECE.generator].lost, ship.structure.armour[0]]).toEqual([
    true,
    hullLeft,
  ]);
});

describe("a mission's torpedo", () => {
  /** The Badanov has the parts of its side bay, and its one door is a component. */
  function badanov(kind) {
    const ship = tender(ShipType.badanov, Side.hostile, 'Badanov', [attachment(kind, [0, 0, 3000])]);
    const [hull, door, other] = ship.model.parts;
    const parts = [
      hull,
      { ...door, subsystem: Subsystem.serviceDoor, component: true },
      other,
      boxPart('Mast', [0, -900, 0], [10, 10, 10]),
      boxPart('Bay', [0, 0, 0], [500, 500, 500]),
    ];
    const weightless = parts.map((part, index) => ({ ...part, density: Number(index === 0) }));
    return { ...ship, model: { ...ship.model, parts: weightless } };
  }

  test.each([
    ['a launch point', AttachmentKind.launchPoint],
    ['an empty pod mount', AttachmentKind.pod],
  ])("leaves from %s and not the fighters' bay, though the doors are lost", (_, kind) => {
    const { world, run, eventsOf } = testSpace({ data: boxData([badanov(kind), torpedoData]) });
    const [carrier, torpedo] = [ShipType.badanov, TORPEDO].map((type) => spawn(world, { type }));
    setUpLaunch(world, [torpedo], carrier, 0);
    run(8);
    expect(toTriple(torpedo.body.position)).toEqual([0, 0, 3000]);
    destroyComponent(world, carrier, 0);
    startLaunch(torpedo);
    run(500);
    expect(eventsOf('launched')).toMatchObject([{ object: torpedo.slot }]);
  });

  test("takes the place of the Kamov's own, and goes when its player launches", () => {
    const rails = [-150, 150].map((x) => attachment(AttachmentKind.launchPoint, [x, 300, 0]));
    const data = boxData([fighter(TYPE.kamov, Side.hostile, rails), torpedoData]);
    const { world, run, press, snapshot, eventsOf } = testSpace({ data });
    const player = spawn(world, { type: TYPE.kamov, seat: 0 });
    const torpedoes = rails.map(() => spawn(world, { type: TORPEDO }));
    setUpLaunch(world, torpedoes, player, 0);
    run(8);
    expect([snapshot().slungTorpedoes, snapshot().player.torpedoes.count]).toEqual([[], 2]);
    press('launch-missile');
    run(500);
    expect(eventsOf('launched')).toMatchObject([{ object: torpedoes[0].slot }]);
    expect([eventsOf('torpedo-launched'), snapshot().player.torpedoes.count]).toEqual([[], 1]);
  });
});
