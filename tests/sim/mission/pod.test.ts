import { describe, expect, test } from 'vitest';
import { smokeLevel, strike } from '../../../sim/combat/damage.ts';
import { fromAngles } from '../../../sim/math/matrix.ts';
import { distance, set, vec3 } from '../../../sim/math/vector.ts';
import { partPoint, toWorld } from '../../../sim/world/body.ts';
import { AttachmentKind } from '../../../sim/world/model-types.ts';
import { createParts } from '../../../sim/world/parts.ts';
import { Side, Subsystem } from '../../../sim/world/types.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { attachment, boxData, boxPart, fighter } from '../../support/space.ts';

/** Ejects between two ticks, at 100 a move along Z, so that nothing has moved since. */
function justEjected({ remodel = () => {}, prepare = () => {} } = {}) {
  const ship = fighter(0, Side.friendly);
  remodel(ship.model.parts);
  const flown = testGame({ data: boxData([ship]), odds: [1, 0, 0] });
  flown.step();
  set(flown.player.body.velocity, 0, 0, 100);
  prepare(flown.player);
  flown.press('eject');
  return { ...flown, pod: flown.player, hull: flown.world.state.objects[1] };
}

const presentIn = (object) => ['Body', 'Cockpit', 'Spare'].filter((_, index) => object.parts[index].present);

describe('the separation', () => {
  test('keeps the first cockpit for the pod, even one linked to the body, and gives the hull every other part', () => {
    const spare = boxPart('Spare', [0, 200, 0], [50, 50, 50], { subsystem: Subsystem.cockpit });
    const { pod, hull } = justEjected({ remodel: (parts) => parts.push(spare) });
    expect([pod.slot, presentIn(pod), presentIn(hull)]).toEqual([0, ['Cockpit'], ['Body', 'Spare']]);
  });

  test('shows the caps of both', () => {
    const { pod, hull } = justEjected();
    expect([pod.status.capsShown, hull.status.capsShown]).toEqual([true, true]);
  });

  test("moves each origin to its parts' centre, and leaves the parts where they stood", () => {
    let before = [];
    const resting = createParts(fighter(0, Side.friendly).model);
    const originsOf = (...objects) =>
      objects.map((object, part) => partPoint(vec3(), object.body, (object.parts ?? resting)[part], vec3()));
    const prepare = (ship) => {
      fromAngles(ship.body.orientation, 0.3, 1, -0.7);
      before = originsOf(ship, ship);
    };
    const { pod, hull } = justEjected({ prepare });
    for (const [part, origin] of originsOf(hull, pod).entries())
      expect(distance(origin, before[part])).toBeCloseTo(0);
    expect(distance(hull.body.position, before[0]) + distance(pod.body.position, before[1])).toBeCloseTo(0);
  });

  test("flashes at the cockpit's last eject point, carrying a quarter of the pod's velocity", () => {
    const first = attachment(AttachmentKind.ejectPoint, [70, 0, 0]);
    const { eventsOf, pod } = justEjected({ remodel: (parts) => parts[1].attachments.unshift(first) });
    const [{ position, velocity }] = eventsOf('eject-flash');
    expect(distance(vec3(...position), toWorld(vec3(), pod.body, vec3(0, 80, 0)))).toBeCloseTo(0);
    expect(velocity).toEqual([0, 0, 25]);
  });

  test("adds 50 to the pod's velocity along the eject point's Z axis", () => {
    expect(justEjected().pod.body.velocity).toEqual({ x: 0, y: -50, z: 100 });
    const rolledRight = justEjected({
      prepare: (ship) => fromAngles(ship.body.orientation, 0, 0, Math.PI / 2),
    });
    expect(rolledRight.pod.body.velocity.x).toBeCloseTo(50);
  });

  test('neither flashes nor kicks without an eject point, and the pod still takes its 100 ticks to clear', () => {
    const { pod, run, eventsOf, ticksOf } = justEjected({ remodel: (parts) => parts[1].attachments.pop() });
    expect([pod.body.velocity, eventsOf('eject-flash')]).toEqual([{ x: 0, y: 0, z: 100 }, []]);
    run(150);
    expect(ticksOf('order', { order: 'eject' })).toEqual([1, 101]);
  });

  test('lets the smoke go', () => {
    const { pod, hull } = justEjected({ prepare: (ship) => ship.defences.armour.fill(1) });
    expect([smokeLevel(pod.defences), smokeLevel(hull.defences)]).toEqual([0, 0]);
  });

  test('has the pod and the hull pass through each other', () => {
    const { pod, hull, run, eventsOf } = justEjected();
    expect(distance(pod.body.position, hull.body.position)).toBeLessThan(pod.body.radius + hull.body.radius);
    run(150);
    expect(eventsOf('collision')).toEqual([]);
  });
});

