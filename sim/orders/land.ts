import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { setCloak } from '../combat/cloak.ts';
import { fromAngles, mat3, multiply } from '../math/matrix.ts';
import { HALF_TURN } from '../math/trig.ts';
import { vec3 } from '../math/vector.ts';
import type { Stance } from '../world/body.ts';
import { toWorld } from '../world/body.ts';
import type { Gate } from '../world/gates.ts';
import { DOOR_TRACK } from '../world/gates.ts';
import { blendStances, copyStance, holdAt, release, shifted, stanceOn } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { explode } from './explode.ts';
import { gateOf } from './launch.ts';
import {
  easeOut,
  findHost,
  flyUpTo,
  LONGEST_APPROACH_TICKS,
  moveParts,
  reportPassage,
  soundFrom,
} from './passage.ts';
import { obeyControls } from './player-control.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, Priority, popOrder, stageTicks } from './stack.ts';

const STAGES = ['cleared', 'approach', 'enter', 'down'] as const;
type Stage = (typeof STAGES)[number];

const TICKS = { cleared: 700, approach: 550, enter: 300, down: 270 };
/** From the gate, in its frame: where the way in begins, and where the ship stops before it enters. */
const WAY_IN = {
  tube: { start: vec3(0, -5000, 20_000), mouth: vec3(0, -3000, 0), track: 'opendoor2', doorSpeed: 1.23 },
  bay: { start: vec3(0, -2000, 30_000), mouth: vec3(0, 0, 5000), track: DOOR_TRACK, doorSpeed: 4 },
};
const CLOSING_SPEED = 2;
const ABOUT_TURN = fromAngles(mat3(), 0, HALF_TURN, 0);

export interface Land extends Order<Stage> {
  readonly carrier: ObjectId;
  readonly gate: number;
  readonly lookout: Lookout;
  /** Where its approach began, in the carrier's frame. */
  from: Stance;
}

interface Landing {
  world: World;
  ship: SpaceObject;
  carrier: SpaceObject;
  gate: Gate;
  order: Land;
  ticks: number;
}

/** Each stage runs once a tick, and returns the next once it is done. */
const STAGE: Record<Stage, (landing: Landing) => Stage | null> = {
  /** A player flies on and is then cut to the start of the way in. A computer pilot flies there. */
  cleared({ world, ship, carrier, gate, order, ticks }) {
    const { start, track, doorSpeed } = WAY_IN[gate.kind];
    const wayIn = inbound(gate, start);
    if (ship.crew.seat !== null) {
      obeyControls(world, ship);
      if (ticks < TICKS.cleared) return null;
    } else {
      const there = flyUpTo(world, ship, order.lookout, toWorld(vec3(), carrier.body, wayIn.position));
      if (!there && ticks < LONGEST_APPROACH_TICKS) return null;
    }
    order.from = ship.crew.seat === null ? stanceOn(carrier.body, ship.body) : wayIn;
    holdAt(world, ship, carrier, order.from);
    ship.status.sheltered = true;
    setCloak(world, ship, false);
    moveParts(world, carrier, gate.entryDoors, track, doorSpeed);
    if (gate.entryDoors.length > 0) soundFrom(world, ship, 'DOOROPEN');
    return 'approach';
  },

  approach({ ship, gate, order, ticks }) {
    const share = easeOut(ticks / TICKS.approach);
    if (ship.body.hold)
      blendStances(ship.body.hold, order.from, inbound(gate, WAY_IN[gate.kind].mouth), share);
    ship.helm.throttle = 1 - share;
    return share === 1 ? 'enter' : null;
  },

  enter({ world, ship, carrier, gate, ticks }) {
    const { mouth, track } = WAY_IN[gate.kind];
    const time = Math.min(1, ticks / TICKS.enter);
    const share = time * time * (3 - 2 * time);
    if (ship.body.hold) blendStances(ship.body.hold, inbound(gate, mouth), inbound(gate, vec3()), share);
    if (time < 1) return null;
    soundFrom(world, ship, 'SHIPLAND');
    moveParts(world, carrier, gate.entryDoors, track, -CLOSING_SPEED);
    reportPassage(world, ship, 'landed');
    return 'down';
  },

  /** The mission ends a player's sortie. */
  down({ world, ship, ticks }) {
    if (ship.crew.seat === null && ticks >= TICKS.down) retire(world, ship);
    return null;
  },
};

export const LANDED_TICKS = TICKS.down;

/** A ship comes aboard its carrier. If the carrier is lost first the ship flies on, unless it is going in already. */
export const LAND: OrderKind<Land> = {
  name: 'land',
  stages: STAGES,
  pace: 'tick',
  priority: Priority.passage,

  tick(world, ship, order): void {
    const carrier = findHost(world, order.carrier);
    const inside = ship.body.hold !== null && STAGES.indexOf(order.stage) >= STAGES.indexOf('enter');
    if (carrier) {
      const gate = gateOf(world, ship, carrier, order.gate);
      const next = STAGE[order.stage]({ world, ship, carrier, gate, order, ticks: stageTicks(world, order) });
      if (next) enterStage(world, ship, order, next);
    } else if (inside) explode(world, ship, { maySpin: false });
    else popOrder(world, ship);
  },

  end(_world, ship): void {
    release(ship);
    ship.status.sheltered = false;
  },
};

export function land(carrier: SpaceObject, gate: number): Land {
  const from = copyStance(carrier.body);
  return { ...newOrder(LAND), carrier: carrier.id, gate, lookout: createLookout(), from };
}

/** A place off the gate, facing against the way that a launch does. */
function inbound(gate: Gate, offset: Stance['position']): Stance {
  const stance = shifted(gate, offset);
  multiply(stance.orientation, stance.orientation, ABOUT_TURN);
  return stance;
}
