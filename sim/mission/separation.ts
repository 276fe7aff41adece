import { addScaled, fromTriple, scale, toTriple, vec3 } from '../math/vector.ts';
import { Abandoned } from '../orders/abandoned.ts';
import type { Part } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { splitOff } from '../world/split.ts';
import { AttachmentKind, Subsystem } from '../world/types.ts';
import type { MissionEvent } from './events.ts';

/** What the hull's turn gains, in radians a move: this pitch, and up to `WOBBLE` of yaw and roll. */
const TUMBLE = 0.02;
const WOBBLE = 0.005;
/** What the pod's velocity gains along the eject point's Z axis. */
const KICK = 50;
/** The share of the pod's velocity that the flash carries. */
const FLASH_CARRIES = 0.25;

/** The first cockpit among all the ship's parts, whatever part it hangs from. */
export function cockpitOf(ship: SpaceObject): Part | undefined {
  return ship.parts.all.find((part) => part.data.subsystem === Subsystem.cockpit);
}

/** Parts a ship at its cockpit. The ship's own object becomes the pod, and a new one the hull. */
export function separate(pod: SpaceObject, cockpit: Part, emit: (event: MissionEvent) => void): void {
  const { world } = pod;
  const hull = splitOff(pod, cockpit);
  hull.orders.push(new Abandoned(hull));
  hull.turnRate.z += world.random.spread(WOBBLE);
  hull.turnRate.y += world.random.spread(WOBBLE);
  hull.turnRate.x += TUMBLE;

  pod.pod = true;
  pod.ejected = true;
  pod.unpowered = true;
  pod.motion = 'none';
  pod.invulnerability = 'full';

  const position = toTriple(hull.position);
  world.emit({ event: 'sound', name: 'EJECT01', object: hull.slot, position, guaranteed: pod.isPlayer });
  emit({ event: 'ejected', object: pod.slot, hull: hull.slot });
  fireCharge(pod, cockpit, emit);
}

function fireCharge(pod: SpaceObject, cockpit: Part, emit: (event: MissionEvent) => void): void {
  const point = cockpit.data.attachments.findLast(({ kind }) => kind === AttachmentKind.ejectPoint);
  // Fix: without an eject point, the original flashes and kicks from places that it never set.
  if (!point) return;
  emit({
    event: 'eject-flash',
    object: pod.slot,
    position: toTriple(pod.partPoint(vec3(), cockpit, fromTriple(point.position))),
    velocity: toTriple(scale(vec3(), pod.velocity, FLASH_CARRIES)),
  });
  const outward = pod.partDirection(vec3(), cockpit, vec3(point.axes[2], point.axes[5], point.axes[8]));
  addScaled(pod.velocity, pod.velocity, outward, KICK);
}
