// What launching, docking, turrets and wrecks need of the starter set's models.

import { describe, expect, test } from 'vitest';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { SHIP_TYPES } from '../../../assets/tables/ships.ts';
import { AttachmentKind, PointListKind, TurretKind } from '../../../sim/world/model-types.ts';
import { GunType, Subsystem } from '../../../sim/world/types.ts';
import { STARTER_DIR } from '../../support/shared.ts';
import { facesAfter, facesOf, firstHit } from './rays.ts';

const TYPES = {
  Reliant: 12,
  Nanny: 24,
  Mammoth: 33,
  Badanov: 55,
  Kurgan: 60,
  Antanov: 70,
  'Fort Sherman': 200,
};
const [PHOENIX, HADES, KAMOV, HANGAR] = [11, 26, 45, 214];
const [UP, DOWN] = [
  [0, -1, 0],
  [0, 1, 0],
];

const library = openLibrary({ starterDir: STARTER_DIR, warn: (message) => expect.fail(message) });
const data = loadGameData(library);
const fileOf = (type) => library.ownModel(SHIP_TYPES.get(type).model).item;
const plus = (a, b, times = 1) => a.map((value, axis) => value + b[axis] * times);
const noseOf = (axes) => [axes[2], axes[5], axes[8]];
const pointsOf = ({ parts }, wanted) =>
  parts.flatMap(({ origin, attachments }) =>
    attachments
      .filter(({ kind }) => kind === wanted)
      .map((each) => ({ ...each, at: plus(origin, each.position) })),
  );
const listed = (parts, wanted) =>
  parts.flatMap(({ pointLists }) => pointLists.find(({ kind }) => kind === wanted)?.points ?? []);

describe.each(Object.entries(TYPES))('%s', (name, type) => {
  const { parts, firingArcs } = data.ship(type).model;
  const components = parts.filter((part) => part.component);

  test('holds its armour in one hull part, which every other hull part shares', () => {
    const hull = parts.filter((part) => part.subsystem === Subsystem.hull);
    expect(hull.filter((part) => part.armour > 0).map((part) => part.name)).toEqual([name]);
    expect(new Set(hull.map((part) => part.assembly)).size).toBe(1);
  });

  test('gives each component armour, an assembly of its own, an arc and a damaged model that outlasts it', () => {
    expect(new Set(components.map((part) => part.assembly)).size).toBe(components.length);
    const ownNames = components.filter((part) => part.mounting === 0).map((part) => part.name);
    expect([...new Set(ownNames)]).toEqual(ownNames);
    expect(firingArcs).toHaveLength(components.length);
    for (const { armour, assembly, parent } of components) {
      expect(armour).toBeGreaterThan(0);
      expect(parts.filter((part) => part.assembly === assembly && part.damagedModel)).toMatchObject([
        { parent },
      ]);
    }
  });

  test("marks where it breaks and burns, and no more jump trails and lights than the original's 5 and 20", () => {
    const [whole, wreck] = [false, true].map((damaged) =>
      parts.filter((part) => part.damagedModel === damaged),
    );
    for (const kind of ['cut', 'fireballs', 'jumpLights'])
      expect(listed(whole, PointListKind[kind]), kind).not.toEqual([]);
    for (const kind of ['wreckSparks', 'wreckSmoke', 'wreckLight'])
      expect(listed(wreck, PointListKind[kind]), kind).not.toEqual([]);
    expect(listed(parts, PointListKind.jumpTrails).length).toBeLessThanOrEqual(5);
    expect(listed(parts, PointListKind.jumpLights).length).toBeLessThanOrEqual(20);
  });
});

describe.each([
  ['Reliant', GunType.alliedCapitalGun],
  ['Badanov', GunType.coalitionCapitalGun],
])("the %s's turrets", (name, capitalGun) => {
  const { model } = data.ship(TYPES[name]);

  test('fire lasers, flak, missiles and its own capital gun', () => {
    const guns = new Set(pointsOf(model, AttachmentKind.muzzle).map(({ gunType }) => gunType));
    expect(guns).toEqual(new Set([GunType.turretLasers, GunType.turretFlak, capitalGun]));
    expect(model.parts.map((part) => part.turretKind)).toContain(TurretKind.missile);
  });

  test('may fire through most of their sky, and not at their own hull', () => {
    const faces = facesOf(fileOf(TYPES[name]));
    const mounts = pointsOf(fileOf(TYPES[name]), AttachmentKind.turret);
    const arcs = model.firingArcs.slice(-mounts.length);
    const NEAR_DECK = 14;
    const tilt = (NEAR_DECK / 32) * Math.PI;
    const wrong = mounts.flatMap(({ at, axes }, turret) => {
      const turned = (way) =>
        [0, 3, 6].map((row) => axes[row] * way[0] + axes[row + 1] * way[1] + axes[row + 2] * way[2]);
      const open = [0, 8, 16, 24].filter((row) => arcs[turret].rows[row] & (1 << NEAR_DECK));
      expect(open.length).toBeGreaterThanOrEqual(2);
      return open.filter((row) => {
        const round = (row / 16) * Math.PI;
        const way = turned([
          Math.sin(tilt) * Math.sin(round),
          -Math.cos(tilt),
          Math.sin(tilt) * Math.cos(round),
        ]);
        return firstHit(faces, plus(at, turned(UP), 300), way);
      });
    });
    expect(wrong).toEqual([]);
  });
});

