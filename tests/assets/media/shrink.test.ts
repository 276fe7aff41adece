import { expect, test } from 'vitest';
import { shrink } from '../../../assets/media/shrink.ts';

const blank = (width, height) => ({ width, height, rgba: new Uint8Array(4 * width * height) });

test('a large picture is halved, each pixel the mean of four, even at an odd size', () => {
  const picture = blank(601, 600);
  picture.rgba.set([200, 100, 40, 255], 4 * (3 * 601 + 5));
  const { width, height, rgba } = shrink(picture);
  expect([width, height]).toEqual([300, 300]);
  expect([...rgba.subarray(4 * 302, 4 * 303)]).toEqual([50, 25, 10, 64]);
});

test("a picture of the original's size is left whole", () => {
  const picture = blank(512, 512);
  expect(shrink(picture)).toBe(picture);
});
