import { chooseAmong } from '../combat/choose-enemy.ts';
import { controlValue, wasMoved, wasPressed } from '../controls.ts';
import { cheapest } from '../math/cheapest.ts';
import { distance } from '../math/vector.ts';
import type { WingCommand } from '../world/events.ts';
import { WING_COMMANDS } from '../world/events.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, isActive, isPlayedPod } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject, objectsOf } from '../world/world.ts';
import { COVER_POD, coverPod, needsCover } from './cover-pod.ts';
import { FIGHT, fight } from './fight.ts';
import { FORMATION, formation } from './formation.ts';
import { orderOfKind, popOrder, pushOrder } from './stack.ts';

const BACK_OFF_TICKS = 3000;
const WING_KEYS = [...WING_COMMANDS, 'cover-me'] as const;

/** The slot that a seat is speaking to on this tick, or null if it names none. */
export function addressedSlot({ controls }: Seat): number | null {
  return wasMoved(controls, 'radio-to') ? controlValue(controls, 'radio-to') : null;
}

/** The ship that a seat is speaking to: the one that it names, or else its target. */
export function addresseeOf(world: World, seat: Seat): SpaceObject | null {
  const slot = addressedSlot(seat);
  return slot === null ? findObject(world, seat.target) : (world.state.objects[slot] ?? null);
}

/** From a pod, a cry for help is a call for cover. */
export function workWingKeys(world: World, seat: Seat, leader: SpaceObject): void {
  for (const key of WING_KEYS) {
    if (!wasPressed(seat.controls, key)) continue;
    const command = key === 'cover-me' || (key === 'help-me' && isPlayedPod(leader)) ? 'cover-pod' : key;
    commandWing(world, seat, leader, command, addressedSlot(seat));
  }
}

/** Commands the wingman in slot `to`, or every one who can take it. Afterwards each goes back to its own orders. */
export function commandWing(
  world: World,
  seat: Seat,
  leader: SpaceObject,
  command: WingCommand,
  to: number | null = null,
): void {
  const foes = foesFor(world, seat, leader, command);
  const pod = command === 'cover-pod' ? podToCover(world, seat, leader) : null;
  const obeyed: number[] = [];
  for (const [place, { id }] of world.state.wing.entries()) {
    const ship = findObject(world, id);
    if (!ship || !isActive(ship) || ship.body.unpowered || (to !== null && ship.slot !== to)) continue;
    if (ship.crew.doNotDisturb || ship.status.disabled) continue;
    const foe = chooseAmong(world, ship, foes);
    if (command !== 'back-off' && !foe && !pod) continue;
    dropCommands(world, ship);
    const order = foe
      ? fight(world, ship, foe)
      : pod
        ? coverPod(pod)
        : formation(leader, place, BACK_OFF_TICKS);
    if (pushOrder(world, ship, order)) obeyed.push(ship.slot);
  }
  world.emit({ event: 'wing-command', command, obeyed, ...(to !== null && { to }), seat: seat.number });
}

function foesFor(world: World, seat: Seat, leader: SpaceObject, command: WingCommand): SpaceObject[] {
  if (command === 'back-off' || command === 'cover-pod') return [];
  const wanted = (ship: SpaceObject): boolean =>
    command === 'attack-my-target'
      ? ship.id === seat.target
      : ship.id === leader.defences.lastAttacker || orderOfKind(ship, FIGHT)?.target === leader.id;
  return objectsOf(world).filter((ship) => wanted(ship) && areEnemies(ship, leader));
}

/** Its own pod, or else the one that the seat has targeted, or else the nearest. */
function podToCover(world: World, seat: Seat, leader: SpaceObject): SpaceObject | null {
  const pods = objectsOf(world).filter((object) => isPlayedPod(object) && needsCover(object));
  const named = pods.find((pod) => pod === leader) ?? pods.find(({ id }) => id === seat.target);
  return named ?? cheapest(pods, ({ body }) => distance(body.position, leader.body.position));
}

/** A new command replaces the last, and whatever fight the wingman had picked. */
function dropCommands(world: World, ship: SpaceObject): void {
  while (orderOfKind(ship, FIGHT) || orderOfKind(ship, COVER_POD) || orderOfKind(ship, FORMATION)?.holdTicks)
    popOrder(world, ship);
}
