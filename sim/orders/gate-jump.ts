// Going out through one fixed gate's tunnel, and coming in through another's.

import { setCloak } from '../combat/cloak.ts';
import { cheapest } from '../math/cheapest.ts';
import { downOf, lookAlong, mat3, noseOf } from '../math/matrix.ts';
import { cos, sin } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, distance, mix, scale, subtract, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { teleport, toBody } from '../world/body.ts';
import { blendStances, copyStance } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import { GATE_KINDS, offMouth, TUNNEL_DEPTH, tunnelOf } from '../world/tunnels.ts';
import { Side } from '../world/types.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject, objectsOf, type World } from '../world/world.ts';
import { explode } from './explode.ts';
import { easeOut, endPassage, reportPassage, setLever, slideTo, soundFrom } from './passage.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, orderOfKind, Priority, popOrder, stageTicks, swapOrder } from './stack.ts';

const IN_STAGES = ['queue', 'cross'] as const;
const OUT_STAGES = ['queue', 'cross', 'ride'] as const;

const RIDE_TICKS = 400;
const CROSSING_TICKS = 500;
/** From the mouth: how deep a ship starts or ends, and how far out it is carried. */
const DEEP = { player: 18_000, other: 26_000 };
const OUT_TO = { friend: 53_000, other: 25_000 };
/** Ships fan out by these angles off the tunnel's axis, in layers this far apart. */
const FAN_RADIANS = [-0.6, -0.3, 0.3, 0.6];
const LAYERS = { count: 3, apart: 3000 };
/** The ride is far from everything, and each slot has its own. */
const RIDE = { behind: 25_000_000, apart: 1_000_000 };
const LEAVING_THROTTLE = 0.5;

/** The Krasny creeps through in two missions, and a collapse that begins before this share of its way cuts it in two. */
const CREEPING = { ticks: 7700, cutAt: 1 / 3 };

interface Crossing<Stage extends string> extends Order<Stage> {
  /** The object whose tunnel the ship crosses. */
  gate: ObjectId | null;
  from: Stance;
  end: Vec3;
}

export interface GateJumpIn extends Crossing<(typeof IN_STAGES)[number]> {
  readonly creeps: boolean;
}

export interface GateJumpOut extends Crossing<(typeof OUT_STAGES)[number]> {
  /** The object whose tunnel it comes in by. With none it leaves the mission. */
  readonly to: ObjectId | null;
}

const next = vec3();

/** A ship comes out of the depth of a tunnel, once the one before it is half way. */
export const GATE_JUMP_IN: OrderKind<GateJumpIn> = {
  name: 'gate-jump-in',
  stages: IN_STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, order): void {
    const gate = findObject(world, order.gate);
    if (gate) layWayIn(ship, gate, order);
    stopDead(ship);
    teleport(ship.body, world.tick, order.from.position, order.from.orientation);
    ship.body.frozen = ship.status.sheltered = ship.status.hidden = true;
  },

  tick(world, ship, order): void {
    if (order.stage === 'queue') {
      if (mustWait(world, ship, order)) return;
      soundFrom(world, ship, 'WARPIN');
      world.incidents.push({ kind: 'arriving', object: ship });
      enterStage(world, ship, order, 'cross');
      return;
    }
    const whole = order.creeps ? CREEPING.ticks : CROSSING_TICKS;
    const ticks = stageTicks(world, order);
    carry(world, ship, order, Math.min(1, ticks / whole));
    const cut = order.creeps && isCut(world, order, ticks);
    if (ticks < whole && !cut) return;
    setLever(world, ship, LEAVING_THROTTLE);
    scale(
      ship.body.velocity,
      noseOf(next, ship.body.orientation),
      LEAVING_THROTTLE * designOf(world, ship).stats.maxSpeed,
    );
    popOrder(world, ship);
    reportPassage(world, ship, 'jumped-in');
    announce(world, 'FixedGateJumpedIn', ship, order.gate);
    if (cut) explode(world, ship);
  },

  end: endPassage,
};

/** A ship is drawn down the nearest tunnel. A player then rides it for a while. */
export const GATE_JUMP_OUT: OrderKind<GateJumpOut> = {
  name: 'gate-jump-out',
  stages: OUT_STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, order): void {
    const gates = objectsOf(world).filter((object) => object !== ship && tunnelOf(world, object));
    const gate = cheapest(gates, ({ body }) => distance(body.position, ship.body.position));
    order.gate = gate?.id ?? null;
    order.from = copyStance(ship.body);
    order.end = gate ? offMouth(gate, vec3(0, 0, depthFor(ship))) : order.from.position;
    setCloak(world, ship, false);
    stopDead(ship);
    ship.body.frozen = ship.status.sheltered = true;
  },

  tick(world, ship, order): void {
    const ticks = stageTicks(world, order);
    if (order.stage === 'queue') {
      if (mustWait(world, ship, order)) return;
      soundFrom(world, ship, 'WARPOUT');
      enterStage(world, ship, order, 'cross');
    } else if (order.stage === 'cross' && ticks < CROSSING_TICKS && order.gate !== null) {
      drawIn(world, ship, order, ticks / CROSSING_TICKS);
    } else if (order.stage === 'cross' && ship.crew.seat !== null) {
      stopDead(ship);
      teleport(ship.body, world.tick, vec3(ship.slot * RIDE.apart, 0, -RIDE.behind), mat3());
      ship.status.hidden = false;
      ship.helm.throttle = 1;
      soundFrom(world, ship, 'JUMPOUT');
      enterStage(world, ship, order, 'ride');
    } else if (order.stage === 'cross' || ticks >= RIDE_TICKS) comeThrough(world, ship, order);
  },

  end(world, ship, order): void {
    if (order.stage === 'ride') teleport(ship.body, world.tick, order.from.position, order.from.orientation);
    endPassage(world, ship);
  },
};

