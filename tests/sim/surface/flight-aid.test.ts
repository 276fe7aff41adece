import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { readWeaponScripts } from '../../../assets/library/weapons.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { clearanceOf, placePod } from '../../../sim/surface/pod.ts';
import { SAFE_HEIGHT } from '../../../sim/surface/types.ts';
import { testGame } from '../../support/game.ts';
import { GLANCE_MS, keyPilot, REACTION_MS } from '../../support/key-pilot.ts';
import { moon } from './support.ts';

const CRATE_REACH = 3;

function tap({ set }, action) {
  set(action);
  set(action, 0);
}

describe('the flight aid', () => {
  test('lifts off, and keeps between the trees and the reach of a crate over hills at full speed', () => {
    const flight = moon({ fuel: 5000 }, { bare: false });
    tap(flight, 'hold-height');
    flight.set('pitch', -1);
    flight.frames(60);
    for (let frame = 0; frame < 700; frame++) {
      flight.frames();
      expect(clearanceOf(flight.pod)).toBeGreaterThan(SAFE_HEIGHT);
    }
    flight.set('pitch', 0);
    flight.frames(60);
    expect(flight.pod.position.z).toBeGreaterThan(150);
    expect(Math.hypot(flight.pod.velocity.x, flight.pod.velocity.z)).toBeLessThan(0.01);
    expect(clearanceOf(flight.pod)).toBeLessThan(CRATE_REACH);
    expect(flight.pod.fuel).toBeLessThan(4200);
  });

  test('lets the pod fall once it is turned off, and stays off for the next pod', () => {
    const flight = moon();
    tap(flight, 'hold-height');
    flight.frames(60);
    tap(flight, 'hold-height');
    flight.frames(100);
    expect(flight.all('life-lost')).toMatchObject([{ cause: 'hard-landing' }]);
    expect(flight.pod.grounded).toBe(true);
  });

  test.each([500, 1100, 1500])('lands on the pad from high up, under the gravity of %i points', (score) => {
    const flight = moon({ score });
    placePod(flight.pod, 4, 4, 12);
    tap(flight, 'set-down');
    for (let frame = 0; frame < 200 && !flight.pod.grounded; frame++) flight.frames();
    flight.frames();
    expect([flight.all('landed').length, flight.all('life-lost').length]).toEqual([1, 0]);
    expect(flight.snapshot().aid).toBeUndefined();
  });

  test('will not land where that would lose the pod', () => {
    const flight = moon();
    placePod(flight.pod, 4, 14, 3);
    tap(flight, 'set-down');
    flight.frames(200);
    expect(flight.snapshot()).toMatchObject({ aid: 'land', pod: { alive: true, grounded: false } });
  });

  test.each([1, 2, 3, 4, 5])('sets a downed pod down from its chute, with seed %i', (seed) => {
    const flight = moon({ downed: { dropZones: [[118, -114]] } }, { seed, downed: true, bare: false });
    tap(flight, 'set-down');
    flight.frames(300);
    expect([flight.all('set-down').length, flight.all('life-lost').length]).toEqual([1, 0]);
  });
});

const weapons = readWeaponScripts();
const ticksIn = (milliseconds) => (milliseconds * TICKS_PER_SECOND) / 1000;

function keyChanges(before, after) {
  const change = (control, isDown) => ({
    action: control.replace(/[+-]$/, ''),
    value: isDown ? (control.endsWith('-') ? -1 : 1) : 0,
  });
  return [
    ...before.filter((control) => !after.includes(control)).map((control) => change(control, false)),
    ...after.filter((control) => !before.includes(control)).map((control) => change(control, true)),
  ];
}

test.each([1, 2, 3, 4])(
  'a pilot on keys, a third of a second late, wins the proving ground by its advice, with seed %i',
  (seed) => {
    const { game, step } = testGame({ sortie: loadSortie('proving-ground'), weapons, seed });
    const decide = keyPilot();
    const due = new Map();
    let held = [];
    while (!game.ending && game.tick < 10 * 60 * TICKS_PER_SECOND) {
      if (game.tick % ticksIn(GLANCE_MS) === 0) {
        const wanted = decide(game.snapshot().surface);
        due.set(game.tick + ticksIn(REACTION_MS), keyChanges(held, wanted));
        held = wanted;
      }
      step(due.get(game.tick));
    }
    expect(game.ending).toBe('won');
  },
);
