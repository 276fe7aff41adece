/** What an install or a disc holds and lacks, found by reading all that the game could use. */
import { tmpdir } from 'node:os';
import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { DataError } from '../../sim/data-error.ts';
import { readGunStats, readMissileStats, readPilotStats, readShipStats } from '../formats/stats.ts';
import { findInFolder } from '../library/disk.ts';
import { Layer, soundFileName } from '../library/layer.ts';
import { attempt } from '../library/memo.ts';
import { packagesIn } from '../library/mod-packages.ts';
import { MissingError, SHELF_PATHS, STAT_FILES, TEXTURE_CACHE } from '../library/shelves.ts';
import { nameAFew } from '../library/words.ts';
import { namingZips } from '../library/zipped-mods.ts';
import { SKY_PICTURES } from '../tables/pictures.ts';
import { ORIGINAL_LINES } from '../tables/radio-lines.ts';
import { PLAYER_TYPES, SHIP_TYPES } from '../tables/ships.ts';
import { BETTY_SOUNDS, DISPLAY_SOUNDS, MUSIC, SPACE_SOUNDS } from '../tables/sounds.ts';
import {
  compressedPicturesOf,
  facesOf,
  type Item,
  linesOf,
  looseLinesOf,
  missionsOf,
  modelsOf,
  musicOf,
  soundsOf,
  texturesOf,
} from './contents.ts';
import { looksLikeDisc } from './discs.ts';
import { type ImportOptions, withUnpackedDisc } from './import.ts';
import { isInstall, locateInstall } from './locate.ts';
import type { CheckReport, Finding } from './types.ts';

interface Subject {
  subject: string;
  items(layer: Layer): Item<unknown>[];
  /** The names that the game asks for. */
  wanted?: string[];
}

const stem = (file: string): string => file.replace(/\.\w+$/, '');

/** Each gives what to say of an item that is in order. */
const REQUIRED: Record<string, (layer: Layer) => string> = {
  [`Archive (${SHELF_PATHS.resources})`]: (layer) => `${layer.shelf('resources').size} files`,
  [`Texture cache (${TEXTURE_CACHE}) and palette`]: (layer) => {
    layer.requireEssentials();
    return `${layer.textureCache().size} textures`;
  },
};

const STAT_READERS: Record<string, (bytes: Uint8Array, place: string) => unknown> = {
  [STAT_FILES.ships]: readShipStats,
  [STAT_FILES.guns]: readGunStats,
  [STAT_FILES.missiles]: readMissileStats,
  [STAT_FILES.pilots]: readPilotStats,
};

function statsOf(layer: Layer): Item<unknown>[] {
  return Object.entries(STAT_READERS)
    .filter(([file]) => layer.shelf('resources').has(file))
    .map(([file, reader]) => [file, () => layer.read('resources', file, reader)]);
}

const SKY = Object.values(SKY_PICTURES).flat();
const SHIPS = [...SHIP_TYPES.values()];
const OPTIONAL: Subject[] = [
  {
    subject: 'Models',
    items: modelsOf,
    wanted: [
      ...SHIPS.map(({ model }) => model),
      ...PLAYER_TYPES.flatMap((type) => SHIP_TYPES.get(type)?.cockpit ?? []),
    ].map(stem),
  },
  { subject: 'Textures', items: texturesOf },
  { subject: 'Stat tables', items: statsOf, wanted: Object.keys(STAT_READERS) },
  {
    subject: 'Sky',
    items: (layer) =>
      SKY.filter((name) => layer.hasPicture(name)).map((name) => [name, () => layer.picture(name)]),
    wanted: SKY,
  },
  {
    subject: 'Sounds',
    items: soundsOf,
    wanted: Object.values({ ...SPACE_SOUNDS, ...BETTY_SOUNDS, ...DISPLAY_SOUNDS }).map(({ bank, entry }) =>
      stem(soundFileName(bank, entry)),
    ),
  },
  { subject: 'Radio lines', items: linesOf, wanted: Object.keys(ORIGINAL_LINES) },
  { subject: 'Music', items: musicOf, wanted: Object.values(MUSIC) },
  { subject: 'Faces', items: facesOf },
  { subject: 'Missions', items: missionsOf },
];

