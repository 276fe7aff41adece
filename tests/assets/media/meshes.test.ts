import { expect, test } from 'vitest';
import { Shading, ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { modelMeshes, partBatches } from '../../../assets/media/meshes.ts';
import { attachment, face, level, model, part } from '../fixtures.ts';

const withFaces = (faces, more = {}) => part({ levels: [level({ faces })], ...more });
const batchesOf = (...parts) => modelMeshes(model(...parts)).levels[0].batches;
const piecesOf = ({ pieces }, field) => [...pieces].filter((_, at) => at % 4 === field);
const light = (more) =>
  attachment({ kind: ShpAttachmentKind.light, blinkOnMs: 0, blinkOffMs: 0, lightRange: 200, ...more });

test.each([
  [Shading.untextured, null, true, 'opaque'],
  [Shading.wire, null, true, 'opaque'],
  [Shading.untexturedAdded, null, true, 'added'],
  [Shading.unlit, 'hull', false, 'opaque'],
  [Shading.unlitAdded, 'hull', false, 'added'],
  [Shading.unlitBlended, 'hull', false, 'alpha'],
  [Shading.lit, 'hull', true, 'opaque'],
  [Shading.litHighlight, 'hull', true, 'opaque'],
  [Shading.litAdded, 'hull', true, 'added'],
  [9, null, false, 'opaque'],
])('shading mode %i has texture %s, lit %s, and is %s', (shading, texture, lit, blend) => {
  expect(batchesOf(withFaces([face({ shading })]))[0].finish).toMatchObject({ texture, lit, blend });
});

test('modes 6 and 7 share a batch, in which only mode 7 has a highlight', () => {
  const faces = [Shading.lit, Shading.litHighlight].map((shading) => face({ shading, highlight: 5 }));
  const batches = batchesOf(withFaces(faces, { lightMapped: true }));
  expect(batches.map(({ finish, highlights }) => [finish.lightMap, ...highlights])).toEqual([
    ['lhull', -1, -1, -1, 5, 5, 5],
  ]);
});

test('an export keeps the light map off mode 7', () => {
  const faces = [Shading.lit, Shading.litHighlight].map((shading) => face({ shading }));
  const batches = partBatches(withFaces(faces, { lightMapped: true }));
  expect(batches.map(({ finish }) => finish.lightMap)).toEqual(['lhull', null]);
});

test('parts of one finish share a batch, each at its origin and known by its number', () => {
  const batches = batchesOf(part(), part({ origin: [0, 0, 500], damagedModel: true }));
  expect(batches).toHaveLength(1);
  expect([...batches[0].positions.subarray(9, 12)]).toEqual([0, 0, 500]);
  expect(piecesOf(batches[0], 0)).toEqual([0, 0, 0, 1, 1, 1]);
  expect(piecesOf(batches[0], 3)).toEqual([0, 0, 0, 1, 1, 1]);
});

test('a two-sided face gets a back, wound and lit the other way', () => {
  const [{ indices, positions, normals }] = batchesOf(withFaces([face({ twoSided: true })]));
  expect([...indices].map((vertex) => positions[vertex * 3])).toEqual([0, 100, 0, 0, 0, 100]);
  expect([...indices].map((vertex) => normals[vertex * 3 + 2])).toEqual([1, 1, 1, -1, -1, -1]);
});

test('a wire face is a line for each edge that its mask leaves', () => {
  const [{ indices, finish }] = batchesOf(withFaces([face({ shading: Shading.wire, hiddenEdges: 0b010 })]));
  expect(finish.lines).toBe(true);
  expect([...indices]).toEqual([0, 1, 2, 0]);
});

test('a cap shares no vertex with the hull, and is left out of an export', () => {
  const capped = withFaces([face(), face({ cap: true })]);
  expect(piecesOf(batchesOf(capped)[0], 2)).toEqual([0, 0, 0, 1, 1, 1]);
  expect(partBatches(capped)[0].indices).toHaveLength(3);
});

test('a part with fewer levels keeps its last, and nine levels become four, each beginning where the one before it ends', () => {
  const nine = Array.from({ length: 9 }, (_, rank) =>
    level({ distance: 1000 * (rank + 1), faces: new Array(2 ** (9 - rank)).fill(face()) }),
  );
  const { levels } = modelMeshes(model(part({ levels: nine }), part()));
  expect(levels.map(({ fromDistance }) => fromDistance)).toEqual([0, 2000, 5000, 8000]);
  expect(piecesOf(levels[3].batches[0], 0)).toContain(1);
});

test("a hull keeps its finest level until its own distance, however soon its turret's end", () => {
  const fading = (...ends) =>
    ends.map((distance, rank) => level({ distance, faces: new Array(ends.length - rank).fill(face()) }));
  const { levels } = modelMeshes(
    model(part({ levels: fading(50_000, 900_000) }), part({ levels: fading(2000, 6000, 9000) })),
  );
  const faces = ({ batches: [{ indices, pieces }] }) =>
    [0, 1].map((index) => indices.filter((vertex) => pieces[4 * vertex] === index).length / 3);
  expect(levels.map((each) => [each.fromDistance, ...faces(each)])).toEqual([
    [0, 2, 3],
    [2000, 2, 2],
    [6000, 2, 1],
    [50_000, 1, 1],
  ]);
});

test('a steady light is baked into its own class of parts, and a blinking one shines instead', () => {
  const red = light({ id: 3, position: [0, 0, 100] });
  const [{ baked }] = batchesOf(part({ attachments: [red] }), part({ damagedModel: true }));
  expect([...baked.subarray(0, 3)]).toEqual([0.25, 0, 0]);
  expect([...baked.subarray(9, 12)]).toEqual([0, 0, 0]);

  const { levels, lamps } = modelMeshes(model(part({ attachments: [{ ...red, blinkOnMs: 5 }] })));
  expect(levels[0].batches[0].baked[0]).toBe(0);
  expect(lamps).toMatchObject([{ colour: [1, 0, 0], bulbColour: [1, 0.5, 0.2], reach: 200, brightness: 1 }]);
});

test('a mounted gun stands and turns as its attachment does, as a part that its carrier carries', () => {
  const aboutY = [0, 0, 1, 0, 1, 0, -1, 0, 0];
  const mount = attachment({ kind: ShpAttachmentKind.gun, id: 4, position: [0, -50, 0], axes: aboutY });
  const carrier = model(part({ levels: [] }), part({ levels: [], origin: [10, 0, 0], attachments: [mount] }));
  const { levels, parts } = modelMeshes(carrier, (_, id) => (id === 4 ? model(part()) : undefined));
  const [gun] = levels[0].batches;
  expect([...gun.positions.subarray(0, 6)]).toEqual([10, -50, 0, 10, -50, -100]);
  expect(piecesOf(gun, 0)).toEqual([2, 2, 2]);
  expect(parts[2].parent).toBe(1);
});

test("an engine glow burns along its attachment's Z axis, and id 7 burns whatever the throttle", () => {
  const glow = attachment({ kind: ShpAttachmentKind.engineGlow, id: 7, size: [60, 20, -400] });
  expect(modelMeshes(model(part({ attachments: [glow] }))).engineGlows).toEqual([
    { part: 0, position: [1, 2, 3], plume: [0, 0, -400], radius: 40, steady: true },
  ]);
});

test("the doors' clip ends open, and moves what hangs from them", () => {
  const keyframes = [{ time: 96, angles: [0, 0, 0], offset: [0, -300, 0] }];
  const door = part({ tracks: [{ name: 'OpenDoor', length: 96, mode: 1, keyframes, events: [] }] });
  const [clip] = modelMeshes(model(part(), door, part({ parent: 1 }))).clips;
  expect(clip).toMatchObject({ name: 'opendoor', ticks: 96, parts: [1, 2] });
  expect([clip.frames[0][25], clip.frames.at(-1)[25]]).toEqual([0, -300]);
});

test('a model with nothing to draw has no levels and no size', () => {
  expect(modelMeshes(model(part({ levels: [] })))).toMatchObject({ levels: [], radius: 0 });
});
