// Turns a scene's markers into attachments and lists of points.

import { DataError } from '../../sim/data-error.ts';
import { MISSILES_BY_NAME } from '../../sim/mission/schema/values.ts';
import { type PointList, PointListKind, type ReadonlyTriple } from '../../sim/world/model-types.ts';
import { MissileType } from '../../sim/world/types.ts';
import { GUN_NAMES } from '../definitions/built-in.ts';
import { LightColour, type ShpAttachment, ShpAttachmentKind } from '../formats/shp-types.ts';
import { UNTURNED } from '../media/mounting.ts';
import type { MarkerKind } from './node-names.ts';
import type { Marker } from './scene-types.ts';

export const ATTACHMENT_KINDS: Partial<Record<MarkerKind, number>> = {
  muzzle: ShpAttachmentKind.muzzle,
  engine: ShpAttachmentKind.engineGlow,
  rack: ShpAttachmentKind.missile,
  turret: ShpAttachmentKind.gun,
  cargo: ShpAttachmentKind.pod,
  light: ShpAttachmentKind.light,
  eject: ShpAttachmentKind.ejectPoint,
  launch: ShpAttachmentKind.launchPoint,
  dock: ShpAttachmentKind.dockingPoint,
  cases: ShpAttachmentKind.caseEjector,
};
const POINT_LIST_KINDS: Partial<Record<MarkerKind, number>> = {
  tractor: PointListKind.tractor,
  jumpTrail: PointListKind.jumpTrails,
  jumpLight: PointListKind.jumpLights,
};

const TURRET_IDS = { lasers: 12, flak: 13, missiles: 14, heavy: 16 };
const RACK_MISSILES = Object.fromEntries(
  Object.entries(MISSILES_BY_NAME).filter(([, type]) => type !== MissileType.torpedo),
);
/** The words that may follow a marker's colon in place of a number. */
const WORDS: Partial<Record<MarkerKind, Record<string, number>>> = {
  muzzle: Object.fromEntries(GUN_NAMES.map((name, index) => [name, index + 1])),
  rack: RACK_MISSILES,
  turret: TURRET_IDS,
  light: LightColour,
};

const ASTERN = [-1, 0, 0, 0, 1, 0, 0, 0, -1];
/** The charge fires up and a little forward, clear of any fins. */
const UP_AND_FORWARD = [1, 0, 0, 0, 0.15, -0.99, 0, 0.99, 0.15];
const THROTTLED_GLOW = 1;
/** In lengths of the ship. */
const GLOW_RADIUS = { usual: 0.035, least: 0.025, most: 0.055 };
const LAMP_SIZE = 0.008;
const PLUME_RADII = 10;
/** A marker that is not this much longer one way than another has not been given a shape. */
const SHAPED_RATIO = 1.05;

export function attachmentAt(kind: number, position: ReadonlyTriple): ShpAttachment {
  return {
    kind,
    position,
    axes: kind === ShpAttachmentKind.ejectPoint ? UP_AND_FORWARD : UNTURNED,
    id: 0,
    laterTierIds: [0, 0, 0, 0],
    gunType: 0,
    size: [0, 0, 0],
    blinkOnMs: 0,
    blinkOffMs: 0,
    blinkPhaseMs: 0,
    lightRange: 0,
    lightBrightness: 0,
  };
}

export function engineGlowAt(
  position: ReadonlyTriple,
  length: number,
  wanted = GLOW_RADIUS.usual * length,
): ShpAttachment {
  const radius = Math.min(Math.max(wanted, GLOW_RADIUS.least * length), GLOW_RADIUS.most * length);
  return {
    ...attachmentAt(ShpAttachmentKind.engineGlow, position),
    axes: ASTERN,
    id: THROTTLED_GLOW,
    size: [radius, radius, PLUME_RADII * radius],
  };
}

function numberOf({ kind, name, details: [detail] }: Marker, place: string): number | undefined {
  if (!detail) return undefined;
  if (/^\d{1,3}$/.test(detail)) return Number(detail);
  const [words, word] = [WORDS[kind] ?? {}, detail.replace(/[_ ]/g, '-')];
  if (Object.hasOwn(words, word)) return words[word];
  const choices = [...Object.keys(words), 'a number'].join(', ');
  throw new DataError(`${place}: node "${name}"`, `after the colon comes one of: ${choices}`);
}

/**
 * @param usual The gun, missile or turret to take where the marker names none.
 * @param length The ship's.
 */
export function attachmentOf(
  marker: Marker,
  usual: ShpAttachment | undefined,
  length: number,
  place: string,
): ShpAttachment[] {
  const { position, axes, halfSize, proportions } = marker;
  const kind = ATTACHMENT_KINDS[marker.kind];
  if (kind === undefined) return [];
  const number = numberOf(marker, place);
  const plain = attachmentAt(kind, position);
  switch (marker.kind) {
    case 'muzzle':
      return [{ ...plain, gunType: number || (usual?.gunType ?? 0) }];
    case 'rack': {
      // OpenReliant numbers a mod's own missiles after the game's, and here the ship file names those.
      const named = Object.values(RACK_MISSILES).find((type) => type === number);
      const id = named ?? usual?.id ?? 0;
      return [
        {
          ...plain,
          id,
          laterTierIds: (named === undefined && usual?.laterTierIds) || plain.laterTierIds.map(() => id),
        },
      ];
    }
    case 'engine': {
      const glow = engineGlowAt(position, length);
      const isShaped = Math.max(...proportions) > SHAPED_RATIO * Math.min(...proportions);
      return [{ ...glow, id: number ?? glow.id, size: isShaped ? halfSize : glow.size }];
    }
    case 'light':
      return [
        { ...plain, id: number ?? LightColour.white, size: [LAMP_SIZE * length, LAMP_SIZE * length, 0] },
      ];
    case 'turret':
      return [{ ...plain, axes, id: number ?? usual?.id ?? TURRET_IDS.lasers }];
    case 'eject':
      return [plain];
    default:
      return [{ ...plain, axes, id: number ?? 0 }];
  }
}

export function pointListOf(kind: number, points: readonly ReadonlyTriple[]): PointList {
  return { kind, points, normals: points.map(() => [0, -1, 0]) };
}

export function markedPointLists(markers: readonly Marker[]): PointList[] {
  return Object.entries(POINT_LIST_KINDS).flatMap(([marked, kind]) => {
    const points = markers.filter((marker) => marker.kind === marked).map(({ position }) => position);
    return points.length > 0 ? pointListOf(kind, points) : [];
  });
}
