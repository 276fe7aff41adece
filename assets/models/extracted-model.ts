// A model that `mayday extract` wrote carries its `.shp` file, which holds what glTF cannot: armour,
// tracks, turrets' limits. The glTF's meshes are drawn, and whatever was edited there counts.

import { inflateSync } from 'node:zlib';
import { DataError } from '../../sim/data-error.ts';
import { orthonormalize } from '../../sim/math/matrix.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { Subsystem } from '../../sim/world/types.ts';
import { LIMITS, requireWithin } from '../formats/limits.ts';
import { readShp } from '../formats/shp.ts';
import {
  Shading,
  type ShpAttachment,
  type ShpModel,
  type ShpPart,
  UNITS_PER_METRE,
} from '../formats/shp-types.ts';
import { centreOfMass } from '../media/mesh-clips.ts';
import type { Surface } from '../media/mesh-types.ts';
import { modelData, mountModels } from '../media/mounting.ts';
import { pickValues } from '../media/vertices.ts';
import { boxOf, byAxis } from './boxes.ts';
import { placedScene, solidsOf, turnFor } from './frame.ts';
import { attachmentOf, markedPointLists } from './marked-points.ts';
import { type MarkerKind, nodeNameOf } from './node-names.ts';
import { relativeTo, shapeAbout, surfacesAbout } from './parts.ts';
import type { Marker, ModelScene, Piece } from './scene-types.ts';
import { joinPieces } from './sort-pieces.ts';

/** Rounding on the way through glTF moves a point by less than this share of the model's length. */
const ROUNDING_SHARE = 1e-5;
/** A turn or a stretch is rounded so many times as coarsely. */
const TURN_SLACK = 100;
const MOST_STRETCH = 100;
/** As in any other model, the turn of the other markers does not count. */
const TURNED_KINDS: readonly MarkerKind[] = ['turret', 'cargo', 'launch', 'dock', 'cases'];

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
  // What was added in an editor joins the part that it hangs from, or else the hull.
  const hull = model.parts.findIndex(({ subsystem }) => subsystem === Subsystem.hull);
  const owners: number[] = [];
  for (const { sourcePart = -1, parent } of scene.pieces)
    owners.push(model.parts[sourcePart] ? sourcePart : (owners[parent] ?? Math.max(0, hull)));
  const markedKinds = markedPointLists(scene.markers).map(({ kind }) => kind);

  const parts = model.parts.map((written, index): ShpPart => {
    const pieces = scene.pieces.filter((_, at) => owners[at] === index);
    const part = editedPart(written, pieces, model.hasComponents, length);
    const order = ({ sourceAttachment }: Marker): number => sourceAttachment ?? part.attachments.length;
    const markers = scene.markers
      .filter((marker) => owners[marker.piece] === index)
      .sort((a, b) => order(a) - order(b))
      .map((marker) => ({ ...marker, position: relativeTo(part.origin, marker.position) }));
    return {
      ...part,
      attachments: markers.flatMap((marker) => editedAttachment(part, marker, length, place)),
      pointLists: [
        ...part.pointLists.filter(({ kind }) => !markedKinds.includes(kind)),
        ...markedPointLists(markers),
      ],
    };
  });
  const eye = scene.markers.find(({ kind }) => kind === 'eye')?.position;
  const edited = { ...model, parts };
  if (!eye) return edited;
  const centre = centreOfMass(modelData(mountModels(edited, () => undefined, place)));
  return { ...edited, eye: relativeTo(centre, eye) };
}

function isNear(a: readonly number[], b: readonly number[], length: number): boolean {
  return a.every((value, at) => Math.abs(value - b[at]) <= ROUNDING_SHARE * length);
}

/** @param pieces The part's own node, unless it was deleted, and what has joined it. */
function editedPart(part: ShpPart, pieces: readonly Piece[], isLarge: boolean, length: number): ShpPart {
  const piece = joinPieces(pieces);
  const { surfaces = [] } = surfacesAbout(piece, part.origin);
  if (isNear(measures(cornersDrawn(surfaces)), measures(cornersWritten(part)), length))
    return { ...part, surfaces };
  // A part turns about its node. But an editor that applies transforms puts every node at the model's origin.
  const node = pieces.find(({ sourcePart }) => sourcePart !== undefined)?.position;
  const origin = node && !isNear(node, [0, 0, 0], length) ? node : part.origin;
  return {
    ...part,
    origin,
    ...surfacesAbout(piece, origin),
    ...shapeAbout(piece, origin, isLarge),
    triggerPolygons: undefined,
  };
}

/** The attachment that a marker was written for, with what has been changed of its name, place, turn and shape. */
function editedAttachment(part: ShpPart, marker: Marker, length: number, place: string): ShpAttachment[] {
  const written = part.attachments[marker.sourceAttachment ?? -1];
  // Blender numbers the nodes that share a name.
  const isRenamed = !written || marker.name.replace(/\.\d+$/, '') !== nodeNameOf(written);
  const [named] = isRenamed ? attachmentOf(marker, undefined, length, place) : [written];
  if (!named || named.kind !== written?.kind) return named ? [named] : [];

  const { id, gunType, laterTierIds } = named;
  const axes = [...orthonormalize(Float64Array.from(written.axes))];
  const isTurned = TURNED_KINDS.includes(marker.kind) && !isNear(marker.axes, axes, TURN_SLACK);
  const stretch = stretchOf(marker);
  const isStretched = marker.kind === 'engine' && !isNear(stretch, [1, 1, 1], TURN_SLACK);
  return [
    {
      ...written,
      id,
      gunType,
      laterTierIds,
      ...(!isNear(marker.position, written.position, length) && { position: marker.position }),
      ...(isTurned && { axes: marker.axes }),
      ...(isStretched && { size: byAxis((axis) => written.size[axis] * stretch[axis]) }),
    },
  ];
}

/** How much more a marker is scaled along each axis than along its least. Its own size is the editor's choice. */
function stretchOf({ proportions }: Marker): ReadonlyTriple {
  const least = Math.min(...proportions);
  return byAxis((axis) => (least > 0 ? Math.min(proportions[axis] / least, MOST_STRETCH) : 1));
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
