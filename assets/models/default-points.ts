// The points that a model does not mark: those of the ship that it is like, moved onto its own hull.

import { lerp } from '../../sim/math/scalar.ts';
import { PointListKind, type ReadonlyTriple } from '../../sim/world/model-types.ts';
import { type ShpAttachment, ShpAttachmentKind } from '../formats/shp-types.ts';
import { memo } from '../library/memo.ts';
import { type Box, byAxis } from './boxes.ts';
import { type HullSide, nearestInView, nozzlesIn, viewOfHull } from './hull-views.ts';
import { engineGlowAt, pointListOf } from './marked-points.ts';
import type { Triangles } from './scene-types.ts';
import { offsetBy, type Template } from './template.ts';

/** A missile hangs this many units under the hull. */
const RACK_DROP = 25;
/** A plume fills this much of the face that it burns from. */
const PLUME_SHARE = 0.8;
/** How far from tail to nose the pilot sits. */
const SEAT_SHARE = 0.55;
const COPIED_KINDS: readonly number[] = [
  ShpAttachmentKind.launchPoint,
  ShpAttachmentKind.dockingPoint,
  ShpAttachmentKind.pod,
];

export interface DefaultPoints {
  attachments: ShpAttachment[];
  pointLists: Template['pointLists'];
  /** On top of the hull, over where a pilot would sit. */
  seat: ReadonlyTriple;
}

/** @param marked The model's own attachments. Each kind among them needs no default. */
export function defaultPoints(
  solids: Triangles[],
  box: Box,
  like: Template,
  marked: readonly ShpAttachment[],
): DefaultPoints {
  const viewFrom = memo((side: HullSide) => viewOfHull(solids, box, side));
  const onHull = (side: HullSide, point: ReadonlyTriple): ReadonlyTriple =>
    nearestInView(viewFrom(side), side, point);
  const stretched = (point: ReadonlyTriple): ReadonlyTriple =>
    byAxis(
      (axis) =>
        box.middle[axis] +
        ((point[axis] - like.box.middle[axis]) * box.size[axis]) / (like.box.size[axis] || 1),
    );
  const placeOf = ({ kind, position, axes }: ShpAttachment): ReadonlyTriple | undefined => {
    const wanted = stretched(position);
    if (kind === ShpAttachmentKind.muzzle) return onHull('front', wanted);
    if (kind === ShpAttachmentKind.missile) return offsetBy(onHull('bottom', wanted), [0, RACK_DROP, 0]);
    if (kind === ShpAttachmentKind.gun) return onHull(axes[4] < 0 ? 'bottom' : 'top', wanted);
    return COPIED_KINDS.includes(kind) ? wanted : undefined;
  };
  const lacks = (kind: number): boolean => !marked.some((each) => each.kind === kind);
  const isGlow = ({ kind }: ShpAttachment): boolean => kind === ShpAttachmentKind.engineGlow;

  const moved = like.attachments.flatMap((attachment) => {
    const position = lacks(attachment.kind) && placeOf(attachment);
    return position ? { ...attachment, position } : [];
  });
  const glows =
    lacks(ShpAttachmentKind.engineGlow) && like.attachments.some(isGlow)
      ? nozzlesIn(viewFrom('back'), box).map(({ position, radius }) =>
          engineGlowAt(position, box.size[2], PLUME_SHARE * radius),
        )
      : [];
  const trails = [...marked, ...glows].filter(isGlow).map(({ position }) => position);
  return {
    attachments: [...moved, ...glows],
    pointLists: [
      ...like.pointLists
        .filter(({ kind }) => kind !== PointListKind.jumpTrails)
        .map((list) => ({ ...list, points: list.points.map(stretched) })),
      { ...pointListOf(PointListKind.jumpTrails, trails), partName: like.hull.name },
    ],
    seat: onHull('top', [box.middle[0], 0, lerp(box.least[2], box.least[2] + box.size[2], SEAT_SHARE)]),
  };
}
