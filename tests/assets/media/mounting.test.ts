import { expect, test } from 'vitest';
import { ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { modelMeshes } from '../../../assets/media/meshes.ts';
import { modelData, mountModels } from '../../../assets/media/mounting.ts';
import { attachment, model, part } from '../fixtures.ts';

/** Takes Z to X. */
const ABOUT_Y = [0, 0, 1, 0, 1, 0, -1, 0, 0];
const mount = (id, more = {}) =>
  attachment({ kind: ShpAttachmentKind.gun, id, position: [0, 0, 0], ...more });
const mounted = (hull, ...models) => mountModels(hull, (_, id) => models[id], 'hull.shp');
const near = (values) => [...values].map((value) => Math.round(value) + 0);
const heldAt = (angles, offset) => ({
  name: 'fire',
  length: 9,
  mode: 1,
  keyframes: [{ time: 0, angles, offset }],
  events: [],
});

test("mounted models follow the hull's parts, each before what it mounts in turn", () => {
  const hull = model(part({ name: 'Bow', attachments: [mount(0), mount(1)] }), part({ name: 'Stern' }));
  const { parts } = mounted(
    hull,
    model(part({ name: 'Base', attachments: [mount(1)] })),
    model(part({ name: 'Gun' })),
  );
  expect(parts.map(({ name, parent, mounting }) => [name, parent, mounting])).toEqual([
    ['Bow', -1, 0],
    ['Stern', -1, 0],
    ['Base', 0, 1],
    ['Gun', 2, 2],
    ['Gun', 0, 3],
  ]);
});

test('two copies of a turret are two assemblies, and a part of none stays in none', () => {
  const turret = model(part({ assembly: 7 }), part({ assembly: 7 }), part());
  const { parts } = mounted(model(part({ assembly: 7, attachments: [mount(0), mount(0)] })), turret);
  expect(parts.map(({ assembly }) => assembly)).toEqual([1, 2, 2, 0, 3, 3, 0]);
});

test("a mounted gun's muzzle keeps its gun, and points as the mount turns it", () => {
  const gun = model(
    part({ origin: [0, 0, 10], attachments: [attachment({ position: [0, 0, 5], gunType: 14 })] }),
  );
  const hull = model(part({ origin: [0, 100, 0], attachments: [mount(0, { axes: ABOUT_Y })] }));
  const [carrier, { origin, attachments }] = modelData(mounted(hull, gun)).parts;
  expect(carrier.attachments).toEqual([]);
  expect([origin, attachments[0].position, attachments[0].axes].map(near)).toEqual([
    [10, 100, 0],
    [5, 0, 0],
    ABOUT_Y,
  ]);
  expect(attachments[0].gunType).toBe(14);
});

test('a mounted part moves as it would in its own model, turned by the mount', () => {
  const barrel = part({
    mount: [0, 20, 30],
    axes: [1, 0, 0, 0, 0, -1, 0, 1, 0],
    tracks: [heldAt([0.3, 0.5, 0.7], [0, 0, -40])],
  });
  const drawn = (hull) => modelMeshes(hull, () => model(barrel)).levels[0].batches[0].positions;
  const alone = drawn(model(barrel));
  const turned = drawn(model(part({ levels: [], attachments: [mount(0, { axes: ABOUT_Y })] })));
  expect(near(turned)).toEqual(near([0, 3, 6].flatMap((at) => [alone[at + 2], alone[at + 1], -alone[at]])));
});

test('a part rests as its first track has it at time 0, and carries its children there', () => {
  const drawnBack = part({ tracks: [heldAt([0, 0, 0], [0, 0, -40]), heldAt([0, 0, 0], [9, 9, 9])] });
  const { parts, levels, centre } = modelMeshes(model(drawnBack, part({ parent: 0, origin: [0, 0, 100] })));
  expect(parts.map(({ origin }) => origin[2])).toEqual([-40, 60]);
  expect([levels[0].batches[0].positions[2], centre[2]]).toEqual([-40, 10]);
});

test('a model that mounts itself is mounted once, and a mount that nothing holds stays an attachment', () => {
  const greedy = model(part({ attachments: [mount(0), mount(5)] }));
  const { parts } = mounted(model(part({ attachments: [mount(0)] })), greedy);
  expect(parts.map(({ attachments }) => attachments.map(({ id }) => id))).toEqual([[], [0, 5]]);
});

test('mounts that multiply past the limit on parts are refused by name', () => {
  const carrying = (id) => model(part({ attachments: Array(50).fill(mount(id)) }));
  expect(() => mounted(carrying(0), carrying(1), model(part()))).toThrow(
    /^hull.shp with what it mounts.*parts in a model/,
  );
});

test('a model of damaged parts alone shows its first', () => {
  const { parts } = mounted(model(part({ damagedModel: true }), part({ damagedModel: true })));
  expect(parts.map(({ damagedModel }) => damagedModel)).toEqual([false, true]);
});
