// What the flash and the trails look like is in renderer/scene/space/jumps.ts.

import { setCloak } from '../combat/cloak.ts';
import { noseOf } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, copy, vec3 } from '../math/vector.ts';
import type { Stance } from '../world/body.ts';
import { teleport } from '../world/body.ts';
import { shipsOf } from '../world/flights.ts';
import { copyStance, shifted } from '../world/hold.ts';
import type { Order } from '../world/order.ts';
import { JUMP_TICKS } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { jumpIn } from './jump-in.ts';
import {
  endPassage,
  facingToward,
  forgetPassages,
  reportPassage,
  slideTo,
  soundFrom,
  turnToGo,
} from './passage.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, Priority, popOrder, pushOrderNext, stageTicks, swapOrder } from './stack.ts';

const STAGES = ['align', 'charge', 'go', 'fade'] as const;
type Stage = (typeof STAGES)[number];

const FORMING_TICKS = 100;
const RUN_OUT = 500_000;
/** How far below the mission a ship waits once it has left. */
const ASIDE = 9_900_000;
/** The rows of a wing's formation hold one ship, then two, and so on. */
const ROW = { behind: 3000, apart: 6000 };

export interface JumpOut extends Order<Stage> {
  /** Where it jumps in again. With none it leaves the mission. */
  readonly to: Stance | null;
  /** Its place among the ships that jump together. */
  readonly place: number;
  /** In a formation, it is put at `from` rather than turning by itself. */
  readonly formed: boolean;
  from: Stance;
  /** As `JumpIn` has it. */
  readonly spreads: boolean;
  /** What a script has sent it to. It arrives where that stands by then, if it is there. */
  readonly goal?: string;
  /** One that leaves is only disabled, since its script may call it back. */
  readonly staysAside?: boolean;
}

interface Jumping {
  world: World;
  ship: SpaceObject;
  order: JumpOut;
  ticks: number;
}

const next = vec3();

/** Each stage runs once a move, and returns the next once it is done. */
const STAGE: Record<Stage, (jumping: Jumping) => Stage | 'done' | null> = {
  align({ world, ship, order, ticks }) {
    const { body } = ship;
    if (order.formed ? ticks < FORMING_TICKS : !turnToGo(world, ship, order.to, ticks)) return null;
    ship.helm.throttle = 0;
    for (const turning of [ship.helm.stick, body.turnRate]) copy(turning, vec3());
    soundFrom(world, ship, 'JUMPOUT');
    return 'charge';
  },

  charge({ ship, order, ticks }) {
    if (ticks < JUMP_TICKS.charge) return null;
    order.from = copyStance(ship.body);
    ship.body.frozen = ship.status.sheltered = true;
    ship.helm.throttle = 1;
    return 'go';
  },

  go({ ship, order: { from }, ticks }) {
    const { body } = ship;
    const share = ticks / JUMP_TICKS.go;
    addScaled(next, from.position, noseOf(next, from.orientation), RUN_OUT * share * share);
    slideTo(body, next);
    if (share < 1) return null;
    stopDead(ship);
    ship.status.hidden = true;
    return 'fade';
  },

  fade: ({ ticks }) => (ticks >= JUMP_TICKS.fade ? 'done' : null),
};

/** A ship turns to where it goes, charges its drive and is gone. Until it goes it can be shot, unless it is in a formation. */
export const JUMP_OUT: OrderKind<JumpOut> = {
  name: 'jump-out',
  stages: STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, { formed, from }): void {
    setCloak(world, ship, false);
    if (formed) {
      stopDead(ship);
      teleport(ship.body, world.tick, from.position, from.orientation);
      ship.status.sheltered = true;
    }
    soundFrom(world, ship, 'JUMPONLINE');
  },

  tick(world, ship, order): void {
    const stage = STAGE[order.stage]({ world, ship, order, ticks: stageTicks(world, order) });
    if (stage === 'done') vanish(world, ship, order);
    else if (stage) enterStage(world, ship, order, stage);
  },

  end: endPassage,
};

/** Each ship jumps from where it is, to arrive abreast of `to` or, with none, to leave the mission. */
export function jumpOut(world: World, ships: readonly SpaceObject[], to: Stance | null): void {
  for (const [place, ship] of ships.entries()) pushOrderNext(world, ship, departure(world, ship, to, place));
}

/** The ships are put in rows behind the first, facing the way, and go as one. */
export function jumpOutInFormation(world: World, ships: readonly SpaceObject[], to: Stance | null): void {
  for (const [place, ship] of ships.entries())
    pushOrderNext(world, ship, departure(world, ship, to, place, ships[0]));
}

/** One ship's order. With a leader, it takes its place in that one's formation. */
export function departure(
  world: World,
  ship: SpaceObject,
  to: Stance | null,
  place: number,
  leader?: SpaceObject,
): JumpOut {
  forgetPassages(world, ship, 'jumped-out', 'jumped-in');
  const from = leader ? shifted(facingToward(leader.body, to), inRows(place)) : copyStance(ship.body);
  return {
    ...newOrder(JUMP_OUT),
    to: to && copyStance(to),
    place,
    formed: Boolean(leader),
    from,
    spreads: false,
  };
}

function vanish(world: World, ship: SpaceObject, order: JumpOut): void {
  const { goal, place, from, spreads } = order;
  reportPassage(world, ship, 'jumped-out');
  const aim = goal === undefined ? undefined : shipsOf(world, goal).at(0);
  const to = aim && aim !== ship ? aim.body : order.to;
  // A seat's ship cannot leave the mission, so with nowhere to go it comes back to where it left.
  if (to || ship.crew.seat !== null) {
    const arrival = { ...jumpIn(ship, to ?? from, to ? place : 0), spreads };
    swapOrder(world, ship, arrival);
  } else if (order.staysAside) {
    ship.body.position.y += ASIDE;
    ship.status.disabled = true;
    popOrder(world, ship);
  } else retire(world, ship);
}

function inRows(place: number): Vec3 {
  let [row, inRow] = [0, place];
  while (inRow > row) inRow -= ++row;
  return vec3((inRow - row / 2) * ROW.apart, 0, -row * ROW.behind);
}
