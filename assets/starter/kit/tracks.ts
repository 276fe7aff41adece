// A part's animations. A length is in the track's own time: the rules choose how fast it plays.

import {
  type Keyframe,
  type ReadonlyTriple,
  type Track,
  TrackEventKind,
  TrackMode,
} from '../../../sim/world/model-types.ts';
import { radians, spaced, type Turn } from './shape.ts';

const KEYFRAMES = 9;
const STILL: ReadonlyTriple = [0, 0, 0];

/** Scoop Up plays a door at 1 a move, so it takes 1.6 seconds. */
const DOOR_LENGTH = 40;

/** `move` is in the drawing frame, where Y is up. */
function posed(
  time: number,
  share: number,
  { pitch = 0, yaw = 0, roll = 0 }: Turn,
  [x, y, z]: ReadonlyTriple,
): Keyframe {
  return {
    time: Math.round(time),
    angles: [radians(pitch * share), radians(yaw * share), radians(roll * share)],
    offset: [x * share, -y * share, z * share],
  };
}

/** Turns a part about its hinge and moves it, easing out of each end. */
export function eased(name: string, length: number, turn: Turn, move = STILL): Track {
  const keyframes = spaced(0, 1, KEYFRAMES).map((share) =>
    posed(share * length, share * share * (3 - 2 * share), turn, move),
  );
  return { name, length, mode: TrackMode.once, keyframes, events: [] };
}

export function opening(turn: Turn, length = DOOR_LENGTH): Track {
  return eased('opendoor', length, turn);
}

/** Turns a part evenly, again and again. */
export function spinning(name: string, length: number, turn: Turn): Track {
  const keyframes = spaced(0, 1, KEYFRAMES).map((share) => posed(share * length, share, turn, STILL));
  return { name, length, mode: TrackMode.loop, keyframes, events: [] };
}

/** A turret plays its `fire` track at 2 a move, and a move is 4 ticks. */
const TICKS_PER_FIRE_UNIT = 2;
const KICK_LENGTH = 4;

/** An aimed turret fires by this track, so its length is the time between shots. The guns kick by `recoil`. */
export function firing(intervalTicks: number, recoil: ReadonlyTriple): Track {
  const length = intervalTicks / TICKS_PER_FIRE_UNIT;
  return {
    name: 'fire',
    length,
    mode: TrackMode.once,
    keyframes: [posed(0, 0, {}, recoil), posed(KICK_LENGTH, 1, {}, recoil), posed(length, 0, {}, recoil)],
    events: [{ time: 1, kind: TrackEventKind.fire }],
  };
}
