import { type Controls, controlValue } from '../controls.ts';
import { listenToEngineKeys } from './engine.ts';
import { flyByAid, listenToAidKeys } from './flight-aid.ts';
import type { MoonMap } from './moon-map.ts';
import { stabilise } from './stabiliser.ts';
import type { Lander } from './state.ts';

export interface Steering {
  maxTilt: number;
  /** Where time does not wait for a pilot who aims, the stick moves the cursor and the stabiliser holds the pod. */
  aiming: boolean;
}

/** Works a pod's engine and lean by one tick's controls. */
export function steerPod(
  map: MoonMap,
  lander: Lander,
  controls: Controls,
  { maxTilt, aiming }: Steering,
): void {
  listenToEngineKeys(lander.engine, controls);
  listenToAidKeys(lander, controls);
  if (!lander.pod.alive) return;
  const share = aiming ? 0 : 1;
  const stick = {
    pitch: share * controlValue(controls, 'pitch'),
    yaw: share * controlValue(controls, 'yaw'),
    roll: share * controlValue(controls, 'roll'),
  };
  stabilise(lander.pod, lander.aid ? flyByAid(map, lander, stick) : stick, maxTilt);
}
