import { expect, test } from 'vitest';
import { ParticlePool } from '../../../renderer/scene/effects/particles.ts';
import { Pulse } from '../../../renderer/scene/effects/pulse.ts';
import { lampBrightness } from '../../../renderer/scene/ships/fittings.ts';
import { Bodies, createBody } from '../../../renderer/scene/space/bodies.ts';
import { SceneCamera } from '../../../renderer/scene/stage/camera.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { spaceOf } from './objects.ts';

function drawnAt(before, now, slot = 0) {
  const body = createBody();
  new Bodies(spaceOf(...before), spaceOf(...now), 0.25).read(body, slot);
  return body.position.y;
}

test('an object is drawn between its snapshots, to a fraction of a unit even ten million out', () => {
  expect(drawnAt([{ position: [0, -1e7, 0] }], [{ position: [0, -1e7 + 1, 0] }])).toBe(-1e7 + 0.25);
});

test('an object is followed by its slot when the rows shift', () => {
  expect(drawnAt([{}, { position: [0, 100, 0] }], [{ slot: 1, position: [0, 200, 0] }], 1)).toBe(125);
});

test.each([
  ['a teleport', { flags: SnapshotFlag.teleported }],
  ["a slot's new occupant", { generation: 2 }],
])('%s is not drawn as a flight, but arrives along its own velocity', (_, change) => {
  expect(drawnAt([{}], [{ position: [0, 9000, 0], velocity: [0, 40, 0], ...change }])).toBe(8970);
});

test('a trail has the same puffs at any frame rate', () => {
  const beats = (frames) =>
    Array.from({ length: frames }, (_, frame) =>
      new Pulse(((frame + 1) * 30) / frames, 30 / frames, 1).beats(6),
    ).flat();
  expect(beats(1)).toEqual([6, 12, 18, 24, 30]);
  expect(beats(40)).toEqual(beats(1));
});

test("a particle passes through its curve's three values, and is then gone", () => {
  const camera = new SceneCamera();
  const stage = { camera, tick: 0, quality: { particleShare: 1 } };
  const drawn = [];
  const particles = new ParticlePool(stage, {
    add: ({ radius, position }) => drawn.push([radius, position.z]),
  });
  const black = [0, 0, 0];
  const kind = { shape: 0, lifeTicks: [100, 100], radius: [10, 70, 100], colour: [black, black, black] };
  particles.emit(kind, 20, vec3(0, 0, 5000), vec3(0, 0, 2), 1, vec3(0, 0, 1));
  for (stage.tick of [10, 20, 70, 120]) particles.draw();
  expect(drawn).toEqual([
    [10, 5000],
    [70, 5150],
  ]);
});

test('a lamp is on, fades over 20 ticks, and stays out for the rest of its period', () => {
  const lamp = { onTicks: 30, offTicks: 70, phaseTicks: 10 };
  expect([0, 10, 40, 50, 60, 110].map((tick) => lampBrightness(lamp, tick))).toEqual([0, 1, 1, 0.5, 0, 1]);
  expect(lampBrightness({ onTicks: 0, offTicks: 0, phaseTicks: 0 }, 55)).toBe(1);
});
