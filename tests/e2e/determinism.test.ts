import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { loadGameData } from '../../assets/library/game-data.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { loadSortie } from '../../assets/library/sorties.ts';
import { readWeaponScripts } from '../../assets/library/weapons.ts';
import { packagePath } from '../../assets/package-files.ts';
import { createGame } from '../../sim/game.ts';
import { CHROMIUM, launchChromium } from '../support/browser.ts';
import { describeWith, STARTER_DIR } from '../support/shared.ts';

const FLIGHTS = [
  { name: 'drill', ticks: 2100, ejectAt: 100 },
  { name: 'melee', ticks: 4000 },
  { name: 'lander', ticks: 4000 },
  { name: 'proving-ground', ticks: 4000 },
  { name: 'downed-pilot', ticks: 12_000, ejectAt: 100 },
];

/** Runs in Node and, as text, in Chromium. */
function fly(create, setup, { ticks, ejectAt }) {
  const game = create(setup);
  const cells = [];
  while (game.ending === null && game.tick < ticks) {
    const inputs = game.tick === ejectAt ? [{ action: 'eject', value: 1 }] : game.autopilot();
    for (const event of game.step(inputs)) if (event.event === 'shroud-search') cells.push(event.cell);
  }
  return { hash: game.hash(), cells };
}

/** The game's data, with every answer that it gives noted down to be given again in the page. */
function noting(data, answers) {
  return new Proxy(data, {
    get(target, question) {
      if (typeof target[question] === 'function')
        return (key) => (answers[`${String(question)} ${key}`] ??= target[question](key));
      answers[question] = target[question];
      return answers[question];
    },
  });
}

describeWith(CHROMIUM !== undefined, 'there is no Chromium on the PATH')('the simulation in Chromium', () => {
  test("reaches Node's hash, and picks Node's cells to search", async () => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        minify: false,
        lib: { entry: packagePath('sim/game.ts'), formats: ['iife'], name: 'sim' },
      },
    });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: `${output[0].code}; window.fly = ${fly}` });

    const library = openLibrary({ starterDir: STARTER_DIR, warn: console.warn });
    let searches = 0;
    for (const flight of FLIGHTS) {
      const answers = {};
      const setup = {
        sortie: loadSortie(flight.name),
        seed: 7,
        difficulty: 'medium',
        weapons: readWeaponScripts(library),
      };
      const inNode = fly(createGame, { ...setup, data: noting(loadGameData(library), answers) }, flight);
      const inChromium = await page.evaluate(
        ([sent, noted, asked]) => {
          const data = new Proxy(noted, {
            get: (_, question) =>
              question in noted ? noted[question] : (key) => noted[`${question} ${key}`],
          });
          return window.fly(window.sim.createGame, { ...sent, data }, asked);
        },
        [setup, answers, flight],
      );
      expect(inChromium, flight.name).toEqual(inNode);
      searches += inNode.cells.length;
    }
    expect(searches).toBeGreaterThan(0);
  });
});
