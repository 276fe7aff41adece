import { expect, test } from 'vitest';
import { NameStack } from '../../../renderer/hud/surface/name-stack.ts';
import { rockThreatens } from '../../../renderer/hud/surface/rock-watch.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { addHazard } from '../../../sim/surface/hazards.ts';
import { moon } from '../../sim/surface/support.ts';

const FALL_FRAMES = 100;

/** Drops a rock from over the pod, and counts the frames of warning until it has hit or missed. */
function dropRock(driftPerFrame) {
  const { pod, frames, all, surface, snapshot, particles } = moon();
  addHazard(surface, 0, 'rock', vec3(pod.position.x, -32, pod.position.z));
  Object.assign(particles()[0].velocity, vec3(driftPerFrame, 0, 0));
  let warned = 0;
  for (let frame = 0; frame < FALL_FRAMES && pod.alive; frame++) {
    frames();
    if (rockThreatens(snapshot())) warned++;
  }
  return { warned, killed: all('life-lost').length > 0 };
}

test('a rock that will hit the pod is warned of for some four seconds, and one that will miss is not', () => {
  const hit = dropRock(0);
  expect(hit.killed).toBe(true);
  expect(hit.warned).toBeGreaterThan(45);
  expect(dropRock(0.05)).toEqual({ warned: 0, killed: false });
});

test('names that would overprint each other on a map take a line each', () => {
  const names = new NameStack(10);
  expect([names.place(0, 0, 40), names.place(10, 4, 40), names.place(5, 2, 40)]).toEqual([0, 11, 22]);
  expect(names.place(60, 0, 40)).toBe(0);
});
