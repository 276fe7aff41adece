// A vacant seat flies as a wingman to the players: it stays by them, and starts no fight.

import { cheapest } from '../math/cheapest.ts';
import { NEVER } from '../math/time.ts';
import { distance } from '../math/vector.ts';
import type { Mission } from '../mission/mission.ts';
import { isInPlay } from '../mission/mission.ts';
import { needsCover, threatsTo } from '../orders/cover-pod.ts';
import { FIGHT } from '../orders/fight.ts';
import { TORPEDO } from '../orders/torpedo.ts';
import { TORPEDO_RUN } from '../orders/torpedo-run.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, isPlayedPod } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';

const FIGHTS_WITHIN = 100_000;
const FIGHTING_ORDERS = [FIGHT, TORPEDO, TORPEDO_RUN].map(({ name }) => name);

/** The nearest player's pod that needs cover, or else the nearest player. */
export function leaderFor(mission: Mission, ship: SpaceObject): SpaceObject | null {
  const friends = mission.seats
    .filter((seat) => !seat.vacant && !seat.outcome && isInPlay(mission, seat))
    .flatMap((seat) => findObject(mission.world, seat.ship) ?? [])
    .filter((other) => !areEnemies(other, ship));
  const pods = friends.filter((other) => isPlayedPod(other) && needsCover(other));
  return cheapest(pods.length > 0 ? pods : friends, ({ body }) =>
    distance(body.position, ship.body.position),
  );
}

/** Whoever is after the leader's pod, or else any enemy near the leader that is in a fight already. */
export function fairGame(world: World, leader: SpaceObject): (enemy: SpaceObject) => boolean {
  const threats = isPlayedPod(leader) ? threatsTo(world, leader) : [];
  if (threats.length > 0) return (enemy) => threats.includes(enemy);
  return ({ body, crew, defences, orders }) =>
    distance(body.position, leader.body.position) - body.radius < FIGHTS_WITHIN &&
    (crew.seat !== null ||
      defences.lastHitAt !== NEVER ||
      orders.some(({ name }) => FIGHTING_ORDERS.includes(name)));
}
