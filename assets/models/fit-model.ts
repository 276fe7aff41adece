// The quick half of reading a glTF model: sizes its scene, and gives it all that a ship needs.

import { DataError } from '../../sim/data-error.ts';
import {
  type FiringArc,
  PointListKind,
  type ReadonlyTriple,
  TurretKind,
} from '../../sim/world/model-types.ts';
import { Subsystem } from '../../sim/world/types.ts';
import { requireWithin } from '../formats/limits.ts';
import { type ShpAttachment, ShpAttachmentKind, type ShpModel, type ShpPart } from '../formats/shp-types.ts';
import { carried } from '../media/mounting.ts';
import { firingArcsOf } from '../starter/kit/firing-arcs.ts';
import { boxOf, byAxis } from './boxes.ts';
import { type DefaultPoints, defaultPoints } from './default-points.ts';
import { type Facing, placedScene, solidsOf, turnFor } from './frame.ts';
import { ATTACHMENT_KINDS, attachmentAt, attachmentOf, markedPointLists } from './marked-points.ts';
import {
  asComponent,
  asDoor,
  asTurret,
  componentKindOf,
  hiddenPod,
  plainPart,
  relativeTo,
  stanceOf,
} from './parts.ts';
import type { Marker, ModelScene } from './scene-types.ts';
import { joinPieces, sortPieces } from './sort-pieces.ts';
import { offsetBy, type Template } from './template.ts';

/** What a ship file may say of its model. */
export interface Fitting {
  facing: Facing;
  /** In the game's units. Without it, the model is as long as the ship that it is like. */
  length?: number;
}

const HULL_ASSEMBLY = 1;
const OPEN_ROW = 0xffff;
/** A model this many times wider than it is long is a sheet seen face on. */
const FLATTEST = 1000;

export function fitModel(raw: ModelScene, like: Template, fitting: Fitting, place: string): ShpModel {
  const scene = sized(sortPieces(raw), fitting.facing, fitting.length ?? like.box.size[2], place);
  const { pieces, markers } = scene;
  const box = boxOf(solidsOf(scene));
  const isLarge = like.model.hasComponents;
  const marked = markedAttachments(scene, like, box.size[2], place);
  const onTurret = (piece: number): boolean => ['turret', 'barrel'].includes(pieces[piece].kind);
  const fixed = marked.filter((_, index) => !onTurret(markers[index].piece)).flat();
  const armedItself = isLarge && pieces.some((_, piece) => onTurret(piece));
  const unarmed = {
    ...like,
    attachments: like.attachments.filter(({ kind }) => kind !== ShpAttachmentKind.gun),
  };
  const defaults = defaultPoints(
    pieces.map(({ solid }) => solid),
    box,
    armedItself ? unarmed : like,
    fixed,
  );

  const ownLists = markedPointLists(markers).map(({ kind }) => kind);
  const spareLists = defaults.pointLists.filter(({ kind }) => !ownLists.includes(kind));
  // Scoop Up finds a bay's mouth by the name of the part that lists it.
  const doorways = spareLists.filter(
    ({ kind, partName }) => kind === PointListKind.door && partName !== like.hull.name,
  );
  const parts = pieces.map((piece, index): ShpPart => {
    const own = marked.filter((_, at) => markers[at].piece === index).flat();
    const lists = markedPointLists(markers.filter((marker) => marker.piece === index));
    if (index > 0) return withRole(plainPart(piece, own, lists, isLarge), scene, index, isLarge);
    const { name, component, targetable, armour } = like.hull;
    const allLists = [...lists, ...spareLists.filter((list) => !doorways.includes(list))];
    const hull = plainPart(piece, [...own, ...defaults.attachments], allLists, isLarge);
    return { ...hull, name, component, targetable, armour, assembly: isLarge ? HULL_ASSEMBLY : 0 };
  });
  for (const list of doorways)
    parts.push(
      plainPart({ ...pieces[0], ...joinPieces([]), name: list.partName, parent: 0 }, [], [list], isLarge),
    );

  const ratio = box.size[2] / (like.box.size[2] || box.size[2]);
  const whole = weighing(
    withPod(parts, like, defaults, Math.min(1, ratio)),
    like.mass * ratio * ratio * ratio,
  );
  return {
    eye: relativeTo(centreOf(whole), eyeOf(scene, defaults)),
    hasComponents: isLarge,
    canCloak: like.model.canCloak,
    parts: whole,
    firingArcs: isLarge ? arcsOf(whole) : [],
  };
}

/** In the game's frame, about the middle of its box. */
function sized(scene: ModelScene, facing: Facing, length: number, place: string): ModelScene {
  const turn = turnFor(facing);
  const { middle, size } = boxOf(solidsOf(scene));
  const along = Math.abs(carried([0, 0, 0], turn, size)[2]);
  if (along * FLATTEST <= Math.max(...size))
    throw new DataError(place, `it has no length when it faces ${facing}. Give the ship file a facing`);
  const scale = length / along;
  const turnedMiddle = carried([0, 0, 0], turn, middle);
  const placed = placedScene(
    scene,
    turn,
    scale,
    byAxis((axis) => -scale * turnedMiddle[axis]),
  );
  const places = [...placed.markers, ...placed.pieces].map(({ position }) => position);
  requireWithin(place, 'units from an origin', Math.max(...boxOf([...solidsOf(placed), ...places]).size));
  return placed;
}

