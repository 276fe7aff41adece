import { expect, test } from 'vitest';
import { ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { modelMeshes } from '../../../assets/media/meshes.ts';
import { drawLamps } from '../../../renderer/scene/ships/fittings.ts';
import { createPlacement, movesBetween, pointOnPart } from '../../../renderer/scene/ships/placement.ts';
import { Cockpit } from '../../../renderer/scene/space/cockpit.ts';
import { Shake } from '../../../renderer/scene/space/shake.ts';
import { SceneCamera } from '../../../renderer/scene/stage/camera.ts';
import { mat3, setIdentity } from '../../../sim/math/matrix.ts';
import { toTriple, vec3 } from '../../../sim/math/vector.ts';
import { attachment, model, part, UNTURNED } from '../../assets/fixtures.ts';

const pointOf = (placement, index, point) =>
  toTriple(pointOnPart(vec3(), placement, index, ...point)).map((value) => Math.round(value) + 0);
const lamp = (more) =>
  attachment({
    kind: ShpAttachmentKind.light,
    id: 3,
    size: [10, 10, 10],
    blinkOnMs: 300,
    blinkOffMs: 700,
    blinkPhaseMs: 0,
    ...more,
  });

/** Each sprite's radius and colour, and each light's brightness, under `--original` and from 3000 away. */
function lampsDrawn(meshes, tick, placement = createPlacement()) {
  const drawn = { sprites: [], lights: [] };
  const lighting = { add: (_at, _colour, brightness) => drawn.lights.push(brightness) };
  const sprites = { point: (_shape, _at, radius, colour) => drawn.sprites.push([radius, colour]) };
  drawLamps({ tick, lighting, quality: { original: true } }, sprites, meshes, placement, 3000);
  return drawn;
}

test("a lamp's pale bulb goes out at once, while its flare and its light fade over 200 ms", () => {
  const meshes = modelMeshes(model(part({ attachments: [lamp({ lightBrightness: 2 })] })));
  const [flare, bulb] = [
    [35, [1, 0, 0]],
    [3, [1, 0.5, 0.2]],
  ];
  expect([30, 40, 50, 100].map((tick) => lampsDrawn(meshes, tick))).toEqual([
    { sprites: [flare, bulb], lights: [2] },
    { sprites: [flare], lights: [1] },
    { sprites: [], lights: [] },
    { sprites: [flare, bulb], lights: [2] },
  ]);
});

test('a snapshot swaps a component for its damaged model, lamps and all', () => {
  const meshes = modelMeshes(
    model(part({ attachments: [lamp({ id: 1 })] }), part({ damagedModel: true, attachments: [lamp()] })),
  );
  const poses = Float32Array.from([0, 1].flatMap(() => [0, 0, 0, ...UNTURNED]));
  const broken = { ...createPlacement(), moves: movesBetween(meshes.parts, [0, 1], poses, poses, 1) };
  const flareOf = (placement) =>
    lampsDrawn(meshes, 0, placement)
      .sprites.map(([, colour]) => colour)
      .slice(0, -1);
  expect([flareOf(createPlacement()), flareOf(broken)]).toEqual([[[0, 1, 0]], [[1, 0, 0]]]);
  expect([pointOf(broken, 0, [100, 0, 0]), pointOf(broken, 1, [100, 0, 0])]).toEqual([
    [0, 0, 0],
    [100, 0, 0],
  ]);
});

test('a part is built in its rest pose, and a snapshot of the same pose leaves it there', () => {
  const keyframes = [{ time: 0, angles: [0, Math.PI / 2, 0], offset: [0, 0, -40] }];
  const meshes = modelMeshes(
    model(part({ tracks: [{ name: 'fire', length: 9, mode: 1, keyframes, events: [] }] })),
  );
  const tip = [...meshes.levels[0].batches[0].positions.subarray(3, 6)];
  const poses = Float32Array.from(meshes.parts.flatMap(({ origin, axes }) => [...origin, ...axes]));
  const posed = { ...createPlacement(), moves: movesBetween(meshes.parts, [1], poses, poses, 1) };
  // The offset is turned with the part, as its tip is.
  expect([pointOf(createPlacement(), 0, tip), pointOf(posed, 0, tip)]).toEqual([
    [-40, 0, -100],
    [-40, 0, -100],
  ]);
});

test("a cockpit's centre of mass stands the eye point's length from the camera, however it sways", () => {
  const meshes = modelMeshes({ ...model(part({ origin: [0, 200, 900] })), eye: [0, -60, -300] });
  const centreAt = (turning) => {
    const drawn = [];
    const fleet = { draw: (_, placement) => drawn.push(pointOf(placement, 0, [0, 200, 900])) };
    const stage = { camera: new SceneCamera(), tick: 0, shadows: { focus() {} }, settings: {} };
    new Cockpit({ stage, fleet }, { meshes }).draw(
      { turning, speed: 0, redAlert: false },
      new Shake(),
      setIdentity(mat3()),
    );
    return drawn[0];
  };
  expect([centreAt([0, 0, 0]), centreAt([1, -1, 1])]).toEqual([
    [0, 60, 300],
    [0, 60, 300],
  ]);
});
