import { expect, test } from 'vitest';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';

const beaconAmber = (r, g, b) => r > 150 && g > 70 && r > 1.25 * g && r > 2 * b;

describeBrowser('Adrift, in the built game', () => {
  test('is flown by keys from the ejection to a second launch', async () => {
    const game = await play({ args: ['--sortie', 'adrift', '--seed', 1], width: 480, height: 270 });
    const { keyboard } = game.page;
    await game.flying();
    await game.when(({ mission }) => mission.chances?.rescued > 50);
    await keyboard.press('F12');
    await game.when(({ mission }) => mission.pod && !mission.view.locked);

    await keyboard.down('KeyW');
    await game.when(({ mission }) => mission.pod.gas < 0.97);
    await keyboard.up('KeyW');
    await keyboard.press('KeyC');
    await keyboard.press('KeyX');
    const dark = await game.snapWhen(({ mission: { pod } }) => pod?.signal === 'dark' && pod.cover === 2);
    await keyboard.press('KeyB');
    const lit = await game.snapWhen(
      ({ mission, tick }) => mission.pod.signal === 'beacon' && tick % 150 < 30,
    );
    expect(pixelsWhere(lit, beaconAmber).share).toBeGreaterThan(0.001 + pixelsWhere(dark, beaconAmber).share);

    await keyboard.down('Tab');
    await game.when(({ mission }) => mission.pod.pace === 5);
    await game.when(({ mission }) => mission.pod.phase === 'home');
    await keyboard.up('Tab');
    await keyboard.press('Enter');
    await game.when(({ mission }) => !mission.pod && !mission.view.locked);

    await keyboard.down('Space');
    await game.when(({ space }) => space.player.energy < 0.9);
    expect(await game.read(({ mission }) => mission.objectives.map(({ state }) => state))).toEqual([
      'done',
      'done',
      'open',
    ]);
  });
});
