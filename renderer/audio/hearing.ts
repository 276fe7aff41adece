import type { Cone, Placing } from '../../assets/tables/sound-types.ts';
import { type Mat3, unrotate } from '../../sim/math/matrix.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { dot, fromTriple, length, subtract, type Vec3, vec3 } from '../../sim/math/vector.ts';
import { wrappedDelta } from '../../sim/surface/types.ts';
import type { Frame } from '../presenter.ts';

export interface Listener {
  position: Vec3;
  orientation: Mat3;
  /** On the surface, whose edges join, a sound comes by the shorter way. */
  wraps: boolean;
}

export interface Heard {
  gain: number;
  pan: number;
}

/** A sound fades over this last share of its reach, so that leaving it makes no click. */
const EDGE_SHARE = 0.1;
/** A sound is never in one ear alone, which is tiring on headphones. */
const WIDEST_PAN = 0.85;
/** Nearer than this share of its least distance, a sound closes in to the middle rather than flipping sides. */
const SURROUNDING_SHARE = 0.02;
const DEGREES_PER_RADIAN = 180 / Math.PI;

/** The camera listens. On the surface it stands well back, so the ears are the pod's, facing the camera's way. */
export function listenerOf({ viewpoint, current: { surface, mission } }: Frame): Listener {
  const wraps = surface !== null && mission.cutawayShip === null;
  return {
    position: wraps ? fromTriple(surface.pod.position) : viewpoint.position,
    orientation: viewpoint.orientation,
    wraps,
  };
}

const offset = vec3();

/** How a sound at `position` is heard: at full volume within its least distance, then inversely with distance. */
export function hear(listener: Listener, placing: Placing, position: Vec3, facing?: Vec3): Heard {
  subtract(offset, position, listener.position);
  if (listener.wraps) {
    offset.x = wrappedDelta(listener.position.x, position.x);
    offset.z = wrappedDelta(listener.position.z, position.z);
  }
  const { minDistance, maxDistance, cone } = placing;
  const distance = length(offset);
  const edge = clamp((maxDistance - distance) / (maxDistance * EDGE_SHARE), 0, 1);
  const aimed = cone && facing && distance > 0 ? coneGain(cone, -dot(facing, offset) / distance) : 1;
  const across = unrotate(offset, listener.orientation, offset).x;
  return {
    gain: (minDistance / Math.max(distance, minDistance)) * edge * aimed,
    pan: (WIDEST_PAN * across) / Math.max(distance, minDistance * SURROUNDING_SHARE),
  };
}

/** A cone's angles are its whole width, so the listener's angle off its axis counts twice. */
function coneGain({ inner, outer, outerVolume }: Cone, cosine: number): number {
  const width = 2 * Math.acos(clamp(cosine, -1, 1)) * DEGREES_PER_RADIAN;
  return lerp(1, outerVolume, clamp((width - inner) / (outer - inner), 0, 1));
}
