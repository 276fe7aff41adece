// A pilot's chances. It runs the race many times over in outline, with luck of its own, and changes nothing.
// `tests/sim/mission/pods/chances.test.ts` holds it to what then happens.

import { cheapest } from '../../math/cheapest.ts';
import { Random } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { distance } from '../../math/vector.ts';
import { coverOf } from '../../orders/cover-pod.ts';
import { FLY_TO } from '../../orders/fly-to.ts';
import { IDLE } from '../../orders/idle.ts';
import { currentOrder } from '../../orders/stack.ts';
import { speedOf } from '../../world/body.ts';
import type { PodSignal } from '../../world/pilot-types.ts';
import { AIR_PER_TICK, FULL_AIR_TICKS, POD_HITS, SENSED_WITHIN } from '../../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { areEnemies } from '../../world/space-object.ts';
import { findObject, objectsOf } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import type { Fate } from '../types.ts';
import { FATES } from '../types.ts';
import { PHASE_TICKS } from './aboard.ts';
import { CALL_IN_TICKS, CALLED_SHIPS, drawFates } from './call-ins.ts';
import { MOST_HUNTERS } from './dispatch.ts';
import type { Prize, Runner } from './race.ts';
import { bySeconds, calledRunner, prizeOf, runnersFor } from './race.ts';
import { isFighter, soundnessOf } from './roles.ts';
import type { Chances } from './snapshot.ts';

const TRIALS = 50;
const LUCK_SEED = 1;
/** In a great battle, the trials weigh only so many of each kind: the soonest. */
const MOST_RUNNERS = 8;
/** A ship's time is out by up to this share, and these seconds more. */
const TIMING = { share: 0.15, seconds: 1 };
/** A brawl may free or take so many wingmen, and keeps the hunters away altogether this often. */
const BRAWL = { wingmen: 0.9, distracts: 0.15 };
/** From a claim until the tractor's bubble shields the pod. */
const LOCK_SECONDS = 5;
/** From one hit on a pod to the next, by the number of hunters. */
const SECONDS_PER_HIT = [0, 11, 6.5];
/** Fighters this near a pod take part in its fate. */
const FIGHT_WITHIN = 100_000;
/** While other enemies are there to shoot at it, a wingman who covers counts for this much. */
const WORTH_UNDER_FIRE = 0.6;
/** A hunter that has not noticed the pod, but is flying about near it, does so this often, and arrives within so long. */
const STUMBLES_ON = { chance: 0.35, seconds: [10, 30] } as const;
/** A hunter that gets past the cover still takes up to this share longer for each wingman. */
const HARRIED = 0.5;
/** The wingman-seconds that cripple a whole captor: never in fewer than `least`, and always in `most`. */
const CRIPPLING = { least: 18, most: 84 };
/** From a claim until the pod is aboard, and the longest that a wing spends on a captor before its claim. */
const SCOOP_SECONDS = 12;
const HEAD_START_SECONDS = 8;

/** How many wingmen's worth of cover a pod has. In a `brawl` both sides have fighters there. */
interface Guard {
  onHunters: number;
  onCaptor: number;
  brawl: boolean;
}

/** All that the trials go by. */
interface Outlook {
  prize: Prize;
  runners: Runner[];
  guard: Guard;
  airSeconds: number;
  hits: number;
}

/** For a pod that waits with this signal, or for a ship whose pilot ejects now and waits. */
export function chancesOf(mission: Mission, object: SpaceObject, signal?: PodSignal): Chances {
  const outlook = outlookOf(mission, object, signal);
  const luck = new Random(LUCK_SEED);
  const chances = { rescued: 0, captured: 0, killed: 0 };
  for (let trial = 0; trial < TRIALS; trial++)
    chances[tryOnce(mission, outlook, trial, luck)] += 100 / TRIALS;
  return chances;
}

/** What a computer pilot does: whichever gives the best chance, and the beacon if it is no worse. */
export function bestSignal(mission: Mission, pod: Pod): PodSignal {
  const cost = (signal: PodSignal): number => {
    const { captured, killed } = chancesOf(mission, pod, signal);
    return captured + 2 * killed;
  };
  return cheapest(['beacon', 'silent', 'dark'] as const, cost) ?? 'silent';
}

/** The ships that are there, and those that are due to jump in, the soonest first. */
export function raceFor(mission: Mission, prize: Prize): Runner[] {
  const { world, state, tick } = mission;
  const runners = runnersFor(world, prize);
  const called = state.pods.callIns
    .filter(({ pod, fate }) => pod === prize.pod?.id && !runners.some((runner) => runner.fate === fate))
    .map(({ fate, at }) => calledRunner(world, prize, fate, Math.max(0, at - tick)));
  return [...runners, ...called].sort(bySeconds);
}

function outlookOf(mission: Mission, object: SpaceObject, wanted?: PodSignal): Outlook {
  const prize = prizeOf(object, wanted);
  const { pod } = prize;
  const runners = raceFor(mission, prize);
  return {
    prize,
    runners: FATES.flatMap((fate) => runners.filter((runner) => runner.fate === fate).slice(0, MOST_RUNNERS)),
    guard: guardOf(mission, object, prize, runners),
    airSeconds: (pod?.podSystems.airTicks ?? FULL_AIR_TICKS) / AIR_PER_TICK[prize.signal] / TICKS_PER_SECOND,
    hits: pod?.podSystems.hitsLeft ?? POD_HITS,
  };
}

