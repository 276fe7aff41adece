// Finds what is wrong with glTF models, and says what the game made of each.

import { DataError } from '../../sim/data-error.ts';
import { ShipType } from '../../sim/world/types.ts';
import type { Definition } from '../definitions/resolve.ts';
import { faultOf, type Problem, problemAt } from '../formats/problem.ts';
import { UNITS_PER_METRE } from '../formats/shp-types.ts';
import type { Library } from '../library/library.ts';
import { attempt } from '../library/memo.ts';
import { nameAFew } from '../library/words.ts';
import { namingZips } from '../library/zipped-mods.ts';
import { isInTurret, markedPoints } from '../media/marked-points.ts';
import { MARKED_KINDS } from '../media/mesh-types.ts';
import { modFolderOf } from '../models/mod-paths.ts';
import { decodeEachPng } from '../models/pictures.ts';
import type { Marker, Piece } from '../models/scene-types.ts';
import { faultOfModel, type GltfModel } from '../models/ship-models.ts';
import { sortPieces } from '../models/sort-pieces.ts';
import { boxOfParts } from '../models/template.ts';
import { SHIP_TYPES } from '../tables/ships.ts';
import { orItsFault } from './or-its-fault.ts';

/** Each costs a draw call at each of four levels and one for shadows, of a frame's 150. */
const ADVISED_FINISHES = 16;
const NEEDS_A_MODEL = ['facing', 'lengthMetres'] as const;

export interface ModelReport {
  file: string;
  triangles: number;
  lengthMetres: number;
  facing: string;
  /** The nodes whose names mean something, and what each became. */
  named: { node: string; kind: string }[];
  /** How many the ship has of each, whether marked or given by default. */
  points: Record<string, number>;
}

/** The muzzles that a modder has marked on anything but a turret. */
function fixedMuzzles({ scene, model, isExtracted }: GltfModel): Marker[] {
  const { pieces, markers } = isExtracted ? scene : sortPieces(scene);
  const isTurret = ({ kind, sourcePart = -1 }: Piece): boolean => {
    const part = model.parts[sourcePart];
    return isExtracted ? part !== undefined && isInTurret(part) : kind === 'turret' || kind === 'barrel';
  };
  return markers.filter(
    ({ kind, piece, sourceAttachment }) =>
      kind === 'muzzle' && sourceAttachment === undefined && !isTurret(pieces[piece]),
  );
}

function problemsOfModel(read: GltfModel): Problem[] {
  const { file, scene, model, isExtracted } = read;
  const finishes = new Set(
    scene.pieces.flatMap(({ surfaces }) => surfaces.map(({ finish }) => JSON.stringify(finish))),
  );
  const damage = attempt(() => decodeEachPng(scene, file));
  const slow = `its ${finishes.size} textured materials are each drawn apart, and over ${ADVISED_FINISHES} slow the game: join their pictures`;
  const added = scene.pieces.filter(({ kind, sourcePart }) => kind !== 'hull' && sourcePart === undefined);
  const onlyDrawn = `an extracted model keeps the parts that it had, so ${nameAFew(added.map(({ name }) => `"${name}"`))} will only be drawn. To have every name read, give the ship file a lengthMetres`;
  const idle = model.hasComponents ? fixedMuzzles(read) : [];
  const silent = `a warship fires only from its turrets, so ${nameAFew(idle.map(({ name }) => `"${name}"`))} will never fire. Hang each muzzle from a turret`;
  return [
    ...(idle.length > 0 ? [problemAt(file, silent, 'warning')] : []),
    ...(isExtracted && added.length > 0 ? [problemAt(file, onlyDrawn, 'warning')] : []),
    ...(damage instanceof DataError ? [faultOf(damage)] : []),
    ...(finishes.size > ADVISED_FINISHES ? [problemAt(file, slow, 'warning')] : []),
  ];
}

function problemsOfShip(ship: Definition<'ship'>, library: Library): Problem[] {
  const { fields, givenBy } = ship;
  const idle = /\.shp$/i.test(fields.model ?? '.shp') ? NEEDS_A_MODEL : [];
  const warnings = idle.flatMap(
    (field) =>
      givenBy[field]?.locate({ path: [field], message: 'it does nothing without a glTF model' }, 'warning') ??
      [],
  );
  const read = attempt(() => library.shipModels.own(ship));
  if (!(read instanceof DataError))
    return [...warnings, ...(read && 'scene' in read ? problemsOfModel(read) : [])];
  return [faultOfModel(ship, read)];
}

/** The models of the ships that some files add or patch. */
export function checkShipModels(library: Library, isOwn: (file: { file: string }) => boolean): Problem[] {
  return [...library.definitions.ship.byType.values()]
    .filter(({ givenBy }) =>
      ['model', ...NEEDS_A_MODEL].some((field) => givenBy[field] && isOwn(givenBy[field])),
    )
    .flatMap((ship) => problemsOfShip(ship, library));
}

/** A model by itself is taken to be like a Predator. */
export function checkModelFile(file: string, library: Library): Problem[] {
  const like = library.model(SHIP_TYPES.get(ShipType.predator)?.model ?? '');
  if (!like) return [];
  return orItsFault(() => problemsOfModel(library.shipModels.read(file, modFolderOf(file), like)));
}

/** Of the models read so far. Ships that make the same of one model share a report. */
export function modelReports(library: Library): ModelReport[] {
  const reports = library.shipModels.everyRead.map((read) => reportOn(read, library));
  return [...new Map(reports.map((report) => [JSON.stringify(report), report])).values()];
}

function reportOn({ file, scene, model, facing }: GltfModel, library: Library): ModelReport {
  const points = markedPoints(model, library.mountedModel, file);
  const { pieces, markers } = sortPieces(scene);
  const surfaces = scene.pieces.flatMap((piece) => piece.surfaces);
  return {
    file: namingZips(file),
    triangles: surfaces.reduce((sum, { levels }) => sum + levels[0].indices.length / 3, 0),
    lengthMetres: Math.round(boxOfParts(model.parts).size[2]) / UNITS_PER_METRE,
    facing,
    named: [...pieces.slice(1), ...markers].map(({ name, kind }) => ({ node: name, kind })),
    points: Object.fromEntries(
      MARKED_KINDS.map((kind) => [kind, points.filter((point) => point.kind === kind).length]),
    ),
  };
}

export function describeModel({
  file,
  triangles,
  lengthMetres,
  facing,
  named,
  points,
}: ModelReport): string[] {
  const counts = Object.entries(points)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${count} ${kind}${count === 1 ? '' : 's'}`);
  const kinds = [...new Set(named.map(({ kind }) => kind))];
  const nodesOf = (kind: string): string[] =>
    named.filter((each) => each.kind === kind).map(({ node }) => JSON.stringify(node));
  return [
    `${file}: ${triangles} triangles, ${lengthMetres} m long, facing ${facing}`,
    ...kinds.map((kind) => `  marked ${kind}: ${nodesOf(kind).join(', ')}`),
    `  ${kinds.length > 0 ? 'with the defaults' : 'nothing is marked, so by default'} it has ${counts.join(', ') || 'no points'}`,
  ];
}
