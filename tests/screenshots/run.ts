// `npm run screenshots` draws every picture again. `npm run screenshots -- nanny sabre` draws some.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../assets/package-files.ts';
import { openGame, openRecording } from '../support/browser.ts';
import { mayday } from '../support/command.ts';
import { FLIGHTS, SCREENS } from './pictures.ts';

const WINDOW = { width: 1600, height: 900, settings: { quality: 'high', firstRunDone: true } };
/** The menus cover the sky, so it need not be fine. */
const MENU_WINDOW = { ...WINDOW, settings: { ...WINDOW.settings, quality: 'low' } };
const JPEG_QUALITY = 88;
/** Without a graphics card, painting the sky takes minutes. */
const PATIENCE_MS = 600_000;

async function savePicture(page, name) {
  const path = packagePath(`docs/images/${name}.jpg`);
  await page.screenshot({ path, quality: JPEG_QUALITY, timeout: PATIENCE_MS, animations: 'disabled' });
  return path;
}

async function photographScreen(name, { buttons, shows }) {
  const game = await openGame(MENU_WINDOW);
  try {
    for (const button of buttons)
      await game.page.getByRole('button', { name: button }).first().press('Enter');
    await game.page.locator(shows).last().waitFor();
    console.log(await savePicture(game.page, name));
  } finally {
    await game.close();
  }
}

async function photograph(flags, pictures, recording) {
  const { status, stderr, trace } = mayday('simulate', '--record', recording, ...flags.split(' '));
  if (status !== 0) throw new Error(stderr);
  const game = await openRecording(recording, 0, WINDOW);
  try {
    for (const [name, [findEvent, ticksAfter]] of pictures) {
      const event = findEvent(trace);
      if (!event) throw new Error(`The moment of "${name}" never comes with ${flags}.`);
      await game.seek(event.tick + ticksAfter);
      console.log(`${await savePicture(game.page, name)}: tick ${event.tick + ticksAfter}`);
    }
  } finally {
    await game.close();
  }
}

const asked = process.argv.slice(2);
const isAsked = ([name]) => asked.length === 0 || asked.includes(name);
const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
try {
  for (const { flags, pictures } of FLIGHTS) {
    const wanted = Object.entries(pictures).filter(isAsked);
    if (wanted.length > 0) await photograph(flags, wanted, join(folder, 'flight.mayday'));
  }
  for (const [name, screen] of Object.entries(SCREENS).filter(isAsked)) await photographScreen(name, screen);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
