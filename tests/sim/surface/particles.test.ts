import { describe, expect, test } from 'vitest';
import { toTriple, vec3 } from '../../../sim/math/vector.ts';
import { addHazard, bulletFrom, dropRocks, fireBullet } from '../../../sim/surface/hazards.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import { addLook, throwExplosion } from '../../../sim/surface/particles.ts';
import { placePod } from '../../../sim/surface/pod.ts';
import { moon } from './support.ts';

const LAND = [64.5, 32.5];
const SEA = [20.5, 10.5];

function addParticle(surface, kind, at) {
  const isHazard = kind === 'bullet' || kind === 'rock';
  if (isHazard) addHazard(surface, 0, kind, at);
  else addLook(surface.state.looks, kind, at);
  return (isHazard ? surface.state.hazards : surface.state.looks.particles).at(-1);
}

/** A world with one particle in it, at a height above the ground and with exactly this velocity. */
function withParticle(kind, [x, z], height, velocity = vec3(), world = moon()) {
  const particle = addParticle(world.surface, kind, vec3(x, groundAltitude(x, z) - height, z));
  Object.assign(particle.velocity, velocity);
  return { ...world, particle, total: () => world.particles().length };
}

function atObject(kind, type, height = 1) {
  const world = withParticle(kind, LAND, height);
  world.map.setObject(64, 32, type);
  world.frames();
  return world;
}

describe('a bullet', () => {
  test("starts a tile along the nose less the pod's velocity, at that velocity plus half the nose", () => {
    const { pod } = moon();
    placePod(pod, 100, 100, 10);
    Object.assign(pod.velocity, { x: 0.25, z: 0.125 });
    const { position, velocity } = bulletFrom(pod);
    expect(toTriple(position)).toEqual([99.75, pod.position.y, 100.875]);
    expect(toTriple(velocity)).toEqual([0.25, 0, 0.625]);
  });

  test('leaves on every frame that fire is held, and costs a point', () => {
    const { set, frames, all, count } = moon();
    set('fire');
    frames(3);
    expect([count('bullet'), all('score').map(({ score }) => score)]).toEqual([3, [499, 498, 497]]);
  });

  test.each([
    [9, true],
    [18, false],
  ])('is foretold by the gunsight: with an object at %i it scores: %s', (z, scores) => {
    const { pod, map, frames, surface, pilot, snapshot } = moon();
    placePod(pod, 4.5, 4.5, 1);
    map.setObject(4, z, 2);
    expect(snapshot().gunsight.scores).toBe(scores);
    fireBullet(surface, pilot);
    frames(20);
    expect(pilot.scoring.score).toBe(scores ? 519 : 499);
  });

  test('is gone on its twentieth frame', () => {
    const { frames, count } = withParticle('bullet', LAND, 30);
    frames(19);
    expect(count('bullet')).toBe(1);
    frames();
    expect(count('bullet')).toBe(0);
  });

  test('destroys an intact object for 20 points and 80 particles, and is gone', () => {
    const { map, count, pilot } = atObject('bullet', 5);
    expect([map.objectAt(64, 32), pilot.scoring.score]).toEqual([17, 520]);
    expect(['bullet', 'spark', 'debris', 'smoke'].map(count)).toEqual([0, 40, 20, 20]);
  });

  test('makes a small explosion on a wreck, for no points, and is gone', () => {
    const { map, total, count, pilot } = atObject('bullet', 17);
    expect([map.objectAt(64, 32), pilot.scoring.score, total(), count('bullet')]).toEqual([17, 500, 16, 0]);
  });

  test('hits below the safe height, and passes over above it', () => {
    expect([1.499, 1.501].map((height) => atObject('bullet', 5, height).map.objectAt(64, 32))).toEqual([
      17, 5,
    ]);
  });

  test('explodes on land, and throws 65 drops of spray from the sea', () => {
    const [land, sea] = [LAND, SEA].map((place) => withParticle('bullet', place, 0.1, vec3(0, 0.2, 0)));
    land.frames();
    sea.frames();
    expect([land.total(), land.count('bullet'), sea.total(), sea.count('spray')]).toEqual([16, 0, 65, 65]);
  });
});

