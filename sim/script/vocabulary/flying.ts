import { lookAlong, mat3 } from '../../math/matrix.ts';
import { add, subtract, vec3 } from '../../math/vector.ts';
import type { Mission } from '../../mission/mission.ts';
import { abreast } from '../../orders/abreast.ts';
import { attach } from '../../orders/attach.ts';
import { BACK_UP } from '../../orders/back-up.ts';
import { escort } from '../../orders/escort.ts';
import { fly } from '../../orders/fly.ts';
import { FOLLOW_PATH, followPath } from '../../orders/follow-path.ts';
import { matchSpeed } from '../../orders/match-speed.ts';
import { patrol } from '../../orders/patrol.ts';
import { regroup } from '../../orders/regroup.ts';
import { runAway } from '../../orders/run-away.ts';
import { slowYaw, tumble } from '../../orders/spin.ts';
import { newOrder, orderOfKind, pushOnce, pushOrderNext, swapOrder } from '../../orders/stack.ts';
import { wander } from '../../orders/wander.ts';
import { shiftOf, teleport } from '../../world/body.ts';
import { shipsOf } from '../../world/flights.ts';
import type { Order } from '../../world/order.ts';
import type { Path } from '../../world/path.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive, stopDead } from '../../world/space-object.ts';
import type { World } from '../../world/world.ts';
import type { OrderEntry, Piece, Subject, Target } from './types.ts';

/** How much more of the stick each random spin may use. */
const SPIN = { slow: 0.3, medium: 0.5, fast: 0.9 };

