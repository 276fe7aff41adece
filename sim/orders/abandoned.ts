import type { OrderKind } from '../world/world.ts';
import { explode } from './explode.ts';
import { stageTicks } from './stack.ts';

const DRIFT_TICKS = 200;

/** The hull that a pilot has left drifts on, and blows up. */
export const ABANDONED: OrderKind = {
  name: 'abandoned',
  stages: ['drifting'],
  pace: 'tick',

  begin(_world, { status, body }): void {
    status.ejected = true;
    status.abandoned = true;
    body.motion = 'drift';
  },

  tick(world, ship, order): void {
    if (stageTicks(world, order) >= DRIFT_TICKS) explode(world, ship, { maySpin: false });
  },
};
