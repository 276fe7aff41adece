// The pilot's eye is at the origin. The original's view spans 0.625 up and down for each unit ahead,
// so the dashboard keeps below -0.33 and the canopy's frame to the margins.

import type { Blueprint } from '../kit/blueprint.ts';
import { Stock } from '../paint/liveries.ts';
import type { Cabin } from './cabins.ts';
import { canopy } from './canopy.ts';
import { dashboard } from './dashboard.ts';
import { stick } from './stick.ts';

/** What the pilot sees of the ship: the frame first and the hands second, as the game expects. */
export function interior(cabin: Cabin): Blueprint {
  const stock = new Stock(cabin.livery, 100);
  return {
    atlas: cabin.atlas,
    isInterior: true,
    parts: [
      { name: 'Frame', shape: [...dashboard(cabin, stock), ...canopy(cabin)] },
      stick(stock, [392, -335, 700]),
    ],
  };
}
