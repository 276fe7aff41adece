import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readShp, writeShp } from '../../../assets/formats/shp.ts';
import { Shading } from '../../../assets/formats/shp-types.ts';
import { attachment, face, level, model, part, SEEDED, survivesDamage, UNTURNED } from '../fixtures.ts';

const Tag = {
  header: 0,
  part: 1,
  face: 3,
  vertex: 4,
  box: 7,
  attachment: 9,
  track: 10,
  keyframe: 11,
  pointList: 13,
  point: 14,
};
const box = (more) => ({
  axes: UNTURNED,
  halfSize: [1, 1, 1],
  centre: [0, 0, 0],
  children: [-1, -1],
  faces: [],
  ...more,
});
const track = {
  name: 'opendoor',
  length: 50,
  mode: 1,
  keyframes: [{ time: 5, angles: [1, 2, 3], offset: [4, 5, 6] }],
  events: [{ time: 3, kind: 2 }],
};
const FULL = model(
  part({
    attachments: [attachment()],
    tracks: [track],
    collisionTree: [box({ children: [1, -1] }), box({ faces: [0] })],
  }),
  part({
    name: 'Door',
    parent: 0,
    tracks: [track],
    pointLists: [{ kind: 6, points: [[7, 8, 9]], normals: [[0, 0, 1]] }],
  }),
);

const read = (bytes) => readShp(bytes, 'a.shp');
const reread = (...parts) => read(writeShp(model(...parts)));
const firstFace = ({ parts }) => parts[0].levels[0].faces[0];

/** Writes a model as another tool might: `edit` changes the list of chunks, each a tag and its records. */
function rewritten(source, edit, end = [0xff, 0xff, 0, 0, 0, 0]) {
  const bytes = Buffer.from(writeShp(source));
  const chunks = [];
  for (let at = 0; bytes.readUInt16LE(at) !== 0xffff; ) {
    const [tag, size, count] = [0, 2, 4].map((field) => bytes.readUInt16LE(at + field));
    const records = Array.from({ length: count }, (_, index) =>
      bytes.subarray(at + 6 + index * size).subarray(0, size),
    );
    chunks.push({ tag, records });
    at += 6 + size * count;
  }
  const header = ({ tag, records }) =>
    Buffer.from(Uint16Array.of(tag, records[0]?.length ?? 0, records.length).buffer);
  return Buffer.concat([
    ...(edit(chunks) ?? chunks).flatMap((chunk) => [header(chunk), ...chunk.records]),
    Buffer.from(end),
  ]);
}
const resized = (sizes) => (chunks) =>
  chunks.map(({ tag, records }) => ({
    tag,
    records: records.map((record) => Buffer.concat([record], sizes[tag] ?? record.length)),
  }));
const poked = (source, tag, poke) =>
  rewritten(source, (chunks) => {
    poke(chunks.find((chunk) => chunk.tag === tag).records[0]);
  });

