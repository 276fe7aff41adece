import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';

const SMALL = { width: 400, height: 225 };
const podOf = ({ surface }) => ({ ...surface.pod, lives: surface.lives });
const isGreenLand = (red, green, blue) => green > red + 15 && green > blue + 5;
const isGreyLand = (red, green, blue) =>
  red > 60 && red < 200 && Math.abs(red - green) < 15 && Math.abs(red - blue) < 25;

/** Hovers up a tile, then taps hover to keep the sink gentle. Returns the pod once it is down. */
async function hop({ page, read, when }, hover) {
  await when(({ surface }) => surface.pod.grounded);
  await hover('down');
  await when(({ surface }) => surface.pod.clearance > 0.7);
  let holding = true;
  for (let pod = await read(podOf); ; pod = await read(podOf)) {
    const wanted = pod.alive && !pod.grounded && pod.velocity[1] > 0.03;
    if (wanted !== holding) await hover(wanted ? 'down' : 'up');
    holding = wanted;
    if (pod.grounded || !pod.alive) return pod;
    await page.waitForTimeout(15);
  }
}

/** A busy machine can make the test's pilot as late as a new one, so it has the same three pods. */
async function expectLanding(game, hover) {
  let pod = await hop(game, hover);
  while (!pod.alive && pod.lives > 0) pod = await hop(game, hover);
  expect(pod).toMatchObject({ alive: true, grounded: true, footing: 'pad' });
}

describeBrowser('the surface', () => {
  test('the pod takes off, lands on the pad and refuels by the real keys', async () => {
    const game = await play({ args: ['--sortie', 'lander', '--seed', 1], ...SMALL });
    await game.flying();
    await expectLanding(game, (way) => game.page.keyboard[way]('KeyS'));
    await game.when(({ surface }) => surface.pod.fuel >= 5120 - 32);

    const padMarkings = pixelsWhere(
      await game.page.screenshot(),
      (red, green, blue) => red > 120 && green > red * 0.65 && blue < red * 0.45,
    );
    expect(padMarkings.share).toBeGreaterThan(0.01);
  });

  test('mouse flight frees the pointer to aim, takes it back after the shot, and lands the pod', async () => {
    const sortie = join(tempFolder(), 'armed.yaml');
    writeFileSync(
      sortie,
      'title: Armed\nbriefing: On the pad.\nsurface: { armoury: { carried: [shotgun] } }',
    );
    const game = await play({
      args: ['--sortie', sortie, '--seed', 1],
      settings: { quality: 'low', firstRunDone: true, mouseFlight: true },
      ...SMALL,
    });
    const { page, when, until } = game;
    await game.flying();
    await page.mouse.click(SMALL.width / 2, SMALL.height / 2);
    await until(() => document.pointerLockElement !== null);
    await page.keyboard.press('KeyE');
    await until(() => document.pointerLockElement === null);
    await page.mouse.click(SMALL.width / 2, SMALL.height / 2 - 10);
    await when(({ surface }) => surface.armoury.items[0].attributes.charge === 5);
    await until(() => document.pointerLockElement !== null);
    await expectLanding(game, (way) => page.mouse[way]({ button: 'middle' }));
  });

  test('the flight aid lifts off and lands by its keys', async () => {
    const { page, flying, when } = await play({ args: ['--sortie', 'lander', '--seed', 1], ...SMALL });
    await flying();
    await page.keyboard.press('KeyH');
    await when(({ surface }) => surface.aid === 'hold' && surface.pod.clearance > 2);
    expect(pixelsWhere(await page.screenshot(), isGreenLand).share).toBeLessThan(0.02);
    await page.keyboard.press('KeyL');
    await when(({ surface }) => surface.pod.grounded && surface.lives === 3);
  });

  test('--original has the classic colours and no flight aid', async () => {
    const { page, flying, read, tick } = await play({
      args: ['--sortie', 'lander', '--seed', 1, '--original'],
      ...SMALL,
    });
    await flying();
    await page.keyboard.press('KeyH');
    await tick((await read((snapshot) => snapshot.tick)) + 150);
    expect(await read(podOf)).toMatchObject({ grounded: true });
    expect(pixelsWhere(await page.screenshot(), isGreenLand).share).toBeGreaterThan(0.03);
  });

  test('F12 above the moon leads down to it, and to a fate on the ground', async () => {
    const { page, flying, when, read, snapWhen } = await play({
      args: ['--sortie', 'downed-pilot', '--seed', 1],
      ...SMALL,
    });
    await flying();
    await page.keyboard.press('F12');
    await when(({ surface }) => surface?.downed.chute);
    // The key comes first, since a slow screenshot can outlast the fall.
    await page.keyboard.press('KeyB');
    const falling = await snapWhen(({ surface }) => surface?.downed.beacon);
    expect(pixelsWhere(falling, isGreyLand).share).toBeGreaterThan(0.2);

    // Nobody slows the last of the fall.
    await when(({ mission }) => mission.fate !== null);
    expect(await read(({ mission }) => mission.fate)).toBe('killed');
    const searchMap = await page.locator('#menus canvas').screenshot();
    expect(pixelsWhere(searchMap, isGreyLand).share).toBeGreaterThan(0.1);
  });
});
