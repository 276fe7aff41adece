import { toTriple } from '../math/vector.ts';
import type { Mission } from './mission.ts';
import type { MissionSnapshot, WaypointSnapshot } from './snapshot.ts';
import type { Space } from './space.ts';

export function takeMissionSnapshot(mission: Mission, space: Space | undefined): MissionSnapshot {
  const { stage, fate, outcome, sortie } = mission;
  const warned = space?.ejection.warned ?? false;
  const view = mission.camera.snapshot();
  return {
    stage,
    // On the surface the player is flying again, so the cutaway's bars give way to the display.
    view: stage === 'surface' ? { ...view, bars: 0, locked: false } : view,
    cutawayShip: space?.ejection.cutawayShip?.slot ?? null,
    tractors: space?.ejection.tractors.snapshot() ?? [],
    ejectMarker: warned && !view.locked,
    redCockpit: warned,
    fate,
    outcome,
    objectives: mission.objectives.snapshot(),
    waypoint: view.locked ? null : waypointOf(mission, space),
    hint: view.locked ? null : mission.hint,
    radio: mission.radio.snapshot(),
    sky: sortie.sky,
  };
}

/** A waypoint on a flight follows the first of its ships that is still flying. */
function waypointOf({ waypoint }: Mission, space: Space | undefined): WaypointSnapshot | null {
  if (!waypoint) return null;
  const { label, at } = waypoint;
  if (typeof at !== 'string') return { label, position: at };
  const ship = space?.flights.shipsOf(at).find(({ active }) => active);
  return ship ? { label, position: toTriple(ship.position), object: ship.slot } : null;
}
