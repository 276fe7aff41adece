import { expect, test } from 'vitest';
import { applyInputs } from '../../../sim/controls.ts';
import { cutTo } from '../../../sim/mission/mission.ts';
import { View } from '../../../sim/mission/types.ts';
import { isSeenEnough } from '../../../sim/mission/view-state.ts';
import { workView } from '../../../sim/mission/views.ts';
import { testGame } from '../../support/game.ts';

function rig() {
  const { game, seat } = testGame();
  const tick = (key = null, target = null) => {
    applyInputs(seat.controls, key ? [1, 0].map((value) => ({ action: key, value })) : []);
    seat.target = target;
    workView(game.mission, seat);
    return { ...seat.view };
  };
  return { seat, tick, cut: (view) => cutTo(game.mission, seat, view, 0) };
}

test.each([
  ['view-left', 1],
  ['view-right', 2],
  ['view-rear', 3],
  ['view-chase', 4],
  ['view-external', 0x0c],
  ['view-flyby', 0x24],
])('%s shows view %i, and the cockpit key comes back', (key, view) => {
  const { tick } = rig();
  expect(tick(key).view).toBe(view);
  expect(tick('view-cockpit')).toMatchObject({ view: 0, cockpitShown: true });
});

test("the cockpit key, pressed in the cockpit, takes the cockpit's model away and brings it back", () => {
  const { tick } = rig();
  expect([tick('view-cockpit').cockpitShown, tick('view-cockpit').cockpitShown]).toEqual([false, true]);
});

test('the target view needs a target, follows it, and falls back to the cockpit without one', () => {
  const { tick } = rig();
  expect(tick('view-target').view).toBe(View.Cockpit);
  expect(tick('view-target', 5)).toMatchObject({ view: 6, subject: 5 });
  expect(tick(null, 9)).toMatchObject({ view: 6, subject: 9 });
  expect(tick().view).toBe(View.Cockpit);
});

test('a cutaway is locked against the camera keys', () => {
  const { cut, tick } = rig();
  cut(View.Eject);
  expect(tick('view-chase')).toMatchObject({ view: 7, locked: true });
});

test.each([7, 8, 0x1a, 0x1b, 0x1c, 0x1d])("view %i's bars grow by 0.001 a tick to 0.1", (view) => {
  const { cut, tick } = rig();
  cut(view);
  const bars = Array.from({ length: 150 }, () => tick().bars);
  expect(bars[49]).toBeCloseTo(0.05);
  expect(bars[149]).toBe(0.1);
});

test('a view without bars clears them at once', () => {
  const { tick } = rig();
  expect(tick('view-flyby').bars).toBeGreaterThan(0);
  expect(tick('view-external').bars).toBe(0);
});

test.each([
  [8, 600],
  [0x1a, 600],
  [0x1b, 600],
  [0x1c, 1200],
  [0x1d, 500],
])('view %i ends the mission after %i ticks', (view, ticks) => {
  const { cut, seat } = rig();
  cut(view);
  expect([isSeenEnough(seat.view, ticks - 1), isSeenEnough(seat.view, ticks)]).toEqual([false, true]);
});
