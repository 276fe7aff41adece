import { reportDestroyed } from '../combat/kills.ts';
import type { Invulnerability } from '../world/defences.ts';
import type { Order } from '../world/order.ts';
import { enrolPilot } from '../world/pilots.ts';
import type { OrderKind } from '../world/world.ts';
import { CLEARING_TICKS, finishClearing, loosePod } from './loose-pod.ts';
import { separate } from './separation.ts';
import { enterStage, newOrder, Priority, stageTicks, swapOrder } from './stack.ts';

const STAGES = ['clearing', 'adrift', 'drifting', 'calling', 'pickup'] as const;

const DRIFTING_TICKS = 100;
const CALLING_TICKS = 500;

interface Eject extends Order<(typeof STAGES)[number]> {
  keptInvulnerability: Invulnerability;
}

/**
 * The pilot leaves in the cockpit, which becomes a pod. Unless fates are played, a player's is picked
 * up and any other drifts for good. In a network game with rolled fates the order ends at once.
 * The ship must have a cockpit: see `hasCockpit`.
 */
export const EJECT: OrderKind<Eject> = {
  name: 'eject',
  stages: STAGES,
  pace: 'tick',
  priority: Priority.eject,

  begin(world, ship, order): void {
    order.keptInvulnerability = ship.defences.invulnerability;
    separate(world, ship);
    enrolPilot(world, ship).report.state = 'adrift';
    reportDestroyed(world, ship);
    world.incidents.push({ kind: 'pod-parted', object: ship });
    if (world.networkFates === 'rolled') swapOrder(world, ship, loosePod(order.keptInvulnerability));
  },

  tick(world, pod, order): void {
    const ticks = stageTicks(world, order);
    if (order.stage === 'clearing' && ticks >= CLEARING_TICKS) {
      finishClearing(pod, order.keptInvulnerability);
      enterStage(world, pod, order, pod.crew.seat === null || pod.podSystems ? 'adrift' : 'drifting');
    } else if (order.stage === 'drifting' && ticks >= DRIFTING_TICKS) {
      enterStage(world, pod, order, 'calling');
      world.incidents.push({ kind: 'pod-calls', object: pod });
    } else if (order.stage === 'calling' && ticks >= CALLING_TICKS) {
      enterStage(world, pod, order, 'pickup');
      world.incidents.push({ kind: 'pod-waited', object: pod });
    }
  },
};

export function eject(): Eject {
  return { ...newOrder(EJECT), keptInvulnerability: 'none' };
}
