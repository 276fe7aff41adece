import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';

const CAMERA_TICKS = 120;

const SORTIE = `
title: Target practice
briefing: One crawler stands on the pad.
surface:
  playable: { x: 0, y: 0, width: 8, height: 8 }
  armoury: { crates: [{ at: [4, 4], item: dart }] }
  search:
    houses: { red: enemy }
    teams:
      - { name: mark, house: red, at: [4, 7], seeksPod: false, members: [{ kind: crawler, health: 100 }], script: [[guard, 999]] }
`;

const dart = (name, strength) => `
Begin Item  ID = dart  Name = "${name}"  Base = $game.item.ranged_weapon_base  Cost = 0
  Begin Attribute  ID = range  Value = 4  End
  Begin Attribute  ID = charge  Value = 9  End
  Begin Handler  EventID = $game.item.ranged_weapon_base.event.fired
    Begin  *hit_tile !Event:Position #hit_projectile ${strength}  End
  End
End`;

function plugInGamepad() {
  window.pad = {
    id: 'pad',
    index: 0,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [window.pad];
}

function upperHalfOfDisplay() {
  const hud = document.getElementById('hud');
  const half = Object.assign(document.createElement('canvas'), { width: hud.width, height: hud.height / 2 });
  half.getContext('2d').drawImage(hud, 0, 0);
  return half.toDataURL().split(',')[1];
}

describeBrowser('scripted weapons', () => {
  test("a mod's weapon is aimed by keys, mouse and gamepad, and changes when its file is saved", async () => {
    const userData = tempFolder();
    const script = join(userData, 'mods', 'darts', 'weapons', 'dart.weapon');
    mkdirSync(join(script, '..'), { recursive: true });
    writeFileSync(script, dart('Dart', 10));
    writeFileSync(join(userData, 'practice.yaml'), SORTIE);
    const { page, flying, tick, when, read, hideMenus } = await play({
      args: ['--sortie', join(userData, 'practice.yaml')],
      userData,
      settings: { quality: 'low', firstRunDone: true },
      prepare: (opened) => opened.addInitScript(plugInGamepad),
    });
    const cursorIs = (condition) =>
      when(`({ surface }) => { const [x, y] = surface.armoury.aim?.cursor ?? []; return ${condition}; }`);
    const healthIs = (share) =>
      when(
        `({ surface }) => Math.abs(surface.teams.units[0].health - ${share}) < 1e-6 && !surface.armoury.aim`,
      );
    const holdPad = (button, pressed) =>
      page.evaluate(
        ([at, down]) => Object.assign(window.pad.buttons[at], { pressed: down }),
        [button, pressed],
      );
    await flying();
    await hideMenus();
    await when(({ surface }) => surface.armoury.items.length === 1);

    await page.keyboard.press('KeyE');
    await cursorIs('x === 4 && y === 7');
    const { clock } = await read(({ surface }) => surface);
    await page.keyboard.down('ArrowRight');
    await cursorIs('x > 4 && y === 7');
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('KeyQ');
    await cursorIs('x === 4');
    expect(await read(({ surface }) => surface.clock)).toBe(clock);
    await page.keyboard.press('KeyE');
    await healthIs(0.9);

    writeFileSync(script, dart('Big dart', 30));
    await when(({ surface }) => surface.armoury.items[0].name === 'Big dart');
    await holdPad(0, true);
    await cursorIs('y === 7');
    await holdPad(0, false);
    await page.evaluate(() => window.pad.axes.fill(1, 1, 2));
    await cursorIs('y < 7');
    await page.evaluate(() => window.pad.axes.fill(0));

    // Once the camera has risen, the enemy's tile is what is red in the upper half of the display.
    await tick((await read((snapshot) => snapshot.tick)) + CAMERA_TICKS);
    const display = Buffer.from(await page.evaluate(upperHalfOfDisplay), 'base64');
    const mark = pixelsWhere(display, (red, green, blue) => red > 240 && green < 110 && blue < 100);
    const { width, height } = page.viewportSize();
    await page.mouse.click(mark.x * width, (mark.y * height) / 2);
    await healthIs(0.6);
  });
});
