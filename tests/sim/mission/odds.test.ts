import { expect, test } from 'vitest';
import { RANDOM_MAX } from '../../../sim/math/random.ts';
import { fateOf } from '../../../sim/mission/odds.ts';

const INT_MAX = 2 ** 31 - 1;
const fatesOver = (odds, rolls) => Array.from({ length: rolls }, (_, roll) => fateOf(odds, roll));

test('below the first odds the pilot is rescued, below the first two captured, and past both killed', () => {
  expect(fatesOver([2, 1, 2], 5)).toEqual(['rescued', 'rescued', 'captured', 'killed', 'killed']);
});

test('the roll counts by its remainder over the three odds together', () => {
  expect([300, 301, 302].map((roll) => fateOf([1, 1, 1], roll))).toEqual(['rescued', 'captured', 'killed']);
});

test('the odds are signed: a negative first value shrinks the second fate and rescues nobody', () => {
  expect(new Set(fatesOver([-5, 10, 0], 100))).toEqual(new Set(['captured']));
  expect(fatesOver([-2, 3, 2], 3)).toEqual(['captured', 'killed', 'killed']);
});

test('the remainder is never below zero, even over a negative sum', () => {
  expect(fatesOver([1, 1, -5], 4)).toEqual(['rescued', 'captured', 'killed', 'rescued']);
  expect(new Set(fatesOver([0, 0, -3], 100))).toEqual(new Set(['killed']));
});

test('the odds are summed with wrapping', () => {
  // The three wrap round to 1, so every remainder is below the first.
  expect(fateOf([3, INT_MAX, INT_MAX], RANDOM_MAX)).toBe('rescued');
  // The first two wrap below zero, so nobody is captured.
  expect(fateOf([1, INT_MAX, 0], 5)).toBe('killed');
});

test('odds that come to nothing have the pilot rescued', () => {
  expect(fateOf([0, 0, 0], 7)).toBe('rescued');
  expect(fateOf([-5, 0, 5], 7)).toBe('rescued');
  expect(fateOf([0, -(2 ** 31), -(2 ** 31)], 7)).toBe('rescued');
});
