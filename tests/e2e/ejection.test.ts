import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';
import { describeShared, STANDIN_DIR } from '../support/shared.ts';
import { installTarball } from '../support/tarball.ts';

const tractorGreen = (r, g, b) => g > 70 && g > 1.6 * r && g > 1.4 * b;
const fire = (r, g, b) => r > 200 && g > 90 && r > 1.4 * b;
const red = (r, g, b) => r > 60 && r > 2.2 * g && r > 2.2 * b;
/** In decibels over the neighbouring pitches. */
const CLEAR_TONE = 20;

async function drill(odds, { flags = [], cli } = {}) {
  const game = await play({
    cli,
    args: ['--sortie', 'drill', '--seed', 1, '--odds', odds, ...flags],
    width: 480,
    height: 270,
  });
  await game.flying();
  return game;
}

const endCard = ({ page }) =>
  page.getByRole('region', { name: 'End card' }).getByRole('heading').textContent();
const beamsFull = ({ mission }) => mission.tractors[0]?.beams[1].alpha === 1;

/** Compares the first moment of the pickup with the one when both beams are full. */
async function expectTractor(game) {
  const before = await game.snapWhen(({ mission }) => mission.view.view === 0x1c);
  const during = await game.snapWhen(beamsFull);
  expect(pixelsWhere(during, tractorGreen).share).toBeGreaterThan(
    0.001 + 2 * pixelsWhere(before, tractorGreen).share,
  );
}

describeBrowser('pressing EJECT in the built game', () => {
  test('a nanny ship takes the pod in on green beams, and the drill starts again', async () => {
    const game = await drill('1,0,0');
    await expect(game.page.locator('.key-card').textContent()).resolves.toContain('F12');
    await game.page.keyboard.press('F12');
    await expectTractor(game);
    expect(await endCard(game)).toBe('Rescued');
    expect(await game.page.evaluate(() => window.loudest)).toBeGreaterThan(0.05);
    await game.when(({ mission }) => mission.view.view === 0);
  });

  test('the Antanov does the same, from the second key', async () => {
    const game = await drill('0,1,0');
    await game.page.keyboard.press('KeyJ');
    await expectTractor(game);
    expect(await endCard(game)).toBe('Captured');
  });

  test('the Sabre blows the pod up', async () => {
    const game = await drill('0,0,1');
    await game.page.keyboard.press('F12');
    const before = await game.snapWhen(({ mission }) => mission.view.view === 0x1d);
    const burst = await game.snapWhen(({ mission, tick }) => tick - mission.view.since > 20);
    expect(pixelsWhere(burst, fire).share).toBeGreaterThan(0.002 + 2 * pixelsWhere(before, fire).share);
    expect(await endCard(game)).toBe('Killed');
  });

  test('a pilot who is shot down sees the cockpit turn red, and gets out', async () => {
    const sortie = join(tempFolder(), 'ambush.yaml');
    writeFileSync(
      sortie,
      `title: Ambush
briefing: Sit still.
space:
  flights:
    aces: { type: sabre, count: 4, pilot: 2, at: [0, 0, -25000], order: { attack: player } }
`,
    );
    const game = await play({ args: ['--sortie', sortie, '--seed', 1], width: 480, height: 270 });
    await game.flying();
    const sound = await game.snapWhen(({ mission }) => !mission.redCockpit);
    const doomed = await game.snapWhen(({ mission }) => mission.redCockpit);
    await game.page.keyboard.press('F12');
    await game.when(({ mission }) => mission.view.view === 7);
    expect(pixelsWhere(doomed, red).share).toBeGreaterThan(0.05 + pixelsWhere(sound, red).share);
  });

  describeShared('installed outside the checkout, on the stand-in install', () => {
    test('the fighter has its red wing left, green wing right and fin up, and the ejection sounds its tones', async () => {
      const game = await drill('1,0,0', { flags: ['--game', STANDIN_DIR], cli: installTarball() });
      await game.page.evaluate(() => (window.tones = [860, 620]));
      await game.page.keyboard.press('Digit8');
      await game.page.evaluate(() => document.getElementById('hud').setAttribute('hidden', ''));
      const behind = await game.snapWhen(
        ({ mission, tick }) => mission.view.view === 4 && tick - mission.view.since > 50,
      );
      const [left, right] = [red, tractorGreen].map((colour) => pixelsWhere(behind, colour));
      const fin = pixelsWhere(behind, (r, g, b) => r > 70 && g > 0.7 * r && b < 0.4 * g);
      expect(left.x).toBeLessThan(0.47);
      expect(right.x).toBeGreaterThan(0.53);
      expect(fin.y).toBeLessThan(left.y);

      await game.page.keyboard.press('F12');
      await expectTractor(game);
      expect(await endCard(game)).toBe('Rescued');
      const strongest = await game.page.evaluate(() => window.strongest);
      expect(strongest[860]).toBeGreaterThan(CLEAR_TONE);
      expect(strongest[620]).toBeGreaterThan(CLEAR_TONE);
    });
  });
});
