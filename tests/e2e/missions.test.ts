import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readShipStats, writeShipStats } from '../../assets/formats/stats.ts';
import { ShipType } from '../../sim/world/types.ts';
import { describeBrowser, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../support/shared.ts';

/** The flight runs in real time, and a fair dogfight would take anything up to five minutes. */
const EASY_PREY = { maxSpeed: 40, shieldPower: 0, armourClass: 1, gunEnergy: 0, afterburnerSeconds: 0 };

/** A user's folder that plays from the stand-in, with the mission loose in a mod. */
function folderWithPatrol() {
  const folder = tempFolder();
  const mod = join(folder, 'mods', 'patrol');
  cpSync(sharedPath('missions', 'files', 'patrol.dte'), join(mod, 'patrol.dte'));
  const stats = readShipStats(readFileSync(join(STANDIN_DIR, 'shipstats.bin')), 'shipstats.bin');
  Object.assign(stats[ShipType.sabre], EASY_PREY);
  writeFileSync(join(mod, 'shipstats.bin'), writeShipStats(stats));
  const settings = { version: 1, quality: 'low', firstRunDone: true, gameDir: STANDIN_DIR };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  return folder;
}

describeShared('a mission from another writer', () => {
  describeBrowser('in the window', () => {
    test('is picked from the menu, flown by keys from launch to landing, and watched again', async () => {
      const game = await play({ userData: folderWithPatrol(), width: 480, height: 270 });
      const { page } = game;
      const choose = (name) => page.getByRole('button', { name }).first().press('Enter');
      for (const name of [/^Fly/, /^patrol/i, 'Launch']) await choose(name);
      await game.flying();
      await game.when(({ mission }) => mission.hangar !== undefined && mission.radio !== null);

      await page.keyboard.press('Escape');
      await game.phase('paused');
      await choose('Resume');

      await game.when(({ mission }) => mission.prompt === 'jump');
      await page.keyboard.press('KeyN');
      await game.when(({ space }) => space.objects.type.includes(43));
      await page.keyboard.press('KeyR');
      await game.when(({ space }) => space.player.target);

      await game.when(({ mission }) => mission.prompt === 'jump');
      await page.keyboard.press('KeyN');
      await game.when(({ mission }) => mission.prompt === 'land');
      await page.keyboard.press('KeyL');
      await game.phase('ended');
      const ticks = await game.read(({ tick }) => tick);
      await page.getByRole('region', { name: 'Report' }).getByRole('heading').waitFor();
      expect(await page.evaluate(() => window.app.runner.status.value.debriefing.report)).toMatchObject({
        ending: 'won',
        rating: 'success',
      });

      await choose('Watch the recording');
      await game.until(() => window.app.runner.info?.recording && window.app.runner.frames);
      await page.evaluate((tick) => window.app.runner.seek(tick), ticks - 100);
      await game.when(({ mission }) => mission.view.view === 0x23);
    });
  });
});
