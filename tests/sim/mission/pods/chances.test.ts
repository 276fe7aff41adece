import { expect, test } from 'vitest';
import { loadSortie } from '../../../../assets/library/sorties.ts';
import { installedData, testGame } from '../../../support/game.ts';
import { antanovAt, ejected, huntersAt, nannyAt, podGame, wingAt } from './support.ts';
import { calibrate } from './trials.ts';

test('the chances shown before the pull come true about as often as they say', () => {
  const { bands, brier, baseline } = calibrate(100);
  for (const { said, happened } of bands) expect(Math.abs(said - happened)).toBeLessThan(0.15);
  // Against a forecast that knows only how often each fate came in all.
  expect(brier).toBeLessThan(baseline / 2);
});

test('where nobody is there, they are the odds', () => {
  expect(podGame({ odds: [50, 30, 20] }).mission().chances).toEqual({
    rescued: 50,
    captured: 30,
    killed: 20,
  });
});

test('a wing that holds its place is no help until it is called', () => {
  const flights = {
    nanny: nannyAt([0, 0, 200_000]),
    hunters: huntersAt([40_000, 0, 0]),
    wing: wingAt([-8000, 0, 0]),
  };
  const flown = ejected({ flights });
  expect(flown.mission().chances.killed).toBeGreaterThan(90);
  flown.press('cover-me');
  flown.run(100);
  expect(flown.mission().chances.rescued).toBeGreaterThan(90);
});

test('a ship that is jumping in counts from where it will arrive', () => {
  const flights = { nanny: nannyAt([0, 0, 100_000]), antanov: antanovAt([200_000, 0, 0], { jumpIn: true }) };
  const flown = podGame({ flights });
  flown.run(100);
  expect(flown.mission().chances.rescued).toBe(100);
});

test('a rolled fate shows none', () => {
  expect(podGame({ fate: 'rolled' }).mission().chances).toBeUndefined();
});

test('in the pod, the time shown for a ship is about what it takes, and the beacon shortens it', () => {
  const timed = (keys) => {
    const flown = ejected({ flights: { nanny: nannyAt([0, 0, 150_000]) } });
    for (const key of keys) flown.press(key);
    const [{ seconds }] = flown.mission().pod.contenders;
    const from = flown.game.tick;
    flown.runUntil(() => flown.player.status.claimedBy !== null);
    expect(Math.abs((flown.game.tick - from) / 100 - seconds)).toBeLessThan(2);
    return seconds;
  };
  expect(timed(['beacon'])).toBeLessThan(timed([]) - 15);
});

test('looking at the chances changes nothing, even in a great battle', () => {
  const flown = ejected({
    odds: [1, 1, 1],
    melee: { ships: 200, friendly: ['predator'], hostile: ['sabre'] },
  });
  const before = flown.game.hash();
  flown.mission();
  expect(flown.game.hash()).toBe(before);
});

test('Adrift shows that a beacon with no cover is fatal, and it is', () => {
  const { game, press, run, runUntil, mission, eventsOf } = testGame({
    sortie: loadSortie('adrift'),
    data: installedData(),
  });
  press('eject');
  run(300);
  press('beacon');
  runUntil(() => eventsOf('pod', { news: 'hunted' }).length > 0, 5000);
  expect(mission().chances.killed).toBeGreaterThan(50);
  runUntil(() => game.ending, 20_000);
  expect(game.ending).toBe('killed');
});
