import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SEEK_LEAD_IN_TICKS } from '../../electron/types.ts';
import { describeBrowser, play } from '../support/e2e.ts';
import { copyOf } from '../support/folders.ts';
import { traceBeside } from '../support/recordings.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../support/shared.ts';

/**
 * Runs in the page, and gives the events that the display was handed. Playing all through would take
 * minutes, so it seeks along in strides that a lead-in covers, and plays only the last seconds.
 */
async function watchToEnd({ id, strideTicks }) {
  const { app } = window;
  const { runner } = app;
  await app.begin(() => app.link.ask('watch', id), 0);
  const { hud } = app.engines.value;
  const { present } = hud;
  const events = [];
  let shownTick = -1;
  hud.present = (event, frame) => {
    if (event.tick > shownTick) events.push(event);
    present.call(hud, event, frame);
  };
  for (let tick = strideTicks; tick < runner.info.recording.ticks - 2 * strideTicks; tick += strideTicks) {
    await runner.seek(tick);
    shownTick = runner.frames.frame.current.tick;
  }
  runner.setSpeed(8);
  runner.pause(false);
  while (runner.status.value.phase === 'flying') await new Promise((resolve) => setTimeout(resolve, 50));
  hud.present = present;
  app.leaveFlight();
  return events;
}

describeShared('the recordings of the first release', () => {
  describeBrowser('in the window', () => {
    test('play to their stored traces', async () => {
      const userData = copyOf(sharedPath('released/3ec4000'));
      writeFileSync(
        join(userData, 'settings.json'),
        '{"version": 1, "quality": "low", "firstRunDone": true}',
      );
      const { page, until } = await play({ userData, width: 160, height: 90 });
      await until(() => window.app?.engines.value);
      const ids = readdirSync(join(userData, 'recordings')).filter((name) => name.endsWith('.mayday'));
      expect(ids).not.toEqual([]);
      for (const id of ids.toSorted()) {
        const install = id.startsWith('standin-') ? STANDIN_DIR : null;
        await page.evaluate((path) => window.app.link.ask('useInstall', path), install);
        const events = await page.evaluate(watchToEnd, { id, strideTicks: SEEK_LEAD_IN_TICKS - 8 });
        // The `end` of a flight that was left is not something that its window saw.
        const trace = traceBeside(join(userData, 'recordings', id)).filter(
          ({ ending }) => ending !== 'timeout',
        );
        expect(events, id).toMatchObject(trace);
      }
    });
  });
});
