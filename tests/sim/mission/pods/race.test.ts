import { describe, expect, test } from 'vitest';
import {
  antanovAt,
  ejected,
  fateAfter,
  huntersAt,
  nannyAt,
  POD_READY,
  podGame,
  SEEDS,
  tally,
  wingAt,
} from './support.ts';

/** Each seed puts the ship somewhere else near the pilot. */
const BESIDE = { scatter: 9000 };

describe('over 40 seeds', () => {
  test('ejecting beside an unopposed nanny ship always ends in rescue, whatever the odds', () => {
    const flights = { nanny: nannyAt([0, 4000, 16_000], BESIDE) };
    expect(tally({ odds: [0, 50, 50], flights })).toEqual({ rescued: 40, captured: 0, killed: 0 });
  });

  test('ejecting beside an unopposed Antanov always ends in capture, whatever the odds', () => {
    const flights = { antanov: antanovAt([0, 4000, 16_000], BESIDE) };
    expect(tally({ odds: [100, 0, 0], flights })).toEqual({ rescued: 0, captured: 40, killed: 0 });
  });

  describe('in a contested place', () => {
    const flights = {
      nanny: nannyAt([0, 0, 105_000], { scatter: 25_000 }),
      hunters: huntersAt([45_000, 0, -10_000], 1),
      wing: wingAt([-8000, 0, -4000], 1),
    };

    test('the beacon, and cover from the wing, each save pilots who would otherwise die', () => {
      const waiting = tally({ flights });
      expect(waiting.killed).toBeGreaterThan(20);
      expect(tally({ flights }, ['beacon']).rescued).toBeGreaterThan(waiting.rescued + 15);
      expect(tally({ flights }, ['cover-me']).rescued).toBeGreaterThan(waiting.rescued + 15);
    });

    test('the beacon also calls an Antanov that would not have known', () => {
      const flights = {
        nanny: nannyAt([0, 0, 100_000]),
        antanov: antanovAt([85_000, 0, 0], { scatter: 20_000 }),
      };
      expect(tally({ flights }).captured).toBe(0);
      expect(tally({ flights }, ['beacon']).captured).toBeGreaterThan(10);
    });
  });
});

test('the nearer ship wins the race, whichever stands first in the file', () => {
  const race = (nanny, antanov) =>
    fateAfter({ flights: { nanny: nannyAt([0, 0, nanny]), antanov: antanovAt([antanov, 0, 0]) } }, 1);
  expect([race(35_000, 55_000), race(55_000, 35_000)]).toEqual(['rescued', 'captured']);
});

test('a ship with Find Scoop Up has to race too, and one told to ignore pods stays out of it', () => {
  const far = antanovAt([58_000, 0, 0], { order: { scoop: 'anyone' } });
  expect(fateAfter({ flights: { far, nanny: nannyAt([0, 0, 30_000]) } }, 1)).toBe('rescued');
  const idle = antanovAt([15_000, 0, 0], { pods: 'ignore' });
  expect(fateAfter({ flights: { idle, nanny: nannyAt([0, 0, 50_000]) } }, 1)).toBe('rescued');
});

test('running dark hides a pod only if it also moves', () => {
  const flights = { hunters: huntersAt([55_000, 0, 0]), nanny: nannyAt([0, 0, 130_000]) };
  const hide = (gasTicks) => {
    const flown = ejected({ flights });
    flown.press('run-dark');
    flown.hold('thrust');
    flown.run(gasTicks);
    flown.hold('thrust', 0);
    flown.runUntil(() => flown.seat.fate);
    return flown.seat.fate;
  };
  expect([hide(0), hide(1000)]).toEqual(['killed', 'rescued']);
});

test('about three enemy fighters in ten hunt pods unless the sortie says', () => {
  const sabres = { type: 'sabre', at: [30_000, 0, 0], order: { hold: true } };
  const hunted = SEEDS.filter((seed) =>
    ejected({ flights: { sabres } }, { seed }).newsOf().includes('hunted'),
  );
  expect(hunted.length).toBeGreaterThan(5);
  expect(hunted.length).toBeLessThan(20);
});

describe('where nobody is there to come', () => {
  test.each([
    [[1, 0, 0], 'rescued'],
    [[0, 1, 0], 'captured'],
    [[0, 0, 1], 'killed'],
    [[0, 0, 0], 'rescued'],
    [[-5, 3, 0], 'captured'],
  ])('ships jump in as the odds %j say, and the pilot is %s', (odds, fate) => {
    const flown = ejected({ odds });
    flown.runToEnd();
    expect(flown.eventsOf('jumped-in').length).toBeGreaterThan(0);
    expect(flown.game.ending).toBe(fate);
    expect(flown.ticksOf('fate', { fate })).toHaveLength(1);
  });

  test('the likelier fate mostly comes sooner', () => {
    const first = SEEDS.map(
      (seed) => ejected({ odds: [80, 20, 0] }, { seed }).game.state.mission.pods.callIns[0].fate,
    );
    expect(first.filter((fate) => fate === 'rescued').length).toBeGreaterThan(26);
    expect(first).toContain('captured');
  });

  test('they leave again once the pod is picked up', () => {
    const wing = { ...wingAt([9000, 0, 0], 1), ejects: true };
    const flown = podGame({ flights: { wing } });
    flown.finishOff(flown.flight('wing')[0]);
    flown.runUntil(() => flown.eventsOf('jumped-out').length > 0);
    flown.run(10);
    expect(flown.world.state.objects.filter(Boolean)).toEqual([flown.player]);
  });
});

test('a rolled fate is the default, and the setup overrides the sortie either way', () => {
  const isPlayed = (fate, setup) => {
    const flown = podGame({ fate }, setup);
    flown.press('eject');
    flown.run(POD_READY);
    return flown.pod() !== null;
  };
  expect(isPlayed(undefined, {})).toBe(false);
  expect(isPlayed(undefined, { fate: 'played' })).toBe(true);
  expect(isPlayed('played', { fate: 'rolled' })).toBe(false);
});