/** Flying where the script says. */
export const FLYING: Subject = {
  commands: {
    Fly: {
      does: 'Gives the order Fly at a speed, or at full throttle for 0.',
      run({ world }, ships, goal, speed) {
        for (const ship of computerShips(ships))
          pushOnce(
            world,
            ship,
            fly(goal?.object ?? null, speed > 0 ? speed : null),
            `Fly ${goal?.object.id} ${speed}`,
          );
      },
    },
    SetPatrolRoute: {
      does: 'Sends the ships round a flight group of waypoints, as the order PatrolRoute does.',
      run({ world }, ships, waypoints) {
        if (!waypoints) return;
        if (waypoints.pieces.length === 0) waypoints.create();
        const route = shipsOf(world, waypoints.name).map(({ body }) => body.position);
        const fellows = route.length > 0 ? computerShips(ships) : [];
        for (const ship of fellows)
          pushOnce(world, ship, patrol(route, fellows, ship), `PatrolRoute ${waypoints.name}`);
      },
    },
    ShipFollowCurve: {
      does: 'Sends the ships to the start of a path, and along it in so many seconds.',
      run: (mission, ships, path, seconds) =>
        sendAlong(mission, computerShips(ships), path, seconds, null, false),
    },
    MovingShipFollowCurve: {
      does: 'As ShipFollowCurve, with the path moved as far as another ship has come from where it was placed.',
      run: (mission, ships, path, seconds, carrier) =>
        sendAlong(mission, computerShips(ships), path, seconds, carrier, false),
    },
    MovingShipBackupCurve: {
      does: "As MovingShipFollowCurve, from the path's end to its start. A player's ship obeys it too.",
      run(mission, ships, path, seconds, carrier) {
        const all = ships.map(({ object }) => object);
        sendAlong(mission, all, path, seconds, carrier, true);
      },
    },
    PositionRelative: {
      does: 'Moves the ships as far as another has come from where it was placed.',
      run({ tick }, ships, guide) {
        if (!guide) return;
        const shift = shiftOf(guide.object.body);
        for (const { object } of ships) teleport(object.body, tick, add(vec3(), object.body.position, shift));
      },
    },
    SnapToPoint: {
      does: 'Stops a ship dead where another object stands, turned as that is.',
      run({ tick }, ship, point) {
        if (!ship || !point || !isActive(ship.object)) return;
        teleport(ship.object.body, tick, point.object.body.position, point.object.body.orientation);
        stopDead(ship.object);
      },
    },
    DarrensNaughtyBlag: {
      does: 'Turns a ship at once to face another, with no roll.',
      run({ tick }, ship, other) {
        if (!ship || !other) return;
        const { body } = ship.object;
        const toward = subtract(vec3(), other.object.body.position, body.position);
        teleport(body, tick, body.position, lookAlong(mat3(), toward));
      },
    },
  },
  orders: {
    Fly: {
      does: 'Flies to the target and stops, or straight on without one. What has no engines glides along its nose.',
      make: (_mission, _ship, target) => fly(target?.pieces[0]?.object ?? null),
    },
    FlyAimlessly: { does: 'Flies round a wide loop for ever.', make: (_mission, ship) => wander(ship) },
    RunAway: aimed('Flies away from the target at half throttle.', runAway),
    Escort: {
      does: "Flies beside the target until it is gone. A group's ships are shared out among the escorts.",
      make(_mission, ship, target, place) {
        const others = target?.pieces.filter(({ object }) => object !== ship) ?? [];
        return others.length > 0
          ? escort(others[place % others.length].object, Math.floor(place / others.length))
          : null;
      },
    },
    Formation: aimed('Flies in line abreast of the target, to its left and right in turn.', abreast),
    FormationRegroup: {
      does: 'Gathers the ships that have places in a formation about their middle.',
      make: (_mission, ship, _target, _place, fellows) => regroup(fellows, ship),
    },
    PatrolRoute: {
      does: "Flies round the target's waypoints for ever, in formation if the ships have places in one.",
      make({ world }, ship, target, _place, fellows) {
        const route = routeOf(world, target).map(({ body }) => body.position);
        return route.length > 0 ? patrol(route, fellows, ship) : null;
      },
    },
    FollowCurve: {
      does: 'ShipFollowCurve gives it. SetAI cannot name a curve, so from there it ends at once.',
      make: () => null,
    },
    FollowCurveBackwards: {
      does: 'MovingShipBackupCurve gives it. SetAI cannot name a curve, so from there it ends at once.',
      make: () => null,
    },
    ObjectAttach: aimed('Rides the target from where it stands, turned as the target is.', attach),
    MatchSpeed: aimed('Flies straight on as fast as the target.', matchSpeed),
    SlowRotate: { does: 'Yaws slowly on the spot.', make: slowYaw },
    RandomSpinSlow: { does: 'Tumbles slowly.', make: (_mission, ship) => tumble(ship, SPIN.slow) },
    RandomSpinMedium: { does: 'Tumbles.', make: (_mission, ship) => tumble(ship, SPIN.medium) },
    RandomSpinFast: { does: 'Tumbles fast.', make: (_mission, ship) => tumble(ship, SPIN.fast) },
    StopDead: {
      does: 'Stops at once, and goes on with its orders.',
      make(_mission, ship) {
        stopDead(ship);
        return null;
      },
    },
    FlyBackwards: { does: 'Flies astern at half throttle.', make: () => newOrder(BACK_UP) },
  },
  conditions: {
    ShipReached: {
      does: 'A ship is near a waypoint or a nav point, or has followed a curve to its end or a point that marks it.',
      inMachine: true,
    },
    CloseProximity: { does: 'A ship is within 20 radii.', inMachine: true },
    Proximity: { does: 'A ship is within so many radii.', inMachine: true },
    JumpedThroughHoop: { does: 'A ship has flown through a training hoop from behind it.' },
    InsideObject: { does: "A player has flown into a hollow hull, such as the Stalag's." },
    OutsideObject: { does: 'A player has flown out of one.' },
  },
};

/** An order about the target's first ship, other than the one that takes it. */
function aimed(does: string, make: (other: SpaceObject, place: number) => Order): OrderEntry {
  return {
    does,
    make(_mission, ship, target, place) {
      const other = target?.pieces.at(0)?.object;
      return other && other !== ship ? make(other, place) : null;
    },
  };
}

function computerShips(pieces: readonly Piece[]): SpaceObject[] {
  return pieces.map(({ object }) => object).filter(({ crew }) => crew.seat === null);
}

/** One waypoint stands for its whole flight, from that one on. */
function routeOf(world: World, target: Target | null): SpaceObject[] {
  const named = target?.pieces.map(({ object }) => object) ?? [];
  if (named.length !== 1 || named[0].flight === null) return named;
  const all = shipsOf(world, named[0].flight);
  const first = all.indexOf(named[0]);
  return [...all.slice(first), ...all.slice(0, first)];
}

function sendAlong(
  { world }: Mission,
  ships: readonly SpaceObject[],
  path: Path | null,
  seconds: number,
  carrier: Piece | null,
  backwards: boolean,
): void {
  if (!path) return;
  // As in the original, a new path takes the place of the one that is being followed.
  for (const ship of ships) {
    const order = followPath(path, seconds, carrier?.object ?? null, backwards);
    if (orderOfKind(ship, FOLLOW_PATH)) swapOrder(world, ship, order);
    else pushOrderNext(world, ship, order);
  }
}
