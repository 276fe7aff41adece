import { downOf, noseOf } from '../math/matrix.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { addScaled, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Hold } from '../world/body.ts';
import { hasLostAll } from '../world/components.ts';
import type { Gate } from '../world/gates.ts';
import { DOOR_TRACK, gatesOf, throwingGatesOf } from '../world/gates.ts';
import { holdAt, release } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import { baseType, ShipClass } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject, objectsOf } from '../world/world.ts';
import { explode } from './explode.ts';
import { makeHangar, moveRetainer, openHangar, rideRetainer } from './launch-hangar.ts';
import { findHost, moveParts, reportPassage, setLever, soundFrom } from './passage.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, orderOfKind, Priority, popOrder, pushOrder, stageTicks } from './stack.ts';

const STAGES = ['wait', 'queue', 'start', 'lower', 'let-go', 'open', 'leave', 'clear'] as const;
type Stage = (typeof STAGES)[number];

const LONGEST_DELAY_TICKS = 200;
/** With more ships than gates, each waits this long for every one ahead of it at its gate. */
const TURN_TICKS = 600;
const TICKS = { start: 100, lower: 250, letGo: 50, open: 150, leave: 100, doorsClose: 100, clear: 400 };
/** Speeds and their gain are per move. A ship flies on past `TICKS.clear` if it is not yet out of a long hull. */
const WAY_OUT = {
  tube: { axis: downOf, gain: 8, speed: 120, doorSpeed: 2, throttle: 0.5 },
  bay: { axis: noseOf, gain: 15, speed: 300, doorSpeed: 4, throttle: 1 },
};

/** A torpedo or an escape pod is thrown straight out, and is on its own this soon after `leave`. */
const THROWN_CLEAR_TICKS = 100;
const ESCAPE_POD_TYPES = [77, 144, 223, 224];

export interface Launch extends Order<Stage> {
  readonly carrier: ObjectId;
  /** Numbers past the carrier's last gate go round again. */
  readonly gate: number;
  started: boolean;
  delayTicks: number;
  speed: number;
  travelled: number;
  /** The inside of the tube, which is made only round a player. */
  hangar: ObjectId | null;
}

/** What each stage works on. */
interface Launching {
  world: World;
  ship: SpaceObject;
  hold: Hold;
  carrier: SpaceObject;
  hangar: SpaceObject | null;
  gate: Gate;
  order: Launch;
  ticks: number;
}

const way = vec3();

/** Each stage runs once a move, and returns the next once it is done. */
const STAGE: Record<Stage, (launching: Launching) => Stage | 'done' | null> = {
  /** A carrier whose doors are all shot away launches no more ships, but a player is never shut in. */
  wait({ world, ship, carrier, order }) {
    if (!order.started) return null;
    const free = ship.crew.seat !== null || isThrown(world, ship) || !hasLostAll(world, carrier, 'door');
    return free ? 'queue' : null;
  },

  queue({ world, ship, gate, order, ticks }) {
    if (ticks < order.delayTicks) return null;
    if (isThrown(world, ship)) {
      ship.status.hidden = false;
      soundFrom(world, ship, isEscapePod(ship) ? 'ESCAPE' : 'MISSILE10');
      return 'leave';
    }
    if (gate.kind === 'tube') return 'start';
    ship.status.hidden = false;
    if (gate.exitDoors.length > 0) soundFrom(world, ship, 'DOOROPEN');
    return 'open';
  },

  start({ world, ship, hangar, ticks }) {
    ship.status.hidden = false;
    if (ticks < TICKS.start) return null;
    if (hangar) moveRetainer(world, ship, hangar, 'down');
    return 'lower';
  },

  lower({ world, ship, hold, hangar, ticks }) {
    if (hangar) rideRetainer(world, hold, hangar);
    if (ticks < TICKS.lower) return null;
    if (hangar) moveRetainer(world, ship, hangar, 'up');
    return 'let-go';
  },

  'let-go'({ world, ship, hangar, ticks }) {
    if (ticks < TICKS.letGo) return null;
    if (hangar) openHangar(world, ship, hangar);
    return 'open';
  },

  open(launching) {
    moveDoors(launching, 1);
    return launching.ticks >= TICKS.open ? 'leave' : null;
  },

  leave(launching) {
    moveDoors(launching, 1);
    moveOut(launching);
    if (launching.ticks < TICKS.leave) return null;
    if (launching.hangar) retire(launching.world, launching.hangar);
    return 'clear';
  },

  clear(launching) {
    const { world, ship, carrier, gate, order, ticks } = launching;
    moveOut(launching);
    if (ticks >= TICKS.doorsClose && ticks < TICKS.doorsClose + TICKS_PER_MOVE) moveDoors(launching, -1);
    if (isThrown(world, ship) && ticks >= THROWN_CLEAR_TICKS) {
      ship.body.passesThrough = carrier.id;
      return 'done';
    }
    const outside = gate.kind === 'tube' || order.travelled > carrier.body.radius;
    return ticks >= TICKS.clear && outside ? 'done' : null;
  },
};