describe('a SHP model', () => {
  it('reads a trigger polygon, which is four vertex numbers after the point lists, the last -1 for a triangle', () => {
    const withPolygon = (...corners) =>
      rewritten(model(part()), (chunks) => {
        const records = [Buffer.from(Int32Array.from(corners).buffer)];
        chunks.splice(chunks.findIndex(({ tag }) => tag === Tag.pointList) + 1, 0, { tag: 0x0f, records });
      });
    expect(read(withPolygon(2, 1, 0, 1)).parts[0].triggerPolygons).toEqual([[2, 1, 0, 1]]);
    const triangle = read(withPolygon(2, 1, 0, -1));
    expect(read(writeShp(triangle)).parts[0].triggerPolygons).toEqual([[2, 1, 0]]);
  });

  it('reads back what it writes', () => {
    const range = { noNaN: true, min: -1e6, max: 1e6 };
    const float = fc.float(range);
    const triple = fc.tuple(float, float, float);
    const corner = fc.nat(2);
    const faces = fc.record({
      ...{ vertices: fc.tuple(corner, corner, corner), u: triple, v: triple, shading: fc.nat(8) },
      ...{ highlight: fc.nat(15), cap: fc.boolean(), twoSided: fc.boolean(), hiddenEdges: fc.nat(7) },
    });
    const levels = fc.record({
      distance: float,
      positions: fc.float32Array({ minLength: 9, maxLength: 9, ...range }),
      faces: fc.array(faces.map(face), { maxLength: 3 }),
    });
    const parts = fc.record({
      ...{ name: fc.string(), subsystem: fc.nat(22), origin: triple, mount: triple, firstMoment: triple },
      ...{ volume: float, density: float, damagedModel: fc.boolean(), lightMapped: fc.boolean() },
      ...{ component: fc.boolean(), targetable: fc.boolean(), givesToMissiles: fc.boolean() },
      ...{ armour: fc.nat(), assembly: fc.nat(), hitGroup: fc.nat(), turretKind: fc.nat(3) },
      ...{ turretSlot: fc.integer({ min: -1, max: 4 }), leastDegrees: triple, mostDegrees: triple },
      lockedAxes: fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
      levels: fc.array(levels.map(level), { maxLength: 3 }),
    });
    const models = fc.record({
      eye: triple,
      hasComponents: fc.boolean(),
      canCloak: fc.boolean(),
      firingArcs: fc.array(
        fc.record({ wayOut: triple, rows: fc.array(fc.nat(0xffff), { minLength: 32, maxLength: 32 }) }),
      ),
      parts: fc.array(parts.map(part), { maxLength: 3 }),
    });
    const property = fc.property(models, (random) => {
      const source = { ...random, parts: [...FULL.parts, ...random.parts] };
      expect(read(writeShp(source))).toEqual(source);
    });
    fc.assert(property, SEEDED);
  });

  it("reads the fields that the oldest tool's short records lack as zero", () => {
    const sizes = {
      [Tag.header]: 20,
      [Tag.part]: 244,
      [Tag.face]: 72,
      [Tag.vertex]: 28,
      [Tag.attachment]: 100,
      [Tag.track]: 8,
    };
    const { canCloak, parts } = read(rewritten({ ...FULL, canCloak: true }, resized(sizes)));
    expect(canCloak).toBe(false);
    expect(parts[0].levels).toEqual(FULL.parts[0].levels);
    expect(parts[0].attachments).toEqual([attachment({ gunType: 0, lightRange: 0, lightBrightness: 0 })]);
    expect(parts[0].tracks[0].name).toBe('op');
  });

  it('passes over the tails of long records', () => {
    expect(read(rewritten(FULL, resized({ [Tag.header]: 88, [Tag.attachment]: 168 })))).toEqual(FULL);
  });

  it('passes over chunks of unknown tags and damaged trigger polygons, and reads a blank firing arc as closed', () => {
    const extra = (tag) => ({ tag, records: [Buffer.alloc(12, 0xff)] });
    expect(
      read(
        rewritten(FULL, (chunks) =>
          chunks.flatMap((chunk) => [extra(0x55), chunk, extra(0x0f), extra(0x10)]),
        ),
      ),
    ).toEqual({ ...FULL, firingArcs: [{ wayOut: [0, 0, 0], rows: Array(32).fill(0) }] });
  });

  it('reads a file with no point list chunks at all', () => {
    const { parts } = read(rewritten(FULL, (chunks) => chunks.filter(({ tag }) => tag < Tag.pointList)));
    expect(parts[1]).toEqual({ ...FULL.parts[1], pointLists: [] });
  });

  it('reads only the tag of the last chunk', () => {
    for (const end of [
      [0xff, 0xff],
      [0xff, 0xff, 9, 9, 9, 9, 1],
    ])
      expect(read(rewritten(FULL, () => {}, end))).toEqual(FULL);
  });

  it("gives a track without a keyframe chunk no keyframes, and not the next part's", () => {
    const { parts } = read(
      rewritten(FULL, (chunks) =>
        chunks.toSpliced(
          chunks.findIndex(({ tag }) => tag === Tag.keyframe),
          1,
        ),
      ),
    );
    expect(parts[0].tracks[0].keyframes).toEqual([]);
    expect(parts[1]).toEqual(FULL.parts[1]);
  });

  it("tidies the normals and material names of the fans' converter", () => {
    const normals = Float32Array.of(0, 0, 40, 0, 0, 0, Number.NaN, 0, 0);
    const [tidied] = reread(part({ levels: [level({ normals, materials: ['C:\\Art\\Hull.BMP', 'v1.5'] })] }))
      .parts[0].levels;
    expect([...tidied.normals]).toEqual([0, 0, 1, 0, -1, 0, 0, -1, 0]);
    expect(tidied.materials).toEqual(['hull', 'v1.5']);
  });

  it('takes no notice of the stored bounding box', () => {
    expect(read(poked(FULL, Tag.part, (record) => record.fill(0xff, 0x50, 0x68)))).toEqual(FULL);
  });

  it("turns a strip's odd member to wind like every other face", () => {
    const source = model(part({ levels: [level({ faces: [face({ hiddenEdges: 0b001 })] })] }));
    const as = (polygon) =>
      firstFace(read(poked(source, Tag.face, (record) => record.writeUInt32LE(polygon, 0x48))));
    expect(as(3)).toEqual(face({ vertices: [0, 2, 1], u: [0, 0, 1], v: [0, 1, 0], hiddenEdges: 0b100 }));
    expect([as(1), as(2)]).toEqual([firstFace(source), firstFace(source)]);
  });

  it('draws mode 10 as mode 8, and an unknown mode or a face with no materials plain', () => {
    const shadingOf = (shading, materials = ['hull']) =>
      firstFace(reread(part({ levels: [level({ faces: [face({ shading })], materials })] }))).shading;
    expect([shadingOf(10), shadingOf(13), shadingOf(Shading.lit, [])]).toEqual([
      Shading.litAdded,
      Shading.untextured,
      Shading.untextured,
    ]);
  });

  it('takes a collision box for a leaf if it has faces or a short record, whatever its children', () => {
    const [leaf] = reread(part({ collisionTree: [box({ faces: [0], children: [77, 0] })] })).parts[0]
      .collisionTree;
    const [old] = read(rewritten(model(part({ collisionTree: [box()] })), resized({ [Tag.box]: 64 })))
      .parts[0].collisionTree;
    expect([leaf.children, old.children]).toEqual([
      [-1, -1],
      [-1, -1],
    ]);
  });

  const withLevel = (more) => [part({ levels: [level(more)] })];
  it.each([
    ['part "Body": its parents form a cycle', [part({ parent: 1 }), part({ parent: 0 })]],
    ['part "Body": its parents form a cycle', [part({ parent: 0 })]],
    ['part "Body": its parent is part 9', [part({ parent: 9 })]],
    ['part 0: its origin is Infinity', [part({ origin: [Infinity, 0, 0] })]],
    [
      'level 0, vertex 1: its position is NaN',
      withLevel({ positions: Float32Array.of(0, 0, 0, 0, Number.NaN, 0, 0, 0, 0) }),
    ],
    ['level 0, face 0: it uses vertex 3', withLevel({ faces: [face({ vertices: [0, 1, 3] })] })],
    ['level 0, face 0: it uses material 1', withLevel({ faces: [face({ material: 1 })] })],
    ['collision box 0 is reached twice', [part({ collisionTree: [box({ children: [0, -1] })] })]],
    ['collision box 4 does not exist', [part({ collisionTree: [box({ children: [4, -1] })] })]],
    ['it holds face 1', [part({ collisionTree: [box({ faces: [1] })] })]],
    ['over the limit of 16 levels in a part', [part({ levels: new Array(17).fill(level()) })]],
    ['its mount point of -1000000000 is over the limit', [part({ mount: [0, -1e9, 0] })]],
    [
      'over the limit of 200 levels in a collision tree',
      [
        part({
          collisionTree: Array.from({ length: 300 }, (_, index) => box({ children: [index + 1, -1] })),
        }),
      ],
    ],
    ['it has no header or no parts', []],
  ])('says "%s"', (cause, parts) => {
    expect(() => reread(...parts)).toThrow(cause);
  });

  it('refuses a count that the bytes do not bear out', () => {
    const header = (...fields) => Buffer.from(Uint16Array.from(fields).buffer);
    const start = writeShp(FULL).subarray(0, 30);
    expect(() => read(Buffer.concat([start, header(Tag.part, 312, 0xffff)]))).toThrow(
      'a.shp: the file is cut short',
    );
    expect(() => read(Buffer.concat([start, header(Tag.part, 0, 0xffff, 0xffff)]))).toThrow(
      'a part cannot be 0 bytes',
    );
    expect(() => read(Buffer.from('This is not a model.'))).toThrow('a.shp: not a SHP model');
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(writeShp(FULL), readShp);
  });
});
