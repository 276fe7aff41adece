// Flies a seat's ship through the seat's controls alone, so that its flights can be recorded.

import type { Action, Input } from '../actions.ts';
import { quantizeAxis } from '../actions.ts';
import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { isWorthGuns } from '../combat/choose-component.ts';
import { nearestEnemy } from '../combat/targeting.ts';
import { controlValue } from '../controls.ts';
import { facing } from '../flight/steering.ts';
import { rotate } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, distance, fromTriple, vec3 } from '../math/vector.ts';
import { isFreeToGo } from '../mission/jumping.ts';
import { mayLand } from '../mission/landing.ts';
import type { Mission } from '../mission/mission.ts';
import type { MissionSeat } from '../mission/mission-state.ts';
import { pingedEnemy } from '../mission/pings.ts';
import { defersToPlayers } from '../mission/players.ts';
import { speedOf, toWorld } from '../world/body.ts';
import { canAimAtComponent } from '../world/components.ts';
import { shipsOf } from '../world/flights.ts';
import type { ObjectId } from '../world/ids.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive, isPlayedPod } from '../world/space-object.ts';
import { isRival, Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { findObject, isLarge, isMoveTick, isNews, objectsOf } from '../world/world.ts';
import type { Attack } from './attack.ts';
import { attackHands, createAttack } from './attack.ts';
import { cloakHands } from './cloaking.ts';
import { fairGame, leaderFor } from './company.ts';
import type { Hands, Stopwatch } from './hands.ts';
import { AHEAD, createStopwatch, lap, steerToward } from './hands.ts';
import { podHands } from './pod.ts';
import { canBeQuarry, chooseQuarry, markedComponents } from './quarry.ts';
import { promptedHands, replyHands } from './replying.ts';

/** How long it takes to notice that the ship is lost. */
const REACTION_TICKS = 150;
/** With nothing to fight, guard or fly to for this long, it ejects, so that every sortie ends. */
const PATIENCE_TICKS = 3000;
const RETHINK_TICKS = 300;
const COUNTERMEASURE_TICKS = 200;
const GUARD_WITHIN = 25_000;
const ALONGSIDE_GAP = 4000;
const IN_PLACE_WITHIN = 6000;
const CRUISING_THROTTLE = 0.5;
const STRAIGHT_ON = vec3(0, 0, 25_000);

/** What the autopilot of one seat remembers. */
export interface AutopilotState {
  readonly lookout: Lookout;
  readonly attack: Attack;
  readonly reaction: Stopwatch;
  readonly patience: Stopwatch;
  readonly rethink: Stopwatch;
  readonly countermeasure: Stopwatch;
  held: Hands;
  quarry: ObjectId | null;
}

/** One seat under its autopilot. */
interface Flying {
  world: World;
  seat: MissionSeat;
  ship: SpaceObject;
  memory: AutopilotState;
  /** It stands in for a player while others fly, and has this one to keep by, if any is in space. */
  defers: boolean;
  leader: SpaceObject | null;
}

export function createAutopilot(seed: number, now = 0): AutopilotState {
  return {
    lookout: createLookout(),
    attack: createAttack(seed),
    reaction: createStopwatch(REACTION_TICKS, now),
    patience: createStopwatch(PATIENCE_TICKS, now),
    rethink: createStopwatch(RETHINK_TICKS, now),
    countermeasure: createStopwatch(COUNTERMEASURE_TICKS, now),
    held: {},
    quarry: null,
  };
}

/** The changes to make to a seat's controls on the next tick. It thinks once a move. */
export function spaceAutopilot(mission: Mission, seat: MissionSeat, memory: AutopilotState): Input[] {
  const { world } = mission;
  if (!isMoveTick(world)) return [];
  const ship = findObject(world, seat.ship);
  const defers = defersToPlayers(mission, seat);
  const leader = defers && ship ? leaderFor(mission, ship) : null;
  const pinged = pingedEnemy(mission, seat);
  if (pinged && canBeQuarry(pinged) && isWorthGuns(world, pinged)) {
    memory.quarry = pinged.id;
    memory.rethink.startedAt = world.tick;
  }
  const flying = ship && { world, seat, ship, memory, defers, leader };
  const flown = !flying
    ? {}
    : isPlayedPod(ship)
      ? { ...podHands(mission, ship), ...(defers && { 'cover-me': false }) }
      : (pressOn(mission, flying) ?? think(flying));
  const wanted = defers
    ? flown
    : { ...flown, ...replyHands(mission, memory.held), ...promptedHands(mission, memory.held) };
  const actions = Object.keys({ ...memory.held, ...wanted }) as Action[];
  memory.held = wanted;
  return actions
    .map((action) => ({ action, value: quantizeAxis(Number(wanted[action] ?? 0)) }))
    .filter(({ action, value }) => value !== controlValue(seat.controls, action));
}

/** Jumps and lands as soon as the sortie allows, and keeps its hands off meanwhile. */
function pressOn(mission: Mission, { seat, ship, memory, defers }: Flying): Hands | null {
  const { held, patience, reaction } = memory;
  const next =
    mission.state.jump && isFreeToGo(mission, seat) ? 'jump' : mayLand(mission, seat) ? 'land' : null;
  const key = defers ? null : next;
  if (!key && !ship.status.sheltered) return null;
  patience.startedAt = reaction.startedAt = mission.tick;
  return key ? { [key]: !held[key] } : {};
}

function think(flying: Flying): Hands {
  const { world, ship, memory } = flying;
  const { tick } = world;
  if (ship.status.pod || ship.status.exploding) return {};
  if (ship.status.doomed) return { eject: lap(memory.reaction, tick) };
  memory.reaction.startedAt = tick;
  const task = chooseTask(flying);
  // A rival always gets another enemy in time.
  if (task || flying.defers || isRival(ship.side)) memory.patience.startedAt = tick;
  const countermeasure = isNews(world, ship.defences.homedOnAt) && lap(memory.countermeasure, tick);
  return { ...(task ?? cruise(flying)), countermeasure, eject: lap(memory.patience, tick) };
}

/** Flies to a waypoint that is a place, or else fights, or else keeps by a marked neutral or a large friend. */
function chooseTask(flying: Flying): Hands | null {
  const { world, seat, ship, memory, leader } = flying;
  const goal = seat.waypoint?.at;
  if (typeof goal === 'object' && !leader) {
    const place = fromTriple(goal);
    return { ...hurryTo(flying, place), ...cloakHands(world, ship, memory.held) };
  }
  let quarry = findObject(world, memory.quarry);
  if (lap(memory.rethink, world.tick) || !quarry || !canBeQuarry(quarry))
    quarry = chooseQuarry(
      world,
      ship,
      seat.waypoint,
      memory.quarry,
      leader ? fairGame(world, leader) : undefined,
    );
  memory.quarry = quarry?.id ?? null;
  if (quarry) {
    const marked = markedComponents(seat.waypoint, quarry);
    return { ...attackHands(world, seat, ship, memory, quarry, marked), ...select(flying, quarry) };
  }
  if (leader) return keepBy(flying, leader);
  const stranger = typeof goal === 'string' ? shipsOf(world, goal).find(isNeutralShip) : undefined;
  if (stranger) return drawAlongside(flying, stranger);
  const ward = objectsOf(world).find(
    (other) => isLarge(world, other) && other.side === ship.side && speedOf(other.body) > 1,
  )?.body.position;
  if (!ward) return null;
  return distance(ward, ship.body.position) > GUARD_WITHIN ? headFor(flying, ward) : cruise(flying);
}

/** Taps the targeting keys until the quarry is the target, and then until its component is picked out. */
function select({ world, seat, ship, memory }: Flying, quarry: SpaceObject): Hands {
  const { component } = memory.attack;
  if (seat.target === quarry.id) {
    const picking =
      component !== null && seat.component !== component && canAimAtComponent(world, quarry, component);
    return picking ? { 'next-component': !memory.held['next-component'] } : {};
  }
  const key = nearestEnemy(world, ship) === quarry ? 'nearest-enemy' : 'next-enemy';
  return { [key]: !memory.held[key] };
}

function headFor({ world, ship, memory }: Flying, place: Vec3): Hands {
  return { ...steerToward(world, ship, memory.lookout, place), throttle: 1 };
}

function hurryTo(flying: Flying, place: Vec3): Hands {
  const { body, helm } = flying.ship;
  return { ...headFor(flying, place), afterburner: helm.fuel > 0 && facing(body, place) > AHEAD };
}

/** It aims above the ship, so as not to run into it. */
function drawAlongside(flying: Flying, { body }: SpaceObject): Hands {
  const place = toWorld(vec3(), body, vec3(0, -body.radius - ALONGSIDE_GAP, 0));
  const isFar = distance(place, flying.ship.body.position) > GUARD_WITHIN;
  return isFar ? hurryTo(flying, place) : headFor(flying, place);
}

/** Each seat has a place of its own, behind the leader and to one side. It cloaks when the leader does. */
function keepBy(flying: Flying, { body, helm, cloak }: SpaceObject): Hands {
  const { ship, seat, memory } = flying;
  const side = (seat.number % 2 === 0 ? -1 : 1) * (1 + Math.floor(seat.number / 2)) * ALONGSIDE_GAP;
  const place = toWorld(vec3(), body, vec3(side, -body.radius - ALONGSIDE_GAP, -ALONGSIDE_GAP));
  const gap = distance(place, ship.body.position);
  const cloaking =
    ship.cloak !== null && ship.cloak.wanted !== (cloak?.wanted ?? false) && !memory.held.cloak;
  if (gap > IN_PLACE_WITHIN)
    return { ...(gap > GUARD_WITHIN ? hurryTo : headFor)(flying, place), cloak: cloaking };
  const ahead = add(place, place, rotate(vec3(), body.orientation, STRAIGHT_ON));
  return { ...headFor(flying, ahead), throttle: helm.throttle, cloak: cloaking };
}

function isNeutralShip(ship: SpaceObject): boolean {
  return ship.side === Side.neutral && isActive(ship);
}

function cruise(flying: Flying): Hands {
  return { ...headFor(flying, toWorld(vec3(), flying.ship.body, STRAIGHT_ON)), throttle: CRUISING_THROTTLE };
}
