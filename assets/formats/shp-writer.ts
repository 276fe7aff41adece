/** Writes `.shp` models. Fields that the reader passes over are left at zero. */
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
  record.ints(
    0xf0,
    (part.damagedModel ? PartFlag.damagedModel : 0) | (part.lightMapped ? PartFlag.lightMapped : 0),
  );
  record.ints(0xf8, NONE);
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
    ...part.levels.flatMap(levelChunks),
    ...part.collisionTree.map((box) =>
      writeChunk('box face', box.faces, (record, face) => record.ints(0, face)),
    ),
    ...part.tracks.flatMap((track) => [
      writeChunk('keyframe', track.keyframes, (record, keyframe) => {
        record.ints(0x00, keyframe.time);
        record.floats(0x04, ...keyframe.angles, ...keyframe.offset);
      }),
      writeChunk('track event', [], () => {}),
    ]),
    ...part.pointLists.map((list) =>
      writeChunk('point', list.points, (record, point) => record.floats(0x08, ...point)),
    ),
  ];
}

function writeAttachment(record: RecordWriter, attachment: ShpAttachment): void {
  const { id } = attachment;
  record.ints(0x00, attachment.kind);
  record.floats(0x04, ...attachment.position, ...attachment.axes);
  // A hardpoint names its missile once for each of the five loadout tiers.
  record.ints(0x34, id, id, id, id, id);
  record.floats(0x48, ...attachment.size);
  record.ints(0x54, attachment.blinkOnTicks, attachment.blinkOffTicks, attachment.blinkPhaseTicks);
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
