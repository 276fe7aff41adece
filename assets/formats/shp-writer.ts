/** Writes `.shp` models. Fields that the reader passes over are left at zero. */
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import type { RecordWriter } from './record.ts';
import { FaceFlag, ModelFlag, PartFlag, writeChunk, writeEndChunk } from './shp-chunks.ts';
import type { ShpAttachment, ShpFace, ShpLevel, ShpModel, ShpPart } from './shp-types.ts';

const VERSION = 107;
const NONE = -1;

export function writeShp(model: ShpModel): Uint8Array {
  return Buffer.concat([
    writeChunk('header', [model], (record) => {
      record.ints(0x00, VERSION);
      record.floats(0x08, ...model.eye);
      record.ints(
        0x14,
        (model.hasComponents ? ModelFlag.components : 0) | (model.canCloak ? ModelFlag.cloak : 0),
      );
    }),
    writeChunk('part', model.parts, writePart),
    ...model.parts.flatMap(partChunks),
    writeChunk('firing arc', model.firingArcs, (record, arc) => {
      record.floats(0x00, ...arc.wayOut);
      record.shorts(0x0c, ...arc.rows);
    }),
    writeEndChunk(),
  ]);
}

function writePart(record: RecordWriter, part: ShpPart): void {
  record.text(0x00, 63, part.name);
  record.ints(0x40, part.subsystem);
  record.floats(0x44, ...part.origin);
  record.floats(0x80, ...part.firstMoment, part.volume, part.density);
  record.ints(0x94, part.parent);
  record.floats(0x98, ...part.mount, ...part.axes);
  record.floats(0xc8, ...part.lockedAxes.map(Number));
  record.ints(0xd4, part.assembly);
  record.floats(0xd8, ...part.leastDegrees, ...part.mostDegrees);
  const flags = (Object.keys(PartFlag) as (keyof typeof PartFlag)[]).reduce(
    (all, flag) => (part[flag] ? all | PartFlag[flag] : all),
    0,
  );
  record.ints(0xf0, flags, part.turretKind, part.turretSlot);
  record.ints(0x104, part.armour, part.hitGroup);
}

function partChunks(part: ShpPart): Uint8Array[] {
  return [
    writeChunk('level', part.levels, (record, level) => record.floats(0, level.distance)),
    writeChunk('collision box', part.collisionTree, (record, box) => {
      record.floats(0x04, ...box.axes, ...box.halfSize, ...box.centre);
      record.ints(0x40, ...box.children);
    }),
    writeChunk('attachment', part.attachments, writeAttachment),
    writeChunk('track', part.tracks, (record, track) => {
      record.ints(0x00, track.length);
      record.shorts(0x04, track.mode);
      record.text(0x06, 17, track.name);
    }),
    writeChunk('point list', part.pointLists, (record, list) => record.ints(0, list.kind)),
    ...(part.triggerPolygons ? [writeChunk('trigger polygon', part.triggerPolygons, writePolygon)] : []),
    ...part.levels.flatMap(levelChunks),
    ...part.collisionTree.map((box) =>
      writeChunk('box face', box.faces, (record, face) => record.ints(0, face)),
    ),
    ...part.tracks.flatMap((track) => [
      writeChunk('keyframe', track.keyframes, (record, keyframe) => {
        record.ints(0x00, keyframe.time);
        record.floats(0x04, ...keyframe.angles, ...keyframe.offset);
      }),
      writeChunk('track event', track.events, (record, event) => record.ints(0x00, event.time, event.kind)),
    ]),
    ...part.pointLists.map((list) =>
      writeChunk('point', list.points, (record, point) => {
        record.ints(0x04, nearestVertex(part.levels.at(0), point));
        record.floats(0x08, ...point);
      }),
    ),
  ];
}

function writePolygon(record: RecordWriter, [a, b, c, d = NONE]: readonly number[]): void {
  record.ints(0x00, a, b, c, d);
}

/** The file keeps a point's normal as the vertex that it stands on. */
function nearestVertex(level: ShpLevel | undefined, [x, y, z]: ReadonlyTriple): number {
  const positions = level?.positions ?? [];
  let [nearest, least] = [0, Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    const gap = Math.hypot(positions[at] - x, positions[at + 1] - y, positions[at + 2] - z);
    if (gap < least) [nearest, least] = [at / 3, gap];
  }
  return nearest;
}

function writeAttachment(record: RecordWriter, attachment: ShpAttachment): void {
  record.ints(0x00, attachment.kind);
  record.floats(0x04, ...attachment.position, ...attachment.axes);
  record.ints(0x34, attachment.id, ...attachment.laterTierIds);
  record.floats(0x48, ...attachment.size);
  record.ints(0x54, attachment.blinkOnMs, attachment.blinkOffMs, attachment.blinkPhaseMs);
  record.ints(0x64, attachment.gunType);
  record.floats(0x74, attachment.lightRange, attachment.lightBrightness);
}

function levelChunks({ positions, normals, faces, materials }: ShpLevel): Uint8Array[] {
  const starts = Array.from({ length: positions.length / 3 }, (_, vertex) => 3 * vertex);
  return [
    writeChunk('vertex', starts, (record, start) => {
      record.floats(0x00, ...positions.subarray(start, start + 3), ...normals.subarray(start, start + 3));
      record.ints(0x1c, NONE);
    }),
    writeChunk('face', faces, writeFace),
    writeChunk('material', materials, (record, name) => record.text(0, 63, name)),
  ];
}

function writeFace(record: RecordWriter, face: ShpFace): void {
  const flags = (face.cap ? FaceFlag.cap : 0) | (face.twoSided ? FaceFlag.twoSided : 0);
  record.ints(0x00, face.material, face.shading | (face.highlight << 4), flags, ...face.vertices);
  record.floats(0x18, ...face.u, ...face.v);
  record.ints(0x44, face.hiddenEdges);
}
