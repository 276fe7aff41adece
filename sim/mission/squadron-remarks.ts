// What a campaign's pilots say of their own accord, where the game's own wingmen say nothing.

import { TICKS_PER_SECOND } from '../math/time.ts';
import { healthOf } from '../world/defences.ts';
import { slotOf } from '../world/ids.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies } from '../world/space-object.ts';
import type { ReportedEvent } from './events.ts';
import type { Mission } from './mission.ts';
import { listeners } from './mission.ts';
import type { PilotOccasion } from './occasions.ts';
import { isRadioBusy } from './radio.ts';
import { memberSays } from './voices.ts';

/** The squadron makes each kind of small talk at most so often. */
const QUIET_TICKS = 20 * TICKS_PER_SECOND;
/** A pilot reports hits once a quadrant is down to this share of its armour. */
const HURT_BELOW = 0.6;

export function hearForSquadron(mission: Mission, event: ReportedEvent): void {
  const { objects, pilots } = mission.state.space;
  if (!mission.sortie.lineup || mission.state.silenced.remarks) return;
  if (event.event === 'launched') smallTalk(mission, objects[event.object], 'launch');
  else if (event.event === 'hull-hit') {
    const ship = objects[event.object];
    if (ship && !ship.status.pod && healthOf(ship.defences) < HURT_BELOW) smallTalk(mission, ship, 'hit');
  } else if (event.event === 'destroyed' && event.by !== null) {
    const [victor, victim] = [objects[event.by], objects[event.object]];
    if (victor && victim && areEnemies(victor, victim)) smallTalk(mission, victor, 'kill');
  } else if (event.event === 'pod' && event.news === 'ferried') {
    // The pod may have left the sortie already, and its pilot's record has not.
    const slot = event.object;
    const id = pilots.findLast((pilot) => slotOf(pilot.id) === slot)?.id;
    if (id !== undefined)
      for (const seat of listeners(mission)) memberSays(mission, seat, { id, slot }, 'rescued');
  }
}

function smallTalk(mission: Mission, ship: SpaceObject | null, occasion: PilotOccasion): void {
  const kind = `squadron-${occasion}`;
  for (const seat of listeners(mission)) {
    // The bridge is always talking as the wing launches.
    const mustWait = occasion !== 'launch' && isRadioBusy(seat.radio);
    if (!ship || mustWait || mission.tick < (seat.remarksQuietUntil[kind] ?? 0)) continue;
    if (memberSays(mission, seat, ship, occasion)) seat.remarksQuietUntil[kind] = mission.tick + QUIET_TICKS;
  }
}
