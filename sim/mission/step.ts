import { wasPressed } from '../controls.ts';
import { DataError } from '../data-error.ts';
import { retire } from '../orders/retire.ts';
import { answerPlainly, stepSpace } from '../space/step.ts';
import { checkWeapons } from '../surface/armoury/check.ts';
import type { Incident } from '../world/incidents.ts';
import { notePilot } from '../world/pilots.ts';
import { isPlayedPod } from '../world/space-object.ts';
import { findObject } from '../world/world.ts';
import { leaderOf } from './arrivals.ts';
import { startDeathmatch, stepDeathmatch } from './deathmatch/step.ts';
import { descend, stepDescents } from './descent.ts';
import { stepDirector } from './director.ts';
import { workDisplay } from './display.ts';
import { answerArmourGone, pressEject, watchDeath } from './ejection.ts';
import { answerFriendHit, followDisgrace } from './friendly-fire.ts';
import { arriveElsewhere } from './jumping.ts';
import { replaceLosses, startMelee } from './melee.ts';
import type { Mission } from './mission.ts';
import { mooseSays } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { fateOf } from './odds.ts';
import { followPassage, workPassageKeys } from './passages.ts';
import { holdPodShot, pickUp, settleUnseen } from './pickup.ts';
import { workPing } from './pings.ts';
import { type GiveOrder, placeEarlyFlights, placeSeats } from './placing.ts';
import { playersOf } from './players.ts';
import { takeAboard } from './pods/aboard.ts';
import { closePod } from './pods/fates.ts';
import { workNanny } from './pods/nanny.ts';
import { openPod, removePod, stepPods } from './pods/step.ts';
import { advanceRadio } from './radio.ts';
import { makeRadioCalls } from './radio-calls.ts';
import { makeRemarks, remarkOnLoss } from './remarks.ts';
import { countShips } from './schema/references.ts';
import type { SpacePlan } from './schema/space.ts';
import { MAX_SHIPS } from './schema/values.ts';
import { stepSky } from './sky.ts';
import type { Outcome } from './types.ts';
import { isVerdict, View } from './types.ts';
import { isSeenEnough } from './view-state.ts';
import { workView } from './views.ts';
import { watchOthers } from './watching.ts';

/** Puts the sortie's first ships in space, or else its pods on the moon. */
export function startMission(mission: Mission, giveOrder: GiveOrder): void {
  const { world, setup, seats } = mission;
  const { space, surface, name } = setup.sortie;
  if (!space) {
    for (const seat of seats) descend(mission, seat);
    return;
  }
  checkWeapons(surface, setup.weapons);
  const ships = countShips(space, space.melee && (setup.ships ?? space.melee.ships));
  // Each further seat brings a ship, and needs a slot for its cutaway.
  const most = MAX_SHIPS - 2 * (seats.length - 1);
  if (ships > most) throw new DataError(name, `a sortie holds at most ${most} ships, not ${ships}`);
  if (!space.deathmatch) placeSeats(mission, space);
  placeEarlyFlights(mission, space, giveOrder);
  if (space.deathmatch) startDeathmatch(mission, space);
  if (space.player.launch) mission.state.carrier = leaderOf(world, space.player.launch.from)?.id ?? null;
  if (space.melee) startMelee(mission, space, space.melee);
}

/** Runs one tick, once the seats' controls are set and the script has had its say. */
export function stepMission(mission: Mission): void {
  const { sortie, seats } = mission;
  stepDescents(mission);
  if (sortie.space) stepInSpace(mission, sortie.space);
  for (const seat of seats) {
    if (seat.endedAt !== null) continue;
    const line = advanceRadio(seat.radio, mission.tick, mission.setup.data);
    if (line) mission.emit({ event: 'speak', ...line, seat: seat.number });
    endIfOver(mission, seat);
  }
  if (seats.every(({ endedAt }) => endedAt === null)) return;
  endVacantSeats(mission);
  if (!mission.setup.network || endingOf(mission)) return;
  for (const seat of seats) if (seat.endedAt !== null) watchOthers(mission, seat);
}

/** How the whole sortie ends, once every seat's has: as a player won or lost it, or else as the first player's did. */
export function endingOf(mission: Mission): Outcome | null {
  if (mission.seats.some(({ endedAt }) => endedAt === null)) return null;
  const players = playersOf(mission);
  return verdictAmong(players) ?? players[0].outcome;
}