/** A ship waits in its carrier, and leaves by a tube or a bay. */
export const LAUNCH: OrderKind<Launch> = {
  name: 'launch',
  stages: STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, order): void {
    const carrier = findHost(world, order.carrier);
    if (!carrier) return;
    const gate = gateOf(world, ship, carrier, order.gate);
    const ahead = Math.floor(order.gate / gatesFor(world, ship, carrier).length);
    holdAt(world, ship, carrier, gate);
    ship.status.sheltered = true;
    ship.status.hidden = ahead > 0;
    // With every tube full, a ship that drops late is run into by the one behind it.
    const together = world.networkFates !== undefined && gate.kind === 'tube';
    order.delayTicks = ahead * TURN_TICKS + (together ? 0 : randomOf(ship).below(LONGEST_DELAY_TICKS));
    if (ship.crew.seat !== null && gate.kind === 'tube') order.hangar = makeHangar(world, carrier, gate);
  },

  tick(world, ship, order): void {
    const carrier = findHost(world, order.carrier);
    const { hold } = ship.body;
    if (!carrier && hold && !isEscapePod(ship) && STAGES.indexOf(order.stage) < STAGES.indexOf('leave')) {
      explode(world, ship, { maySpin: false });
      return;
    }
    const gate = carrier && gateOf(world, ship, carrier, order.gate);
    const hangar = findObject(world, order.hangar);
    const ticks = stageTicks(world, order);
    const next =
      gate && hold ? STAGE[order.stage]({ world, ship, hold, carrier, hangar, gate, order, ticks }) : 'done';
    if (next === 'done') {
      setLever(world, ship, WAY_OUT[gate?.kind ?? 'bay'].throttle);
      popOrder(world, ship);
      reportPassage(world, ship, 'launched');
      announce(world, 'Launched', ship);
    } else if (next) enterStage(world, ship, order, next);
  },

  end(world, ship, order): void {
    release(ship);
    ship.status.sheltered = ship.status.hidden = false;
    const hangar = findObject(world, order.hangar);
    if (hangar) retire(world, hangar);
  },
};

/** Puts ships in a carrier, at its gates from `firstGate` on or else at the first that are free, to wait for `startLaunch`. */
export function setUpLaunch(
  world: World,
  ships: readonly SpaceObject[],
  carrier: SpaceObject,
  firstGate?: number,
): void {
  const taken = firstGate === undefined ? takenGates(world, carrier) : [];
  let gate = firstGate ?? 0;
  for (const ship of ships) {
    while (taken.includes(gate)) gate++;
    const order: Launch = {
      ...newOrder(LAUNCH),
      carrier: carrier.id,
      gate: gate++,
      started: false,
      delayTicks: 0,
      speed: 0,
      travelled: 0,
      hangar: null,
    };
    pushOrder(world, ship, order);
    // A mission's own torpedoes hang where the carrier's would.
    if (carrier.arms && isTorpedo(world, ship)) carrier.arms.torpedoes.left = 0;
  }
}

export function startLaunch(ship: SpaceObject): void {
  const order = orderOfKind(ship, LAUNCH);
  if (order) order.started = true;
}

/** The torpedoes that a mission has put aboard a ship, and that have not been started. */
export function waitingTorpedoes(world: World, carrier: SpaceObject): SpaceObject[] {
  if (designOf(world, carrier).tubes.length === 0) return [];
  return objectsOf(world).filter((ship) => {
    const order = orderOfKind(ship, LAUNCH);
    return order?.carrier === carrier.id && !order.started && isTorpedo(world, ship);
  });
}

export function gateOf(world: World, ship: SpaceObject, carrier: SpaceObject, gate: number): Gate {
  const gates = gatesFor(world, ship, carrier);
  return gates[gate % gates.length];
}

export function hasFreeGate(world: World, carrier: SpaceObject): boolean {
  return takenGates(world, carrier).length < gatesOf(designOf(world, carrier)).length;
}

function gatesFor(world: World, ship: SpaceObject, carrier: SpaceObject): readonly Gate[] {
  return (isThrown(world, ship) ? throwingGatesOf : gatesOf)(designOf(world, carrier));
}

function takenGates(world: World, carrier: SpaceObject): number[] {
  return objectsOf(world).flatMap((ship) => {
    const order = orderOfKind(ship, LAUNCH);
    return order?.carrier === carrier.id ? order.gate : [];
  });
}

function isEscapePod({ type }: SpaceObject): boolean {
  return ESCAPE_POD_TYPES.includes(baseType(type));
}

function isTorpedo(world: World, ship: SpaceObject): boolean {
  return designOf(world, ship).data.class === ShipClass.torpedo;
}

function isThrown(world: World, ship: SpaceObject): boolean {
  return isEscapePod(ship) || isTorpedo(world, ship);
}

/** Opening is asked for on every move, because a ship ahead may have begun to close the same doors. */
function moveDoors({ world, carrier, gate }: Launching, direction: 1 | -1): void {
  moveParts(world, carrier, gate.exitDoors, DOOR_TRACK, direction * WAY_OUT[gate.kind].doorSpeed);
}

function moveOut({ ship, hold, gate, order }: Launching): void {
  const { axis, gain, speed, throttle } = WAY_OUT[gate.kind];
  order.speed = Math.min(speed, order.speed + gain);
  order.travelled += order.speed;
  addScaled(hold.position, hold.position, axis(way, hold.orientation), order.speed);
  ship.helm.throttle = throttle;
}
