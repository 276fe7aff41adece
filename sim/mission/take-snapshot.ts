import type { Mission } from './mission.ts';
import type { MissionSnapshot } from './snapshot.ts';
import type { Space } from './space.ts';

export function takeMissionSnapshot(mission: Mission, space: Space | undefined): MissionSnapshot {
  const { stage, fate, outcome, waypoint, sortie } = mission;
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
    waypoint: view.locked ? null : waypoint,
    hint: view.locked ? null : mission.hint,
    radio: mission.radio.snapshot(),
    sky: sortie.sky,
  };
}
