import { expect, it } from 'vitest';
import { Layer } from '../../../assets/library/layer.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { catalogueOf } from '../../../assets/media/catalogue.ts';
import { SHIP_TYPES } from '../../../assets/tables/ships.ts';
import { launch, planRun } from '../../../electron/host/launch.ts';
import { describeShared, STANDIN_DIR, STARTER_DIR } from '../../support/shared.ts';
import { folderOf } from '../fixtures.ts';

const TWELVE = Array.from({ length: 12 }, (_, type) => type);
const EJECT_TICK = 100;

function endingOf(library, ship) {
  const { game } = launch(
    library,
    planRun(library, 'drill', { seed: 1, difficulty: 'medium', ship, odds: [1, 0, 0] }),
  );
  while (!game.ending && game.tick < 3000)
    game.step(game.tick === EJECT_TICK ? [{ action: 'eject', value: 1 }] : []);
  return [game.playerShip, game.ending];
}

describeShared('the twelve player ships', () => {
  const rescued = TWELVE.map((ship) => [ship, 'rescued']);

  it('are each offered, flown and ejected from where their models are held', () => {
    const fighter = Layer.ofInstall(STANDIN_DIR).shelf('resources').get('uslf_prd.shp').read();
    const mods = folderOf(Object.fromEntries(TWELVE.map((type) => [SHIP_TYPES.get(type).model, fighter])));
    const library = openLibrary({
      starterDir: STARTER_DIR,
      gameDir: STANDIN_DIR,
      modDirs: [mods],
      warn: () => {},
    });
    expect(catalogueOf(library).playerShips.map(({ type }) => type)).toEqual([...TWELVE, 45]);
    expect(TWELVE.map((ship) => endingOf(library, ship))).toEqual(rescued);
  });

  it('are each flown and ejected from with the starter set alone', () => {
    const library = openLibrary({ starterDir: STARTER_DIR, warn: () => {} });
    expect(TWELVE.map((ship) => endingOf(library, ship))).toEqual(rescued);
  });
});