/** With no gate, or one that is gone by then, the ship appears where it stood. */
export function gateJumpIn(standing: Stance, gate: ObjectId | null, creeps = false): GateJumpIn {
  const from = copyStance(standing);
  return { ...newOrder(GATE_JUMP_IN), gate, from, end: copy(vec3(), from.position), creeps };
}

export function gateJumpOut({ body }: SpaceObject, to: ObjectId | null): GateJumpOut {
  return { ...newOrder(GATE_JUMP_OUT), gate: null, from: copyStance(body), end: vec3(), to };
}

/** A seat's ship cannot leave the mission, so with nowhere to go it comes back by the gate that it left by. */
function comeThrough(world: World, ship: SpaceObject, order: GateJumpOut): void {
  reportPassage(world, ship, 'jumped-out');
  if (order.to === null && ship.crew.seat === null) retire(world, ship);
  else swapOrder(world, ship, gateJumpIn(order.from, order.to ?? order.gate));
}

function depthFor({ crew }: SpaceObject): number {
  return crew.seat === null ? DEEP.other : DEEP.player;
}

function layWayIn(ship: SpaceObject, gate: SpaceObject, order: GateJumpIn): void {
  const { slot, side } = ship;
  const straight = order.creeps || slot === 0;
  const angle = straight ? 0 : FAN_RADIANS[slot % FAN_RADIANS.length];
  const layer = straight ? 0 : Math.floor(slot / FAN_RADIANS.length) % LAYERS.count;
  const out = OUT_TO[side === Side.friendly ? 'friend' : 'other'];
  const start = offMouth(gate, vec3(0, 0, depthFor(ship)));
  order.end = offMouth(gate, vec3(out * sin(angle), -layer * LAYERS.apart, -out * cos(angle)));
  const belly = downOf(vec3(), gate.body.orientation);
  order.from = { position: start, orientation: lookAlong(mat3(), subtract(vec3(), order.end, start), belly) };
}

/** A player never waits. */
function mustWait(world: World, ship: SpaceObject, order: Crossing<string>): boolean {
  if (ship.crew.seat !== null) return false;
  return world.state.objects.some((other) => {
    const ahead = other && (orderOfKind(other, GATE_JUMP_IN) ?? orderOfKind(other, GATE_JUMP_OUT));
    return (
      ahead?.gate === order.gate && ahead.stage === 'cross' && stageTicks(world, ahead) < CROSSING_TICKS / 2
    );
  });
}

/** It turns to face the way, and gathers speed. */
function drawIn(world: World, ship: SpaceObject, order: GateJumpOut, time: number): void {
  const { from, end } = order;
  const { orientation } = ship.body;
  const way = subtract(vec3(), end, from.position);
  const facingIn = lookAlong(mat3(), way, downOf(vec3(), from.orientation));
  blendStances(
    { position: next, orientation },
    from,
    { position: end, orientation: facingIn },
    easeOut(2 * time),
  );
  ship.helm.throttle = 1;
  carry(world, ship, order, time * time);
}

/** Moves the ship to a share of its way, and hides what is deeper than the portal. */
function carry(world: World, ship: SpaceObject, order: Crossing<string>, share: number): void {
  const { body, status } = ship;
  slideTo(body, mix(next, order.from.position, order.end, share));
  const gate = findObject(world, order.gate);
  const depth = gate ? toBody(next, gate.body, body.position).z - (gate.tunnel?.mouth.z ?? 0) : 0;
  const offAxis = Math.abs(next.x) + Math.abs(next.y);
  // A ship that is drawn in from behind the gate is not yet in its tunnel.
  const inside = order.name === GATE_JUMP_IN.name || offAxis < GATE_KINDS.advanced.radius;
  const hidden = inside && depth > TUNNEL_DEPTH.portal;
  if (gate?.tunnel && hidden !== status.hidden) gate.tunnel.crossedAt = world.tick;
  status.hidden = hidden;
}

function isCut(world: World, order: GateJumpIn, ticks: number): boolean {
  const tunnel = findObject(world, order.gate)?.tunnel;
  const cutTicks = CREEPING.cutAt * CREEPING.ticks;
  return ticks >= cutTicks && tunnel?.phase === 'collapsing' && tunnel.since < order.stageBeganAt + cutTicks;
}
