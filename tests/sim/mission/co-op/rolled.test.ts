import { describe, expect, test } from 'vitest';
import { acknowledge } from '../../../../sim/acknowledge.ts';
import { pullEject } from '../../../../sim/mission/ejection.ts';
import { currentOrder } from '../../../../sim/orders/stack.ts';
import { SnapshotFlag } from '../../../../sim/world/snapshot.ts';
import { LONGEST_SYNC_TICKS } from '../../../../sim/world/sync.ts';
import { networkGame, tap, vacate } from './support.ts';

const ROLLED = { fate: 'rolled' };

test('the EJECT key is refused, even in a ship that is about to blow up', () => {
  const { step, eventsOf, finishOff, player } = networkGame({}, ROLLED);
  step(tap(1, 'eject'));
  finishOff(player);
  step(tap(0, 'eject'));
  expect(eventsOf('eject-refused').map(({ seat, reason }) => [seat, reason])).toEqual([
    [1, 'multiplayer'],
    [0, 'multiplayer'],
  ]);
  expect(eventsOf('ejected')).toEqual([]);
});

test.each([
  ['two seats at one computer', { ...ROLLED, network: false }],
  ['a network game whose fates are played', {}],
])('the key works for %s', (_name, setup) => {
  const { step, eventsOf } = networkGame({}, setup);
  step(tap(1, 'eject'));
  expect(eventsOf('ejected')).toMatchObject([{ object: 1 }]);
});

describe('a player whom a script ejects', () => {
  function ejected() {
    const flown = networkGame({}, { ...ROLLED, odds: [0, 1, 0] });
    pullEject(flown.game.mission, flown.seats[0]);
    return flown;
  }

  test('has an Eject order that ends at once, with no call and no pickup', () => {
    const { run, eventsOf, player, seats } = ejected();
    expect(player.orders.map(({ name }) => name)).not.toContain('eject');
    run(900);
    expect(eventsOf('order', { order: 'eject' }).map(({ stageName }) => stageName)).toEqual(['clearing']);
    expect(eventsOf('radio', { seat: 0 }).map(({ line }) => line)).toEqual([
      expect.stringMatching(/^antpkup/),
    ]);
    expect([seats[0].cutawayShip, eventsOf('seat-end')]).toMatchObject([
      null,
      [{ seat: 0, ending: 'captured' }],
    ]);
  });

  test('has a pod that is disabled once it is clear', () => {
    const { run, player, seen } = ejected();
    run(100);
    expect(player.status.disabled).toBe(false);
    run(1);
    expect(player.status.disabled).toBe(true);
    expect(seen(1).space.objects.flags[0] & SnapshotFlag.hidden).toBeTruthy();
  });
});

describe('Scoop Up', () => {
  /** A nanny ship has come to rest before a wingman's pod, and is about to make its beams. */
  function atTheBeams(setup = ROLLED) {
    const flights = {
      pilot: { type: 'predator', ejects: true, at: [0, 60_000, 0], order: { hold: true } },
      nanny: { type: 'nanny', at: [0, 60_000, -12_000], order: { scoop: 'pilot' } },
    };
    const flown = networkGame({ flights }, { seats: 3, ...setup });
    const [[pod], [nanny]] = [flown.flight('pilot'), flown.flight('nanny')];
    const stage = () => currentOrder(nanny).stage;
    const answer = (seat) => flown.step(acknowledge(flown.seen(seat)).map((input) => ({ ...input, seat })));
    flown.step(vacate(2));
    flown.finishOff(pod);
    flown.runUntil(() => stage() === 'open');
    return { ...flown, pod, nanny, stage, answer };
  }

  test('waits for every player, and for no vacant seat, before its beams and before the pod leaves', () => {
    const { run, runUntil, stage, answer, seen, pod } = atTheBeams();
    run(50);
    answer(0);
    expect([stage(), seen(0).mission.tractors, acknowledge(seen(0))]).toEqual(['open', [], []]);
    answer(1);
    expect(stage()).toBe('lock');
    runUntil(() => stage() === 'aboard');
    run(50);
    answer(1);
    expect(pod.status.gone).toBe(false);
    answer(0);
    expect(pod.status.gone).toBe(true);
  });

  test('goes on without a window that stays silent', () => {
    const { runUntil, stage, ticksOf } = atTheBeams();
    runUntil(() => stage() === 'lock');
    const [[open], [lock]] = ['open', 'lock'].map((stageName) => ticksOf('order', { stageName }));
    expect(lock - open).toBe(LONGEST_SYNC_TICKS);
  });

  test('waits for nobody, and flags nothing, at one computer', () => {
    const { step, stage, seen } = atTheBeams({ ...ROLLED, network: false });
    step();
    expect([stage(), seen(0).space.unpredicted, acknowledge(seen(0))]).toEqual(['lock', undefined, []]);
  });

  test('flags the ship throughout and the pod from the pull, alike for every seat', () => {
    const { runUntil, stage, seen, pod, nanny } = atTheBeams();
    const flagged = () => [0, 1].map((seat) => seen(seat).space.unpredicted);
    expect(flagged()).toEqual([[nanny.slot], [nanny.slot]]);
    runUntil(() => stage() === 'pull');
    expect(flagged()).toEqual(Array(2).fill([nanny.slot, pod.slot]));
    runUntil(() => pod.status.gone);
    expect(flagged()).toEqual([undefined, undefined]);
  });
});
