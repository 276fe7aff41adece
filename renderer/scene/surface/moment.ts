import { fromAngles, type Mat3, mat3 } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { wrapAngle } from '../../../sim/math/trig.ts';
import { type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import type { SurfacePodSnapshot, SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import { UNDERCARRIAGE_Y, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Frame } from '../../presenter.ts';

/** A pod at the moment drawn. */
export interface PodPose {
  /** In tiles. */
  position: Vec3;
  orientation: Mat3;
  heading: number;
  clearance: number;
}

/** The surface at the moment drawn, between two snapshots, with the pose of the viewer's own pod. */
export interface Moment extends PodPose {
  previous: SurfaceSnapshot;
  current: SurfaceSnapshot;
  blend: number;
  /** The surface's own clock, in ticks and their fractions. */
  clock: number;
}

export const blendAngle = (from: number, to: number, share: number): number =>
  from + wrapAngle(to - from) * share;

export function momentOf(frame: Frame): Moment | null {
  const current = frame.current.surface;
  if (!current) return null;
  const previous = frame.previous.surface ?? current;
  const { blend } = frame;
  const clock = lerp(previous.clock, current.clock, blend);
  return { previous, current, blend, clock, ...podPose(previous.pod, current.pod, blend) };
}

export function podPose(
  earlier: SurfacePodSnapshot | undefined,
  to: SurfacePodSnapshot,
  blend: number,
): PodPose {
  // A new life starts on the pad, and does not fly there.
  const from = earlier?.alive ? earlier : to;
  const [x, y, z] = to.position.map(
    (end, axis) => end - wrappedDelta(from.position[axis], end) * (1 - blend),
  );
  const heading = blendAngle(from.heading, to.heading, blend);
  return {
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
