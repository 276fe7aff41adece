import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { addPod, moonOutcome, moonReport } from '../../../sim/surface/moon.ts';
import { placePod } from '../../../sim/surface/pod.ts';
import { BUILT_IN } from '../weapons/support.ts';
import { moon } from './support.ts';

const ZONE = [104, -112];
const rover = (house, at) => ({
  name: house,
  house,
  at,
  members: [{ kind: 'rover', speed: 5, sight: 1 }],
  script: [['guard', 3600]],
});

function downedMoon(teams, downed = {}) {
  const search = { houses: { ours: 'friend', theirs: 'enemy' }, teams };
  const playable = { x: 80, y: -128, width: 48, height: 48 };
  const world = moon(
    { playable, search, downed: { dropZones: [ZONE], ...downed } },
    { downed: true, seats: 3 },
  );
  const stand = (seat, [x, y]) => placePod(world.surface.state.pilots[seat].pod, x + 0.5, y + 0.5, 0);
  return { ...world, stand };
}

function onPad(plan, seats = 2) {
  const world = moon(plan, { seats, weapons: BUILT_IN });
  for (let seat = 1; seat < seats; seat++) addPod(world.surface, seat);
  const tap = (action, seat) => {
    world.set(action, 1, seat);
    world.set(action, 0, seat);
    world.ticks(1);
  };
  return { ...world, tap };
}

describe('downed pilots', () => {
  test('who fall one after another meet different fates, and the moon goes on for the rest', () => {
    const { surface, stand, ticks, all, snapshot } = downedMoon([
      rover('ours', ZONE),
      rover('theirs', [96, -104]),
    ]);
    stand(0, ZONE);
    ticks(100);
    expect([moonOutcome(surface, 0), moonOutcome(surface, 1), snapshot(1)]).toEqual(['rescued', null, null]);
    addPod(surface, 1);
    addPod(surface, 2);
    expect(snapshot(1).others).toMatchObject([{ seat: 2, chute: true }]);
    stand(1, [96, -104]);
    ticks(1500);
    expect([0, 1, 2].map((seat) => moonOutcome(surface, seat))).toEqual(['rescued', 'captured', 'killed']);
    expect([...all('found'), ...all('life-lost')].map(({ seat }) => seat)).toEqual([0, 1, 2]);
  });

  test('each have their own air, counted from their own arrival', () => {
    const { surface, stand, ticks, all } = downedMoon([], { quietSeconds: 2 });
    stand(0, ZONE);
    ticks(150);
    addPod(surface, 1);
    ticks(100);
    expect(all('radio').map(({ seat, line }) => [seat, line])).toEqual([
      [0, 'downed_falling'],
      [1, 'downed_falling'],
      [0, 'downed_air_low'],
    ]);
  });

  test.each([0, 1])('a team that hears two beacons goes first to the nearer, of seat %i', (near) => {
    const { surface, stand, ticks, set, all } = downedMoon([rover('theirs', [96, -104])]);
    addPod(surface, 1);
    stand(near, [100, -108]);
    stand(1 - near, ZONE);
    for (const seat of [0, 1]) set('beacon', 1, seat);
    ticks(1);
    expect(surface.state.teams.teams[0].detour.seat).toBe(near);
    ticks(1000);
    expect(all('found').map(({ seat }) => seat)).toEqual([near, 1 - near]);
  });
});

describe('pods on the pad', () => {
  test('stand apart, all eight, and can all take off', () => {
    const { snapshot, set, frames, all } = onPad({}, 8);
    const places = [snapshot(), ...snapshot().others].map(({ pod }) => pod.position.join());
    expect(new Set(places).size).toBe(8);
    for (let seat = 0; seat < 8; seat++) set('thrust', 1, seat);
    frames(10);
    expect([all('took-off').length, all('life-lost')]).toEqual([8, []]);
  });

  test('have their own controls, score and gravity', () => {
    const { set, frames, snapshot } = onPad({ score: 1 });
    set('fire', 1, 1);
    frames(3);
    expect([snapshot(0), snapshot(1)]).toMatchObject([
      { score: 1, gravity: 3 / 256 },
      { score: -2, gravity: 7 / 256 },
    ]);
  });

  test('time does not wait for one who aims, however long, and the charge and the kill are that pilot’s', () => {
    const crawler = {
      ...rover('theirs', [2, 7]),
      seeksPod: false,
      members: [{ kind: 'crawler', health: 1 }],
    };
    const { surface, tap, ticks, snapshot } = onPad({
      playable: { x: 0, y: 0, width: 8, height: 8 },
      armoury: { carried: ['shotgun'] },
      search: { houses: { theirs: 'enemy' }, teams: [crawler] },
    });
    tap('use-weapon', 1);
    ticks(7000);
    expect([snapshot(0).clock, snapshot(0).armoury.aim, snapshot(1).armoury.aim.cursor]).toEqual([
      7001,
      null,
      [2, 7],
    ]);
    tap('use-weapon', 1);
    ticks(60);
    expect([0, 1].map((seat) => snapshot(seat).armoury.items[0].attributes.charge)).toEqual([6, 5]);
    expect([0, 1].map((seat) => moonReport(surface, seat).kills)).toEqual([0, 1]);
  });
});

test('two autopilots clear the proving ground between them', () => {
  const { surface, fly, outcome } = moon(loadSortie('proving-ground').surface, {
    bare: false,
    seats: 2,
    weapons: BUILT_IN,
  });
  addPod(surface, 1);
  fly(30_000);
  expect([outcome(0), outcome(1)]).toContain('won');
  expect(surface.teams.units.filter(({ side }) => side === 'enemy')).toEqual([]);
});
