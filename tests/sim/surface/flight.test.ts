import { describe, expect, test } from 'vitest';
import { toTriple } from '../../../sim/math/vector.ts';
import { moonReport } from '../../../sim/surface/moon.ts';
import { clearanceOf, placePod } from '../../../sim/surface/pod.ts';
import { moon } from './support.ts';

const GRAVITY = 3 / 256;

function aloft(plan = {}, clearance = 20) {
  const world = moon(plan);
  placePod(world.pod, 4, 4, clearance);
  return world;
}

describe('the pod', () => {
  test('starts on the pad with three lives, 500 points and 3413 fuel', () => {
    const { pod, lives, score } = moon().snapshot();
    expect({ ...pod, lives, score }).toMatchObject({
      position: [4, 2.921875, 4],
      fuel: 3413,
      lives: 3,
      score: 500,
    });
  });

  test('moves once in eight ticks, and is shown moving between them', () => {
    const { pod, ticks, snapshot } = aloft();
    const start = pod.position.y;
    pod.velocity.y = 0.64;
    ticks(4);
    expect(pod.position.y - start).toBeCloseTo(0.63);
    expect(snapshot().pod.position[1] - start).toBeCloseTo(0.315);
    ticks(4);
    expect(pod.position.y - start).toBeCloseTo(0.63);
    ticks(1);
    expect(pod.position.y - start).toBeGreaterThan(1.2);
  });

  test('keeps 63/64 of its velocity each frame, and then gains gravity', () => {
    const { pod, frames } = aloft();
    pod.velocity.x = pod.velocity.y = 0.5;
    frames();
    expect(toTriple(pod.velocity)).toEqual([(0.5 * 63) / 64, (0.5 * 63) / 64 + GRAVITY, 0]);
  });

  test.each([
    ['thrust', 1 / 16, 1 / 16],
    ['hover', 1 / 64, 0],
  ])('under %s gains %f upward, and rises %f on that same frame', (button, gain, rise) => {
    const { pod, frames, set } = aloft();
    const start = pod.position.y;
    set(button);
    frames();
    expect([pod.velocity.y, start - pod.position.y]).toEqual([GRAVITY - gain, rise]);
  });

  test.each([
    [-52, GRAVITY - 1 / 16],
    [-52.01, GRAVITY],
  ])('has thrust up to the ceiling and not above: at %f it gains %f', (y, gain) => {
    const { pod, frames, set } = aloft();
    pod.position.y = y;
    set('thrust');
    frames();
    expect(pod.velocity.y).toBe(gain);
  });

  test('comes round the other side of the world', () => {
    const { pod, frames } = aloft();
    pod.position.x = 0.1;
    pod.velocity.x = -0.64;
    frames();
    expect(pod.position.x).toBeCloseTo(255.47);
  });

  test('takes a tap that falls between two frames', () => {
    const { pod, ticks, set } = aloft();
    ticks(2);
    set('thrust');
    set('thrust', 0);
    ticks(8);
    expect(pod.fuel).toBe(3413 - 4);
  });
});

describe('fuel', () => {
  test.each([
    [['thrust'], 4],
    [['hover'], 2],
    [['fire'], 1],
    [['thrust', 'hover', 'fire'], 7],
  ])('for a frame of %j is %i', (buttons, cost) => {
    const { pod, frames, set } = aloft();
    for (const button of buttons) set(button);
    frames();
    expect(pod.fuel).toBe(3413 - cost);
  });

  test.each([
    [1, 1],
    [0, 0],
  ])('of %i allows %i more frames of thrust and fire', (fuel, allowed) => {
    const { pod, frames, set, surface } = aloft({ fuel });
    set('thrust');
    set('fire');
    frames(2);
    expect([pod.fuel, moonReport(surface, 0).shots, pod.velocity.y < 0]).toEqual([0, allowed, allowed === 1]);
  });

  test.each([
    [5087, 5119],
    [5088, 5088],
  ])('on the pad rises by 32 while that stays under 5120: %i becomes %i', (fuel, after) => {
    const { pod, frames } = moon({ fuel });
    frames(3);
    expect(pod.fuel).toBe(after);
  });
});

describe('gravity', () => {
  test.each([
    [1023, 3],
    [1024, 5],
    [1487, 5],
    [1488, 7],
  ])('at a score of %i is %i/256', (score, share) => {
    const { pod, frames } = aloft({ score });
    frames();
    expect(pod.velocity.y).toBe(share / 256);
  });

  test('stays as it was when the score drops below 1024', () => {
    const { frames, set, pilot } = aloft({ score: 1024 });
    set('fire');
    frames(3);
    expect([pilot.scoring.score, pilot.scoring.gravity]).toEqual([1021, 5 / 256]);
  });

  test('is at its strongest once the score is below zero', () => {
    const { frames, set, pilot } = aloft({ score: 1 });
    set('fire');
    frames(2);
    expect(pilot.scoring.gravity).toBe(3 / 256);
    frames();
    expect(pilot.scoring.gravity).toBe(7 / 256);
  });
});

describe('the stabiliser', () => {
  test.each([
    ['pitch', -1, 'z', 1],
    ['pitch', 1, 'z', -1],
    ['roll', 1, 'x', 1],
    ['roll', -1, 'x', -1],
  ])('leans for %s %i, and holds its height on hover while it moves along %s', (axis, value, along, sign) => {
    const { pod, frames, set } = aloft();
    set(axis, value);
    set('hover');
    frames(30);
    expect(pod.velocity[along] * sign).toBeGreaterThan(0.2);
    expect(Math.abs(pod.velocity.y)).toBeLessThan(0.02);
  });

  test('stops a fast drift within five seconds of letting go of the stick', () => {
    const { pod, ticks, set } = aloft();
    Object.assign(pod.velocity, { x: 0.25, z: -0.25 });
    set('hover');
    ticks(500);
    expect(Math.abs(pod.velocity.x) + Math.abs(pod.velocity.z)).toBeLessThan(0.02);
  });

  test('keeps the pod level on the ground, where it can still turn', () => {
    const { pod, ticks, set } = moon();
    set('pitch', -1);
    set('yaw', 1);
    ticks(50);
    expect([Math.abs(pod.pitch), pod.alive, pod.heading > 0.5]).toEqual([0, true, true]);
  });

  test.each([2, 5, 12])(
    'lets a pilot on keys, who sees a third of a second late, land from %i tiles',
    (height) => {
      const { pod, ticks, set, all } = aloft({}, height);
      pod.velocity.x = 0.1;
      const seen = [];
      for (let tick = 0; tick < 6000 && pod.alive && !pod.grounded; tick++) {
        seen.push({ sink: pod.velocity.y, clearance: clearanceOf(pod) });
        const { sink, clearance } = seen[Math.max(0, tick - 33)];
        set('hover', Number(sink > 0.03 + clearance * 0.015));
        ticks(1);
      }
      expect([all('landed').length, all('life-lost')]).toEqual([1, []]);
    },
  );
});
