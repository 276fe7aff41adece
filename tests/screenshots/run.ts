// `npm run screenshots` draws every picture again. `npm run screenshots -- nanny sabre` draws some.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../assets/package-files.ts';
import { openRecording } from '../support/browser.ts';
import { mayday } from '../support/command.ts';
import { FLIGHTS } from './pictures.ts';

const WINDOW = { width: 1600, height: 900, settings: { quality: 'high', firstRunDone: true } };
const JPEG_QUALITY = 88;
/** Without a graphics card, painting the sky takes minutes. */
const PATIENCE_MS = 600_000;

async function photograph(flags, pictures, recording) {
  const { status, stderr, trace } = mayday('simulate', '--record', recording, ...flags.split(' '));
  if (status !== 0) throw new Error(stderr);
  const game = await openRecording(recording, 0, WINDOW);
  try {
    for (const [name, [findEvent, ticksAfter]] of pictures) {
      const event = findEvent(trace);
      if (!event) throw new Error(`The moment of "${name}" never comes with ${flags}.`);
      await game.seek(event.tick + ticksAfter);
      const path = packagePath(`docs/images/${name}.jpg`);
      await game.page.screenshot({ path, quality: JPEG_QUALITY, timeout: PATIENCE_MS });
      console.log(`${path}: tick ${event.tick + ticksAfter}`);
    }
  } finally {
    await game.close();
  }
}

const asked = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
try {
  for (const { flags, pictures } of FLIGHTS) {
    const wanted = Object.entries(pictures).filter(([name]) => asked.length === 0 || asked.includes(name));
    if (wanted.length > 0) await photograph(flags, wanted, join(folder, 'flight.mayday'));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
