import { expect, it } from 'vitest';
import { describeBrowser, play } from '../support/e2e.ts';

const small = { width: 320, height: 180 };

/** The peak at the speakers over the next second, once what was already in the analyser has passed. */
async function peakNow({ page }) {
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.loudest = 0));
  await page.waitForTimeout(1000);
  return page.evaluate(() => window.loudest);
}

describeBrowser('sound in the built game', () => {
  it('never clips in a big fight at full volume, is silent while paused, and comes back', async () => {
    const game = await play({
      ...small,
      args: ['--sortie', 'melee', '--ships', 60, '--seed', 1],
      settings: { quality: 'low', firstRunDone: true, masterVolume: 1, musicVolume: 1 },
    });
    await game.flying();
    for (const key of ['Space', 'Tab']) await game.page.keyboard.down(key);
    await game.tick(500);
    const loudest = await game.page.evaluate(() => window.loudest);
    expect(loudest).toBeGreaterThan(0.2);
    expect(loudest).toBeLessThan(1);

    await game.page.evaluate(() => window.app.runner.pause(true));
    expect(await peakNow(game)).toBe(0);
    await game.page.evaluate(() => window.app.runner.pause(false));
    expect(await peakNow(game)).toBeGreaterThan(0.05);
  });

  it('with no audio at all, the game plays on and a line lasts its length', async () => {
    const game = await play({
      ...small,
      args: ['--sortie', 'drill'],
      prepare: (page) => page.addInitScript('delete window.AudioContext; delete window.webkitAudioContext'),
    });
    await game.flying();
    await game.page.keyboard.press('F12');
    await game.until(() => window.app.runner.frames.frame.current.mission.radio);
    const { startTick, endTick } = await game.read((snapshot) => snapshot.mission.radio);
    expect(endTick - startTick).toBeGreaterThan(200);
    expect(await game.page.evaluate(() => window.loudest)).toBe(0);
  });
});
