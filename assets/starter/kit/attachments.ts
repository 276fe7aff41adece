import { lookAlong, mat3 } from '../../../sim/math/matrix.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { scale, toTriple, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { type PointList, PointListKind, type ReadonlyTriple } from '../../../sim/world/model-types.ts';
import { LightColour, type ShpAttachment, ShpAttachmentKind } from '../../formats/shp-types.ts';
import type { Mount } from './shape.ts';

const BLINK_ON_MS = 120;
const BLINK_OFF_MS = 1180;
/** The first of the original's seven glows, which follows the throttle. */
const THROTTLED_GLOW = 1;

/** From the drawing frame, where Y is up, to the game's frame about `origin`. */
export function inGameFrame({ x, y, z }: Vec3, origin = vec3()): Vec3 {
  return vec3(x - origin.x, origin.y - y, z - origin.z);
}

function particulars(mount: Mount): (Partial<ShpAttachment> & { kind: number }) | undefined {
  switch (mount.role) {
    case 'engine':
      return {
        kind: ShpAttachmentKind.engineGlow,
        id: THROTTLED_GLOW,
        size: [mount.radius, mount.radius, mount.plume],
      };
    case 'muzzle':
      return { kind: ShpAttachmentKind.muzzle, gunType: mount.gunType };
    case 'rack':
      return { kind: ShpAttachmentKind.missile, id: mount.missileType, laterTierIds: mount.laterTypes };
    case 'turret':
      return { kind: ShpAttachmentKind.gun, id: mount.id };
    case 'launch':
      return { kind: ShpAttachmentKind.launchPoint };
    case 'dock':
      return { kind: ShpAttachmentKind.dockingPoint };
    case 'eject':
      return { kind: ShpAttachmentKind.ejectPoint };
    case 'lamp': {
      const { colour, size, blinkPhaseTicks } = mount;
      const side = mount.at.x < 0 ? 'red' : 'green';
      return {
        kind: ShpAttachmentKind.light,
        id: LightColour[colour === 'navigation' ? side : colour],
        size: [size, size, size],
        ...(blinkPhaseTicks !== undefined && {
          blinkOnMs: BLINK_ON_MS,
          blinkOffMs: BLINK_OFF_MS,
          blinkPhaseMs: (blinkPhaseTicks * 1000) / TICKS_PER_SECOND,
        }),
      };
    }
    default:
      return undefined;
  }
}

export function attachmentsOf(mounts: Mount[], origin: Vec3): ShpAttachment[] {
  return mounts.flatMap((mount) => {
    const own = particulars(mount);
    if (!own) return [];
    return {
      position: toTriple(inGameFrame(mount.at, origin)),
      axes: [...lookAlong(mat3(), inGameFrame(mount.facing), inGameFrame(scale(vec3(), mount.up, -1)))],
      id: 0,
      laterTierIds: [0, 0, 0, 0],
      gunType: 0,
      size: [0, 0, 0] as ReadonlyTriple,
      blinkOnMs: 0,
      blinkOffMs: 0,
      blinkPhaseMs: 0,
      lightRange: 0,
      lightBrightness: 0,
      ...own,
    };
  });
}

export function pointListsOf(mounts: Mount[], origin: Vec3): PointList[] {
  return Object.entries(PointListKind)
    .map(([role, kind]) => ({
      kind,
      points: mounts
        .filter((mount) => mount.role === role)
        .map(({ at }) => toTriple(inGameFrame(at, origin))),
      normals: [],
    }))
    .filter(({ points }) => points.length > 0);
}
