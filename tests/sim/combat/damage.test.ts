import { describe, expect, test, vi } from 'vitest';
import { smokeLevel, strike } from '../../../sim/combat/damage.ts';
import { add, vec3 } from '../../../sim/math/vector.ts';
import type { SpaceObject } from '../../../sim/world/space-object.ts';
import { Quadrant } from '../../../sim/world/types.ts';
import { type SpaceOptions, TYPE, testSpace } from '../../support/space.ts';

const SIDES = { left: vec3(-1), right: vec3(1), fore: vec3(0, 0, 1), aft: vec3(0, 0, -1) };

function shoot(
  ship: SpaceObject,
  side: keyof typeof SIDES,
  damage: number,
  by: SpaceObject | null = null,
): void {
  strike(
    ship,
    add(vec3(), ship.position, SIDES[side]),
    { shieldDamage: damage, hullDamage: damage },
    'shot',
    by,
  );
}

function duel(options?: SpaceOptions) {
  const space = testSpace(options);
  const player = space.world.spawn({ type: TYPE.fighter, player: true });
  return { ...space, player, enemy: space.world.spawn({ type: TYPE.sabre, position: vec3(0, 0, 9000) }) };
}

describe('shields and armour', () => {
  test.each(['left', 'right', 'fore', 'aft'] as const)(
    'a blow on the %s wears that shield alone, and flares it',
    (side) => {
      const { enemy, eventsOf } = duel();
      shoot(enemy, side, 9);
      expect(enemy.shields).toEqual([59, 59, 59, 59].with(Quadrant[side], 50));
      expect(enemy.armour).toEqual([59, 59, 59, 59]);
      expect(eventsOf('shield-hit')).toMatchObject([{ object: enemy.slot, quadrant: Quadrant[side] }]);
    },
  );

  test('what gets through a shield is scaled by hull damage over shield damage', () => {
    const { enemy } = duel();
    strike(enemy, vec3(), { shieldDamage: 79, hullDamage: 39.5 }, 'shot', null);
    expect(enemy.shields[Quadrant.aft]).toBe(0);
    expect(enemy.armour[Quadrant.aft]).toBeCloseTo(49);
  });

  test("a shield recharges over its type's seconds, and faster with the power", () => {
    const { player, run, press } = duel();
    player.shields.fill(0);
    run(200);
    expect(player.shields[0]).toBeCloseTo(59 * 0.2);
    press('power-to-shields');
    run(199);
    expect(player.shields[0]).toBeCloseTo(59 * 0.5);
  });

  test('damage to the tail slows the engines, to the nose the guns, and any makes smoke', () => {
    const { enemy } = duel();
    expect(smokeLevel(enemy)).toBe(0);
    shoot(enemy, 'aft', 59 + 29.5);
    expect(enemy.cruiseSpeed).toBeCloseTo(320 * 0.625);
    expect([enemy.condition.guns, smokeLevel(enemy)]).toEqual([1, 1]);
    shoot(enemy, 'fore', 59 + 58.99);
    expect(enemy.condition.guns).toBeCloseTo(0.5);
    expect(smokeLevel(enemy)).toBe(3);
  });

  test.each([
    ['easy', 0.375, 1.5],
    ['medium', 0.5, 1],
    ['hard', 0.75, 0.75],
  ] as const)(
    'on %s the player takes %d of a blow and an enemy %d, and armour that twice over',
    (difficulty, onPlayer, onEnemy) => {
      const { player, enemy } = duel({ difficulty });
      for (const [ship, factor] of [
        [player, onPlayer],
        [enemy, onEnemy],
      ] as const) {
        ship.shields[Quadrant.aft] = 0;
        shoot(ship, 'fore', 16);
        shoot(ship, 'aft', 16);
        expect(59 - ship.shields[Quadrant.fore]).toBeCloseTo(16 * factor);
        expect(59 - ship.armour[Quadrant.aft]).toBeCloseTo(16 * factor * factor);
      }
    },
  );

  test('a quadrant with no shield and half its armour warns the player, every five seconds at most', () => {
    const { player, run, eventsOf } = duel();
    player.armour[Quadrant.left] = 20;
    for (let tick = 0; tick < 600; tick++) {
      player.shields[Quadrant.left] = 0;
      run(1);
    }
    expect(eventsOf('warning').map(({ tick, warning }) => [tick, warning])).toEqual([
      [0, 'armour-low'],
      [500, 'armour-low'],
    ]);
  });
});

describe('armour running out', () => {
  test('destroys a ship once, and credits the player who struck it', () => {
    const { world, player, enemy, eventsOf } = duel();
    shoot(enemy, 'aft', 200, player);
    shoot(enemy, 'aft', 200, player);
    expect(eventsOf('destroyed')).toMatchObject([{ object: enemy.slot, by: 0 }]);
    expect(world.player.kills).toBe(1);
  });

  test('lets the mission doom the ship instead, and no further blow cuts its time short', () => {
    const armourGone = vi.fn(() => true);
    const { enemy } = duel({ rules: { armourGone } });
    shoot(enemy, 'aft', 59 + 100);
    shoot(enemy, 'aft', 5000);
    expect(armourGone.mock.calls).toEqual([[enemy, expect.closeTo(100)]]);
    expect(enemy.exploding).toBe(false);
  });

  test('never happens to an invulnerable ship, or to one that only a player can harm, but by the player', () => {
    const { player, enemy } = duel();
    enemy.invulnerability = 'full';
    shoot(enemy, 'aft', 200, player);
    enemy.invulnerability = 'player-can-hit';
    shoot(enemy, 'aft', 200);
    expect(enemy.exploding).toBe(false);
    shoot(enemy, 'aft', 200, player);
    expect(enemy.exploding).toBe(true);
  });
});
