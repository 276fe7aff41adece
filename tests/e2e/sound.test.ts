import { expect, it } from 'vitest';
import { writeWav } from '../../assets/formats/wav.ts';
import { MUSIC_LOOP_BYTES } from '../../assets/tables/music-loops.ts';
import { MUSIC } from '../../assets/tables/sounds.ts';
import { folderOf, installFiles } from '../assets/fixtures.ts';
import { describeBrowser, play } from '../support/e2e.ts';

const small = { width: 320, height: 180 };

/** The peak at the speakers over the next second, once what was already in the analyser has passed. */
async function peakNow({ page }) {
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.loudest = 0));
  await page.waitForTimeout(1000);
  return page.evaluate(() => window.loudest);
}

const [INTRODUCTION_HZ, LOOP_HZ] = [500, 900];

/** The menu's piece: one tone for the three seconds up to its loop point, and another for half a second more. */
function twoTonePiece() {
  const rate = 22050;
  const loopFrame = MUSIC_LOOP_BYTES.get(MUSIC.menu) / 2;
  const samples = Int16Array.from(
    { length: loopFrame + rate / 2 },
    (_, frame) =>
      9000 * Math.sin((2 * Math.PI * (frame < loopFrame ? INTRODUCTION_HZ : LOOP_HZ) * frame) / rate),
  );
  return writeWav({ rate, channels: 1, samples });
}

describeBrowser('sound in the built game', () => {
  it("plays an install's introduction once, and then only what follows its loop point", async () => {
    const install = folderOf(installFiles(1, { files: { [`music/${MUSIC.menu}.wav`]: twoTonePiece() } }));
    // A page that is busy loading can miss a tone, so the opening is told by where the piece is started.
    const spy = (tones) => {
      window.tones.push(...tones);
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
        if (this.loop) window.openedAt = offset;
        start.call(this, when, offset, duration);
      };
    };
    const { page, until } = await play({
      ...small,
      args: ['--game', install],
      prepare: (each) => each.addInitScript(spy, [INTRODUCTION_HZ, LOOP_HZ]),
    });
    await until((hz) => window.strongest[hz] > 30, LOOP_HZ);
    expect(await page.evaluate(() => window.openedAt)).toBeLessThan(0.1);
    await page.waitForTimeout(1000);
    await page.evaluate(() => (window.strongest = {}));
    await page.waitForTimeout(2000);
    const heard = await page.evaluate(() => window.strongest);
    expect([heard[INTRODUCTION_HZ] > 30, heard[LOOP_HZ] > 30]).toEqual([false, true]);
  });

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

  it("plays the starter set's Opus lines, and holds one while paused", async () => {
    const game = await play({
      ...small,
      args: ['--sortie', 'all-present/roll-call'],
      settings: { quality: 'low', firstRunDone: true, effectsVolume: 0, musicVolume: 0 },
    });
    await game.flying();
    await game.until(() => {
      const isSpeaking = window.loudest > 0.1;
      if (isSpeaking) window.app.runner.pause(true);
      return isSpeaking;
    });
    expect(await peakNow(game)).toBeLessThan(0.001);
    await game.page.evaluate(() => window.app.runner.pause(false));
    await game.until(() => window.loudest > 0.1);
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
