import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { soundFrom } from './passage.ts';
import { popOrder, stageTicks } from './stack.ts';

const STEP_TICKS = 100;
const STEPS = 5;
/** Until the last step, the windows are lit for only this much of each. */
const FLICKER_TICKS = 30;

/** A base's power comes on in steps, each of which is heard. */
export const LIGHT_UP: OrderKind = {
  name: 'light-up',
  stages: ['lighting'],
  pace: 'tick',

  tick(world, ship, order): void {
    const ticks = stageTicks(world, order);
    if (ticks < STEP_TICKS) return;
    if (ticks % STEP_TICKS === 0) soundFrom(world, ship, 'BIGON');
    lightWindows(world, ship, ticks % STEP_TICKS < FLICKER_TICKS);
    if (ticks >= STEPS * STEP_TICKS) popOrder(world, ship);
  },
};

/** Switches its light maps. As in the original, every ship of its type goes with it. */
export function lightWindows({ state }: World, { type }: SpaceObject, on: boolean): void {
  state.darkTypes = state.darkTypes.filter((other) => other !== type);
  if (!on) state.darkTypes.push(type);
}
