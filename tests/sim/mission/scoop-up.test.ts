import { describe, expect, test } from 'vitest';
import { takeTractor } from '../../../sim/combat/tractors.ts';
import { facing } from '../../../sim/flight/steering.ts';
import { copy, distance, vec3 } from '../../../sim/math/vector.ts';
import { explode } from '../../../sim/orders/explode.ts';
import { isClaimed, scoopUp } from '../../../sim/orders/scoop-up.ts';
import { currentOrder, pushOrder } from '../../../sim/orders/stack.ts';
import { partPoint } from '../../../sim/world/body.ts';
import { partNamed } from '../../../sim/world/parts.ts';
import { stopDead } from '../../../sim/world/space-object.ts';
import { Side } from '../../../sim/world/types.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { boxData, TYPE, tender } from '../../support/space.ts';

const OTHER_TYPE = 9;
const LANE = 60_000;
const data = boxData([tender(OTHER_TYPE, Side.friendly, 'Antanov')]);

/** Pods at rest in a row, each with a ship `short` of it along Z that has no order yet. */
function scene({ type = TYPE.nanny, count = 1, short = 15_000, nose = [0, 0, 1], flights = {} } = {}) {
  const lanes = Array.from({ length: count }, (_, lane) => lane);
  for (const lane of lanes) {
    flights[`pod${lane}`] = { type: 0, ejects: true, at: [LANE * lane, LANE, 0], order: { hold: true } };
    flights[`ship${lane}`] = { type, side: 'friendly', at: [LANE * lane, LANE, -short], facing: nose };
  }
  const flown = testGame({ data, sortie: sortieWith({ flights }) });
  const [pods, ships] = ['pod', 'ship'].map((kind) => lanes.map((lane) => flown.flight(kind + lane)[0]));
  for (const pod of pods) flown.finishOff(pod);
  flown.run(1200);
  const [pod, ship] = [pods[0], ships[0]];
  const scoop = (by = ship, what = pod) => pushOrder(flown.world, by, scoopUp(what));
  const reach = (stage) => flown.runUntil(() => currentOrder(ship).stage === stage);
  return { ...flown, pod, ship, pods, ships, scoop, reach, tractor: () => flown.mission().tractors[0] };
}

function sceneAt(stage, options = {}) {
  const staged = scene(options);
  staged.scoop();
  staged.reach(stage);
  return staged;
}

/** How far the pod moves in the next tick, as a speed a second. */
function podSpeed({ pod, step }) {
  const before = copy(vec3(), pod.body.position);
  step();
  return 100 * distance(before, pod.body.position);
}

const outFrom = (ship, part, out) =>
  partPoint(vec3(), ship.body, ship.parts[partNamed(data.ship(ship.type).model, part)], vec3(0, 0, out));
const doorsOf = (ship) => ship.parts.slice(1).map(({ playback }) => playback?.time ?? 0);

