import { describe, expect, test } from 'vitest';
import { chooseComponent, isWorthGuns } from '../../../sim/combat/choose-component.ts';
import { destroyComponent, strike } from '../../../sim/combat/damage.ts';
import { setTarget } from '../../../sim/combat/targeting.ts';
import { cruiseSpeedOf } from '../../../sim/flight/flight-model.ts';
import { lookAlong, mat3 } from '../../../sim/math/matrix.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { fight } from '../../../sim/orders/fight.ts';
import { pushOrder } from '../../../sim/orders/stack.ts';
import { healthOf } from '../../../sim/world/defences.ts';
import { designOf, objectsOf, partsOf } from '../../../sim/world/world.ts';
import { spawn, TYPE, testSpace } from '../../support/space.ts';
import { PART, PIECE, STERN, WARSHIP, warshipData } from '../../support/warship.ts';

const DOWN = lookAlong(mat3(), vec3(0, 1, 0.001));

/** A warship at the origin, and a player high above it, nose down. */
function scene(hull = {}, stats = {}) {
  const space = testSpace({ data: warshipData(hull, stats) });
  const { world } = space;
  const player = spawn(world, {
    type: TYPE.fighter,
    seat: 0,
    position: vec3(0, -25_000, 2600),
    orientation: DOWN,
  });
  const ship = spawn(world, { type: WARSHIP });
  const hit = (part, damage, kind = 'shot') => {
    strike(world, ship, vec3(), { shieldDamage: damage, hullDamage: damage }, kind, player.id, part);
    space.answer();
  };
  const lost = () => space.eventsOf('component-destroyed').map(({ component }) => component);
  return { ...space, player, ship, hit, lost };
}

describe("a large ship's armour", () => {
  test.each([
    ['a shot, under its generator', {}, 100, 'shot', 25],
    ['a blow of 1,000, which no generator softens', { armour: 2000 }, 1000, 'missile', 1000],
    ['a collision', {}, 400, 'collision', 0],
    ['a missile on heavy armour', { armour: 2500 }, 2000, 'missile', 0],
    ['a torpedo on heavy armour', { armour: 20_000 }, 5001, 'torpedo', 5001],
    [
      'a missile on heavy armour that gives to it',
      { armour: 2500, givesToMissiles: true },
      600,
      'missile',
      150,
    ],
    ['a light missile on the same', { armour: 2500, givesToMissiles: true }, 499, 'missile', 0],
  ])('loses the right amount to %s', (_what, hull, damage, kind, worn) => {
    const { ship, hit } = scene(hull);
    hit(0, damage, kind);
    const full = hull.armour ?? 1000;
    expect([ship.structure.armour[0], healthOf(ship.defences)]).toEqual([
      full - worn,
      expect.closeTo(1 - worn / full),
    ]);
  });

  test('is in its stats where no part of the hull has any', () => {
    const { ship, hit } = scene({ armour: 0 }, { armourClass: 60 });
    hit(0, 300);
    expect(ship.status.doomed).toBe(false);
    hit(0, 300);
    expect(ship.status.doomed).toBe(true);
  });

  test('cannot be worn where neither has more than a token', () => {
    const { ship, hit } = scene({ armour: 0 });
    hit(0, 300);
    expect([ship.status.doomed, healthOf(ship.defences)]).toEqual([false, 1]);
  });
});

describe('a component', () => {
  test('falls with its assembly, once, and leaves a stump that takes no harm', () => {
    const { world, ship, hit, eventsOf } = scene();
    for (const part of [PART.barrel, PART.barrel, PART.stump]) hit(part, 100);
    expect(eventsOf('component-destroyed')).toMatchObject([
      { object: ship.slot, component: PIECE.foreTurret, name: 'Fore Turret' },
    ]);
    const present = [PIECE.foreTurret, PART.barrel, PART.stump].map(
      (part) => partsOf(world, ship)[part].present,
    );
    expect([present, healthOf(ship.defences)]).toEqual([[false, false, true], 1]);
  });

  test('is told of a hit on its group, and loses nothing by it', () => {
    const { world, seat, ship, hit, snapshot } = scene();
    setTarget(world, seat, ship);
    hit(PART.mast, 100);
    expect(snapshot().player.target.components.filter(({ struck }) => struck)).toMatchObject([
      { name: 'Fore Turret', armour: 1 },
    ]);
  });

  test('that is invulnerable wears, but stays', () => {
    const { ship, hit, lost } = scene();
    ship.structure.components[PIECE.aftTurret].invulnerability = 'full';
    for (const _ of [1, 2]) hit(PIECE.aftTurret, 100);
    expect([lost(), ship.structure.armour[PIECE.aftTurret]]).toEqual([[], 15]);
  });

  test('takes its share of the speed, or the shield, with it', () => {
    const { world, ship, hit, eventsOf } = scene();
    const speeds = [PIECE.generator, PIECE.portEngine, PIECE.starboardEngine].map((component) => {
      destroyComponent(world, ship, component);
      return cruiseSpeedOf(ship, designOf(world, ship).stats);
    });
    hit(0, 100);
    expect([speeds, ship.structure.armour[0]]).toEqual([[80, 40, 0], 900]);
    expect(eventsOf('sound')).toMatchObject([{ name: 'SHLDDOWN' }]);
  });
});

