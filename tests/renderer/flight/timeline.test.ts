import { expect, test } from 'vitest';
import { Timeline } from '../../../renderer/flight/timeline.ts';
import { Random } from '../../../sim/math/random.ts';

/** Five seconds of updates that each come up to `jitterMs` late, drawn at a frame rate. */
function watch(framesPerSecond, jitterMs) {
  const random = new Random(1);
  const due = Array.from({ length: 125 }, (_, index) => ({
    tick: 4 * (index + 1),
    atMs: 40 * (index + 1) + random.between(0, jitterMs),
  }));
  const timeline = new Timeline({ tick: 0 });
  const frameMs = 1000 / framesPerSecond;
  const drawn = [];
  const reached = [];
  for (let nowMs = 0; nowMs < 6000; nowMs += frameMs) {
    while (due[0]?.atMs <= nowMs)
      timeline.push({ snapshot: { tick: due[0].tick }, events: [] }, due.shift().atMs);
    timeline.advance(nowMs, frameMs, ({ snapshot }) => reached.push(snapshot.tick));
    const { previous, current, blend } = timeline;
    drawn.push({ nowMs, tick: previous.tick + (current.tick - previous.tick) * blend });
  }
  return { drawn, reached, frameMs };
}

test.each([30, 60, 144, 240])(
  'motion is even at %i frames a second, though updates come unevenly',
  (rate) => {
    const { drawn, frameMs } = watch(rate, 10);
    const settled = drawn.filter(({ nowMs }) => nowMs > 1500 && nowMs < 4900);
    for (const [index, { tick }] of settled.slice(1).entries()) {
      expect((tick - settled[index].tick) / (frameMs / 10)).toBeCloseTo(1, 1);
    }
  },
);

test.each([2, 60, 240])('every update is presented once and in order at %i frames a second', (rate) => {
  expect(watch(rate, 30).reached).toEqual(Array.from({ length: 125 }, (_, index) => 4 * (index + 1)));
});
