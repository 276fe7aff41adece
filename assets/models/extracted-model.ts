// A model that `mayday extract` wrote carries its `.shp` file, which holds what glTF cannot: armour,
// tracks, turrets' limits. The glTF's meshes are drawn, and whatever was edited there counts.

import { inflateSync } from 'node:zlib';
import { DataError } from '../../sim/data-error.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { LIMITS, requireWithin } from '../formats/limits.ts';
import { readShp } from '../formats/shp.ts';
import {
  Shading,
  type ShpAttachment,
  type ShpModel,
  type ShpPart,
  UNITS_PER_METRE,
} from '../formats/shp-types.ts';
import type { Surface } from '../media/mesh-types.ts';
import { pickValues } from '../media/vertices.ts';
import { boxOf, byAxis } from './boxes.ts';
import { placedScene, solidsOf, turnFor } from './frame.ts';
import { attachmentOf } from './marked-points.ts';
import { relativeTo, shapeAbout, surfacesAbout } from './parts.ts';
import type { Marker, ModelScene } from './scene-types.ts';
import { joinPieces } from './sort-pieces.ts';

/** Rounding on the way through glTF moves a point by less than this share of the model's length. */
const ROUNDING_SHARE = 1e-5;

function sourceOf(source: string, place: string): ShpModel {
  const inner = `${place}: the .shp file inside it`;
  try {
    return readShp(
      inflateSync(Buffer.from(source, 'base64'), { maxOutputLength: LIMITS['bytes in a model'] }),
      inner,
    );
  } catch (error) {
    throw error instanceof DataError ? error : new DataError(inner, 'it is damaged or too large');
  }
}

export function extractedModel(raw: ModelScene, source: string, place: string): ShpModel {
  const model = sourceOf(source, place);
  const scene = placedScene(raw, turnFor('+z'), UNITS_PER_METRE, [0, 0, 0]);
  const length = Math.max(...boxOf(solidsOf(scene)).size);
  requireWithin(place, 'units from an origin', length);
  const isNear = (a: readonly number[], b: readonly number[]): boolean =>
    a.every((value, at) => Math.abs(value - b[at]) <= ROUNDING_SHARE * length);
  // What was added in an editor joins the part that it hangs from.
  const owners: number[] = [];
  for (const { sourcePart = -1, parent } of scene.pieces)
    owners.push(model.parts[sourcePart] ? sourcePart : (owners[parent] ?? 0));

  const parts = model.parts.map((part, index): ShpPart => {
    const piece = joinPieces(scene.pieces.filter((_, at) => owners[at] === index));
    const { surfaces = [] } = surfacesAbout(piece, part.origin);
    const attachmentFor = (marker: Marker): ShpAttachment[] => {
      const position = relativeTo(part.origin, marker.position);
      const known = part.attachments[marker.sourceAttachment ?? -1];
      if (!known) return attachmentOf({ ...marker, position }, undefined, length, place);
      return [isNear(position, known.position) ? known : { ...known, position }];
    };
    const order = ({ sourceAttachment }: Marker): number => sourceAttachment ?? part.attachments.length;
    const markers = scene.markers.filter((marker) => owners[marker.piece] === index);
    const isAsWritten = isNear(measures(cornersDrawn(surfaces)), measures(cornersWritten(part)));
    return {
      ...part,
      surfaces,
      attachments: markers.sort((a, b) => order(a) - order(b)).flatMap(attachmentFor),
      ...(!isAsWritten && {
        ...shapeAbout(piece, part.origin, model.hasComponents),
        triggerPolygons: undefined,
      }),
    };
  });
  return { ...model, parts };
}

function cornersDrawn(surfaces: readonly Surface[]): Float32Array[] {
  return surfaces.map(({ vertices, levels }) => pickValues(vertices.positions, 3, levels[0].indices));
}

/** As the writer gives them: no caps or wires, and a two-sided face twice. */
function cornersWritten({ levels }: ShpPart): Float32Array[] {
  return levels.slice(0, 1).map(({ faces, positions }) => {
    const written = faces.filter(({ cap, shading }) => !cap && shading !== Shading.wire);
    const corners = written.flatMap(({ vertices, twoSided }) =>
      twoSided ? [...vertices, ...vertices] : vertices,
    );
    return pickValues(positions, 3, corners);
  });
}

/** Numbers that an edit changes, and that the order of the triangles does not. */
function measures(corners: readonly Float32Array[]): number[] {
  const count = corners.reduce((sum, { length }) => sum + length / 3, 0);
  const mean: ReadonlyTriple = byAxis((axis) =>
    corners.reduce(
      (sum, list) => list.reduce((all, value, at) => (at % 3 === axis ? all + value / count : all), sum),
      0,
    ),
  );
  const { least, size } = boxOf(corners);
  return [count, ...mean, ...least, ...size];
}
