import { expect, it } from 'vitest';
import { radioSetOf, transmit } from '../../../renderer/audio/radio-sets.ts';

const RATE = 22_050;
const tone = Float32Array.from({ length: RATE }, (_, at) => Math.sin(at / 8));

it.each([
  ['tinder', false],
  ['control', false],
  ['varga', true],
])("%s's radio does not clip, and fades out within the gap between lines", (speaker, isHostile) => {
  const heard = transmit(tone, RATE, radioSetOf(speaker, isHostile));
  expect(Math.max(...heard)).toBeCloseTo(0.72, 1);
  expect(Math.abs(heard.at(-1))).toBeLessThan(0.001);
  expect(heard.length / RATE).toBeLessThan(1.2);
});
