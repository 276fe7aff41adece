import { expect, test } from 'vitest';
import { withNextShip, withPilotToggled } from '../../../renderer/menus/squadron/deploying.ts';

const TASK = { wingmen: 2, hangar: [0, 0, 2] };
const ONE = { rescue: null, ship: 0, wing: [{ pilot: 'ash', ship: 0 }] };

test('a pilot takes a free ship, or else the place of the longest chosen, and can stand down', () => {
  const two = withPilotToggled(TASK, ONE, 'birch');
  expect(two.wing[1]).toEqual({ pilot: 'birch', ship: 2 });
  expect(withPilotToggled(TASK, two, 'cedar').wing).toEqual([two.wing[1], { pilot: 'cedar', ship: 0 }]);
  expect(withPilotToggled(TASK, two, 'birch')).toEqual(ONE);
  expect(withPilotToggled({ wingmen: 2, hangar: [0] }, { ...ONE, wing: [] }, 'ash').wing).toEqual([]);
});

test('a ship that is taken is swapped for', () => {
  const changed = withNextShip(TASK, ONE, 1);
  expect(changed).toMatchObject({ ship: 0, wing: [{ ship: 2 }] });
  expect(withNextShip(TASK, changed, 0)).toMatchObject({ ship: 2, wing: [{ ship: 0 }] });
});