/** Friends who have not been told to cover share themselves among all the enemy's fighters, and leave the captor till last. */
function guardOf(
  { world }: Mission,
  object: SpaceObject,
  { place }: Prize,
  runners: readonly Runner[],
): Guard {
  const near = objectsOf(world).filter(
    (ship) => ship !== object && distance(ship.body.position, place) < FIGHT_WITHIN && isFighter(world, ship),
  );
  const cover = coverOf(world, object);
  const others = near.filter(
    (ship) => ship.side === object.side && !cover.includes(ship) && !keepsOutOfFights(ship),
  ).length;
  const foes = near.filter((ship) => areEnemies(ship, object));
  const running = new Set(runners.map(({ ship }) => ship));
  const hunters = foes.filter((ship) => running.has(ship)).length;
  const covering = cover.length * (foes.length > hunters ? WORTH_UNDER_FIRE : 1);
  return {
    onHunters: covering + others * (foes.length > 0 ? hunters / foes.length : 1),
    onCaptor: covering + Math.max(0, others - foes.length),
    brawl: foes.length > 0 && cover.length + others > 0,
  };
}

/** It is in a hangar, or has been told to hold or to fly somewhere. */
function keepsOutOfFights(ship: SpaceObject): boolean {
  const order = currentOrder(ship)?.name;
  return Boolean(ship.body.hold) || order === IDLE.name || order === FLY_TO.name;
}

function tryOnce(mission: Mission, outlook: Outlook, trial: number, luck: Random): Fate {
  const { prize, guard, hits, airSeconds } = outlook;
  const runners = prize.pod
    ? outlook.runners
    : [...outlook.runners, ...guessCallIns(mission, outlook, trial, luck)];
  const timesOf = (fate: Fate): number[] => arrivalTimes(prize, runners, fate, luck);

  const [rescue = Number.POSITIVE_INFINITY] = timesOf('rescued');
  const [claim = Number.POSITIVE_INFINITY] = timesOf('captured');
  // Each wingman takes one hunter off the pod.
  const hunters = timesOf('killed')
    .slice(Math.floor(guard.onHunters + luck.fraction()))
    .slice(0, MOST_HUNTERS);
  const hunt =
    (hits - 1) * SECONDS_PER_HIT[hunters.length] * (1 + HARRIED * guard.onHunters * luck.fraction());
  const distracted = guard.brawl && luck.fraction() < BRAWL.distracts;
  const shot = distracted ? Number.POSITIVE_INFINITY : (hunters.at(0) ?? Number.POSITIVE_INFINITY) + hunt;
  const death = prize.pod?.body.frozen ? Number.POSITIVE_INFINITY : Math.min(shot, airSeconds);

  const holder = findObject(mission.world, prize.pod?.podSystems.holder ?? null);
  if (holder || claim < Math.min(rescue, death)) {
    const captor = holder ?? runners.find(({ fate }) => fate === 'captured')?.ship;
    const heldTicks = holder && prize.pod ? mission.tick - prize.pod.podSystems.since : 0;
    const before = holder ? 0 : SCOOP_SECONDS + clamp(claim, 0, HEAD_START_SECONDS);
    const seconds = before + (PHASE_TICKS.captive - heldTicks) / TICKS_PER_SECOND;
    const needed = luck.between(CRIPPLING.least, CRIPPLING.most) * (captor ? soundnessOf(captor) : 1);
    const wing = guard.onCaptor + (guard.brawl ? luck.spread(BRAWL.wingmen) : 0);
    if (wing * seconds <= needed) return 'captured';
  }
  return Math.max(0, rescue) + LOCK_SECONDS < death ? 'rescued' : 'killed';
}

/** When, in this trial, each ship of one kind gets there, the soonest first. */
function arrivalTimes(prize: Prize, runners: readonly Runner[], fate: Fate, luck: Random): number[] {
  const times: number[] = [];
  for (const runner of runners) {
    if (runner.fate !== fate) continue;
    if (runner.seconds !== null) {
      const seconds = runner.seconds * (1 + luck.spread(TIMING.share)) + luck.spread(TIMING.seconds);
      const time = runner.doing === 'scooping' ? Number.NEGATIVE_INFINITY : seconds;
      for (let ships = runner.ship ? 1 : CALLED_SHIPS[fate]; ships > 0; ships--) times.push(time);
    } else if (mayStumbleOn(prize, runner) && luck.fraction() < STUMBLES_ON.chance)
      times.push(luck.between(...STUMBLES_ON.seconds));
  }
  return times.sort((a, b) => a - b);
}

function mayStumbleOn({ place, signal }: Prize, { fate, ship }: Runner): boolean {
  if (fate !== 'killed' || !ship || speedOf(ship.body) < 1) return false;
  return distance(ship.body.position, place) < 2 * SENSED_WITHIN[signal];
}

/** Before the pilot ejects, the odds have yet to say who jumps in first. The trials share the first draw out evenly. */
function guessCallIns(
  { world, state }: Mission,
  { prize, runners }: Outlook,
  trial: number,
  luck: Random,
): Runner[] {
  const total = state.odds.reduce((sum, share) => sum + Math.max(0, share), 0);
  const rolls = [Math.floor(((trial + 0.5) / TRIALS) * total)];
  return drawFates(state.odds, () => rolls.pop() ?? luck.next()).flatMap((fate, turn) =>
    runners.some((runner) => runner.fate === fate)
      ? []
      : calledRunner(world, prize, fate, CALL_IN_TICKS[turn]),
  );
}