describe('Scoop Up', () => {
  test('runs its nine stages in order, the timed ones for 100, 50 and 250 ticks', () => {
    const { eventsOf } = sceneAt('aboard');
    const stages = eventsOf('order', { order: 'scoop-up' });
    expect(stages.map(({ stage }) => stage)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect([3, 6, 7].map((stage) => stages[stage + 1].tick - stages[stage].tick)).toEqual([100, 50, 250]);
  });

  test('has the ship and the pod pass through each other', () => {
    const { ship, pod } = sceneAt('approach');
    expect([ship.body.passesThrough === pod.id, pod.body.passesThrough === ship.id]).toEqual([true, true]);
  });

  test('stage 0 claims the pod, and a pod already claimed ends the order without losing its claim', () => {
    const { pod, ship, ships, scoop, step } = sceneAt('approach', { count: 2 });
    scoop(ships[1]);
    step();
    expect([currentOrder(ships[1]).name, pod.status.claimedBy === ship.id]).toEqual(['idle', true]);
  });

  test('stage 1 flies at full throttle beyond 20000, 0.4 beyond 10000, and none nearer', () => {
    const { ship, pod, runUntil, step } = sceneAt('approach', { short: 40_000 });
    const throttleWithin = (range) => {
      runUntil(() => distance(ship.body.position, pod.body.position) < range);
      step();
      return ship.helm.throttle;
    };
    expect([20_500, 20_000, 10_200, 10_000].map(throttleWithin)).toEqual([1, 0.4, 0.4, 0]);
  });

  test('stage 1 stops near the pod until its nose points 0.7 toward it, but not beyond six turning radii', () => {
    const near = sceneAt('approach', { short: 25_000, nose: [1, 0, 0] });
    near.runUntil(() => near.ship.helm.throttle > 0);
    expect(facing(near.ship.body, near.pod.body.position)).toBeCloseTo(0.7, 1);
    const far = sceneAt('approach', { short: 35_000, nose: [1, 0, 0] });
    far.step();
    expect(far.ship.helm.throttle).toBe(1);
  });

  test('stage 1 moves on only once the ship has stopped turning', () => {
    const { ship, pod, ticksOf } = sceneAt('open', { short: 8000, nose: [1, 0, 0] });
    expect(facing(ship.body, pod.body.position)).toBeGreaterThan(0.99);
    expect(Math.max(...Object.values(ship.helm.stick).map(Math.abs))).toBeLessThanOrEqual(0.025);
    expect(ticksOf('order', { stageName: 'open' })[0]).toBeGreaterThan(1400);
  });

  test("stage 2 makes beams at the hull's two tractor points and a bubble 1.5 times the pod's radius", () => {
    const { tractor, pod, ship } = sceneAt('lock');
    expect(tractor().beams.map(({ from }) => Math.round(from[0] + ship.body.centre.x))).toEqual([-900, 900]);
    expect(tractor().bubble.radius).toBe(1.5 * pod.body.radius);
  });

  test("stage 2 sounds dooropen from the root's second child, facing along it", () => {
    const { eventsOf, ship } = sceneAt('lock');
    const [{ position, direction }] = eventsOf('sound', { name: 'DOOROPEN' });
    expect(distance(vec3(...position), outFrom(ship, 'nan_door3', 0))).toBeLessThan(100);
    expect(direction[2]).toBeCloseTo(ship.body.orientation[8], 2);
  });

  test('stage 3 brings on the first beam over the time, the second after a lag of up to 0.2, and the bubble by half', () => {
    const { tractor, run } = sceneAt('lock');
    run(25);
    expect(tractor()).toMatchObject({ bubble: { brightness: 0.5 }, lightReach: 10_000 });
    run(25);
    const [first, second] = tractor().beams;
    expect([first.alpha, first.heldAt, tractor().bubble.brightness]).toEqual([0.5, null, 1]);
    expect(second.alpha).toBeLessThan(0.5);
    expect(second.alpha).toBeGreaterThanOrEqual(0.3 / 0.8);
  });

  test('stage 3 ends by freezing the pod, and from stage 4 the ship steers no more', () => {
    const { pod, ship, reach, step } = sceneAt('lock');
    expect(pod.body.frozen).toBe(false);
    reach('pull');
    pod.body.position.x += 3000;
    step();
    expect([pod.body.frozen, ship.helm.stick]).toEqual([true, { x: 0, y: 0, z: 0 }]);
  });

  test('stage 4 draws the pod toward 6300 out from the door, at 900 to 1800 a second, until within 500', () => {
    const staged = sceneAt('pull');
    const { pod, ship, reach } = staged;
    stopDead(ship);
    const speeds = [9000, 3000, 1500].map((away) => {
      copy(pod.body.position, outFrom(ship, 'nan_door3', 6300 + away));
      return Math.round(podSpeed(staged));
    });
    expect(speeds.map((speed) => Math.round(speed / 10) * 10)).toEqual([1800, 1800, 1350]);
    reach('stow');
    expect(distance(pod.body.position, outFrom(ship, 'nan_door3', 6300))).toBeCloseTo(480, -2);
  });

  test.each([
    ['a nanny ship', TYPE.nanny, 'nan_door3', 3000, [true, false]],
    ['the Antanov', TYPE.antanov, 'Antanov', 3400, [true, true]],
    ['any other ship', OTHER_TYPE, 'Antanov', 3400, [false, false]],
  ])(
    'stage 5 of %s draws the pod in at 900 a second, to within 300 of its own place, through its own doors',
    (...row) => {
      const [, type, doorway, stow, doors] = row;
      const staged = sceneAt('stow', { type });
      const { pod, ship, reach, eventsOf } = staged;
      expect(podSpeed(staged)).toBeCloseTo(900);
      reach('fade');
      expect(distance(pod.body.position, outFrom(ship, doorway, stow))).toBeCloseTo(290, -2);
      expect(doorsOf(ship).map((time) => time > 0)).toEqual(doors);
      expect(eventsOf('sound', { name: 'DOORCLOS' })).toHaveLength(1);
    },
  );

  test('the doors play forward from the start to open, and back from where they are to close', () => {
    const { world, ship, pod, run } = sceneAt('lock');
    run(80);
    expect(doorsOf(ship)[0]).toBeCloseTo(20, -0.5);
    explode(world, pod, { style: 'halt' });
    run(40);
    expect(doorsOf(ship)[0]).toBeCloseTo(10, -0.5);
  });

  test('in stages 4 and 5 the bubble glows at its full, its time the seconds that the stage has run', () => {
    const { tractor, run, reach } = sceneAt('pull');
    run(30);
    expect(tractor().bubble).toMatchObject({ brightness: 1, time: 0.3 });
    reach('stow');
    run(120);
    expect(tractor().bubble).toMatchObject({ brightness: 1, time: 1.2 });
  });

  test('stage 6 puts out the beams and the light, the bubble by half the time, the beams hanging as last aimed', () => {
    const { tractor, run, pod } = sceneAt('fade');
    run(1);
    const { heldAt } = tractor().beams[0];
    pod.body.position.x += 500;
    run(24);
    expect(heldAt).not.toBeNull();
    expect(tractor()).toMatchObject({ beams: [{ alpha: 0.5, heldAt }, { alpha: 0.5 }], lightReach: 5000 });
    expect(tractor().bubble.brightness).toBe(0);
  });

  test('nothing shows before the beams are made, nor in stage 7', () => {
    const { tractor, reach, step } = sceneAt('approach');
    expect(tractor()).toBeUndefined();
    reach('wait');
    step();
    expect(tractor()).toBeUndefined();
  });

  test('stage 8 ends the order, posts ObjectScooped, and the pod leaves the mission', () => {
    const { ship, pod, step, eventsOf, world } = sceneAt('aboard');
    step();
    expect(eventsOf('scooped')).toMatchObject([{ object: ship.slot, pod: pod.slot }]);
    expect([currentOrder(ship).name, world.state.objects[pod.slot]]).toEqual(['idle', null]);
  });

  test('should the pod be gone first, the ship closes its doors and gives up', () => {
    const { finishOff, ship, pod, player, run, eventsOf, tractor } = sceneAt('pull');
    finishOff(pod, { by: player });
    run(2);
    expect([currentOrder(ship).name, tractor(), eventsOf('scooped')]).toEqual(['idle', undefined, []]);
    expect(eventsOf('sound', { name: 'DOORCLOS' })).toHaveLength(1);
  });

  test('a sixth ship takes its pod in without beams, bubble or light, and an order frees its tractor as it ends', () => {
    const { ships, pods, scoop, mission, runUntil, eventsOf, world } = scene({ count: 6 });
    for (const [lane, ship] of ships.entries()) scoop(ship, pods[lane]);
    runUntil(() => ships.every((ship) => currentOrder(ship).stage === 'stow'));
    expect(mission().tractors.map(({ ship }) => ship)).toEqual(ships.slice(0, 5).map(({ slot }) => slot));
    runUntil(() => eventsOf('scooped').length === 6);
    expect(ships.map((ship) => takeTractor(world, ship.id, pods[0].id) !== null)).toEqual([
      ...Array(5).fill(true),
      false,
    ]);
  });

  test('a claim lapses when its claimer is gone, and the pod is let go for another to take', () => {
    const { world, ship, ships, pod, scoop, runUntil } = sceneAt('stow', { count: 2 });
    explode(world, ship, { style: 'halt' });
    expect([isClaimed(world, pod), pod.body.frozen]).toEqual([false, false]);
    scoop(ships[1]);
    runUntil(() => pod.status.gone);
  });
});

describe('Find Scoop Up', () => {
  const finder = (type, at, scoop = 'anyone') => ({ type, side: 'friendly', at, order: { scoop } });

  test('waits for pods, and takes them aboard nearest first', () => {
    const flights = { finder: finder(TYPE.nanny, [2 * LANE, LANE + 20_000, 30_000]) };
    const { pods, runUntil, eventsOf } = scene({ count: 3, short: 200_000, flights });
    runUntil(() => pods.every((pod) => pod.status.gone), 20_000);
    expect(eventsOf('scooped').map(({ pod }) => pod)).toEqual(pods.map(({ slot }) => slot).reverse());
  });

  test('has two ships race: the one that loses a claim goes for the next pod', () => {
    const flights = {
      a: finder(TYPE.nanny, [0, LANE, 30_000]),
      b: finder(TYPE.antanov, [0, LANE + 30_000, 0]),
    };
    const { pods, flight } = scene({ count: 2, short: 200_000, flights });
    expect(pods.map((pod) => pod.status.claimedBy)).toEqual([flight('a')[0].id, flight('b')[0].id]);
  });

  test("takes only the named flight's pods", () => {
    const { world, pods } = scene({
      count: 2,
      short: 200_000,
      flights: { a: finder(TYPE.nanny, [0, LANE, 30_000], 'pod1') },
    });
    expect(pods.map((pod) => isClaimed(world, pod))).toEqual([false, true]);
  });

  test("leaves the player's pod to the odds", () => {
    const { world, press, run, player } = scene({
      flights: { a: finder(TYPE.nanny, [0, 0, -15_000], 'player') },
    });
    press('eject');
    run(690);
    expect(isClaimed(world, player)).toBe(false);
  });
});
