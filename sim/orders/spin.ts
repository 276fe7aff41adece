import type { Vec3 } from '../math/vector.ts';
import { copy, vec3 } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { newOrder } from './stack.ts';

const LEAST_STICK = 0.1;

interface Spin extends Order<'turning'> {
  readonly stick: Vec3;
}

/** Turns on the spot for ever. */
export const SPIN: OrderKind<Spin> = {
  name: 'spin',
  stages: ['turning'],
  pace: 'move',

  tick(_world, { helm }, { stick }): void {
    letGo(helm);
    copy(helm.stick, stick);
  },
};

export function slowYaw(): Spin {
  return { ...newOrder(SPIN), stick: vec3(0, LEAST_STICK, 0) };
}

/** About all three axes, each with up to `more` of the stick than the least. */
export function tumble(ship: SpaceObject, more: number): Spin {
  const draw = (): number => LEAST_STICK + more * randomOf(ship).fraction();
  return { ...newOrder(SPIN), stick: vec3(draw(), draw(), draw()) };
}
