import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeBrowser, play } from '../support/e2e.ts';

const SORTIE = `
title: The Toll
briefing: Choose.
variables: { paid: false }
debriefing:
  always:
    - { if: { Is: { paid: true } }, text: You paid., else: You refused. }
space:
  triggers:
    - do:
        - Checkpoint: The toll
        - Ask:
            within: 60
            replies:
              - { text: Never., do: [{ DestroyFlightGroup: player }] }
              - { text: We will pay., do: [{ Set: { paid: true } }, { EndMission: won }] }
`;

describeBrowser('A checkpoint, in the built game', () => {
  test('is gone back to from the pause menu and after a death, to give another reply', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'toll.yaml'), SORTIE);
    const game = await play({ args: ['--sortie', join(folder, 'toll.yaml')], width: 480, height: 270 });
    const { page } = game;
    const reply = async (key) => {
      await page.getByLabel('Radio menu').getByText('We will pay.').waitFor();
      await page.keyboard.press(key);
      await game.when(({ mission }) => !mission.question);
    };
    const goBack = async () => {
      await page.getByRole('button', { name: 'Back to checkpoint: The toll' }).click();
      await game.when(({ mission }) => mission.question);
      await game.flying();
    };
    const report = () => page.getByLabel('Report').innerText();

    await game.flying();
    await reply('Digit1');
    await page.keyboard.press('Escape');
    await goBack();
    await reply('Digit1');
    expect(await report()).toContain('You refused.');
    await goBack();
    await reply('Digit2');
    expect(await report()).toContain('You paid.');
  });
});
