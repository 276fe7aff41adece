import { decode } from 'fast-png';
import { expect, onTestFinished } from 'vitest';
import { CHROMIUM, IN_ELECTRON, openGame } from './browser.ts';
import { describeWith } from './shared.ts';

export const describeBrowser = describeWith(
  IN_ELECTRON || CHROMIUM !== undefined,
  'there is no Chromium on the PATH (set CHROMIUM to name one)',
);

/** Opens the game for the running test, which fails if the page reports any error. */
export async function play(options = {}) {
  const game = await openGame({
    settings: options.userData ? undefined : { quality: 'low', firstRunDone: true },
    ...options,
  });
  onTestFinished(async () => {
    await game.close();
    expect(game.errors).toEqual([]);
  });
  return game;
}

/** The pixels of a screenshot that pass a test, with their mean place from 0 to 1. */
export function pixelsWhere(png, test) {
  const { width, height, channels, data } = decode(png);
  const found = { count: 0, x: 0, y: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = pixel * channels;
    if (!test(data[at], data[at + 1], data[at + 2])) continue;
    found.count++;
    found.x += (pixel % width) / width;
    found.y += Math.floor(pixel / width) / height;
  }
  return { share: found.count / (width * height), x: found.x / found.count, y: found.y / found.count };
}
