import { describe, expect, test } from 'vitest';
import { Random } from '../../../sim/math/random.ts';
import { currentOrder } from '../../../sim/orders/stack.ts';
import { speedOf } from '../../../sim/world/body.ts';
import { spawnObject } from '../../../sim/world/spawn.ts';
import { Side } from '../../../sim/world/types.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { boxData, fighter, TYPE } from '../../support/space.ts';

const refusals = ({ eventsOf }) => eventsOf('eject-refused').map(({ reason }) => reason);
const withWingman = (more = {}) =>
  testGame({
    sortie: sortieWith({
      flights: { wing: { type: 0, wing: true, at: [9000, 0, 0], callsigns: ['Viper'], ...more } },
    }),
  });

describe('EJECT', () => {
  test('switches to view 7 of the ship, locked, and pushes Eject', () => {
    const { press, mission, player } = testGame();
    press('view-chase');
    press('eject');
    press('view-cockpit');
    expect(mission().view).toMatchObject({ view: 7, subject: 0, since: 1, locked: true });
    expect(currentOrder(player).name).toBe('eject');
  });

  test('acts once a press', () => {
    const flown = testGame();
    flown.step([{ action: 'eject', value: 1 }]);
    flown.run(50);
    expect(flown.eventsOf('ejected')).toHaveLength(1);
    expect(refusals(flown)).toEqual([]);
  });

  test('uncloaks the ship', () => {
    const { press, player } = testGame();
    press('cloak');
    expect(player.cloak.wanted).toBe(true);
    press('eject');
    expect(player.cloak.wanted).toBe(false);
  });

  test("posts the ship's Destroyed event as it begins", () => {
    const { run, press, ticksOf } = testGame();
    run(7);
    press('eject');
    run(400);
    expect(ticksOf('destroyed')).toEqual([7]);
  });

  test('is refused in the Kamov', () => {
    const flown = testGame({ ship: TYPE.kamov });
    flown.press('eject');
    expect(refusals(flown)).toEqual(['kamov']);
  });

  test('is refused where the mission has disabled it, until it enables it again', () => {
    const triggers = [{ do: [{ DisableEject: true }] }, { when: { Time: 1 }, do: [{ DisableEject: false }] }];
    const flown = testGame({ sortie: sortieWith({ triggers }) });
    flown.press('eject');
    flown.run(100);
    flown.press('eject');
    expect([refusals(flown), flown.ticksOf('ejected')]).toEqual([['disabled'], [101]]);
  });

  test('is refused under any order but Player Control and Eject Player', () => {
    const flown = testGame();
    flown.press('eject');
    flown.press('eject');
    expect(refusals(flown)).toEqual(['not-flying']);
  });

  test("is refused once the mission's ending is settled", () => {
    const flown = testGame({ sortie: sortieWith({ triggers: [{ do: [{ EndMission: 'won' }] }] }) });
    flown.press('eject');
    expect(refusals(flown)).toEqual(['mission-over']);
  });

  test('is refused in a ship with no cockpit', () => {
    const flown = testGame({ ship: TYPE.nanny });
    flown.press('eject');
    expect(refusals(flown)).toEqual(['no-cockpit']);
  });

  test('works while the ship waits to blow up, though that has marked it ejected', () => {
    const { finishOff, player, run, press, runToEnd, game } = testGame({ odds: [1, 0, 0] });
    finishOff(player);
    run(399);
    expect(player.status.ejected).toBe(true);
    press('eject');
    runToEnd();
    expect(game.report()).toMatchObject({ ending: 'rescued', ejectedAt: 399 });
  });
});

