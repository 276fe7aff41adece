import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { View } from '../../sim/mission/types.ts';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';

const fire = (r, g, b) => r > 200 && g > 90 && r > 1.4 * b;

/** The hulk lies stern on, so that its engine can be hit without steering. */
const SORTIE = `title: Out and back
briefing: Lame her, and come home.
space:
  player: { launch: { from: carrier } }
  flights:
    carrier: { type: reliant, at: [0, 0, 0] }
    hulk: { type: antanov, from: player, at: [0, 0, 24000], late: true, order: { hold: true } }
  triggers:
    - when: { Launched: player }
      do:
        - CreateFlightGroup: hulk
    - when: { ComponentsDestroyed: { flight: hulk, component: engine, count: 1 } }
      do:
        - ClearToLand: { on: carrier }
`;

describeBrowser('from hangar to hangar in the built game', () => {
  test('a pilot launches, picks out an engine, shoots it off and lands, all by keys', async () => {
    const sortie = join(tempFolder(), 'out-and-back.yaml');
    writeFileSync(sortie, SORTIE);
    const game = await play({ args: ['--sortie', sortie, '--seed', 1], width: 480, height: 270 });
    const { keyboard } = game.page;
    await game.flying();
    await game.when(`({ mission }) => mission.view.view === ${View.LaunchTube}`);
    await game.when(({ space }) => space.objects.type.includes(0x46));

    await keyboard.press('Backspace');
    await keyboard.press('KeyR');
    await game.when(({ space }) => space.player.target);
    for (const component of [0, 1]) {
      await keyboard.press('KeyM');
      await game.when(`({ space }) => space.player.target.chosen?.number === ${component}`);
    }
    const before = await game.snapWhen(() => true);
    await keyboard.down('Space');
    await game.when(({ mission }) => mission.prompt === 'land');
    await keyboard.up('Space');
    const burst = await game.snapWhen(() => true);
    expect(pixelsWhere(burst, fire).share).toBeGreaterThan(pixelsWhere(before, fire).share);
    const lost = await game.read(({ space }) => space.player.target.components.filter(({ lost }) => lost));
    expect(lost.map(({ kind }) => kind)).toEqual(['engine']);

    await keyboard.press('KeyL');
    await game.when(`({ mission }) => mission.view.view === ${View.LandingTube}`);
    await game.phase('ended');
    expect(await game.page.evaluate(() => window.app.runner.status.value.debriefing.report.ending)).toBe(
      'won',
    );
  });
});