describe('aiming at components', () => {
  test('the keys step through them by kind, and back to the whole ship', () => {
    const { seat, press } = scene();
    press('nearest-enemy');
    const steps = Array.from({ length: 7 }, () => {
      press('next-component');
      return seat.component;
    });
    press('previous-component');
    expect([...steps, seat.component]).toEqual([0, 1, 4, 5, 2, 3, null, 3]);
  });

  test('the guns meet on the one picked out, and then the next of its kind is', () => {
    const { seat, press, hold, runUntil, run, lost } = scene();
    press('nearest-enemy');
    seat.component = PIECE.foreTurret;
    hold('fire');
    runUntil(() => lost().length > 0, 600);
    run(4);
    expect([lost(), seat.component]).toEqual([[PIECE.foreTurret], PIECE.aftTurret]);
  });

  test('a missile goes for it', () => {
    const { seat, player, press, run, lost } = scene();
    player.body.position.y = -60_000;
    press('nearest-enemy');
    seat.component = PIECE.aftTurret;
    run(220);
    press('launch-missile');
    run(400);
    expect(lost()).toEqual([PIECE.aftTurret]);
  });

  test('the computer picks what it can see and harm', () => {
    const { world, ship } = scene({ armour: 20_000 });
    const [above, below] = [vec3(0, -20_000, 3000), vec3(0, 20_000, 9000)];
    expect([above, below].map((from) => chooseComponent(world, from, ship))).toEqual([PIECE.generator, null]);
    destroyComponent(world, ship, PIECE.generator);
    expect([chooseComponent(world, above, ship), isWorthGuns(world, ship)]).toEqual([PIECE.foreTurret, true]);
    for (const component of [2, 3, 4, 5]) destroyComponent(world, ship, component);
    expect(isWorthGuns(world, ship)).toBe(false);
  });

  test('a computer pilot takes the generator first, and then the hull', () => {
    const { world, ship, runUntil, lost } = scene();
    const pilot = spawn(world, { type: TYPE.fighter, pilot: 'ace', position: vec3(40_000, -30_000, 0) });
    pushOrder(world, pilot, fight(world, pilot, ship));
    expect(runUntil(() => ship.status.exploding, 30_000)).toBe(true);
    expect([lost().at(0), lost().at(-1)]).toEqual([PIECE.generator, PIECE.hull]);
  });
});

describe("a hull's end", () => {
  test('is credited at once, and burns from stern to bow before it splits', () => {
    const { ship, hit, run, eventsOf, lost } = scene();
    hit(0, 1001);
    expect([eventsOf('kill').length, ship.status.gone]).toEqual([1, false]);
    run(700);
    expect(eventsOf('fireball').map(({ position }) => Math.round(position[2]))).toEqual([-5000, 0, 5000, 0]);
    expect([eventsOf('parts-burst').length, lost(), ship.status.gone]).toEqual([5, [PIECE.hull], true]);
    expect(eventsOf('explosion')).toMatchObject([{ object: ship.slot, leavesWreck: true }]);
  });

  test('leaves two halves where they stood, which part, smoke and stop shots', () => {
    const { world, ship, hit, hold, run, runUntil, snapshot, eventsOf } = scene();
    hit(0, 1001);
    runUntil(() => ship.status.gone, 700);
    const halves = objectsOf(world).filter(({ status }) => status.wreck);
    expect(halves.map(({ type, body }) => [type, Math.round(body.position.z / 100)])).toEqual([
      [WARSHIP, 30],
      [STERN, -30],
    ]);
    hold('fire');
    run(400);
    const [bow, stern] = halves;
    expect(bow.body.position.z - stern.body.position.z).toBeGreaterThan(6400);
    expect(snapshot().burning[0]).toMatchObject({ slot: bow.slot, fires: [{ position: [0, 0, -3000] }] });
    expect(snapshot().shots.position.filter((value, at) => at % 3 === 1 && value > 2000)).toHaveLength(0);
    expect([snapshot().shots.count > 0, eventsOf('destroyed').length]).toEqual([true, 1]);
  });
});
