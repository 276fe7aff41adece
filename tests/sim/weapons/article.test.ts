import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeShared, sharedPath } from '../../support/shared.ts';
import { compile, shoot } from './support.ts';

/** The listings of Ecliptic's article, word for word, with only the Begins and Ends that it leaves out. */
function articleScript() {
  const name = readdirSync(sharedPath('seeds')).find((file) => file.startsWith('002_'));
  const listings = readFileSync(sharedPath('seeds', name), 'utf8').match(
    /^Begin .*\n(?:(?:[^\S\n].*|End\s*)?\n)+/gm,
  );
  const [base, onUse, onTarget, onFired, effect, ...effectHandlers] = listings;
  const attributes = Object.entries({ range: 6, charge: 2, maxCharge: 2 }).map(
    ([id, value]) => `Begin Attribute ID = ${id} Value = ${value} End`,
  );
  return [
    [base, onUse, 'End', onTarget, 'End'],
    ['Begin Item ID = boomstick Base = $game.item.ranged_weapon_base', ...attributes, onFired, 'End'],
    [effect, ...effectHandlers, 'End'],
  ]
    .flat()
    .join('\n');
}

describeShared("the article's own scripts", () => {
  test('compile, with one warning: the shotgun counts two arguments and gives three', () => {
    expect(compile(articleScript()).warnings).toEqual([
      expect.stringMatching(/test.weapon:\d+:5: the argument count is 2, but 3 are pushed/),
    ]);
  });

  test('flash, fly, splat and hit for 20, until the charges run out', () => {
    const run = shoot('boomstick', ['@..m'], Array(3).fill([3, 0]), articleScript());
    expect(run.all('animation').slice(0, 3)).toMatchObject([
      { name: 'muzzle_flash', from: [0, 0], facing: 2, delay: 10 },
      { name: 'bullet_large', from: [0, 0], to: [3, 0] },
      { name: 'hit_1', from: [3, 0] },
    ]);
    expect(run.hits).toMatchObject(Array(2).fill({ tile: [3, 0], strength: 20, type: 'projectile' }));
    expect(run.all('needs-reload')).toMatchObject([{ item: 'boomstick' }]);
    expect(run.all('script-error')).toEqual([]);
  });
});
