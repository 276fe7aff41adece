// Reads the built set back through the readers that read an install.

import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { MISSILE_MODELS, MOUNTS } from '../../../assets/tables/mounts.ts';
import { SHIP_TYPES } from '../../../assets/tables/ships.ts';
import { drawIcon } from '../../../build/icon.ts';
import { PointListKind } from '../../../sim/world/model-types.ts';
import { GunType, Subsystem } from '../../../sim/world/types.ts';
import { STARTER_DIR } from '../../support/shared.ts';
import { facesAfter, facesOf, firstHit } from './rays.ts';

const FIGHTERS = {
  Predator: 0,
  Naginata: 1,
  Grendel: 2,
  Sabre: 0x2b,
  Lagg: 0x2c,
  Kamov: 0x2d,
  Phoenix: 11,
  Hades: 26,
};
const LARGE_HULLS = {
  Nanny: 0x18,
  Antanov: 0x46,
  Reliant: 0x0c,
  Mammoth: 0x21,
  Kurgan: 0x3c,
  Badanov: 55,
  'Fort Sherman': 200,
  Asteroid: 0x7f,
};

const library = openLibrary({ starterDir: STARTER_DIR, warn: (message) => expect.fail(message) });
const data = loadGameData(library);
const modelOf = (type) => library.ownModel(SHIP_TYPES.get(type).model).item;
const mounted = (model, kind) =>
  model.parts.flatMap((part) => part.attachments.filter((each) => each.kind === kind));
const faceCount = (model, level) =>
  model.parts.reduce((sum, part) => sum + part.levels[level].faces.length, 0);

describe.each(Object.entries({ ...FIGHTERS, ...LARGE_HULLS }))('%s', (name, type) => {
  test('has a model of its own, one texture of our own naming, and stats', () => {
    expect(modelOf(type).parts.map((part) => part.name)).toContainEqual(expect.stringContaining(name));
    const names = new Set(
      modelOf(type).parts.flatMap((part) => part.levels.map((level) => level.materials[0])),
    );
    expect([...names]).toEqual([expect.stringMatching(/^mayday_/)]);
    expect(library.picture([...names][0]).width).toBeGreaterThanOrEqual(1024);
    expect(data.ship(type).stats.armourClass).toBeGreaterThan(0);
  });

  test('has three levels of detail, the last with under a sixth of the faces', () => {
    const [near, middle, far] = [0, 1, 2].map((level) => faceCount(modelOf(type), level));
    expect(middle).toBeLessThan(near);
    expect(far).toBeLessThan(near / 6);
    expect(far).toBeGreaterThan(50);
  });
});

describe.each(Object.entries(FIGHTERS))('the fighter %s', (_, type) => {
  const model = modelOf(type);
  const podIndex = model.parts.findIndex((part) => part.subsystem === Subsystem.cockpit);
  const pod = model.parts[podIndex];

  test('has a cockpit whose eject point fires upward', () => {
    const { axes } = pod.attachments.findLast(({ kind }) => kind === ShpAttachmentKind.ejectPoint);
    expect(axes[5]).toBeLessThan(-0.9);
  });

  test('has caps on both sides of the cut', () => {
    const faces = facesOf(model);
    const [x, y, z] = pod.origin;
    const belly = firstHit(
      faces.filter(({ part }) => part === podIndex),
      [x + 1, y + 999, z],
      [0, -1, 0],
    );
    const cradle = firstHit(
      faces.filter(({ part }) => part !== podIndex),
      [x + 1, y - 999, z],
      [0, 1, 0],
    );
    expect([belly.face.cap, cradle.face.cap]).toEqual([true, true]);
  });

  test('has paired guns, engines that burn aft, lamps, and a model for each missile', () => {
    const muzzles = mounted(
      { parts: model.parts.filter((part) => !part.turretKind) },
      ShpAttachmentKind.muzzle,
    ).filter(({ gunType }) => gunType !== GunType.novaCannon);
    expect(muzzles.length).toBeOneOf([2, 4]);
    expect(muzzles.every(({ axes, gunType }) => axes[8] === 1 && data.gun(gunType).speed > 0)).toBe(true);
    expect(new Set(mounted(model, ShpAttachmentKind.engineGlow).map(({ axes }) => axes[8]))).toEqual(
      new Set([-1]),
    );
    expect(mounted(model, ShpAttachmentKind.light).some((lamp) => lamp.blinkOnMs > 0)).toBe(true);
    const files = mounted(model, ShpAttachmentKind.missile).flatMap(({ kind, id, laterTierIds }) =>
      [id, ...laterTierIds].flatMap((each) => [MOUNTS[kind][each], MISSILE_MODELS[each]]),
    );
    expect(files.length).toBeGreaterThan(0);
    expect(files.filter((file) => !library.model(file))).toEqual([]);
  });
});

