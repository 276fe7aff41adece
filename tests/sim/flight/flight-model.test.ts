import { describe, expect, test } from 'vitest';
import { cruiseSpeedOf } from '../../../sim/flight/flight-model.ts';
import { facing, steerAt } from '../../../sim/flight/steering.ts';
import { length, set, vec3 } from '../../../sim/math/vector.ts';
import { speedOf } from '../../../sim/world/body.ts';
import { designOf } from '../../../sim/world/world.ts';
import { FIGHTER_STATS, spawn, TYPE, testSpace } from '../../support/space.ts';

function inFlight() {
  const space = testSpace();
  return { ...space, ship: spawn(space.world, { type: TYPE.fighter, seat: 0 }) };
}

describe('the flight model', () => {
  test('objects move on every fourth tick, 25 times a second', () => {
    const { world, run } = testSpace();
    const ship = spawn(world, { type: TYPE.fighter });
    ship.body.motion = 'none';
    ship.body.velocity.z = 1;
    const places = [1, 1, 1, 1, 1, 95].map((ticks) => {
      run(ticks);
      return ship.body.position.z;
    });
    expect(places).toEqual([1, 1, 1, 1, 2, 25]);
  });

  test('the square of the speed settles toward that of the top speed through the inertia', () => {
    const { ship, press, run } = inFlight();
    press('full-throttle');
    expect(speedOf(ship.body)).toBeCloseTo(320 * Math.sqrt(0.1));
    run(600);
    expect(speedOf(ship.body)).toBeCloseTo(320);
  });

  test('the afterburner doubles the speed and burns a second of fuel a second, until it is dry', () => {
    const { ship, hold, run, eventsOf } = inFlight();
    ship.helm.fuel = 5 * 25;
    hold('afterburner');
    run(496);
    expect(speedOf(ship.body)).toBeCloseTo(640, 1);
    expect(ship.helm.fuel).toBe(1);
    run(800);
    expect(speedOf(ship.body)).toBeLessThan(1);
    expect(eventsOf('warning').map((event) => event.warning)).toEqual(['no-fuel']);
  });

  test('reverse thrust backs the ship up', () => {
    const { ship, hold, run } = inFlight();
    hold('reverse-thrust');
    run(600);
    expect(ship.body.velocity.z).toBeCloseTo(-320);
  });

  test('strafing slides the ship at a quarter of its speed', () => {
    const { ship, hold, run } = inFlight();
    hold('strafe', 1);
    run(600);
    expect(ship.body.velocity.x).toBeCloseTo(80);
  });

  test('a ship at rest turns a third as fast as one at full throttle', () => {
    const { ship, hold, run, press } = inFlight();
    hold('pitch', 1);
    run(600);
    expect(ship.body.turnRate.x).toBeCloseTo(0.03);
    press('full-throttle');
    run(600);
    expect(ship.body.turnRate.x).toBeCloseTo(0.09);
  });

  test('pitch raises the nose, and yaw turns it right and banks into the turn', () => {
    const { ship, hold, run } = inFlight();
    hold('pitch', 1);
    hold('yaw', 1);
    run(40);
    expect(ship.body.orientation[5]).toBeLessThan(0);
    expect(ship.body.orientation[2]).toBeGreaterThan(0);
    expect(ship.helm.stick.z).toBe(0.5);
  });

  test('a tap on a key moves the stick a little, and it centres at once', () => {
    const { ship, hold, run } = inFlight();
    hold('pitch', 1);
    run(5);
    expect(ship.helm.stick.x).toBeCloseTo(0.3);
    hold('pitch', 0);
    run(1);
    expect(ship.helm.stick.x).toBe(0);
  });

  test('the throttle keys move a lever that stays where it is left', () => {
    const { ship, hold, run } = inFlight();
    hold('thrust');
    run(40);
    hold('thrust', 0);
    run(100);
    expect(ship.helm.throttle).toBeCloseTo(0.5);
  });

  test.each([
    ['brake', 0.97],
    ['drift', 0.99],
  ] as const)('under the motion %s an object keeps %d of its velocity each move', (motion, kept) => {
    const { ship, run } = inFlight();
    ship.body.motion = motion;
    ship.body.velocity.x = 100;
    run(4);
    expect(ship.body.velocity.x).toBeCloseTo(100 * kept);
  });

  test('an unpowered ship coasts and tumbles, and a frozen one stays put', () => {
    const { ship, run } = inFlight();
    ship.body.unpowered = true;
    ship.body.velocity.x = 100;
    ship.body.turnRate.y = 0.1;
    run(8);
    expect(ship.body.position.x).toBe(200);
    expect(ship.body.orientation[2]).toBeCloseTo(Math.sin(0.2));
    ship.body.frozen = true;
    run(8);
    expect(ship.body.position.x).toBe(200);
  });

  test("matching speed follows the target's, and gives the throttle back when switched off", () => {
    const { world, ship, press, run } = inFlight();
    const enemy = spawn(world, { type: TYPE.sabre, position: vec3(0, 0, 9000) });
    enemy.helm.throttle = 0.5;
    press('nearest-enemy');
    press('match-speed');
    run(800);
    expect(speedOf(ship.body)).toBeCloseTo(160, 0);
    press('match-speed');
    expect(ship.helm.throttle).toBe(0);
  });

  test('full power to one system gives it half as much again, and halves the other two', () => {
    const { ship, press } = inFlight();
    press('power-to-engines');
    expect(ship.helm.power).toEqual({ engines: 1.5, guns: 0.5, shields: 0.5 });
    expect(cruiseSpeedOf(ship, FIGHTER_STATS)).toBe(480);
    press('equalize-power');
    expect(cruiseSpeedOf(ship, FIGHTER_STATS)).toBeCloseTo(320);
  });
});

describe('steering', () => {
  const points = [
    vec3(0, 0, -1e7),
    vec3(1e7, 0, 0),
    vec3(0, 1e7, 0),
    vec3(-1e7, -1e7, 1e7),
    vec3(0, 1e7, -1e7),
  ];

  test.each([TYPE.fighter, TYPE.nanny])(
    'type %d comes to rest on any point, even from a standstill',
    (type) => {
      for (const point of points) {
        const { world, run } = testSpace();
        const ship = spawn(world, { type });
        for (let move = 0; move < 700; move++) {
          steerAt(ship, designOf(world, ship), point);
          run(4);
        }
        expect(facing(ship.body, point)).toBeGreaterThan(0.9999);
        expect(length(ship.helm.stick)).toBeLessThan(0.025);
      }
    },
  );

  test('a fighter banks toward a point abeam, and a large ship turns flat', () => {
    const { world } = testSpace();
    const [banking, flat] = [TYPE.fighter, TYPE.nanny].map((type) => spawn(world, { type }));
    for (const ship of [banking, flat]) steerAt(ship, designOf(world, ship), set(vec3(), 1000, 0, 1));
    expect(banking.helm.stick).toEqual(vec3(0, 0, 1));
    expect([flat.helm.stick.y, flat.helm.stick.z]).toEqual([1, 0]);
  });
});
