import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBrowser, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';
import { squadronSortie, writeFerry } from '../support/squadron.ts';

describeBrowser('a campaign with a squadron', () => {
  test('goes by keys from the ready room to the roll call, and the ready room remembers', async () => {
    const userData = tempFolder();
    writeFileSync(join(userData, 'settings.json'), JSON.stringify({ quality: 'low', firstRunDone: true }));
    writeFerry(userData, {
      ambush: squadronSortie('Ambush', {}, [{ do: [{ DestroyFlightGroup: 'wing' }, { EndMission: 'won' }] }]),
    });
    const game = await play({ userData, width: 480, height: 270 });
    const { page } = game;
    const button = (name) => page.getByRole('button', { name }).last();
    const enterOn = async (text) => {
      await game.until((wanted) => document.activeElement.textContent === wanted, text);
      await page.keyboard.press('Enter');
    };
    await enterOn('Campaign');
    for (const name of [/^New campaign/, /^Ash: Ready/, /^Ash's ship/, 'Briefing'])
      await button(name).press('Enter');
    expect(await page.getByRole('list', { name: 'Who flies' }).textContent()).toBe(
      'RookiePredatorAshGrendel',
    );
    await enterOn('Launch');
    await game.flying();
    await game.phase('ended');
    expect(await page.getByRole('region', { name: 'Roll call' }).textContent()).toContain('AshDead');
    await enterOn('Continue');
    await button('Ash: Dead').waitFor();
    expect(await page.getByRole('region', { name: 'Ready room' }).textContent()).toContain('3 Predator');
  });
});
