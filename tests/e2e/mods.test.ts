import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf } from '../assets/fixtures.ts';
import { zipOf } from '../assets/zips.ts';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';

const TITLE = '<b>Kestrel</b>';
const magenta = (red, green, blue) => red > 60 && blue > 60 && green < Math.min(red, blue) / 5;

describeBrowser('mods', () => {
  test('a dropped zip is installed and switched by keys, and the hangar follows what is saved', async () => {
    const { page, userData } = await play();
    const zip = zipOf({ 'k/mod.yaml': `title: ${TITLE}`, 'k/ships/kestrel.yaml': 'like: predator' });
    await page.getByRole('button', { name: 'Mods' }).waitFor();
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'kestrel.zip'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [...zip],
    );
    const toHangar = page.getByRole('region', { name: 'Mods' }).getByRole('button', { name: 'Hangar' });
    await toHangar.waitFor();
    expect(await page.locator('h2').textContent()).toBe(TITLE);
    await page.keyboard.press('Enter');
    await toHangar.waitFor({ state: 'detached' });
    await page.keyboard.press('Enter');
    await toHangar.click();
    await page.getByText('4 muzzles').waitFor();

    const picture = readFileSync(new URL('../fixtures/media/magenta.webp', import.meta.url));
    folderOf({ 'mods/paint/mayday_predator.webp': picture }, userData);
    await expect
      .poll(async () => pixelsWhere(await page.screenshot(), magenta).share, { timeout: 60_000 })
      .toBeGreaterThan(0.02);
  });
});