test("each of the Reliant's six tubes is shut by its own doors, and clear once they open", () => {
  const model = fileOf(TYPES.Reliant);
  const [shut, launching, landing] = [
    facesOf(model),
    facesAfter(model, 'opendoor'),
    facesAfter(model, 'opendoor2'),
  ];
  for (let gate = 0; gate < 6; gate++) {
    const middle = plus(model.parts[gate].origin, model.parts[gate + 6].origin).map((sum) => sum / 2);
    // The ship stands 400 off the middle, and the widest fighter reaches 700 beyond that.
    const wingTip = plus(middle, [gate % 2 ? -1100 : 1100, 0, 7]);
    expect([firstHit(shut, wingTip, DOWN).part, firstHit(shut, wingTip, UP).part]).toEqual([gate, gate + 6]);
    expect([firstHit(launching, wingTip, DOWN), firstHit(landing, wingTip, UP)]).toEqual([
      undefined,
      undefined,
    ]);
  }
});

test("the hangar's retainer holds a ship either way round, lowers it, and its door lets it drop", () => {
  const model = fileOf(HANGAR);
  const points = pointsOf({ parts: [model.parts[3]] }, AttachmentKind.launchPoint);
  expect(points.map(({ axes }) => axes[8])).toEqual([1, -1]);
  expect(
    model.parts[3].tracks.find(({ name }) => name === 'deploy').keyframes.at(-1).offset[1],
  ).toBeGreaterThan(0);
  const wingTip = plus(points[0].at, [700, 0, 7]);
  expect(firstHit(facesOf(model), wingTip, DOWN).part).toBe(2);
  expect(firstHit(facesAfter(model, 'opendoor'), wingTip, DOWN)).toBeUndefined();
});

test("the Badanov's doors shut its bay on both sides, and open clear of a launch", () => {
  const model = fileOf(TYPES.Badanov);
  for (const [side, door] of [
    [1, 1],
    [-1, 2],
  ]) {
    const berth = plus(model.parts[4].origin, [side * 900, 360, 7]);
    const way = [side * Math.cos(0.377), Math.sin(0.377), 0];
    expect(firstHit(facesOf(model), berth, way).part).toBe(door);
    expect(firstHit(facesAfter(model, 'opendoor'), berth, way)).toBeUndefined();
  }
});

test.each([
  ['Reliant', 2],
  ['Nanny', 2],
  ['Fort Sherman', 4],
])('the %s has %i docking ports with a clear way in', (name, count) => {
  const model = fileOf(TYPES[name]);
  const ports = pointsOf(model, AttachmentKind.dockingPoint);
  const faces = facesOf(model);
  expect(
    ports.map(({ at, axes }) => firstHit(faces, plus(at, [3, -100, 3]), plus([0, 0, 0], noseOf(axes), -1))),
  ).toEqual(Array(count).fill(undefined));
});

test.each([
  [HADES, 74],
  [KAMOV, 92],
])('the bomber of type %i has two tubes, for torpedoes slower than itself', (type, torpedo) => {
  expect(pointsOf(fileOf(type), AttachmentKind.launchPoint).map(({ axes }) => axes[8])).toEqual([1, 1]);
  expect(data.ship(torpedo).stats.maxSpeed).toBeLessThan(data.ship(type).stats.maxSpeed);
});

test('the Phoenix has a Nova Cannon, two spinning guns and a tail gun that faces aft', () => {
  const { parts } = fileOf(PHOENIX);
  const muzzlesOf = (kind) =>
    pointsOf({ parts: parts.filter((part) => part.turretKind === kind) }, AttachmentKind.muzzle);
  expect(muzzlesOf(TurretKind.fixed).map(({ gunType }) => gunType)).toContain(GunType.novaCannon);
  expect(muzzlesOf(TurretKind.spinning)).toHaveLength(2);
  expect(muzzlesOf(TurretKind.aimed).map(({ axes }) => axes[8])).toEqual([-1]);
});

test("a sister ship leaves her class's other half, and an understudy its own", () => {
  const quiet = loadGameData(openLibrary({ starterDir: STARTER_DIR, warn: () => {} }));
  const [sister, yamato] = [227, 13];
  expect([TYPES.Mammoth, sister, yamato].map((type) => quiet.ship(type).otherHalfType)).toEqual([
    115, 115, 150,
  ]);
});
