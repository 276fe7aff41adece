import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBrowser, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';

const sortie = (step) => `title: Mine
briefing: Go.
variables: { shots: 0 }
space:
  triggers:
    - { name: trigger-finger, when: { Pressed: fire }, do: [${step}, { WaitFor: { Pressed: cloak } }, { EndMission: won }] }
`;

describeBrowser('writing a sortie', () => {
  test('F3 shows the script, and F4 starts again once the file is saved without faults', async () => {
    const file = join(tempFolder(), 'mine.yaml');
    writeFileSync(file, sortie('{ Add: { shots: 1 } }'));
    const { page, flying } = await play({ args: ['--sortie', file] });
    const shows = (panel, text) => page.locator(panel, { hasText: text }).waitFor();
    await flying();
    await page.keyboard.press('F3');
    await shows('.script-panel', 'Pressed: fire');
    await page.keyboard.press('Space');
    await shows('.script-panel', 'shots 1');

    writeFileSync(file, sortie('{ Add: { shoots: 5 } }'));
    await shows('.saved-sortie', 'did you mean "shots"?');
    await page.keyboard.press('F4');
    expect(await page.locator('.script-panel').textContent()).toContain('shots 1');

    writeFileSync(file, sortie('{ Add: { shots: 5 } }'));
    await shows('.saved-sortie', 'F4 starts again');
    await page.keyboard.press('F4');
    await shows('.script-panel', 'shots 0');
    expect(await page.locator('.saved-sortie').count()).toBe(0);
    await page.keyboard.press('Space');
    await shows('.script-panel', 'shots 5');
  });
});
