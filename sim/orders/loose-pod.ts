import type { Invulnerability } from '../world/defences.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { enterStage, newOrder, Priority, stageTicks } from './stack.ts';

/** How long a pod takes to shoot clear of its ship. */
export const CLEARING_TICKS = 100;

interface LoosePod extends Order<'clearing' | 'adrift'> {
  readonly keptInvulnerability: Invulnerability;
}

/**
 * What is left to do where Eject ends at once: a player's pod is disabled once it is clear.
 * Fix: any other still brakes, or no nanny ship could catch it.
 */
export const LOOSE_POD: OrderKind<LoosePod> = {
  name: 'loose-pod',
  stages: ['clearing', 'adrift'],
  pace: 'tick',
  priority: Priority.eject,

  tick(world, pod, order): void {
    if (order.stage !== 'clearing' || stageTicks(world, order) < CLEARING_TICKS) return;
    finishClearing(pod, order.keptInvulnerability);
    enterStage(world, pod, order, 'adrift');
    if (pod.crew.seat === null) return;
    pod.status.disabled = true;
    world.incidents.push({ kind: 'pod-disabled', object: pod });
  },
};

export function loosePod(keptInvulnerability: Invulnerability): LoosePod {
  return { ...newOrder(LOOSE_POD), keptInvulnerability };
}

export function finishClearing({ body, defences }: SpaceObject, invulnerability: Invulnerability): void {
  body.motion = 'brake';
  body.unpowered = false;
  defences.invulnerability = invulnerability;
}