describe('the hull', () => {
  test("has the ship's type and velocity, and is ejected, abandoned, neutral and not targetable", () => {
    const { hull } = justEjected();
    expect(hull).toMatchObject({
      type: 0,
      side: Side.neutral,
      body: { velocity: { x: 0, y: 0, z: 100 } },
      arms: null,
    });
    expect(hull.status).toMatchObject({ ejected: true, abandoned: true, targetable: false });
  });

  test('has no shields or armour and recharges none, so that any blow destroys it', () => {
    const { world, hull, run } = justEjected();
    run(100);
    expect([...hull.defences.shields, ...hull.defences.armour]).toEqual(Array(8).fill(0));
    strike(world, hull, hull.body.position, { shieldDamage: 0.01, hullDamage: 0.01 }, 'shot', null);
    run(1);
    expect(hull.status.exploding).toBe(true);
  });

  test('keeps 0.99 of its velocity each update', () => {
    const { hull, run } = justEjected();
    run(8);
    expect(hull.body.velocity.z).toBeCloseTo(100 * 0.99 * 0.99, 9);
  });

  test("turns on from the ship's rotation by a pitch of 0.02, and a yaw and a roll of up to 0.005", () => {
    const { x, y, z } = justEjected({ prepare: (ship) => set(ship.body.turnRate, 0.01, 0, 0) }).hull.body
      .turnRate;
    expect(x).toBeCloseTo(0.03);
    for (const wobble of [y, z]) expect(Math.abs(wobble) > 0 && Math.abs(wobble) <= 0.005).toBe(true);
  });

  test('sounds EJECT01, on a guaranteed voice for the player alone', () => {
    expect(justEjected().eventsOf('sound')).toMatchObject([{ name: 'EJECT01', object: 1, guaranteed: true }]);
    const flights = { other: { type: 0, ejects: true, at: [9000, 0, 0] } };
    const { finishOff, flight, run, eventsOf } = testGame({ sortie: sortieWith({ flights }) });
    finishOff(flight('other')[0]);
    run(201);
    expect(eventsOf('sound', { name: 'EJECT01' })).toMatchObject([{ guaranteed: false }]);
  });

  test('is destroyed 200 ticks on', () => {
    const { run, ticksOf, hull } = justEjected();
    run(210);
    expect([ticksOf('order', { order: 'abandoned' }), ticksOf('order', { order: 'explode' })]).toEqual([
      [1],
      [201],
    ]);
    expect(hull.status.gone).toBe(true);
  });
});

describe('the pod', () => {
  test('is unpowered and ejected, with no guns, racks, shields or armour, and no motion of its own', () => {
    const { pod, run } = justEjected();
    run(90);
    expect(pod).toMatchObject({ body: { unpowered: true }, status: { ejected: true }, arms: null });
    expect([...pod.defences.shields, ...pod.defences.armour]).toEqual(Array(8).fill(0));
    expect(pod.body.velocity).toEqual({ x: 0, y: -50, z: 100 });
  });

  test('can be harmed by nothing while it clears the ship, and has its invulnerability back after 100 ticks', () => {
    const { finishOff, pod, run } = justEjected();
    run(99);
    finishOff(pod);
    expect(pod.status.exploding).toBe(false);
    run(1);
    expect(pod.defences.invulnerability).toBe('none');
    const kept = justEjected({
      prepare: (ship) => Object.assign(ship.defences, { invulnerability: 'player-can-hit' }),
    });
    kept.run(100);
    expect(kept.pod.defences.invulnerability).toBe('player-can-hit');
  });

  test('is powered again once clear, and brakes, keeping 0.97 of its velocity each update', () => {
    const { pod, run } = justEjected();
    run(108);
    expect(pod.body.unpowered).toBe(false);
    expect(pod.body.velocity.z).toBeCloseTo(100 * 0.97 * 0.97, 9);
  });

  test('of the player drifts 100 ticks, calls with ejt_015 or ejt_016, and waits 500 more for the pickup', () => {
    const { run, eventsOf } = justEjected();
    run(800);
    const stages = eventsOf('order', { order: 'eject' }).map(({ stage, tick }) => [stage, tick - 1]);
    expect(stages).toEqual([
      [0, 0],
      [2, 100],
      [3, 200],
      [4, 700],
    ]);
    expect(eventsOf('radio')[0]).toMatchObject({ tick: 201, line: expect.stringMatching(/^ejt_01[56]$/) });
  });

  test('of a computer pilot goes to stage 1, adrift for good', () => {
    const flights = { other: { type: 0, ejects: true, at: [9000, 0, 0] } };
    const { finishOff, flight, run, eventsOf } = testGame({ sortie: sortieWith({ flights }) });
    finishOff(flight('other')[0]);
    run(5000);
    expect(eventsOf('order', { order: 'eject' }).map(({ stage }) => stage)).toEqual([0, 1]);
    expect(flight('other')[0].status.gone).toBe(false);
  });

  test('that is destroyed before the pickup ends the mission with the pilot killed', () => {
    const { finishOff, pod, run, runToEnd, game, eventsOf } = justEjected();
    run(300);
    finishOff(pod);
    runToEnd();
    expect([game.ending, game.tick, eventsOf('fate')]).toEqual(['killed', 302 + 601, []]);
  });
});
