/** Reads `.shp` models. Offsets are within a record. */
import { DataError } from '../../sim/data-error.ts';
import type {
  Axes,
  CollisionNode,
  FiringArc,
  Keyframe,
  PointList,
  ReadonlyTriple,
} from '../../sim/world/model-types.ts';
import { requireWithin } from './limits.ts';
import type { RecordReader } from './record.ts';
import { ChunkCursor, ModelFlag, PartFlag } from './shp-chunks.ts';
import { normalAt, readLevel } from './shp-level.ts';
import type { ShpAttachment, ShpLevel, ShpModel, ShpPart } from './shp-types.ts';

export { writeShp } from './shp-writer.ts';

const ARC_ROWS = 32;

export function readShp(bytes: Uint8Array, place: string): ShpModel {
  const chunks = new ChunkCursor(bytes, place);
  const header = chunks.take('header', place).at(0);
  const partRecords = chunks.take('part', place);
  if (!header || partRecords.length === 0)
    throw new DataError(place, 'not a SHP model: it has no header or no parts');
  requireWithin(place, 'parts in a model', partRecords.length);

  const parts = partRecords.map((record) => readPart(record, chunks, place));
  checkParents(parts, place);
  const flags = header.u32(0x14);
  return {
    eye: header.looseTriple(0x08),
    hasComponents: (flags & ModelFlag.components) !== 0,
    canCloak: (flags & ModelFlag.cloak) !== 0,
    parts,
    firingArcs: chunks.take('firing arc', place).map(readArc),
  };
}

/** The stored bounding box is not read: many are empty or in another frame, and the vertices decide. */
function readPart(record: RecordReader, chunks: ChunkCursor, modelPlace: string): ShpPart {
  const name = record.text(0x00, 64);
  const place = `${modelPlace}: part "${name}"`;
  const levelRecords = chunks.take('level', place);
  const boxes = chunks.take('collision box', place);
  const attachments = chunks.take('attachment', place).map(readAttachment);
  const trackRecords = chunks.take('track', place);
  const listRecords = chunks.take('point list', place);
  const polygonRecords = chunks.take('trigger polygon', place);
  requireWithin(place, 'levels in a part', levelRecords.length);

  const levels = levelRecords.map((level, index) =>
    readLevel(level.looseFloat(0), chunks, `${place}, level ${index}`),
  );
  const collisionTree = boxes.map((box) =>
    readBox(box, chunks.take('box face', place), levels[0]?.faces.length ?? 0),
  );
  checkTree(collisionTree, place);
  const tracks = trackRecords.map((track) => ({
    name: track.text(0x06, 18),
    length: track.i32(0x00),
    mode: track.i16(0x04),
    keyframes: chunks.take('keyframe', place).map(readKeyframe),
    events: chunks
      .take('track event', place)
      .map((event) => ({ time: event.i32(0x00), kind: event.i32(0x04) })),
  }));
  const pointLists = listRecords.map((list) =>
    readPointList(list, chunks.take('point', place), levels.at(0)),
  );
  const triggerPolygons = polygonRecords.flatMap((polygon) => readPolygon(polygon, levels.at(0)));

  const flags = record.u32(0xf0);
  return {
    name,
    subsystem: record.u32(0x40),
    origin: record.triple(0x44, 'its origin'),
    firstMoment: record.looseTriple(0x80),
    volume: record.looseFloat(0x8c),
    density: record.looseFloat(0x90),
    parent: Math.max(-1, record.i32(0x94)),
    mount: record.triple(0x98, 'its mount point'),
    axes: readAxes(record, 0xa4),
    lockedAxes: [record.u32(0xc8) !== 0, record.u32(0xcc) !== 0, record.u32(0xd0) !== 0],
    damagedModel: (flags & PartFlag.damagedModel) !== 0,
    lightMapped: (flags & PartFlag.lightMapped) !== 0,
    component: (flags & PartFlag.component) !== 0,
    targetable: (flags & PartFlag.targetable) !== 0,
    givesToMissiles: (flags & PartFlag.givesToMissiles) !== 0,
    assembly: record.u32(0xd4),
    leastDegrees: record.looseTriple(0xd8),
    mostDegrees: record.looseTriple(0xe4),
    turretKind: record.u32(0xf4),
    turretSlot: Math.max(-1, record.i32(0xf8)),
    armour: Math.max(0, record.i32(0x104)),
    hitGroup: record.u32(0x108),
    levels,
    collisionTree,
    attachments,
    tracks,
    pointLists,
    ...(triggerPolygons.length > 0 && { triggerPolygons }),
  };
}

