import { letGo } from '../world/helm.ts';
import type { OrderKind } from '../world/world.ts';

/** Comes to rest and stays there, even under fire. */
export const IDLE: OrderKind = {
  name: 'idle',
  stages: ['waiting'],
  pace: 'move',

  tick(_world, { helm }): void {
    letGo(helm);
  },
};