/** A disc is unpacked to the temporary folder for as long as the check takes. */
export async function checkPath(
  path: string,
  options: Pick<ImportOptions, 'onProgress' | 'signal'> = {},
): Promise<CheckReport> {
  if (!needsImport(path)) {
    const folder = locateInstall(path);
    return reportOf(folder, 'install', await examine(folder));
  }
  return withUnpackedDisc({ ...options, sources: [path] }, tmpdir(), async (folder, place) => {
    const findings = await examine(folder);
    const onTheDisc = (line: string): string => line.replaceAll(folder, () => place);
    return reportOf(
      resolve(path),
      'disc',
      findings.map((each) => ({
        ...each,
        detail: onTheDisc(each.detail),
        faults: each.faults.map(onTheDisc),
      })),
    );
  });
}

function reportOf(path: string, kind: CheckReport['kind'], findings: Finding[]): CheckReport {
  return {
    path,
    kind,
    playable: findings.every(({ required, status }) => !required || status === 'ok'),
    findings,
  };
}

async function examine(folder: string): Promise<Finding[]> {
  const layer = Layer.ofInstall(folder);
  const findings: Finding[] = [];
  for (const [subject, describe] of Object.entries(REQUIRED)) {
    const detail = attempt(() => describe(layer));
    // The rest cannot be reached without it.
    if (detail instanceof DataError) return [...findings, failure(subject, true, detail)];
    findings.push({ subject, required: true, status: 'ok', detail, faults: [] });
  }
  for (const subject of OPTIONAL) findings.push(await survey(layer, subject));

  const modsFolder = findInFolder(folder, 'mods');
  for (const { source, paths, loose, fault } of modsFolder ? packagesIn(modsFolder).reverse() : []) {
    const subject = `Mod ${basename(source)}`;
    const items = (): Item<unknown>[] => paths.map(Layer.ofMod).flatMap(modItemsOf);
    const finding = fault ? failure(subject, false, fault) : await survey(layer, { subject, items });
    if (!loose || finding.status !== 'missing') findings.push(finding);
  }
  return findings;
}

export function modItemsOf(layer: Layer): Item<unknown>[] {
  return [
    modelsOf,
    texturesOf,
    compressedPicturesOf,
    statsOf,
    soundsOf,
    musicOf,
    looseLinesOf,
    facesOf,
    missionsOf,
  ].flatMap((items): Item<unknown>[] => items(layer));
}

function failure(subject: string, required: boolean, error: DataError): Finding {
  return {
    subject,
    required,
    status: error instanceof MissingError ? 'missing' : 'broken',
    detail: error.message,
    faults: [],
  };
}

async function survey(layer: Layer, { subject, items: list, wanted = [] }: Subject): Promise<Finding> {
  const items = attempt(() => list(layer));
  if (items instanceof DataError) return failure(subject, false, items);
  const faults = new Set<string>();
  let sound = 0;
  for (const [, read] of items) {
    const result = attempt(read);
    if (result instanceof DataError) faults.add(namingZips(result.message));
    else sound++;
    // The window's input passes through this thread.
    await setImmediate();
  }

  const held = new Set(items.map(([name]) => name));
  const lacking = [...new Set(wanted)].filter((name) => !held.has(name));
  const detail = [
    `${sound} in order`,
    ...(sound < items.length ? [`${items.length - sound} broken`] : []),
    ...(lacking.length > 0 ? [`lacks ${nameAFew(lacking)}`] : []),
  ].join('; ');
  const status =
    faults.size > 0 ? 'broken' : items.length === 0 ? 'missing' : lacking.length > 0 ? 'partial' : 'ok';
  return { subject, required: false, status, detail, faults: [...faults] };
}

/** Whether the path is a disc, an image or a cabinet, and not an install. */
export function needsImport(path: string): boolean {
  return !isInstall(path) && looksLikeDisc(path);
}
