import { addScaled, fromTriple, scale, toTriple, vec3 } from '../math/vector.ts';
import { partDirection, partPoint } from '../world/body.ts';
import type { ModelData } from '../world/model-types.ts';
import { AttachmentKind } from '../world/model-types.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { splitOff } from '../world/split.ts';
import { Subsystem } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, partsOf } from '../world/world.ts';
import { ABANDONED } from './abandoned.ts';
import { newOrder, pushOrder } from './stack.ts';

/** What the hull's turn gains, in radians a move: this pitch, and up to `WOBBLE` of yaw and roll. */
const TUMBLE = 0.02;
const WOBBLE = 0.005;
/** What the pod's velocity gains along the eject point's Z axis. */
const KICK = 50;
/** The share of the pod's velocity that the flash carries. */
const FLASH_CARRIES = 0.25;

export function hasCockpit(world: World, ship: SpaceObject): boolean {
  return cockpitOf(designOf(world, ship).model) >= 0;
}

/** Parts a ship at its cockpit. The ship's own object becomes the pod, and a new one the hull. */
export function separate(world: World, pod: SpaceObject): void {
  const cockpit = cockpitOf(designOf(world, pod).model);
  const hull = splitOff(world, pod, cockpit);
  pushOrder(world, hull, newOrder(ABANDONED));
  const { turnRate } = hull.body;
  turnRate.z += world.random.spread(WOBBLE);
  turnRate.y += world.random.spread(WOBBLE);
  turnRate.x += TUMBLE;

  pod.status.pod = true;
  pod.status.ejected = true;
  pod.body.unpowered = true;
  pod.body.motion = 'none';
  pod.defences.invulnerability = 'full';

  const position = toTriple(hull.body.position);
  world.emit({
    event: 'sound',
    name: 'EJECT01',
    object: hull.slot,
    position,
    guaranteed: pod.crew.seat !== null,
  });
  world.emit({ event: 'ejected', object: pod.slot, hull: hull.slot });
  fireCharge(world, pod, cockpit);
}

/** The place of the first cockpit among all the model's parts, whatever part it hangs from. */
function cockpitOf({ parts }: ModelData): number {
  return parts.findIndex((part) => part.subsystem === Subsystem.cockpit);
}

function fireCharge(world: World, pod: SpaceObject, cockpit: number): void {
  const { attachments } = designOf(world, pod).model.parts[cockpit];
  const point = attachments.findLast(({ kind }) => kind === AttachmentKind.ejectPoint);
  // Fix: without an eject point, the original flashes and kicks from places that it never set.
  if (!point) return;
  const { body } = pod;
  const part = partsOf(world, pod)[cockpit];
  world.emit({
    event: 'eject-flash',
    object: pod.slot,
    position: toTriple(partPoint(vec3(), body, part, fromTriple(point.position))),
    velocity: toTriple(scale(vec3(), body.velocity, FLASH_CARRIES)),
  });
  const outward = partDirection(vec3(), body, part, vec3(point.axes[2], point.axes[5], point.axes[8]));
  addScaled(body.velocity, body.velocity, outward, KICK);
}
