// What a script has put on the players' displays.

import { setTarget } from '../combat/targeting.ts';
import { wasPressed } from '../controls.ts';
import { facing } from '../flight/steering.ts';
import { clamp } from '../math/scalar.ts';
import { distance, toTriple } from '../math/vector.ts';
import { canAimAtComponent } from '../world/components.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import type { Mission } from './mission.ts';
import { flyingShip } from './mission.ts';
import type { MissionSeat, Waypoint } from './mission-state.ts';
import type { DisplaySnapshot } from './snapshot.ts';
import { View } from './types.ts';

/** The scanner beeps once in so many ticks for each unit of range, and a third as often for what is behind. */
const BEEP_TICKS_PER_UNIT = 1 / 1000;
const BEEP_TICKS = { least: 10, most: 200 };

export function workDisplay(mission: Mission, seat: MissionSeat): void {
  const { world, tick } = mission;
  const { primaryTarget } = mission.state.display;
  if (primaryTarget && wasPressed(seat.controls, 'primary-target')) {
    const object = findObject(world, primaryTarget.id);
    if (object) aimSeatAt(mission, seat, object, primaryTarget.component);
  }
  if (tick - seat.scannerBeepedAt < (beepTicks(mission, seat) ?? Infinity)) return;
  seat.scannerBeepedAt = tick;
  mission.emit({ event: 'scanner-beep', seat: seat.number });
}

/** What cannot be aimed at leaves the seat's target as it is. */
export function aimSeatAt(
  mission: Mission,
  seat: MissionSeat,
  object: SpaceObject,
  component: number | null,
): void {
  const { world } = mission;
  const ship = flyingShip(mission, seat);
  if (!ship || ship === object || !canBeAimedAt(object)) return;
  if (component !== null && !canAimAtComponent(world, object, component)) return;
  setTarget(world, seat, object);
  seat.component = component;
  seat.levers.matchingSpeed = false;
}

/** Null while there is nothing to scan for. */
function beepTicks(mission: Mission, seat: MissionSeat): number | null {
  const scanned = findObject(mission.world, mission.state.display.scanned);
  const ship = scanned && !scanned.status.exploding ? flyingShip(mission, seat) : null;
  if (!scanned || !ship) return null;
  const { position } = scanned.body;
  const ticks =
    BEEP_TICKS_PER_UNIT * distance(ship.body.position, position) * (2 - facing(ship.body, position));
  return clamp(ticks, BEEP_TICKS.least, BEEP_TICKS.most);
}

/** While there are fly-back markers, they take the nav point's place. */
export function wayToGo({ world, state }: Mission, seat: MissionSeat): Waypoint | null {
  const { ids, reach } = state.display.flyback;
  if (ids.length === 0) return seat.waypoint;
  const strayedFrom = ids
    .flatMap((id) => findObject(world, id) ?? [])
    .find(({ body }) => distance(body.position, seat.lastPosition) > reach);
  return strayedFrom ? { label: 'Fly back', at: strayedFrom.id } : null;
}

/** The control that a script is prompting for. */
export function awaitedControl({ state, tick }: Mission): string | null {
  const { awaited } = state.display;
  return awaited && awaited.askedAt >= tick - 1 ? awaited.control : null;
}

export function displaySnapshot(mission: Mission, seat: MissionSeat): DisplaySnapshot {
  const { objectivesHeld, subtitle, icons } = mission.state.display;
  const awaited = awaitedControl(mission);
  return {
    ...(objectivesHeld && { objectivesHeld }),
    ...(subtitle !== null && seat.view.view === View.Director && { subtitle }),
    ...(Object.keys(icons).length > 0 && { icons: { ...icons } }),
    ...(awaited && { awaitedControl: awaited }),
    ...(beepTicks(mission, seat) !== null && { scanning: true }),
    ...escortPointOf(mission.world, seat),
  };
}

function escortPointOf(world: World, seat: MissionSeat): Pick<DisplaySnapshot, 'escortPoint'> {
  const body = findObject(world, seat.escortPoint)?.body;
  return body
    ? { escortPoint: { position: toTriple(body.position), orientation: [...body.orientation] } }
    : {};
}
