// The player's changes to who flies, and in what. Each gives a deployment that can be flown.

import type { TaskOffer } from '../../../assets/campaign/squadron-types.ts';
import type { Deployment } from '../../../sim/campaign/types.ts';

function shipsLeft({ hangar }: TaskOffer, { ship, wing }: Deployment): number[] {
  const taken = [ship, ...wing.map((each) => each.ship)];
  return taken.reduce((left, type) => left.toSpliced(left.indexOf(type), 1), hangar);
}

/** Stands a wingman down, or has another fly. With no place or ship free, they take those of the longest chosen. */
export function withPilotToggled(task: TaskOffer, deployment: Deployment, pilot: string): Deployment {
  const { wing } = deployment;
  const others = wing.filter((each) => each.pilot !== pilot);
  if (others.length < wing.length) return { ...deployment, wing: others };
  const free = wing.length < task.wingmen ? shipsLeft(task, deployment).at(0) : undefined;
  if (free !== undefined) return { ...deployment, wing: [...wing, { pilot, ship: free }] };
  return wing.length > 0
    ? { ...deployment, wing: [...wing.slice(1), { pilot, ship: wing[0].ship }] }
    : deployment;
}

/**
 * Gives a pilot the hangar's next type. If none of it is free, they swap with whoever has one.
 * @param place 0 for the leader, and from 1 for the wingmen.
 */
export function withNextShip(task: TaskOffer, deployment: Deployment, place: number): Deployment {
  const ships = [deployment.ship, ...deployment.wing.map(({ ship }) => ship)];
  const types = [...new Set(task.hangar)];
  const next = types[(types.indexOf(ships[place]) + 1) % types.length];
  if (!shipsLeft(task, deployment).includes(next)) ships[ships.lastIndexOf(next)] = ships[place];
  ships[place] = next;
  return {
    ...deployment,
    ship: ships[0],
    wing: deployment.wing.map(({ pilot }, at) => ({ pilot, ship: ships[at + 1] })),
  };
}
