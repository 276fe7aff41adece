import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { tap } from '../../../sim/actions.ts';
import { strike } from '../../../sim/combat/damage.ts';
import { setTarget } from '../../../sim/combat/targeting.ts';
import { distance, set } from '../../../sim/math/vector.ts';
import { Side } from '../../../sim/world/types.ts';
import { installedData, sortieWith, testGame } from '../../support/game.ts';

const BLOW = { shieldDamage: 500, hullDamage: 500 };
const { friendly, hostile } = Side;

function match(deathmatch = {}, setup = {}) {
  const flown = testGame({ sortie: sortieWith({ deathmatch }), seats: 4, ...setup });
  const { game, world, step, runUntil } = flown;
  const ship = (seat) => world.state.objects[seat];
  const pressAs = (seat, action) => step(tap(action).map((input) => ({ ...input, seat })));
  return {
    ...flown,
    ship,
    pressAs,
    shootDown(victim, by) {
      const { body, defences } = ship(victim);
      defences.shields.fill(0);
      strike(world, ship(victim), body.position, BLOW, 'shot', by === null ? null : ship(by).id);
      step();
    },
    awaitShip(seat) {
      const lost = ship(seat);
      runUntil(() => ship(seat) && ship(seat) !== lost);
    },
    scores: () => game.state.mission.deathmatch.contestants.map(({ score }) => score),
    endings: () => game.mission.seats.map(({ number }) => game.report(number).ending),
  };
}

test('each seat sees itself and its team as friends, and the rest as enemies', () => {
  const sidesFor = ({ game }, seat) => [...game.snapshot(seat).space.objects.side];
  expect(sidesFor(match(), 2)).toEqual([hostile, hostile, friendly, hostile]);
  const teams = match({ teams: true });
  expect(sidesFor(teams, 1)).toEqual([hostile, friendly, hostile, friendly]);
  teams.pressAs(1, 'nearest-enemy');
  expect(teams.game.snapshot(1).space.player).toMatchObject({ side: friendly, target: { side: hostile } });
});

describe('a lost ship', () => {
  test('is a whole kill if its pilot stays in it, and the next comes in whole and clear of enemies', () => {
    const { game, ship, shootDown, awaitShip, scores } = match();
    shootDown(1, 0);
    expect(scores()).toEqual([0.5, 0, 0, 0]);
    awaitShip(1);
    expect(scores()).toEqual([1, 0, 0, 0]);
    for (const enemy of [0, 2, 3])
      expect(distance(ship(1).body.position, ship(enemy).body.position)).toBeGreaterThan(50_000);
    expect(game.snapshot(1)).toMatchObject({
      mission: { outcome: null, redCockpit: false, view: { locked: false } },
      space: { player: { armour: [1, 1, 1, 1] } },
    });
  });

  test('is half a kill if the pod is fetched', () => {
    const { game, shootDown, pressAs, awaitShip, scores, ticksOf } = match();
    shootDown(1, 0);
    pressAs(1, 'eject');
    expect(game.snapshot(1).mission.deathmatch.fetchedIn).toBe(8);
    awaitShip(1);
    expect(ticksOf('pod-fetched')).toEqual([ticksOf('ejected')[0] + 800]);
    expect(scores()).toEqual([0.5, 0, 0, 0]);
  });

  test('leaves the other half to whoever shoots the pod, once it is clear', () => {
    const { shootDown, pressAs, run, awaitShip, scores } = match();
    shootDown(1, 0);
    pressAs(1, 'eject');
    run(200);
    shootDown(1, 3);
    run(100);
    shootDown(1, 2);
    awaitShip(1);
    expect(scores()).toEqual([0.5, 0, 0.5, 0]);
  });

  test('is a whole kill where the host has picked rolled fates, since EJECT is refused', () => {
    const { shootDown, pressAs, awaitShip, scores, eventsOf } = match({}, { network: true, fate: 'rolled' });
    shootDown(1, 0);
    pressAs(1, 'eject');
    awaitShip(1);
    expect([eventsOf('eject-refused').length, ...scores()]).toEqual([1, 1, 0, 0, 0]);
  });

  test('costs a team-mate who shot it, or a pilot who lost it alone, and nobody is sent home', () => {
    const { shootDown, run, scores, eventsOf } = match({ teams: true });
    shootDown(2, 0);
    shootDown(1, null);
    run(1200);
    expect([...scores(), eventsOf('sent-home').length]).toEqual([-1, -1, 0, 0, 0]);
  });
});

