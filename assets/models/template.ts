// What a glTF model takes from the ship that it is like, wherever it marks nothing of its own.

import { type PointList, type ReadonlyTriple, TurretKind } from '../../sim/world/model-types.ts';
import { Subsystem } from '../../sim/world/types.ts';
import { type ShpAttachment, ShpAttachmentKind, type ShpModel, type ShpPart } from '../formats/shp-types.ts';
import { carried, type FindMounted, mountModels, UNTURNED } from '../media/mounting.ts';
import { placeValues } from '../media/vertices.ts';
import { type Box, boxOf } from './boxes.ts';

/** Every place is in the model's frame. */
export interface Template {
  model: ShpModel;
  box: Box;
  mass: number;
  /** The part that holds a large ship's armour, or else the first. */
  hull: ShpPart;
  cockpit?: ShpPart;
  /** Its fixed guns' muzzles, with every other kind of attachment. */
  attachments: ShpAttachment[];
  pointLists: (PointList & { partName: string })[];
}

export const offsetBy = (origin: ReadonlyTriple, point: ReadonlyTriple): ReadonlyTriple =>
  carried(origin, UNTURNED, point);

export function boxOfParts(parts: readonly ShpPart[]): Box {
  const shown = parts.filter(({ damagedModel, levels }) => !damagedModel && levels.length > 0);
  return boxOf(shown.map(({ levels, origin }) => placeValues(levels[0].positions, UNTURNED, 1, origin)));
}

export function templateOf(model: ShpModel, findMounted: FindMounted, place: string): Template {
  const whole = (parts: readonly ShpPart[]): ShpPart[] => parts.filter(({ damagedModel }) => !damagedModel);
  const attachmentsOn = (parts: readonly ShpPart[]): ShpAttachment[] =>
    parts.flatMap(({ origin, attachments }) =>
      attachments.map((attachment) => ({ ...attachment, position: offsetBy(origin, attachment.position) })),
    );
  const own = whole(model.parts);
  // A fighter's muzzles may be on the guns that it mounts. A large ship has only its turrets.
  const armed = model.hasComponents ? [] : whole(mountModels(model, findMounted, place).parts);
  const aimed = armed.filter(({ turretKind }) => turretKind === TurretKind.aimed);
  const fixed = armed.filter(
    (part) => !aimed.some((base) => base === part || (base.assembly > 0 && base.assembly === part.assembly)),
  );
  const isMuzzle = ({ kind }: ShpAttachment): boolean => kind === ShpAttachmentKind.muzzle;
  const hulls = own.filter(({ subsystem }) => subsystem === Subsystem.hull);
  return {
    model,
    box: boxOfParts(own),
    mass: own.reduce((sum, { volume, density }) => sum + volume * density, 0),
    hull: hulls.reduce(
      (strongest, part) => (part.armour > strongest.armour ? part : strongest),
      hulls.at(0) ?? model.parts[0],
    ),
    cockpit: own.find(({ subsystem }) => subsystem === Subsystem.cockpit),
    attachments: [
      ...attachmentsOn(fixed).filter(isMuzzle),
      ...attachmentsOn(own).filter(
        (each) => !isMuzzle(each) && (model.hasComponents || each.kind !== ShpAttachmentKind.gun),
      ),
    ],
    pointLists: own.flatMap(({ name, origin, pointLists }) =>
      pointLists.map((list) => ({
        ...list,
        partName: name,
        points: list.points.map((point) => offsetBy(origin, point)),
      })),
    ),
  };
}