test("the player's three fighters trade speed and agility for armour", () => {
  const [light, medium, heavy] = [1, 0, 2].map((type) => data.ship(type).stats);
  for (const [better, worse] of [
    [light, medium],
    [medium, heavy],
  ]) {
    expect(better.maxSpeed).toBeGreaterThan(worse.maxSpeed);
    expect(better.pitchRate).toBeGreaterThan(worse.pitchRate);
    expect(better.armourClass).toBeLessThan(worse.armourClass);
  }
});

test.each(Object.entries(LARGE_HULLS))(
  "%s's collision trees hold each face once, inside its box",
  (_, type) => {
    for (const {
      collisionTree,
      levels: [{ faces, positions }],
    } of modelOf(type).parts) {
      const held = [];
      const descend = (index, boxes) => {
        const node = collisionTree[index];
        const around = [...boxes, node];
        const fits = (vertex) =>
          around.every(({ centre, halfSize }) =>
            centre.every(
              (middle, axis) => Math.abs(positions[3 * vertex + axis] - middle) <= halfSize[axis] + 0.01,
            ),
          );
        held.push(...node.faces.filter((face) => faces[face].vertices.every(fits)));
        if (node.faces.length === 0) for (const child of node.children) descend(child, around);
      };
      descend(0, []);
      expect(held.sort((a, b) => a - b)).toEqual([...faces.keys()]);
    }
  },
);

describe.each([
  { name: 'Nanny', type: 0x18, doorPart: 'nan_door3', doors: [1], stow: 3000 },
  { name: 'Antanov', type: 0x46, doorPart: 'Antanov', doors: [1, 2], stow: 3400 },
])("the $name's bay", ({ name, type, doorPart, doors, stow }) => {
  const model = modelOf(type);
  const partNamed = (wanted) => model.parts.find((part) => part.name === wanted);
  const pointsOf = (wanted, kind) => partNamed(wanted).pointLists.find((list) => list.kind === kind).points;
  const [x, y, z] = pointsOf(doorPart, PointListKind.door)[0].map(
    (value, axis) => value + partNamed(doorPart).origin[axis],
  );
  const POD_RADIUS = 260;
  // Scoop Up lets go of the pod up to 300 short of its mark.
  const resting = [stow, stow + 300].map((out) => [x + 1, y + 1, z + out]);

  test('has two tractors', () => {
    expect(pointsOf(name, PointListKind.tractor)).toHaveLength(2);
  });

  test('shuts the pod in on every side, with room to spare, behind its doors', () => {
    const faces = facesOf(model);
    for (const place of resting) {
      for (const way of [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 1, 0],
        [0, -1, 0],
        [0, 0, 1],
        [0, 0, -1],
      ])
        expect(firstHit(faces, place, way).reach).toBeGreaterThan(POD_RADIUS);
      expect(firstHit(faces, place, [0, 0, 1]).part).toBeOneOf(doors);
    }
  });

  test('opens its doors clear of the way in', () => {
    const faces = facesAfter(model, 'opendoor');
    // The upper door now juts out ahead of the lip, above the way in.
    expect(firstHit(faces, [x + 1, y, z + stow + 1700], [0, -1, 0]).part).toBe(doors[0]);
    for (const rise of [-POD_RADIUS, 0, POD_RADIUS])
      expect(firstHit(faces, [x + 1, y + rise + 1, z + stow], [0, 0, 1])).toBeUndefined();
  });

  test('is lit', () => {
    const { face } = firstHit(facesOf(model), resting[0], [1, 0, 0]);
    const { width, height, rgba } = library.picture(`l${model.parts[0].levels[0].materials[face.material]}`);
    const [u, v] = [face.u, face.v].map((corners) => (corners[0] + corners[1] + corners[2]) / 3);
    expect(model.parts[0].lightMapped).toBe(true);
    expect(rgba[4 * (Math.floor(v * height) * width + Math.floor(u * width))]).toBeGreaterThan(40);
  });
});

test.each([0, 1, 2, 11, 0x2d])(
  "the cockpit of type %i has a frame, then hands, and leaves the view's middle clear",
  (type) => {
    const model = library.model(SHIP_TYPES.get(type).cockpit);
    expect(model.parts.map((part) => part.name)).toEqual(['Frame', 'Hands']);
    const faces = facesOf(model);
    for (const across of [-0.55, 0.01, 0.55]) {
      for (const down of [-0.45, 0, 0.28])
        expect(firstHit(faces, model.eye, [across, down, 1])).toBeUndefined();
      expect(firstHit(faces, model.eye, [across, 0.6, 1])).toBeDefined();
    }
  },
);

test("the beams' texture is bright down its middle and dark at its edges", () => {
  const { width, rgba } = library.picture('laser2');
  expect([rgba[0] < 8, rgba[2 * width] > 240, rgba[4 * (width - 1)] < 8]).toEqual([true, true, true]);
});

test('the icon is a PNG 1024 square, clear at its corners and solid in its middle', () => {
  const { width, height, data: pixels } = decode(drawIcon());
  expect([width, height, pixels[3], pixels[4 * (512 * 1024 + 512) + 3]]).toEqual([1024, 1024, 0, 255]);
});