test('a ship outside the arena is pointed back, and forfeit after 15 seconds', () => {
  const { game, ship, run, ticksOf } = match();
  set(ship(0).body.position, 0, 0, 200_000);
  run(100);
  expect(game.snapshot(0).mission).toMatchObject({
    waypoint: { label: 'Arena' },
    deathmatch: { forfeitIn: 14 },
  });
  run(1500);
  expect(ticksOf('scored', { loss: 'ship', by: 0, kills: -0.5 })).toEqual([1500]);
});

describe('the end', () => {
  test("comes as a team's scores add up to the limit, for the dead too", () => {
    const { game, shootDown, runToEnd, endings } = match({ teams: true, kills: 1 });
    shootDown(1, 0);
    shootDown(3, 2);
    runToEnd();
    expect(endings()).toEqual(['won', 'lost', 'won', 'lost']);
    expect(game.report(1).standings.teamScores).toEqual([1, 0]);
  });

  test('waits for a leader if the time runs out on a tie', () => {
    const { game, run, shootDown, runToEnd, endings } = match({ minutes: 0.05 });
    run(1000);
    expect(game.snapshot().mission).toMatchObject({ outcome: null, deathmatch: { overtime: true } });
    shootDown(0, 3);
    runToEnd();
    expect(endings()).toEqual(['lost', 'lost', 'lost', 'won']);
  });

  test('is shared once overtime has run out too', () => {
    const { pressAs, runToEnd, endings } = match({ minutes: 0.01 }, { seats: 2 });
    for (const seat of [0, 1]) pressAs(seat, 'zero-throttle');
    runToEnd(13_000);
    expect(endings()).toEqual(['won', 'won']);
  });
});

test.each(['free-for-all', 'team-deathmatch'])(
  'alone in %s, the computer flies the rest and scores',
  (name) => {
    const { game, runUntil, eventsOf } = testGame({ sortie: loadSortie(name), data: installedData() });
    expect(game.mission.seats.map(({ vacant }) => vacant).slice(0, 4)).toEqual([false, true, true, true]);
    runUntil(() => game.tick % 100 === 0 && eventsOf('scored', { kills: 0.5 }).length > 0);
    const copy = game.copy();
    for (const each of [game, copy]) for (let tick = 0; tick < 300; tick++) each.step([]);
    expect(copy.hash()).toBe(game.hash());
  },
);

test('a deathmatch refuses what it cannot go with', () => {
  expect(() => sortieWith({ deathmatch: {}, player: { jumpIn: true } })).toThrow(
    'space.deathmatch: a deathmatch cannot have players who launch or jump in',
  );
  expect(() => sortieWith({ deathmatch: { seats: 9 } })).toThrow('space.deathmatch.seats');
});

describe('a ping', () => {
  const pingsOf = (game) => [0, 1, 2, 3].map((seat) => game.snapshot(seat).mission.pings?.[0].object);

  test("marks the target for the sender's team alone, for six seconds", () => {
    const { game, pressAs, run, seat, eventsOf } = match({ teams: true });
    pressAs(0, 'nearest-enemy');
    pressAs(0, 'ping');
    const target = game.snapshot(0).space.player.target.slot;
    expect(pingsOf(game)).toEqual([target, undefined, target, undefined]);
    expect(eventsOf('ping', { from: seat.number }).map((event) => event.seat)).toEqual([0, 2]);
    run(600);
    expect(game.snapshot(2).mission.pings).toBeUndefined();
  });

  test.each([1, 3])('sends a team-mate that the computer flies after enemy %i', (enemy) => {
    const { game, world, seat, ship, pressAs, run } = match({ teams: true }, { seats: 1 });
    run(20);
    setTarget(world, seat, ship(enemy));
    pressAs(0, 'ping');
    run(40);
    expect(game.snapshot(2).space.player.target.slot).toBe(enemy);
  });

  test('marks the sender when there is no target, and at most once in two seconds', () => {
    const { game, step, ticksOf } = testGame({ seats: 4 });
    for (let tick = 0; tick < 300; tick++) step(tap('ping').map((input) => ({ ...input, seat: 3 })));
    expect(pingsOf(game)).toEqual([3, 3, 3, 3]);
    expect(ticksOf('ping', { seat: 0 })).toEqual([0, 200]);
  });
});
