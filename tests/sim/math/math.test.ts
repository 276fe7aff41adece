import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../../sim/math/hash.ts';
import {
  fromAngles,
  lookAlong,
  mat3,
  multiply,
  noseOf,
  rightOf,
  transpose,
} from '../../../sim/math/matrix.ts';
import { Random } from '../../../sim/math/random.ts';
import { acos, atan2, cos, sin } from '../../../sim/math/trig.ts';
import { vec3 } from '../../../sim/math/vector.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 500 });

test('the portable sine and cosine agree with the built-in ones', () => {
  holds(between(-100, 100), (angle) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
  });
});

test('the portable arc tangent and arc cosine agree with the built-in ones', () => {
  holds(between(-1, 1), between(-1, 1), (y, x) => {
    expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 12);
    expect(acos(x)).toBeCloseTo(Math.acos(x), 7);
  });
});

test("the generator gives the sequence of Microsoft's rand", () => {
  const random = new Random(1);
  expect([random.next(), random.next(), random.next(), random.next()]).toEqual([41, 18467, 6334, 26500]);
});

test('positive angles are nose up, nose right and right wing down', () => {
  expect(noseOf(vec3(), fromAngles(mat3(), 0.1, 0, 0)).y).toBeLessThan(0);
  expect(noseOf(vec3(), fromAngles(mat3(), 0, 0.1, 0)).x).toBeGreaterThan(0);
  expect(rightOf(vec3(), fromAngles(mat3(), 0, 0, 0.1)).y).toBeGreaterThan(0);
});

test('angles turn by yaw, then pitch, then roll', () => {
  holds(between(-3, 3), between(-3, 3), between(-3, 3), (pitch, yaw, roll) => {
    const stepwise = fromAngles(mat3(), 0, yaw, 0);
    multiply(stepwise, stepwise, fromAngles(mat3(), pitch, 0, 0));
    multiply(stepwise, stepwise, fromAngles(mat3(), 0, 0, roll));
    expect([...fromAngles(mat3(), pitch, yaw, roll)]).toEqual(
      [...stepwise].map((v) => expect.closeTo(v, 12)),
    );
  });
});

test('looking straight down still gives a rotation', () => {
  const m = lookAlong(mat3(), vec3(0, 5, 0));
  expect([...multiply(mat3(), m, transpose(mat3(), m))]).toEqual(
    [...mat3()].map((v) => expect.closeTo(v, 12)),
  );
});

test("the hash sees a number's last bit, and the order of numbers", () => {
  const digest = (...values) => hashOf(values);
  expect(new Set([digest(1, 2), digest(2, 1), digest(1 + Number.EPSILON, 2)]).size).toBe(3);
});