/** A pilot who is sent home has lost only their own sortie. */
function verdictAmong(seats: readonly MissionSeat[]): Outcome | null {
  const outcomes = seats.filter(({ friendlyFire }) => !friendlyFire.disgraced).map(({ outcome }) => outcome);
  return outcomes.find(isVerdict) ?? null;
}

/** The computer does not fly on once every player's sortie is over. */
function endVacantSeats(mission: Mission): void {
  const players = playersOf(mission);
  if (players.some(({ endedAt }) => endedAt === null)) return;
  for (const seat of mission.seats) {
    if (seat.endedAt !== null) continue;
    seat.outcome ??= verdictAmong(players) ?? 'lost';
    seat.endedAt = mission.tick;
    mission.emit({ event: 'seat-end', ending: seat.outcome, seat: seat.number });
  }
}

export function answerIncidents(mission: Mission): void {
  const { incidents } = mission.world;
  // Answering one can add another.
  for (const incident of incidents) answer(mission, incident);
  incidents.length = 0;
}

function stepInSpace(mission: Mission, plan: SpacePlan): void {
  const { world, state, seats } = mission;
  if (plan.melee && state.melee) replaceLosses(world, plan.melee, state.melee);
  for (const seat of seats) {
    if (seat.stage !== 'space' || seat.endedAt !== null) continue;
    workNanny(mission, seat);
    if (wasPressed(seat.controls, 'eject')) pressEject(mission, seat);
    workPassageKeys(mission, seat);
    makeRadioCalls(mission, seat);
    workPing(mission, seat);
    followDisgrace(mission, seat);
    workDisplay(mission, seat);
    workView(mission, seat);
    holdPodShot(mission, seat);
  }
  stepPods(mission);
  stepSpace(world);
  answerIncidents(mission);
  stepDeathmatch(mission, plan);
  stepDirector(mission);
  for (const seat of seats) if (seat.stage === 'space' && seat.endedAt === null) followPassage(mission, seat);
  makeRemarks(mission);
  stepSky(mission);
}

function answer(mission: Mission, incident: Incident): void {
  const { world, state } = mission;
  const { object } = incident;
  const seat = object.crew.seat === null ? null : mission.seats[object.crew.seat];
  switch (incident.kind) {
    case 'armour-gone':
      answerArmourGone(mission, object, incident.blow);
      break;
    case 'exploding':
      closePod(mission, object, 'killed');
      notePilot(world, object.id, { state: 'dead' });
      if (seat) watchDeath(mission, seat, object, incident.style, incident.speed);
      else remarkOnLoss(mission, object);
      break;
    case 'destroyed':
      if (object.crew.inMelee) state.melee?.losses.push(object.side);
      break;
    case 'ion-struck':
      // A mission may stage a shot at the player for its camera.
      if (seat?.view.view !== View.Director) answerPlainly(world, incident);
      break;
    case 'arriving':
      if (seat) arriveElsewhere(mission);
      break;
    case 'friend-hit':
      answerFriendHit(mission, mission.seats[incident.seat], object, incident.damage);
      break;
    case 'pod-parted':
      openPod(mission, object);
      break;
    case 'pod-aboard':
      if (isPlayedPod(object)) takeAboard(mission, object, incident.ship);
      break;
    case 'pod-calls':
      if (seat) mooseSays(mission, seat, 'call');
      break;
    case 'pod-waited':
      // It falls to the moon if the sortie has one. Otherwise the odds decide.
      if (!seat || object.status.doomed) break;
      if (mission.sortie.surface) descend(mission, seat);
      else pickUp(mission, seat, object, fateOf(state.odds, world.random.next()));
      break;
    case 'pod-disabled':
      if (seat && !state.deathmatch) settleUnseen(mission, seat, fateOf(state.odds, world.random.next()));
      break;
    default:
      answerPlainly(world, incident);
  }
}

function endIfOver(mission: Mission, seat: MissionSeat): void {
  const { world, tick } = mission;
  const closed = seat.closesAt !== null && tick >= seat.closesAt;
  if (!seat.outcome || !(closed || isSeenEnough(seat.view, tick))) return;
  seat.endedAt = tick;
  mission.emit({ event: 'seat-end', ending: seat.outcome, seat: seat.number });
  if (endingOf(mission)) return;
  removePod(mission, seat);
  if (seat.cutawayShip === null) return;
  // The others fly on, and this seat's cutaway would hold a tractor or go on firing.
  for (const id of [seat.cutawayShip, seat.ship]) {
    const left = findObject(world, id);
    if (left) retire(world, left);
  }
}
