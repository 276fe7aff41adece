// What the flash and the trails look like is in renderer/scene/space/jumps.ts.

import { setCloak } from '../combat/cloak.ts';
import { facing, steerAt } from '../flight/steering.ts';
import { downOf, lookAlong, mat3, noseOf } from '../math/matrix.ts';
import { addScaled, copy, distance, subtract, vec3 } from '../math/vector.ts';
import type { Stance } from '../world/body.ts';
import { teleport } from '../world/body.ts';
import { copyStance, shifted } from '../world/hold.ts';
import type { Order } from '../world/order.ts';
import { JUMP_TICKS } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import { jumpIn } from './jump-in.ts';
import { forgetPassages, reportPassage, soundFrom } from './passage.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, Priority, pushOrderNext, stageTicks, swapOrder } from './stack.ts';

const STAGES = ['align', 'charge', 'go', 'fade'] as const;
type Stage = (typeof STAGES)[number];

const FORMING_TICKS = 100;
/** A ship that has not come round by now goes as it points. */
const LONGEST_ALIGNING_TICKS = 1000;
/** The cosine off the nose at which it has come round. */
const ALIGNED = 0.999;
const RUN_OUT = 500_000;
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
    if (order.formed && ticks < FORMING_TICKS) return null;
    if (
      !order.formed &&
      order.to &&
      facing(body, order.to.position) < ALIGNED &&
      ticks < LONGEST_ALIGNING_TICKS
    ) {
      steerAt(ship, designOf(world, ship), order.to.position);
      return null;
    }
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
    subtract(body.velocity, next, body.position);
    copy(body.position, next);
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
    if (stage === 'done') {
      reportPassage(world, ship, 'jumped-out');
      // A seat's ship cannot leave the mission, so with nowhere to go it comes back to where it left.
      const to = order.to ?? (ship.crew.seat === null ? null : order.from);
      if (to) swapOrder(world, ship, jumpIn(ship, to, order.to ? order.place : 0));
      else retire(world, ship);
    } else if (stage) enterStage(world, ship, order, stage);
  },

  end(_world, { body, status }): void {
    body.frozen = status.sheltered = status.hidden = false;
  },
};

/** Each ship jumps from where it is, to arrive abreast of `to` or, with none, to leave the mission. */
export function jumpOut(world: World, ships: readonly SpaceObject[], to: Stance | null): void {
  for (const [place, ship] of ships.entries()) sendOff(world, ship, to, place, null);
}

/** The ships are put in rows behind the first, facing the way, and go as one. */
export function jumpOutInFormation(world: World, ships: readonly SpaceObject[], to: Stance | null): void {
  const leader = ships.at(0)?.body;
  if (!leader) return;
  const head = copyStance(leader);
  if (to && distance(to.position, head.position) > 0) {
    const belly = downOf(vec3(), to.orientation);
    head.orientation.set(lookAlong(mat3(), subtract(vec3(), to.position, head.position), belly));
  }
  let [row, inRow] = [0, 0];
  for (const [place, ship] of ships.entries()) {
    sendOff(world, ship, to, place, shifted(head, vec3((inRow - row / 2) * ROW.apart, 0, -row * ROW.behind)));
    [row, inRow] = inRow === row ? [row + 1, 0] : [row, inRow + 1];
  }
}

function sendOff(
  world: World,
  ship: SpaceObject,
  to: Stance | null,
  place: number,
  formedAt: Stance | null,
): void {
  forgetPassages(world, ship, 'jumped-out', 'jumped-in');
  const order: JumpOut = {
    ...newOrder(JUMP_OUT),
    to: to && copyStance(to),
    place,
    formed: formedAt !== null,
    from: formedAt ?? copyStance(ship.body),
  };
  pushOrderNext(world, ship, order);
}
