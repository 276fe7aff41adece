// An aid for pilots on keys. It only works the stick and the engine's keys, so it pays the same fuel
// and crashes by the same rules as a pilot's own hands.
import { type Controls, wasPressed } from '../controls.ts';
import { cruiseSink, landingSink, stickFor, TOP_SPEED } from './autopilot/steering.ts';
import type { MoonMap } from './moon-map.ts';
import { clearanceOf } from './pod.ts';
import type { Stick } from './stabiliser.ts';
import type { Lander } from './state.ts';
import { footingBelow } from './touchdown.ts';
import { isSafeFooting, SAFE_HEIGHT, THRUST } from './types.ts';

/** In tiles a frame. It comes down only once this still, so that it stays on the tile that it judged. */
const STILL_DRIFT = 0.015;

/** `hold-height` turns the aid on and off, and `set-down` asks it to land. */
export function listenToAidKeys(pilot: Lander, controls: Controls): void {
  if (wasPressed(controls, 'set-down')) pilot.aid = 'land';
  else if (wasPressed(controls, 'hold-height')) {
    if (pilot.aid === 'hold') delete pilot.aid;
    else pilot.aid = 'hold';
  }
  if (!pilot.pod.alive || (pilot.aid === 'land' && pilot.pod.grounded)) delete pilot.aid;
}

/** Adds the burn that the height needs, and returns the lean that gives the speed that `stick` asks for. */
export function flyByAid(map: MoonMap, { pod, engine, aid, downed }: Lander, stick: Stick): Stick {
  const { velocity } = pod;
  const isLanding =
    aid === 'land' &&
    stick.pitch === 0 &&
    stick.roll === 0 &&
    Math.abs(velocity.x) + Math.abs(velocity.z) < STILL_DRIFT &&
    isSafeFooting(footingBelow(pod, map), downed !== null);
  const excessSink = velocity.y - (isLanding ? landingSink(pod) : cruiseSink(pod));
  engine.held.hover ||= excessSink > 0;
  engine.held.thrust ||= excessSink > THRUST / 2;
  // It climbs clear of the trees before it goes anywhere.
  const speed = clearanceOf(pod) < SAFE_HEIGHT ? 0 : TOP_SPEED;
  return { ...stickFor(pod, -stick.pitch * speed, stick.roll * speed), yaw: stick.yaw };
}
