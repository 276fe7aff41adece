import { cheapest } from '../math/cheapest.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, toTriple } from '../math/vector.ts';
import { aimPointOf, componentsOfKind, isComponentLost } from '../world/components.ts';
import { shipsOf } from '../world/flights.ts';
import { slotOf } from '../world/ids.ts';
import { isMarker } from '../world/marker.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { awaitedSync } from '../world/sync.ts';
import type { World } from '../world/world.ts';
import { findObject, findPod } from '../world/world.ts';
import type { Tractor } from '../world/world-state.ts';
import { deathmatchSnapshot } from './deathmatch/take-snapshot.ts';
import { displaySnapshot, wayToGo } from './display.ts';
import type { Mission } from './mission.ts';
import type { MissionSeat, Waypoint } from './mission-state.ts';
import { passageSnapshot } from './passages.ts';
import { nannySnapshot, nannyWaypoint } from './pods/nanny.ts';
import type { Chances } from './pods/snapshot.ts';
import { podSnapshot } from './pods/take-snapshot.ts';
import { seatsSnapshot } from './seats-snapshot.ts';
import type {
  MissionSnapshot,
  ObjectiveSnapshot,
  QuestionSnapshot,
  TractorSnapshot,
  WaypointSnapshot,
} from './snapshot.ts';
import { fillIn } from './sortie-variables.ts';
import { watchingSnapshot } from './watching.ts';

export function takeMissionSnapshot(
  mission: Mission,
  seat: MissionSeat,
  recentChances?: Chances,
): MissionSnapshot {
  const { stage, fate, outcome, warned, view, cutawayShip, radio } = seat;
  const { music, sky } = mission.state;
  const waypoint = view.locked ? null : (nannyWaypoint(mission, seat) ?? wayToGo(mission, seat));
  const { question, checkpoint, sortieVariables } = mission.state;
  const sync = awaitedSync(mission.world, seat);
  return {
    stage,
    // On the surface the player is flying again, so the cutaway's bars give way to the display.
    view: stage === 'surface' ? { ...view, bars: 0, locked: false } : { ...view },
    cutawayShip: cutawayShip === null ? null : slotOf(cutawayShip),
    tractors: mission.state.space.tractors.flatMap((tractor, index) =>
      tractor?.shown ? [tractorOf(tractor, index)] : [],
    ),
    ...passageSnapshot(mission, seat),
    ...displaySnapshot(mission, seat),
    ...podSnapshot(mission, seat, recentChances),
    ...nannySnapshot(mission, seat),
    ...seatsSnapshot(mission, seat),
    ...deathmatchSnapshot(mission, seat),
    ejectMarker: warned && !view.locked && !findPod(mission.world, seat.ship),
    redCockpit: warned,
    fate,
    outcome,
    objectives: knownObjectives(mission),
    waypoint: waypoint && waypointOf(mission.world, waypoint, seat.lastPosition),
    hint: view.locked || seat.hint === null ? null : fillIn(seat.hint, sortieVariables),
    ...(question && { question: questionOf(question) }),
    ...(checkpoint !== null && { checkpoint }),
    radio: radio.speaking && { ...radio.speaking },
    radioLog: radio.log.map((line) => ({ ...line })),
    ...(music && { music }),
    ...(sync !== null && { awaitedSync: sync }),
    sky: sky.shown,
    ...watchingSnapshot(mission, seat),
  };
}

export function knownObjectives({ state, sortie }: Mission): ObjectiveSnapshot[] {
  const plans = sortie.space?.objectives ?? {};
  return Object.entries(state.objectives).flatMap(([name, progress]) => {
    const { text, kind } = plans[name];
    if (kind === 'hidden' && progress !== 'done') return [];
    return {
      text: fillIn(text, state.sortieVariables),
      state: progress,
      ...(kind !== 'primary' && { kind }),
      ...(name === state.display.currentObjective && { current: true as const }),
    };
  });
}

function questionOf({ replies, startTick, endTick }: QuestionSnapshot): QuestionSnapshot {
  return { replies: [...replies], startTick, endTick };
}

/** A flight's pods stand for it once none of its ships flies. */
function shipsOrPods(world: World, flight: string): SpaceObject[] {
  const all = shipsOf(world, flight);
  const flying = all.filter(isActive);
  return flying.length > 0 ? flying : all.filter(({ status }) => status.pod && !status.exploding);
}

/** A waypoint on a flight follows the first of its ships that is still flying, or the nearest component named. */
function waypointOf(world: World, { label, at, component }: Waypoint, from: Vec3): WaypointSnapshot | null {
  if (typeof at === 'object') return { label, position: [...at] };
  const ships = typeof at === 'string' ? shipsOrPods(world, at) : [findObject(world, at) ?? []].flat();
  const places =
    component === undefined
      ? []
      : ships.flatMap((ship) =>
          componentsOfKind(world, ship, component)
            .filter((number) => !isComponentLost(ship, number))
            .map((number) => ({
              object: ship.slot,
              number,
              place: aimPointOf(world, ship, number).position,
            })),
        );
  const nearest = cheapest(places, ({ place }) => distance(place, from));
  if (nearest) {
    const { place, ...marked } = nearest;
    return { label, position: toTriple(place), component: marked };
  }
  const ship = ships.at(0);
  if (!ship) return null;
  return { label, position: toTriple(ship.body.position), ...(!isMarker(ship) && { object: ship.slot }) };
}

function tractorOf(
  { ship, pod, beamPoints, heldAt, alphas, bubble, lightReach }: Tractor,
  index: number,
): TractorSnapshot {
  const beams = beamPoints.map((point, beam) => ({
    from: toTriple(point),
    heldAt: heldAt && toTriple(heldAt),
    alpha: alphas[beam],
  }));
  return { index, ship: slotOf(ship), pod: slotOf(pod), beams, bubble: { ...bubble }, lightReach };
}
