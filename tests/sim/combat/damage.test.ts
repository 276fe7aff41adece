import { describe, expect, test } from 'vitest';
import { smokeLevel, strike } from '../../../sim/combat/damage.ts';
import { cruiseSpeedOf } from '../../../sim/flight/flight-model.ts';
import { add, vec3 } from '../../../sim/math/vector.ts';
import type { SpaceObject } from '../../../sim/world/space-object.ts';
import { Quadrant } from '../../../sim/world/types.ts';
import { FIGHTER_STATS, type SpaceOptions, spawn, TYPE, testSpace } from '../../support/space.ts';

const SIDES = { left: vec3(-1), right: vec3(1), fore: vec3(0, 0, 1), aft: vec3(0, 0, -1) };

function duel(options?: SpaceOptions) {
  const space = testSpace(options);
  const { world } = space;
  function shoot(ship: SpaceObject, side: keyof typeof SIDES, damage: number, by?: SpaceObject): void {
    const blow = { shieldDamage: damage, hullDamage: damage };
    strike(world, ship, add(vec3(), ship.body.position, SIDES[side]), blow, 'shot', by?.id ?? null);
  }
  const player = spawn(world, { type: TYPE.fighter, seat: 0 });
  return { ...space, shoot, player, enemy: spawn(world, { type: TYPE.sabre, position: vec3(0, 0, 9000) }) };
}

describe('shields and armour', () => {
  test.each(['left', 'right', 'fore', 'aft'] as const)(
    'a blow on the %s wears that shield alone, and flares it',
    (side) => {
      const { enemy, shoot, eventsOf } = duel();
      shoot(enemy, side, 9);
      expect(enemy.defences.shields).toEqual([59, 59, 59, 59].with(Quadrant[side], 50));
      expect(enemy.defences.armour).toEqual([59, 59, 59, 59]);
      expect(eventsOf('shield-hit')).toMatchObject([{ object: enemy.slot, quadrant: Quadrant[side] }]);
    },
  );

  test('what gets through a shield is scaled by hull damage over shield damage', () => {
    const { world, enemy } = duel();
    strike(world, enemy, vec3(), { shieldDamage: 79, hullDamage: 39.5 }, 'shot', null);
    expect(enemy.defences.shields[Quadrant.aft]).toBe(0);
    expect(enemy.defences.armour[Quadrant.aft]).toBeCloseTo(49);
  });

  test("a shield recharges over its type's seconds, and faster with the power", () => {
    const { player, run, press } = duel();
    player.defences.shields.fill(0);
    run(200);
    expect(player.defences.shields[0]).toBeCloseTo(59 * 0.2);
    press('power-to-shields');
    run(199);
    expect(player.defences.shields[0]).toBeCloseTo(59 * 0.5);
  });

  test('damage to the tail slows the engines, to the nose the guns, and any makes smoke', () => {
    const { enemy, shoot } = duel();
    expect(smokeLevel(enemy.defences)).toBe(0);
    shoot(enemy, 'aft', 59 + 29.5);
    expect(cruiseSpeedOf(enemy, FIGHTER_STATS)).toBeCloseTo(320 * 0.625);
    expect([enemy.defences.condition.guns, smokeLevel(enemy.defences)]).toEqual([1, 1]);
    shoot(enemy, 'fore', 59 + 58.99);
    expect(enemy.defences.condition.guns).toBeCloseTo(0.5);
    expect(smokeLevel(enemy.defences)).toBe(3);
  });

  test.each([
    ['easy', 0.375, 1.5],
    ['medium', 0.5, 1],
    ['hard', 0.75, 0.75],
  ] as const)(
    'on %s the player takes %d of a blow and an enemy %d, and armour that twice over',
    (difficulty, onPlayer, onEnemy) => {
      const { player, enemy, shoot } = duel({ difficulty });
      for (const [ship, factor] of [
        [player, onPlayer],
        [enemy, onEnemy],
      ] as const) {
        ship.defences.shields[Quadrant.aft] = 0;
        shoot(ship, 'fore', 16);
        shoot(ship, 'aft', 16);
        expect(59 - ship.defences.shields[Quadrant.fore]).toBeCloseTo(16 * factor);
        expect(59 - ship.defences.armour[Quadrant.aft]).toBeCloseTo(16 * factor * factor);
      }
    },
  );

  test('a quadrant with no shield and half its armour warns the player, every five seconds at most', () => {
    const { player, run, eventsOf } = duel();
    player.defences.armour[Quadrant.left] = 20;
    for (let tick = 0; tick < 600; tick++) {
      player.defences.shields[Quadrant.left] = 0;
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
    const { world, player, enemy, shoot, answer, eventsOf } = duel();
    shoot(enemy, 'aft', 200, player);
    shoot(enemy, 'aft', 200, player);
    answer();
    expect(eventsOf('destroyed')).toMatchObject([{ object: enemy.slot, by: 0 }]);
    expect(world.seats[0].kills).toBe(1);
  });

  test('is left for the layer above to answer, and no further blow cuts the time short', () => {
    const { world, enemy, shoot } = duel();
    shoot(enemy, 'aft', 59 + 100);
    shoot(enemy, 'aft', 5000);
    expect(world.incidents).toEqual([{ kind: 'armour-gone', object: enemy, blow: expect.closeTo(100) }]);
    expect(enemy.status.exploding).toBe(false);
  });

  test('never happens to an invulnerable ship, or to one that only a player can harm, but by the player', () => {
    const { player, enemy, shoot } = duel();
    enemy.defences.invulnerability = 'full';
    shoot(enemy, 'aft', 200, player);
    enemy.defences.invulnerability = 'player-can-hit';
    shoot(enemy, 'aft', 200);
    expect(enemy.status.doomed).toBe(false);
    shoot(enemy, 'aft', 200, player);
    expect(enemy.status.doomed).toBe(true);
  });
});
