import { letGo } from '../world/helm.ts';
import type { OrderKind } from '../world/world.ts';

const THROTTLE = 0.5;

/** Flies straight astern for ever. */
export const BACK_UP: OrderKind = {
  name: 'back-up',
  stages: ['flying'],
  pace: 'move',

  tick(_world, { helm }): void {
    letGo(helm);
    helm.astern = true;
    helm.throttle = THROTTLE;
  },

  end(_world, { helm }): void {
    helm.astern = false;
  },
};
