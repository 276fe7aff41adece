import { expect, test } from 'vitest';
import { length } from '../../../sim/math/vector.ts';
import { explode } from '../../../sim/orders/explode.ts';
import { spawn, TYPE, testSpace } from '../../support/space.ts';

function blowUp(options: Parameters<typeof explode>[1], seed = 1) {
  const { world, run, eventsOf } = testSpace({ seed });
  const ship = spawn(world, { type: TYPE.sabre });
  ship.body.velocity.z = 300;
  explode(world, ship, options);
  const spin = length(ship.body.turnRate);
  run(500);
  expect(ship.status.gone).toBe(true);
  expect(eventsOf('destroyed')).toMatchObject([{ tick: 0, object: ship.slot }]);
  return { ...eventsOf('explosion')[0], spin };
}

test('a spin-out drifts on, spinning, for 200 to 399 ticks', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { tick, velocity, spin } = blowUp({ style: 'spin-out' }, seed);
    expect(tick).toBeGreaterThanOrEqual(200);
    expect(tick).toBeLessThan(400);
    expect(velocity[2]).toBe(300);
    expect(spin).toBeGreaterThan(0);
  }
});

test('a burst goes at once, at speed', () => {
  expect(blowUp({ style: 'burst' })).toMatchObject({ tick: 0, velocity: [0, 0, 300], spin: 0 });
});

test('a halt stops dead and goes at once', () => {
  expect(blowUp({ style: 'halt' })).toMatchObject({ tick: 0, velocity: [0, 0, 0] });
});

test('chance picks among the three styles, and a ship that may not spin halts instead', () => {
  const styles = (maySpin: boolean) =>
    new Set(Array.from({ length: 30 }, (_, seed) => blowUp({ maySpin }, seed).style));
  expect(styles(true)).toEqual(new Set(['spin-out', 'burst', 'halt']));
  expect(styles(false)).toEqual(new Set(['burst', 'halt']));
});
