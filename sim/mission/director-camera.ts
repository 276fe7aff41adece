// Where the director's camera stands. The simulation works it out, since the window knows no marker and no curve.

import type { Mat3 } from '../math/matrix.ts';
import { fromAngles, lookAlong, mat3, noseOf } from '../math/matrix.ts';
import { atan2, wrapAngle } from '../math/trig.ts';
import { add, copy, subtract, vec3 } from '../math/vector.ts';
import type { Stance } from '../world/body.ts';
import { shiftOf } from '../world/body.ts';
import { shifted } from '../world/hold.ts';
import type { Missile } from '../world/ordnance.ts';
import { legAt, pointOnPath } from '../world/path.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { findObject } from '../world/world.ts';
import type { Shot } from './director-state.ts';
import type { Mission } from './mission.ts';

const BEHIND_MISSILE = vec3(0, -300, -1200);

export function cameraOfMissile(missile: Missile): Stance {
  return shifted(missile, BEHIND_MISSILE);
}

/** `share` of the way through the shot. */
export function cameraOfShot({ world, state, seats }: Mission, shot: Shot, share: number): Stance {
  const stand = findObject(world, shot.stand);
  const position = copy(
    vec3(),
    stand?.body.position ?? state.director.camera?.position ?? seats[0].lastPosition,
  );
  if (shot.path) pointOnPath(position, shot.path, share);
  const carrier = findObject(world, shot.carrier);
  if (carrier && (shot.path || stand)) add(position, position, shiftOf(carrier.body));
  const watched = findObject(world, shot.watched);
  if (watched)
    return { position, orientation: lookAlong(mat3(), subtract(vec3(), watched.body.position, position)) };
  // What it watched has gone, so it keeps looking there.
  if (shot.watched !== null && state.director.camera)
    return { position, orientation: state.director.camera.orientation.slice() };
  if (!shot.path) return { position, orientation: pan(stand, stand, 0) };
  const { leg, along } = legAt(shot.path, share);
  const from = findObject(world, leg.from);
  return { position, orientation: pan(from, findObject(world, leg.to) ?? from, along) };
}

/** A departure: it turns the short way round, where the original's angles only ever grow. */
function pan(from: SpaceObject | null, to: SpaceObject | null, share: number): Mat3 {
  const [first, last] = [from, to].map(anglesOf);
  const pitch = first.pitch + (last.pitch - first.pitch) * share;
  return fromAngles(mat3(), pitch, first.yaw + wrapAngle(last.yaw - first.yaw) * share, 0);
}

function anglesOf(object: SpaceObject | null): { pitch: number; yaw: number } {
  const { x, y, z } = noseOf(vec3(), object?.body.orientation ?? mat3());
  return { pitch: atan2(-y, Math.sqrt(x * x + z * z)), yaw: atan2(x, z) };
}
