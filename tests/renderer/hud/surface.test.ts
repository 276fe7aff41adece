import { expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { NameStack } from '../../../renderer/hud/surface/name-stack.ts';
import { rockThreatens } from '../../../renderer/hud/surface/rock-watch.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { addHazard } from '../../../sim/surface/hazards.ts';
import { moon } from '../../sim/surface/support.ts';
import { watching } from './fake-canvas.ts';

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

test.each([1, 2])(
  "at a display scale of %i, a pointer's label is clear of the gauges at every bearing",
  async (displayScale) => {
    // The original's look has the same gauges, and no advice across the top.
    const { draw, drawn } = await watching(
      { sortie: loadSortie('lander') },
      { displayScale, original: true },
    );
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    for (let degrees = 0; degrees < 360; degrees += 3) {
      draw(({ surface: { pod } }) => {
        // The pad is behind the camera, so it has an arrow.
        Object.assign(pod, { position: [4, -5, 40], heading: (degrees * Math.PI) / 180 });
      });
      const label = drawn.boxes.find(({ text }) => /^PAD \d/.test(text));
      expect(drawn.boxes.filter((box) => box !== label && overlap(box, label))).toEqual([]);
    }
  },
);
