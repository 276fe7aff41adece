import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RecordingFile } from '../../electron/host/recording-file.ts';
import { eventsOf } from '../../electron/stream/stream.ts';
import { IN_ELECTRON, openGame } from '../support/browser.ts';
import { mayday } from '../support/command.ts';
import { describeBrowser, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../support/shared.ts';

const button = ({ page }, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const click = async (game, ...names) => {
  for (const name of names) await button(game, name).click();
};
const focused = ({ page }) => page.evaluate(() => document.activeElement.textContent);

async function pointAt(game, path) {
  if (IN_ELECTRON) {
    await game.answerPicker(path);
    await click(game, /Choose a StarLancer folder/);
    return;
  }
  await click(game, /Find my StarLancer/);
  await game.page.getByLabel('Path').fill(path);
  await click(game, 'Look here');
}

/** A gamepad that the test works, through `window.pad`. */
function plugInPad() {
  window.pad = {
    id: 'Test pad',
    index: 0,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  window.padReads = 0;
  navigator.getGamepads = () => {
    window.padReads++;
    return [window.pad];
  };
}

async function tap(game, index) {
  for (const pressed of [true, false]) {
    await game.page.evaluate(
      async ([at, down]) => {
        window.pad.buttons[at].pressed = down;
        const until = window.padReads + 4;
        while (window.padReads < until) await new Promise((resolve) => setTimeout(resolve));
      },
      [index, pressed],
    );
  }
}

describeBrowser('the app', () => {
  describeShared('with the stand-in', () => {
    test('keeps the install, the rebound key, the log entry and a recording that plays to the same hash', async () => {
      const userData = tempFolder();
      const first = await openGame({ userData });
      try {
        await pointAt(first, STANDIN_DIR);
        await click(
          first,
          'Use it',
          "Import StarLancer's keys",
          'Keep mine',
          'Main menu',
          'Controls',
          'Eject: F12',
        );
        await first.page.keyboard.press('KeyG');
        await click(first, 'Back', 'Fly', 'Launch');
        await first.flying();
        for (const key of ['F12', 'Shift+Backspace', 'BracketRight']) await first.page.keyboard.press(key);
        await first.tick((await first.read(({ tick }) => tick)) + 60);
        expect(await first.read(({ mission }) => mission.view.view)).toBe(0);
        await first.page.keyboard.press('KeyG');
        await first.phase('ended');
        expect(first.errors).toEqual([]);
      } finally {
        await first.close();
      }

      const game = await play({ userData });
      await click(game, 'Controls');
      await button(game, 'Eject: G').waitFor();
      await click(game, 'Back', "Pilot's log");
      expect(await game.page.getByRole('row').allTextContents()).toEqual([
        expect.stringMatching(/Ejection Drill.*Ejected/),
      ]);

      const file = join(userData, 'recordings', readdirSync(join(userData, 'recordings')).toSorted()[0]);
      const blocks = [...new RecordingFile(file).blocks()];
      const { ticks } = blocks.at(-1);
      const seen = blocks.flatMap(({ packets }) => packets.flatMap(eventsOf));
      const { hash } = seen.find(({ event }) => event === 'end');
      expect(mayday('replay', file, '--game', STANDIN_DIR, '--quiet').trace).toMatchObject([{ hash }]);
      await click(game, 'Back', 'Recordings', /Ejection Drill.*ejected/, 'To the ejection', '8×');
      await game.tick(ticks - 10);
      await button(game, 'Play').waitFor();
      expect(
        await game.page.evaluate(() => window.app.warnings.value.filter((text) => text.includes('.mayday'))),
      ).toEqual([]);
    });

    test('forgets an install that has gone, and imports a disc image across a reload', async () => {
      const game = await play({ settings: { quality: 'low', gameDir: join(tempFolder(), 'gone') } });
      await click(game, /Use the starter set/);
      await game.until(() => window.app.state.value.settings.gameDir === null);
      await pointAt(game, sharedPath('standin', 'disc1.cue'));
      await click(game, 'Import it');
      await game.page.reload();
      await click(game, 'Use it');
      await game.page.getByText(`Playing from ${join(game.userData, 'StarLancer')}`).waitFor();
    });
  });

  test('goes from the first screen to an ejection by gamepad alone', async () => {
    const [A, B, BACK, START, DOWN] = [0, 1, 8, 9, 13];
    const game = await play({
      settings: { quality: 'low' },
      prepare: (page) => page.addInitScript(plugInPad),
    });
    await game.until(() => window.app?.engines.value && document.activeElement.textContent === 'Play now');
    await tap(game, B);
    await button(game, 'Fly').waitFor();
    await tap(game, DOWN);
    expect(await focused(game)).toBe('Fly');
    for (const press of [A, A, A]) await tap(game, press);
    await game.flying();
    await tap(game, START);
    await game.phase('paused');
    await tap(game, A);
    await game.phase('flying');
    await tap(game, BACK);
    await game.when(({ mission }) => mission.view.view === 7);
  });

  test('pauses on losing focus, on Escape under pointer lock, and across a reload of the page', async () => {
    const game = await play({
      args: ['--sortie', 'drill'],
      settings: { quality: 'low', mouseFlight: true },
      width: 480,
      height: 270,
    });
    const { page } = game;
    await game.flying();
    await page.mouse.click(240, 135);
    await game.until(() => document.pointerLockElement !== null);
    await page.mouse.move(400, 135, { steps: 4 });
    await game.when(({ space }) => space.objects.orientation[2] > 0.05);
    // A browser takes Escape for itself under pointer lock, and only breaks the lock.
    await page.evaluate(() => document.exitPointerLock());
    await game.phase('paused');

    await page.keyboard.press('Escape');
    await game.phase('flying');
    await game.until(() => document.pointerLockElement ?? document.querySelector('.click-prompt'));
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await game.phase('paused');
    const pausedAt = await game.read(({ tick }) => tick);
    await page.reload();
    await button(game, 'Resume').waitFor();
    expect(await game.read(({ tick }) => tick)).toBeGreaterThanOrEqual(pausedAt);
  });

  test('keeps no pixel of the display once the sortie is left, and draws it again in the next', async () => {
    const game = await play({ args: ['--sortie', 'drill'] });
    await game.flying();
    await game.page.keyboard.press('Escape');
    await click(game, 'Leave the sortie');
    expect(await game.page.evaluate(() => document.getElementById('hud').width)).toBe(0);
    await click(game, 'Launch');
    await game.flying();
    expect(await game.page.evaluate(() => document.getElementById('hud').width)).toBeGreaterThan(0);
  });

  test("keeps a held trigger from the pause menu's buttons, and bound keys from the browser", async () => {
    const game = await play({ args: ['--sortie', 'drill'], width: 480, height: 270 });
    const { page } = game;
    await game.flying();
    await page.keyboard.down('Space');
    await page.keyboard.press('KeyP');
    await button(game, 'Resume').waitFor();
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await page.evaluate(() => {
      window.unprevented = [];
      addEventListener('keydown', (event) => event.defaultPrevented || window.unprevented.push(event.code));
    });
    for (const key of ['F5', 'F12', 'F10']) await page.keyboard.press(key);
    expect(await page.evaluate(() => window.unprevented)).toEqual(['F10']);
    expect(await focused(game)).toBe('Resume');
    await page.keyboard.press('Space');
    await game.phase('flying');
  });

  test('binds the left mouse button only when asked to, and cancels the prompt', async () => {
    const game = await play();
    await click(game, 'Controls', 'Eject: F12');
    await game.page.mouse.click(5, 5);
    await click(game, 'Cancel', 'Eject: F12');
    await game.page.keyboard.press('Escape');
    await click(game, 'Eject: F12', 'Use the left mouse button');
    await button(game, 'Eject: Left click').waitFor();
  });

  test('keeps Tab within a dialog, shows a call sign as text, refuses it twice, and deletes its pilot', async () => {
    const game = await play();
    const callSign = '<img src=x onerror=alert(1)>';
    await click(game, "Pilot's log", 'New pilot');
    await game.page.keyboard.press('Shift+Tab');
    expect(await focused(game)).toBe('Save');
    await game.page.getByRole('textbox').fill(callSign);
    await game.page.keyboard.press('Enter');
    await game.page.getByRole('heading', { name: callSign }).waitFor();
    expect(await game.page.locator('img').count()).toBe(0);

    await click(game, 'New pilot');
    await game.page.getByRole('textbox').fill('rookie');
    await click(game, 'Save');
    await game.page.getByText('Another pilot has that call sign.').waitFor();
    await click(game, 'Cancel', 'Delete pilot', 'Delete');
    await game.page.getByRole('heading', { name: 'Rookie' }).waitFor();
    expect(await button(game, callSign).count()).toBe(0);
  });
});
