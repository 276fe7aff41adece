/** What a mod holds, going by its files' names. */
import { basename, extname } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { listDefinitions } from '../definitions/files.ts';
import { SOUND_FILE } from '../formats/compressed-sound.ts';
import { packagePath } from '../package-files.ts';
import { SHIP_TYPES } from '../tables/ships.ts';
import { campaignFolders } from './campaign-files.ts';
import { findInFolder, isFolder, listFolder } from './disk.ts';
import { Layer } from './layer.ts';
import type { Library } from './library.ts';
import { attempt } from './memo.ts';
import type { ModPackage } from './mod-packages.ts';
import type { ModItem } from './mod-types.ts';
import { BARE_LINE, CAMPAIGNS_FOLDER, DISPLAY_ART, PICTURE, textFilesIn, textFilesOf } from './mods.ts';
import { LOOSE_RESOURCES } from './shelves.ts';

/** OpenReliant's picture of the mod itself. */
const THUMBNAIL = 'mod.png';
const BANK_SOUND = /^(.+)_\d{3}$/;
const SHIP_MODELS = new Set([...SHIP_TYPES.values()].map(({ model }) => model));

const stemOf = (file: string): string => basename(file, extname(file)).toLowerCase();
const item = (kind: ModItem['kind'], name: string, replaces: boolean): ModItem => ({
  kind,
  name,
  effect: replaces ? 'replaces' : 'adds',
});

/** It `replaces` what the install or the game itself has. Other mods are not looked at. */
export function itemsOfMod({ paths }: ModPackage, library: Library): ModItem[] {
  const items = paths.flatMap((path) => {
    const files = attempt(() => [...Layer.ofMod(path).shelf('resources').keys()]);
    if (files instanceof DataError) return [];
    return [...writtenItems(path), ...files.flatMap((file) => dataItem(file, library) ?? [])];
  });
  return [...new Map(items.map((each) => [keyOfItem(each), each])).values()];
}

/** The same for two items of which only one can be used. */
export function keyOfItem({ kind, name }: Pick<ModItem, 'kind' | 'name'>): string {
  return `${kind} ${name}`;
}

function writtenItems(path: string): ModItem[] {
  const named = (kind: ModItem['kind'], folder: 'sorties' | 'weapons'): ModItem[] =>
    textFilesOf(path, folder).map(({ file }) => {
      const own = textFilesIn(packagePath(`assets/${folder}`), folder);
      return item(
        kind,
        stemOf(file),
        folder === 'sorties' && own.some((each) => stemOf(each.file) === stemOf(file)),
      );
    });
  const campaigns = [...listFolder(findInFolder(path, CAMPAIGNS_FOLDER))].filter(([, at]) => isFolder(at));
  return [
    ...listDefinitions(path).map(
      ({ kind, name, effect }): ModItem => ({ kind, name, effect: effect === 'adds' ? 'adds' : 'changes' }),
    ),
    ...campaigns.map(([name]) => item('campaign', name, campaignFolders({}).has(name))),
    ...named('sortie', 'sorties'),
    ...named('weapon script', 'weapons'),
  ];
}

function dataItem(file: string, { gameHas, gameHasPicture }: Library): ModItem | undefined {
  const hasFile = (name: string): boolean => gameHas((layer) => layer.shelf('resources').has(name));
  const stem = stemOf(file);
  if (file.endsWith('.shp')) return item('model', file, hasFile(file) || SHIP_MODELS.has(file));
  if (file.endsWith('.dte')) return item('mission', stem, hasFile(file));
  if (file.endsWith('.fat')) return item('sound', file, hasFile(file));
  if (file.endsWith('.fm8'))
    return item(
      'face',
      stem,
      gameHas((layer) => layer.shelf('faces').has(file)),
    );
  if (LOOSE_RESOURCES.includes(file)) return item('table', file, true);
  if (DISPLAY_ART.test(file)) return item('picture', file, true);
  if (PICTURE.test(file) && file !== THUMBNAIL) return item('picture', stem, gameHasPicture(stem));

  const isSound = SOUND_FILE.test(file);
  if (!isSound && !file.endsWith('.ut') && !BARE_LINE.test(file)) return undefined;
  const name = stem.replace(/\.ut$/, '');
  const isLine = gameHas((layer) => layer.lineFile(name) !== undefined);
  if (isLine || !isSound) return item('radio line', name, isLine);
  if (gameHas((layer) => layer.shelf('music').has(`${name}.wav`))) return item('music', name, true);
  return item('sound', name, hasFile(`${BANK_SOUND.exec(name)?.[1]}.fat`));
}
