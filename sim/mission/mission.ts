import { Random } from '../math/random.ts';
import { ORDER_KINDS } from '../orders/table.ts';
import type { Moon } from '../surface/state.ts';
import type { ScriptFile } from '../weapons/types.ts';
import type { PilotState } from '../world/pilot-types.ts';
import { notePilot } from '../world/pilots.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { WorldHost } from '../world/world.ts';
import { findObject, findPod, World } from '../world/world.ts';
import { castLine } from './cast.ts';
import type { ReportedEvent } from './events.ts';
import { EJECTION_LINES } from './lines.ts';
import type { MissionSeat, MissionState } from './mission-state.ts';
import { networkFatesOf } from './pods/state.ts';
import { queueLine } from './radio.ts';
import type { GameSetup } from './setup.ts';
import type { ObjectiveState, SpokenLine } from './snapshot.ts';
import type { Sortie } from './sortie.ts';
import { fillIn } from './sortie-variables.ts';
import type { Fate, Outcome, Verdict, View } from './types.ts';

/** How long a seat runs on after an ending that has no cutaway, so that its last words are heard. */
const CLOSING_TICKS = 500;
const MOST_WARNINGS = 200;

export const PILOT_AFTER: Record<Fate, PilotState> = {
  rescued: 'rescued',
  captured: 'captured',
  killed: 'dead',
};

/** What the mission's rules work on: its state, the constants beside it, and what is rebuilt from both. */
export class Mission {
  readonly sortie: Sortie;
  readonly seats: readonly MissionSeat[];
  readonly world: World;
  /** Null while `state.moon` is. */
  moon: Moon | null = null;
  weapons: readonly ScriptFile[];

  constructor(
    readonly setup: GameSetup,
    readonly state: MissionState,
  ) {
    const { sortie, data, difficulty, weapons } = setup;
    this.sortie = sortie;
    this.seats = state.seats;
    this.weapons = weapons;
    const host: WorldHost = {
      clock: state,
      data,
      difficulty,
      networkFates: networkFatesOf(setup),
      seats: state.seats,
      random: new Random(state.random),
      looks: new Random(state.looks),
      orderKinds: ORDER_KINDS,
      emit: this.emit,
    };
    this.world = new World(host, state.space);
  }

  get tick(): number {
    return this.state.tick;
  }

  readonly emit = (event: ReportedEvent): void => {
    this.state.events.push({ tick: this.state.tick, ...event });
  };
}

/** The seat's ship, while its pilot is aboard and it is still in the fight. */
export function flyingShip({ world }: Mission, seat: Seat): SpaceObject | null {
  const ship = findObject(world, seat.ship);
  return ship && isActive(ship) ? ship : null;
}

/** Whether the pilot is flying, or in a pod whose fate is played and still open. */
export function isInPlay(mission: Mission, seat: Seat): boolean {
  return flyingShip(mission, seat) !== null || mission.state.pods.open.some((pod) => pod === seat.ship);
}

/** The seat that flies this ship or pod, if one does. */
export function seatIn({ seats }: Mission, { crew }: SpaceObject): MissionSeat | null {
  return crew.seat === null ? null : seats[crew.seat];
}

/** Whether the pilot is on the moon, and has been neither found nor killed. */
export function isOnMoon({ stage, fate }: MissionSeat): boolean {
  return stage === 'surface' && !fate;
}

/** The seats that hear a script. From the warning to eject a radio is Moose's, unless the fate is played or until the moon. */
export function listeners(mission: Mission): MissionSeat[] {
  return mission.seats.filter((seat) => seat.endedAt === null && (isInPlay(mission, seat) || isOnMoon(seat)));
}

/** Queues a line on one seat's radio. */
export function tell(mission: Mission, seat: MissionSeat, said: SpokenLine): void {
  const line = castLine(mission.world, mission.sortie.lineup, said);
  if (line && queueLine(seat.radio, line))
    mission.emit({ event: 'radio', line: line.line, seat: seat.number });
}

/** Queues one of the sortie's own lines, if it has one of that name. */
export function say(mission: Mission, seat: MissionSeat, line: string): void {
  const { lines } = mission.sortie;
  if (!Object.hasOwn(lines, line)) return;
  const { speaker, text } = lines[line];
  tell(mission, seat, { line, speaker, text: fillIn(text, mission.state.sortieVariables) });
}

export function mooseSays(mission: Mission, seat: MissionSeat, occasion: keyof typeof EJECTION_LINES): void {
  tell(mission, seat, { line: mission.world.looks.pick(EJECTION_LINES[occasion]) });
}

/** Switches to a cutaway, locked and forced: the view keys do nothing from now on. */
export function cutTo(mission: Mission, seat: MissionSeat, view: View, subject: number): void {
  seat.view.locked = true;
  showView(mission, seat, view, subject);
}

export function showView(mission: Mission, seat: MissionSeat, view: View, subject: number): void {
  Object.assign(seat.view, { view, subject, since: mission.tick });
  mission.emit({ event: 'view', view, object: subject, seat: seat.number });
}

export function setObjective(mission: Mission, objective: string, state: ObjectiveState): void {
  const { objectives } = mission.state;
  if (objectives[objective] === state) return;
  objectives[objective] = state;
  mission.emit({ event: 'objective', objective, state });
}

export function settleFate(mission: Mission, seat: MissionSeat, fate: Fate): void {
  seat.fate = seat.outcome = fate;
  notePilot(mission.world, seat.ship, { state: PILOT_AFTER[fate] });
  mission.emit({ event: 'fate', fate, seat: seat.number });
  mooseSays(mission, seat, fate);
}

/** Ends a seat's sortie a few seconds from now, without a cutaway. */
export function closeSeat(mission: Mission, seat: MissionSeat, outcome: Outcome): void {
  seat.outcome = outcome === 'won' && seat.friendlyFire.disgraced ? 'lost' : outcome;
  seat.closesAt = mission.tick + CLOSING_TICKS;
}

/** The sortie is won or lost. A prisoner, and a pilot whose ship is about to blow up, have yet to meet their fates. */
export function giveVerdict(mission: Mission, seat: MissionSeat, verdict: Verdict): void {
  const ship = findObject(mission.world, seat.ship);
  if (seat.outcome || !ship) return;
  if (!isInPlay(mission, seat) || isPrisoner(mission, seat)) seat.verdict ??= verdict;
  else {
    ship.defences.invulnerability = 'full';
    closeSeat(mission, seat, verdict);
  }
}

function isPrisoner({ world }: Mission, seat: Seat): boolean {
  return findPod(world, seat.ship)?.podSystems.phase === 'captive';
}

/** Ends, with this tick, the sortie of each pilot who is still in play, and free. The others meet their fates. */
export function endNow(mission: Mission, outcome: Outcome): void {
  for (const seat of mission.seats) {
    if (seat.outcome || !isInPlay(mission, seat) || isPrisoner(mission, seat)) continue;
    seat.outcome = outcome;
    seat.closesAt = mission.tick;
  }
}

export function warnOnce({ state: { warnings }, emit }: Mission, text: string): void {
  if (warnings.length >= MOST_WARNINGS || warnings.includes(text)) return;
  warnings.push(text);
  emit({ event: 'script-warning', text });
}
