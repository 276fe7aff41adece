// What a player says through the radio's menu, apart from commands to the wing, and how each is answered.

import { RADIO_CALLS, type RadioCall } from '../actions.ts';
import { wasPressed } from '../controls.ts';
import { engage } from '../orders/engaging.ts';
import { FIGHT } from '../orders/fight.ts';
import { orderOfKind } from '../orders/stack.ts';
import { addresseeOf } from '../orders/wing.ts';
import { announce } from '../world/announcements.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt, isActive } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import { designOf } from '../world/world.ts';
import { takes } from './lines.ts';
import type { Mission } from './mission.ts';
import { flyingShip, tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { Variable } from './variables.ts';
import { enemyLine, inEveryVoice, wingmanSays } from './voices.ts';

const ASKING: Record<RadioCall, string> = {
  'ask-status': 'mphud_004',
  scold: 'mphud_005',
  praise: 'mphud_006',
  taunt: 'mphud_007',
  'request-backup': 'mphud_013',
};
/** From a wingman with less than half of its armour, to one with three quarters or more. */
const STATUS = ['_status_001', '_status_008', '_status_019'];
const ANSWERS = { scold: '_cmon_001', praise: '_iou_001' };
const RETORTS = takes('rus_res', 1, 2);
const BACKUP = { sent: 'rel_reqbk_001', refused: 'rel_reqbk_008' };

export const CALL_LINES: readonly string[] = [
  ...Object.values(ASKING),
  ...inEveryVoice([...STATUS, ...Object.values(ANSWERS)]),
  ...RETORTS,
  ...Object.values(BACKUP),
];

/** Makes the calls that a seat's controls ask for on this tick. */
export function makeRadioCalls(mission: Mission, seat: MissionSeat): void {
  for (const call of RADIO_CALLS) {
    const ship = wasPressed(seat.controls, call) ? flyingShip(mission, seat) : null;
    if (!ship) continue;
    const other = addresseeOf(mission.world, seat);
    if (call === 'request-backup') requestBackup(mission, seat, ship);
    else if (!other || !isActive(other)) continue;
    else if (call === 'taunt') taunt(mission, seat, ship, other);
    else if (other.crew.wingman) {
      tell(mission, seat, { line: ASKING[call] });
      wingmanSays(mission, seat, other, call === 'ask-status' ? statusOf(other) : ANSWERS[call]);
    }
  }
}

/** It is granted once, and only while the script has some to send. Sending it is the script's work. */
function requestBackup(mission: Mission, seat: MissionSeat, ship: SpaceObject): void {
  const { state, world } = mission;
  const granted = state.variables[Variable.backupAvailable] !== 0 && !state.backupGranted;
  state.backupGranted ||= granted;
  if (granted) announce(world, 'PlayerWantsBackup', ship);
  mission.emit({ event: 'backup-requested', granted, seat: seat.number });
  tell(mission, seat, { line: ASKING['request-backup'] });
  tell(mission, seat, { line: granted ? BACKUP.sent : BACKUP.refused });
}

/** A fighter that is not after the player already turns on them. */
function taunt(mission: Mission, seat: MissionSeat, ship: SpaceObject, enemy: SpaceObject): void {
  const { world, sortie } = mission;
  if (!areEnemies(ship, enemy) || !canBeAimedAt(enemy)) return;
  tell(mission, seat, { line: ASKING.taunt });
  // Practice targets have nobody aboard to take offence.
  if (sortie.practice || enemy.crew.doNotDisturb || designOf(world, enemy).data.class !== ShipClass.fighter)
    return;
  if (orderOfKind(enemy, FIGHT)?.target === ship.id || !engage(world, enemy, ship)) return;
  tell(mission, seat, { ...enemyLine(mission, enemy, world.looks.pick(RETORTS)), object: enemy.slot });
}

function statusOf({ defences: { armour, fullArmour } }: SpaceObject): string {
  const quadrantsLeft = armour.reduce((sum, left) => sum + left) / fullArmour;
  return STATUS[quadrantsLeft < 2 ? 0 : quadrantsLeft < 3 ? 1 : 2];
}