describe('Eject Player', () => {
  test('comes as the armour runs out, and the ship drifts unpowered', () => {
    const { finishOff, player, press, run } = testGame();
    press('full-throttle');
    run(100);
    finishOff(player);
    const speed = speedOf(player.body);
    press('zero-throttle');
    run(300);
    expect(currentOrder(player).name).toBe('eject-player');
    expect(speed).toBeGreaterThan(100);
    expect(speedOf(player.body)).toBe(speed);
  });

  test('lasts 400 to 599 ticks, and then the ship explodes without spinning out', () => {
    const sortie = sortieWith({});
    const fuses = [0, 199, 200].map((roll) => {
      const { finishOff, player, world, runUntil, eventsOf } = testGame({ sortie });
      let seed = 0;
      while (new Random(seed).next() !== roll) seed++;
      world.random.state.value = seed;
      finishOff(player);
      runUntil(() => player.status.exploding);
      const [{ tick, stageName }] = eventsOf('order', { order: 'explode' });
      expect(stageName).not.toBe('spin-out');
      return tick;
    });
    expect(fuses).toEqual([400, 599, 400]);
  });

  test('lights the eject marker, and the cockpit glows red until the mission ends', () => {
    const { finishOff, player, mission, press, runToEnd } = testGame();
    expect(mission()).toMatchObject({ ejectMarker: false, redCockpit: false });
    finishOff(player);
    expect(mission()).toMatchObject({ ejectMarker: true, redCockpit: true });
    press('eject');
    runToEnd();
    expect(mission().redCockpit).toBe(true);
  });

  test('has Moose call the pilot to eject, with one of ejt_001 to ejt_008', () => {
    const sortie = sortieWith({});
    const lines = Array.from({ length: 60 }, (_, seed) => {
      const { finishOff, player, step, eventsOf } = testGame({ sortie, seed });
      finishOff(player);
      step();
      return eventsOf('radio')[0].line;
    });
    expect([...new Set(lines)].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((take) => `ejt_00${take}`));
  });

  test.each([
    ['a blow of 1000', 0, 1000, 'eject-player'],
    ['a blow over 1000', 0, 1001, 'explode'],
    ['any blow in the Kamov', TYPE.kamov, 10, 'explode'],
  ])('after %s the order is as the original gives it', (_, ship, blow, order) => {
    const { finishOff, player } = testGame({ ship });
    finishOff(player, { blow });
    expect(currentOrder(player).name).toBe(order);
  });
});

describe('Eject Spin', () => {
  test.each([
    [39, 'eject-spin'],
    [40, 'explode'],
  ])("a ship of the player's wing whose roll is %i gets %s", (roll, order) => {
    const { finishOff, flight } = withWingman();
    const [ship] = flight('wing');
    ship.crew.ejectRoll = roll;
    finishOff(ship);
    expect(currentOrder(ship).name).toBe(order);
  });

  test.each([
    [true, 'eject-spin'],
    [false, 'explode'],
  ])('outside the wing only a ship told to eject does (told: %s)', (ejects, order) => {
    const { finishOff, flight } = withWingman({ wing: false, ejects });
    const [ship] = flight('wing');
    ship.crew.ejectRoll = 0;
    finishOff(ship);
    expect(currentOrder(ship).name).toBe(order);
  });

  test('marks the ship unpowered and ejected, and turns it by up to 0.1 about each axis, the roll drawn first', () => {
    const { finishOff, flight, world } = withWingman({ ejects: true });
    const [ship] = flight('wing');
    const twin = new Random(world.random.state.value);
    finishOff(ship);
    expect(ship).toMatchObject({ body: { unpowered: true }, status: { ejected: true } });
    expect(ship.body.turnRate).toEqual({ z: twin.spread(0.1), y: twin.spread(0.1), x: twin.spread(0.1) });
  });

  test('posts Destroyed as it begins, and 200 ticks on gives way to Eject', () => {
    const { finishOff, flight, run, ticksOf } = withWingman({ ejects: true });
    run(10);
    finishOff(flight('wing')[0]);
    run(300);
    expect([ticksOf('destroyed'), ticksOf('order', { order: 'eject', stage: 0 })]).toEqual([[10], [210]]);
    expect(flight('wing')[0].status.ejected).toBe(true);
  });

  test("leaves a pod that nothing but a player's ship can harm", () => {
    const { finishOff, flight, run, world, player } = withWingman({ ejects: true });
    const [pod] = flight('wing');
    finishOff(pod);
    run(301);
    finishOff(pod, { by: spawnObject(world, { type: TYPE.sabre, position: { x: 0, y: 90_000, z: 0 } }) });
    expect(pod.status.exploding).toBe(false);
    finishOff(pod, { by: player });
    expect(pod.status.exploding).toBe(true);
  });

  test('has the pilot of a wingman say that it is ejecting, in its own voice', () => {
    const { finishOff, flight, run, eventsOf } = withWingman({ ejects: true });
    finishOff(flight('wing')[0]);
    run(201);
    expect(eventsOf('radio')).toMatchObject([{ line: 'vipejt_001', tick: 200 }]);
  });

  test('is not for a ship with no cockpit, which explodes', () => {
    const bare = fighter(5, Side.friendly);
    bare.model.parts.pop();
    const flights = { bare: { type: 5, ejects: true, at: [9000, 0, 0] } };
    const { finishOff, flight } = testGame({ data: boxData([bare]), sortie: sortieWith({ flights }) });
    const [ship] = flight('bare');
    finishOff(ship);
    expect(ship.status.exploding).toBe(true);
  });
});