/** By marker. One that names no gun, missile or turret takes the other ship's, from the middle outward. */
function markedAttachments(
  { markers, pieces }: ModelScene,
  like: Template,
  length: number,
  place: string,
): ShpAttachment[][] {
  const outward = <Point extends { position: ReadonlyTriple }>(points: Point[]): Point[] =>
    points.sort((a, b) => Math.abs(a.position[0]) - Math.abs(b.position[0]));
  const isFixed = ({ piece }: Marker): boolean => !['turret', 'barrel'].includes(pieces[piece].kind);
  return markers.map((marker) => {
    const theirs = outward(like.attachments.filter(({ kind }) => kind === ATTACHMENT_KINDS[marker.kind]));
    const ours = outward(markers.filter((other) => other.kind === marker.kind && isFixed(other)));
    return attachmentOf(marker, theirs.at(Math.max(0, ours.indexOf(marker)) % theirs.length), length, place);
  });
}

function withRole(part: ShpPart, { pieces, markers }: ModelScene, index: number, isLarge: boolean): ShpPart {
  const piece = pieces[index];
  const base = piece.kind === 'barrel' ? piece.parent : index;
  const assembly = HULL_ASSEMBLY + base;
  switch (piece.kind) {
    case 'cockpit':
      // It was modelled open underneath, where it met the hull.
      return {
        ...part,
        subsystem: Subsystem.cockpit,
        surfaces: part.surfaces?.map((each) => ({ ...each, twoSided: true })),
      };
    case 'component':
      return { ...part, ...componentKindOf(piece), ...asComponent(piece, assembly, isLarge) };
    case 'door':
      return { ...part, ...asDoor(piece), assembly: isLarge ? HULL_ASSEMBLY : 0 };
    default: {
      const muzzles = markers.filter(
        ({ kind, piece: on }) => kind === 'muzzle' && (on === base || pieces[on].parent === base),
      );
      const stance = stanceOf(
        pieces[base],
        muzzles.map(({ position }) => position),
      );
      const turret = asTurret(part, stance, base === index ? 0 : 1, isLarge);
      return { ...part, ...turret, ...asComponent(piece, assembly, isLarge && base === index) };
    }
  }
}

/** The charge fires from the cockpit, wherever in the scene its marker hangs. */
function withPod(parts: ShpPart[], like: Template, { seat }: DefaultPoints, scale: number): ShpPart[] {
  const isCockpit = ({ subsystem }: ShpPart): boolean => subsystem === Subsystem.cockpit;
  const isCharge = ({ kind }: ShpAttachment): boolean => kind === ShpAttachmentKind.ejectPoint;
  const [marked] = parts.flatMap(({ origin, attachments }) =>
    attachments.filter(isCharge).map(({ position }) => offsetBy(origin, position)),
  );
  const all =
    parts.some(isCockpit) || !like.cockpit
      ? parts
      : [...parts, hiddenPod(like.cockpit, marked ?? seat, scale)];
  return all.map((part) => {
    const charge = attachmentAt(ShpAttachmentKind.ejectPoint, relativeTo(part.origin, marked ?? part.origin));
    const others = part.attachments.filter((each) => !isCharge(each));
    return { ...part, attachments: isCockpit(part) ? [...others, charge] : others };
  });
}

function weighing(parts: ShpPart[], mass: number): ShpPart[] {
  const volume = parts.reduce((sum, part) => sum + part.volume, 0);
  return parts.map((part) => ({ ...part, density: volume > 0 ? mass / volume : 0 }));
}

function centreOf(parts: readonly ShpPart[]): ReadonlyTriple {
  const volume = parts.reduce((sum, part) => sum + part.volume, 0) || 1;
  return byAxis((axis) => parts.reduce((sum, part) => sum + (part.origin[axis] * part.volume) / volume, 0));
}

function eyeOf({ markers, pieces }: ModelScene, { seat }: DefaultPoints): ReadonlyTriple {
  const cockpit = pieces.find(({ kind }) => kind === 'cockpit');
  const marked = markers.find(({ kind }) => kind === 'eye')?.position;
  return marked ?? (cockpit ? boxOf([cockpit.solid.positions]).middle : seat);
}

/** The model's own turrets fire wherever they can turn to. */
function arcsOf(parts: readonly ShpPart[]): FiringArc[] {
  const components = parts.filter(({ component }) => component);
  return firingArcsOf(parts).map((arc, number) =>
    components.at(number)?.turretKind === TurretKind.aimed
      ? { ...arc, rows: arc.rows.map(() => OPEN_ROW) }
      : arc,
  );
}
