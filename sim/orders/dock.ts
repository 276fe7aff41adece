import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { rearm } from '../combat/loadout.ts';
import { vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { toWorld } from '../world/body.ts';
import { berthsOf } from '../world/gates.ts';
import { blendStances, copyStance, holdAt, release, shifted, stanceOn } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, objectsOf } from '../world/world.ts';
import { carriesPod, exchangePod, turnClamps } from './limpet.ts';
import {
  easeOut,
  findHost,
  flyUpTo,
  forgetPassages,
  LONGEST_APPROACH_TICKS,
  reportPassage,
  setLever,
  soundFrom,
} from './passage.ts';
import { enterStage, newOrder, orderOfKind, popOrder, pushOrderNext, stageTicks } from './stack.ts';

const STAGES = ['approach', 'slide', 'docked', 'leave'] as const;
type Stage = (typeof STAGES)[number];

const TICKS = { slide: 1000, playerSlide: 400, leave: 250 };
/** How long each kind of visit lasts. Any other ship stays until it has another order. */
const VISIT_TICKS = { rearm: 500, limpet: 400, boarding: 12_000 };
/** The slide begins this far behind the berth and this far above it, beyond the ship's own radius. */
const WAY_IN = { behind: 10_000, above: 2000 };
const LEAVING_THROTTLE = 0.5;

export interface Dock extends Order<Stage> {
  readonly host: ObjectId;
  readonly port: number;
  /** In the host's frame, as `from` is. */
  readonly berth: Stance;
  from: Stance;
  /** A limpet car leaves or takes its pod, but at the Czar it only holds on. */
  readonly visit: keyof typeof VISIT_TICKS | null;
  readonly lookout: Lookout;
}

interface Docking {
  world: World;
  ship: SpaceObject;
  host: SpaceObject;
  order: Dock;
  ticks: number;
}

/** Each stage runs once a move, and returns the next once it is done. */
const STAGE: Record<Stage, (docking: Docking) => Stage | 'done' | null> = {
  /** A player is cut to the start of the slide. A computer pilot flies there. */
  approach({ world, ship, host, order, ticks }) {
    const start = offBerth(ship, order);
    const flown = ship.crew.seat === null;
    const there = !flown || flyUpTo(world, ship, order.lookout, toWorld(vec3(), host.body, start.position));
    if (!there && ticks < LONGEST_APPROACH_TICKS) return null;
    order.from = flown ? stanceOn(host.body, ship.body) : start;
    holdAt(world, ship, host, order.from);
    ship.body.passesThrough = host.id;
    ship.status.sheltered = !flown;
    return 'slide';
  },

  slide({ world, ship, host, order, ticks }) {
    const share = easeOut(ticks / (ship.crew.seat === null ? TICKS.slide : TICKS.playerSlide));
    if (ship.body.hold) blendStances(ship.body.hold, order.from, order.berth, share);
    if (share < 1) return null;
    soundFrom(world, ship, 'DOCK');
    reportPassage(world, ship, 'docked');
    // A script hears of the other visits once their work is done.
    if (!order.visit || order.visit === 'boarding') announce(world, 'Docked', ship);
    if (baseType(ship.type) === ShipType.limpetCar) turnClamps(world, ship, 1);
    if (order.visit === 'limpet') exchangePod(world, ship, host, order.berth);
    return 'docked';
  },

  docked({ world, ship, order, ticks }) {
    if (!order.visit || ticks < VISIT_TICKS[order.visit]) return null;
    if (order.visit === 'rearm') {
      rearm(world, ship);
      announce(world, 'Docked', ship);
    } else turnClamps(world, ship, -1);
    soundFrom(world, ship, 'UNDOCK');
    return 'leave';
  },

  /** It lifts off, and goes back the way it came until it is clear. */
  leave({ world, ship, order, ticks }) {
    const time = Math.min(1, ticks / TICKS.leave);
    if (ship.body.hold) blendStances(ship.body.hold, order.berth, offBerth(ship, order), time * time);
    if (time < 1) return null;
    setLever(world, ship, ship.crew.seat === null ? LEAVING_THROTTLE : 0);
    ship.body.passesThrough = null;
    if (order.visit === 'limpet' && !carriesPod(world, ship)) announce(world, 'Docked', ship);
    else if (order.visit !== 'rearm') announce(world, 'UnDocked', ship);
    return 'done';
  },
};

/** A ship comes to rest at another's port. One that is called away passes through its host, so as to get clear. */
export const DOCK: OrderKind<Dock> = {
  name: 'dock',
  stages: STAGES,
  pace: 'move',

  tick(world, ship, order): void {
    const host = findHost(world, order.host);
    const next = host
      ? STAGE[order.stage]({ world, ship, host, order, ticks: stageTicks(world, order) })
      : 'done';
    if (next === 'done') popOrder(world, ship);
    else if (next) enterStage(world, ship, order, next);
  },

  end(_world, ship): void {
    release(ship);
    ship.status.sheltered = false;
  },
};

/**
 * Docks a ship at a port, or else at the first that is free. With every port taken it does not go, and false is returned.
 * A player, and any ship at a nanny, is rearmed and leaves again.
 */
export function dockAt(world: World, ship: SpaceObject, host: SpaceObject, wantedPort?: number): boolean {
  const berths = berthsOf(designOf(world, host), designOf(world, ship));
  const taken = objectsOf(world).flatMap((other) => {
    const order = other === ship ? null : orderOfKind(other, DOCK);
    return order?.host === host.id ? [order.port] : [];
  });
  const port =
    wantedPort !== undefined && wantedPort in berths
      ? wantedPort
      : berths.findIndex((_, each) => !taken.includes(each));
  if (port < 0 || ship === host) return false;
  forgetPassages(world, ship, 'docked');
  const order: Dock = {
    ...newOrder(DOCK),
    host: host.id,
    port,
    berth: berths[port],
    from: copyStance(berths[port]),
    visit: visitOf(ship, host),
    lookout: createLookout(),
  };
  pushOrderNext(world, ship, order);
  return true;
}

/** As `dockAt`, at the first of the hosts that has room. A ship that is docking at one of them goes on. */
export function dockAtAny(
  world: World,
  ship: SpaceObject,
  hosts: readonly SpaceObject[],
  port?: number,
): void {
  const docking = orderOfKind(ship, DOCK);
  if (docking?.stage !== 'leave' && hosts.some(({ id }) => id === docking?.host)) return;
  hosts.filter(isActive).some((host) => dockAt(world, ship, host, port));
}

function visitOf(ship: SpaceObject, host: SpaceObject): Dock['visit'] {
  if (baseType(ship.type) === ShipType.limpetCar)
    return baseType(host.type) === ShipType.dockedCzar ? 'boarding' : 'limpet';
  return ship.crew.seat !== null || baseType(host.type) === ShipType.nanny ? 'rearm' : null;
}

function offBerth({ body }: SpaceObject, { berth }: Dock): Stance {
  return shifted(berth, vec3(0, -WAY_IN.above - body.radius, -WAY_IN.behind - body.radius));
}
