import { fromAngles, type Mat3, mat3 } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { wrapAngle } from '../../../sim/math/trig.ts';
import { type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import { UNDERCARRIAGE_Y, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Frame } from '../../presenter.ts';

/** The surface at the moment drawn, between two snapshots. */
export interface Moment {
  previous: SurfaceSnapshot;
  current: SurfaceSnapshot;
  blend: number;
  /** The surface's own clock, in ticks and their fractions. */
  clock: number;
  /** The pod's, in tiles. */
  position: Vec3;
  orientation: Mat3;
  heading: number;
  clearance: number;
}

export const blendAngle = (from: number, to: number, share: number): number =>
  from + wrapAngle(to - from) * share;

export function momentOf(frame: Frame): Moment | null {
  const current = frame.current.surface;
  if (!current) return null;
  const previous = frame.previous.surface ?? current;
  const { blend } = frame;
  const to = current.pod;
  // A new life starts on the pad, and does not fly there.
  const from = previous.pod.alive ? previous.pod : to;
  const [x, y, z] = to.position.map(
    (end, axis) => end - wrappedDelta(from.position[axis], end) * (1 - blend),
  );
  const heading = blendAngle(from.heading, to.heading, blend);
  return {
    previous,
    current,
    blend,
    clock: lerp(previous.clock, current.clock, blend),
    position: vec3(x, y, z),
    orientation: fromAngles(
      mat3(),
      lerp(from.pitch, to.pitch, blend),
      heading,
      lerp(from.roll, to.roll, blend),
    ),
    heading,
    clearance: Math.max(0, groundAltitude(x, z) - UNDERCARRIAGE_Y - y),
  };
}