describe('a rock', () => {
  function rocksIn(frames, score) {
    const { all, surface, pilot } = moon({ score });
    for (let frame = 0; frame < frames; frame++) dropRocks(surface, pilot);
    return all('sound').filter(({ name }) => name === 'ROCK_FALL').length;
  }

  test('never falls at 800 points, may at 801, and is likelier as the score rises', () => {
    expect(rocksIn(100_000, 800)).toBe(0);
    expect(rocksIn(100_000, 801)).toBeGreaterThan(0);
    expect(rocksIn(16_384, 1000) / 200).toBeCloseTo(1, 0.5);
    expect(rocksIn(16_384, 2800) / 2000).toBeCloseTo(1, 1);
  });

  test('starts 32 tiles up and one short of the pod', () => {
    const { surface, pilot, particles } = moon({ score: 800 + 16_384 });
    dropRocks(surface, pilot);
    expect(toTriple(particles()[0].position)).toEqual([4, -32, 3]);
  });

  test.each([
    [[0.99, -0.99, 0.99], 1],
    [[1, 0, 0], 0],
    [[0, -1, 0], 0],
    [[0, 0, -1], 0],
    [[0, 0, 100], 0],
  ])('at %j from the pod takes %i lives: it must be within a tile on all three axes', ([x, y, z], lost) => {
    const { pod, frames, all, surface, particles } = moon();
    addParticle(surface, 'rock', vec3(4 + x, pod.position.y + y, 4 + z));
    Object.assign(particles()[0].velocity, vec3());
    frames();
    expect(all('life-lost').map(({ cause }) => cause)).toEqual(Array(lost).fill('rock'));
  });

  test('destroys an object for no points, and is gone', () => {
    const { map, count, pilot } = atObject('rock', 8);
    expect([map.objectAt(64, 32), pilot.scoring.score, count('rock')]).toEqual([20, 500, 0]);
  });

  test('cannot be shot', () => {
    const { frames, count } = withParticle('bullet', LAND, 20, vec3(), withParticle('rock', LAND, 20));
    frames(3);
    expect([count('rock'), count('bullet')]).toEqual([1, 1]);
  });
});

describe('particles', () => {
  test.each([
    ['rock', 170, 201, 1 / 8, 0],
    ['spark', 8, 15, 1 / 2, 0],
    ['debris', 15, 78, 1 / 8, 0],
    ['smoke', 15, 142, 1 / 64, 1 / 32],
    ['spray', 20, 83, 1 / 8, 0],
  ])(
    'of %s live %i to %i frames, and scatter by %f while rising %f',
    (kind, shortest, longest, spread, rise) => {
      const { surface, particles } = moon();
      for (let count = 0; count < 484; count++) addParticle(surface, kind, vec3());
      const lives = particles().map(({ life }) => life);
      const scatter = particles().flatMap(({ velocity: { x, y, z } }) => [x, y + rise, z].map(Math.abs));
      expect(Math.min(...lives)).toBeGreaterThanOrEqual(shortest);
      expect(Math.max(...lives)).toBeLessThanOrEqual(longest);
      expect(Math.max(...lives) - Math.min(...lives)).toBeGreaterThan((longest - shortest) * 0.95);
      expect(Math.max(...scatter) / spread).toBeCloseTo(1, 1);
    },
  );

  test('past 484 are discarded', () => {
    const { surface, particles } = moon();
    throwExplosion(surface.state.looks, vec3(), 200);
    expect(particles()).toHaveLength(484);
  });

  test("draw none of the rules' random numbers, and never crowd out a bullet", () => {
    const { set, frames, count, surface } = moon();
    const before = surface.host.random.state.value;
    throwExplosion(surface.state.looks, vec3(), 200);
    frames();
    expect(surface.host.random.state.value).toBe(before);
    set('fire');
    frames();
    expect(count('bullet')).toBe(1);
  });

  test('fall without friction, but smoke does not fall', () => {
    const velocities = ['debris', 'smoke'].map((kind) => {
      const { particle, frames } = withParticle(kind, LAND, 20, vec3(0.25, 0, 0));
      frames(2);
      return toTriple(particle.velocity);
    });
    expect(velocities).toEqual([
      [0.25, 6 / 256, 0],
      [0.25, 0, 0],
    ]);
  });

  test.each(['debris', 'spark', 'rock'])('of %s bounce off land at half speed', (kind) => {
    const { particle, frames, total } = withParticle(kind, LAND, 0.1, vec3(0.125, 0.25, 0));
    frames();
    expect([total(), ...toTriple(particle.velocity)]).toEqual([1, 0.0625, -(0.25 + 3 / 256) / 2, 0]);
  });

  test.each([
    ['debris', 4],
    ['rock', 65],
    ['spray', 0],
  ])('of %s end in the sea, with %i drops of spray', (kind, drops) => {
    const { frames, total, count } = withParticle(kind, SEA, 0.1, vec3(0, 0.25, 0));
    frames();
    expect([total(), count('spray')]).toEqual([drops, drops]);
  });

  test.each([
    [9, 2],
    [10, 0],
  ])(
    'of smoke rise every fourth frame from a wreck in view: from tile %i, %i in eight frames',
    (x, puffs) => {
      const { map, frames, count } = moon();
      map.setObject(x, 4, 13);
      frames(8);
      expect(count('smoke')).toBe(puffs);
    },
  );
});
