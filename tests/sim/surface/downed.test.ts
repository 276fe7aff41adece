import { describe, expect, test } from 'vitest';
import { clearanceOf, placePod } from '../../../sim/surface/pod.ts';
import { groundDistance } from '../../../sim/surface/types.ts';
import { moon } from './support.ts';

const ZONE = [104, -112];

const team = (house, at, more = {}) => ({
  name: house,
  house,
  at,
  members: [{ kind: 'rover', speed: 5, sight: 1 }],
  script: [['guard', 3600]],
  ...more,
});

function falling({ teams = [], ...downed } = {}) {
  const search = { houses: { ours: 'friend', theirs: 'enemy' }, teams };
  const playable = { x: 80, y: -128, width: 48, height: 48 };
  return moon({ playable, search, downed: { dropZones: [ZONE], ...downed } }, { downed: true });
}

function setDown(options = {}) {
  const world = falling(options);
  placePod(world.pod, ZONE[0] + 0.5, ZONE[1] + 0.5, 0.01);
  world.frames(3);
  return world;
}

describe('the fall', () => {
  test('begins high over open land, far from the pad, short of fuel and with one life', () => {
    const { pod, lives } = falling().snapshot();
    expect({ ...pod, lives }).toMatchObject({ footing: 'land', fuel: 200, lives: 1 });
    expect(pod.clearance).toBeCloseTo(20);
    expect(groundDistance(pod.position[0], pod.position[2], 4, 4)).toBeGreaterThan(140);
  });

  test('is held by the chute just over the landing speed, so a pilot who does nothing is killed', () => {
    const { pod, frames, all, outcome } = falling();
    frames(100);
    expect([pod.velocity.y, pod.fuel]).toEqual([0.14, 200]);
    frames(60);
    expect([all('life-lost')[0].cause, outcome()]).toEqual(['hard-landing', 'killed']);
  });

  test.each([1.5, 1, 0.5])('ends softly for a pilot who holds hover from %f tiles up', (height) => {
    const { pod, frames, set, all } = falling();
    while (clearanceOf(pod) > height) frames();
    set('hover');
    while (pod.alive && !pod.grounded && pod.velocity.y > 0) frames();
    expect(all('set-down')).toHaveLength(1);
  });

  test('loses its chute once the pod climbs, and from then the tank leaks', () => {
    const { pod, frames, set, pilot } = falling();
    set('thrust');
    frames(4);
    set('thrust', 0);
    const { fuel } = pod;
    frames(30);
    expect([pilot.downed.chute, pod.velocity.y > 0.14, fuel - pod.fuel]).toEqual([false, true, 30]);
  });
});

describe('on open land', () => {
  test('the still makes fuel up to the reserve and no further', () => {
    const { pod, ticks } = setDown({ fuel: 100, reserve: 130, stillRate: 12 });
    ticks(200);
    expect(pod.fuel).toBe(124);
    ticks(300);
    expect(pod.fuel).toBe(130);
  });

  test.each([
    ['ours', 'friend', 'rescued'],
    ['theirs', 'enemy', 'captured'],
  ])('a team of %s does not come until the beacon is lit, and then finds the pilot', (house, by, fate) => {
    const { ticks, set, all, outcome } = setDown({ teams: [team(house, [96, -104])] });
    ticks(1000);
    expect(outcome()).toBeUndefined();
    set('beacon');
    ticks(1000);
    expect([all('found').map((found) => found.by), outcome()]).toEqual([[by], fate]);
  });

  test.each([
    [[100, -108], [94, -102], 'rescued'],
    [[94, -102], [100, -108], 'captured'],
  ])('both sides hear the beacon: with ours at %j and theirs at %j the pilot is %s', (ours, theirs, fate) => {
    const { ticks, set, surface, outcome } = setDown({ teams: [team('ours', ours), team('theirs', theirs)] });
    set('beacon');
    ticks(1);
    expect(surface.state.teams.teams.map(({ detour }) => detour.tile)).toEqual([ZONE, ZONE]);
    ticks(1000);
    expect(outcome()).toBe(fate);
  });

  test('the beacon can be put out until the air runs low, and then lights itself for good', () => {
    const { ticks, set, all } = setDown({ quietSeconds: 2 });
    for (const wait of [10, 300, 10]) {
      set('beacon');
      set('beacon', 0);
      ticks(wait);
    }
    expect(all('beacon').map(({ lit }) => lit)).toEqual([true, false, true]);
    expect(all('radio').map(({ line }) => line)).toContain('downed_air_low');
  });

  test('a pilot whose beacon is already lit is still told when the air runs low', () => {
    const { ticks, set, all } = setDown({ quietSeconds: 2 });
    set('beacon');
    ticks(300);
    expect(all('radio').slice(-2)).toMatchObject([{ line: 'downed_beacon' }, { line: 'downed_air_low' }]);
  });
});

test.each([
  [0.9, 'captured'],
  [1.1, undefined],
])('an enemy below a pod that is %f tiles up has it %s', (clearance, fate) => {
  const { pod, ticks, outcome } = falling({ teams: [team('theirs', ZONE)] });
  placePod(pod, ZONE[0] + 0.5, ZONE[1] + 0.5, clearance);
  ticks(1);
  expect(outcome()).toBe(fate);
});

test('landing on the pad is a rescue', () => {
  const { pod, frames, all, outcome } = falling();
  placePod(pod, 4, 4, 0.1);
  frames(8);
  expect([all('found')[0].by, outcome()]).toEqual(['pad', 'rescued']);
});
