import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBrowser, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';

// The first enemy sits before the host's guns, and the second within reach of the guest's missiles.
const SORTIE = `
title: Sitting Ducks
briefing: One each.
debriefing: { won: Both are gone. }
space:
  flights:
    first: { type: sabre, armour: 0.05, at: [0, 0, 9000], order: { hold: true } }
    second: { type: sabre, armour: 0.05, at: [6000, -3000, 25000], order: { hold: true }, late: true }
  triggers:
    - when: { Destroyed: { flight: first } }
      do: [{ CreateFlightGroup: second }]
    - when: { Destroyed: { flight: second } }
      do: [{ EndMission: won }]
`;
const WINDOW = { args: ['--listen', '127.0.0.1'], width: 320, height: 180 };

/** Only the host has the sortie. */
function hostFolder() {
  const folder = tempFolder();
  const sorties = join(folder, 'mods', 'ducks', 'sorties');
  mkdirSync(sorties, { recursive: true });
  writeFileSync(join(sorties, 'ducks.yaml'), SORTIE);
  return folder;
}

async function choose({ page }, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).press('Enter');
}

async function say({ page }, text) {
  await page.getByLabel('Say').pressSequentially(text);
  await page.keyboard.press('Enter');
}

describeBrowser('A network game, in two windows', () => {
  test('is hosted, joined, flown by the keys of each, and won', async () => {
    const settings = { quality: 'low', firstRunDone: true };
    const host = await play({ ...WINDOW, userData: hostFolder(), settings });
    const guest = await play({ ...WINDOW, beside: host });

    await choose(host, 'Host');
    await host.page.getByRole('switch', { checked: true }).press('Enter');
    await host.page.getByRole('switch', { checked: false }).waitFor();
    await host.page.getByLabel('Port').fill('0');
    await choose(host, 'Open the lobby', 'Another sortie', 'Sitting Ducks', 'Choose', 'Seats: 2');
    await choose(guest, 'Join');
    await guest.page.getByLabel('Invitation').fill(await host.page.locator('.invitation').textContent());
    await choose(guest, 'Join');
    await guest.page.getByRole('heading', { name: 'Sitting Ducks' }).waitFor();

    await say(guest, '<b>hi</b>');
    await host.page.getByLabel('Chat').getByText('<b>hi</b>').waitFor();
    await choose(host, 'Launch', 'Wait');
    await choose(guest, 'Ready');
    await host.page.getByText('✓ ready').waitFor();
    await choose(host, 'Launch');
    await Promise.all([host.tick(1), guest.tick(1)]);

    // As controls, these keys would open the throttle and fire.
    await guest.page.keyboard.press('F2');
    await say(guest, '] go ]');
    await host.page.getByRole('log').getByText('] go ]').waitFor({ state: 'attached' });
    await host.page.keyboard.down('Space');
    await guest.when(({ space }) => space.objects.position.some((z, at) => at % 3 === 2 && z > 20_000));
    await host.page.keyboard.up('Space');
    expect(await guest.read(({ space }) => space.player.throttle)).toBe(0);

    await host.page.keyboard.press('Escape');
    await guest.page.keyboard.press('KeyR');
    await guest.when(({ space }) => space.player.lock === 1);
    await guest.page.keyboard.press('Enter');

    for (const player of [host, guest]) {
      await player.page.getByLabel('Report').getByText('Both are gone.').waitFor();
      const { report } = await player.page.evaluate(() => window.app.runner.status.value.debriefing);
      expect(report).toMatchObject({ ending: 'won', kills: 1 });
    }
    expect(await guest.page.getByRole('button', { name: 'Fly again' }).count()).toBe(0);
    await choose(guest, 'Lobby');
    await choose(host, 'Lobby', 'Close the game');
    await host.page.getByLabel('Close the game?').getByText('Close the game', { exact: true }).press('Enter');
    await guest.page.getByLabel('Out of the game').waitFor();
  });
});