/** A triangle has no fourth corner. One with a corner that the part lacks is left out, since nothing draws it. */
function readPolygon(record: RecordReader, finest?: ShpLevel): number[][] {
  const corners = (record.i32(12) < 0 ? [0, 4, 8] : [0, 4, 8, 12]).map((offset) => record.u32(offset));
  const count = (finest?.positions.length ?? 0) / 3;
  return corners.every((corner) => corner < count) ? [corners] : [];
}

function readAxes(record: RecordReader, offset: number): Axes {
  return [0, 12, 24].flatMap((row): ReadonlyTriple => record.triple(offset + row, 'its orientation'));
}

function readAttachment(record: RecordReader): ShpAttachment {
  return {
    kind: record.u32(0x00),
    position: record.triple(0x04, 'its position'),
    axes: readAxes(record, 0x10),
    id: record.u32(0x34),
    // Only the low half of each word is the missile's type.
    laterTierIds: [0x38, 0x3c, 0x40, 0x44].map((offset) => record.i16(offset)),
    size: record.looseTriple(0x48),
    blinkOnMs: record.i32(0x54),
    blinkOffMs: record.i32(0x58),
    blinkPhaseMs: record.i32(0x5c),
    gunType: record.u32(0x64),
    lightRange: record.looseFloat(0x74),
    lightBrightness: record.looseFloat(0x78),
  };
}

function readKeyframe(record: RecordReader): Keyframe {
  return {
    time: record.i32(0x00),
    angles: record.triple(0x04, 'an angle'),
    offset: record.triple(0x10, 'its offset'),
  };
}

function readPointList(list: RecordReader, points: RecordReader[], finest?: ShpLevel): PointList {
  return {
    kind: list.u32(0),
    points: points.map((point) => point.triple(0x08, 'its position')),
    normals: points.map((point) => normalAt(finest, point.u32(0x04))),
  };
}

/** The oldest records stop before the rows, which leaves a turret nowhere to fire. */
function readArc(record: RecordReader): FiringArc {
  return {
    wayOut: record.looseTriple(0x00),
    rows: Array.from({ length: ARC_ROWS }, (_, row) => record.i16(0x0c + 2 * row) & 0xffff),
  };
}

function readBox(record: RecordReader, faceRecords: RecordReader[], faceCount: number): CollisionNode {
  const faces = faceRecords.map((face) => face.u32(0));
  const stray = faces.find((face) => face >= faceCount);
  if (stray !== undefined) record.fail(`it holds face ${stray}, and the part has ${faceCount}`);
  // A box with faces is a leaf whatever its child fields hold, and the oldest records stop before them.
  const isLeaf = faces.length > 0 || record.size < 0x48;
  return {
    axes: readAxes(record, 0x04),
    halfSize: record.triple(0x28, 'its size'),
    centre: record.triple(0x34, 'its centre'),
    children: isLeaf ? [-1, -1] : [Math.max(-1, record.i32(0x40)), Math.max(-1, record.i32(0x44))],
    faces,
  };
}

function checkTree(tree: readonly CollisionNode[], place: string): void {
  const depths = new Map<number, number>(tree.length > 0 ? [[0, 1]] : []);
  for (const [index, depth] of depths) {
    requireWithin(place, 'levels in a collision tree', depth);
    for (const child of tree[index].children.filter((each) => each >= 0)) {
      if (child >= tree.length) throw new DataError(place, `collision box ${child} does not exist`);
      if (depths.has(child)) throw new DataError(place, `collision box ${child} is reached twice`);
      depths.set(child, depth + 1);
    }
  }
}

function checkParents(parts: readonly ShpPart[], place: string): void {
  const orphan = parts.find(({ parent }) => parent >= parts.length);
  if (orphan) {
    throw new DataError(
      `${place}: part "${orphan.name}"`,
      `its parent is part ${orphan.parent}, and the model has ${parts.length}`,
    );
  }
  for (const part of parts) {
    let depth = 0;
    for (let above = part.parent; above >= 0; above = parts[above].parent) {
      if (++depth > parts.length)
        throw new DataError(`${place}: part "${part.name}"`, 'its parents form a cycle');
    }
  }
}
