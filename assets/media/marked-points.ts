/** Where a model fires from, burns, carries missiles and ejects, for a modder to see in the hangar. */
import { type PartData, type ReadonlyTriple, TurretKind } from '../../sim/world/model-types.ts';
import { Subsystem } from '../../sim/world/types.ts';
import { ShpAttachmentKind, type ShpModel } from '../formats/shp-types.ts';
import { restPlaces } from './mesh-clips.ts';
import type { MarkedPoint } from './mesh-types.ts';
import { carried, type FindMounted, modelData, mountModels } from './mounting.ts';

const ATTACHMENTS = new Map<number, MarkedPoint['kind']>([
  [ShpAttachmentKind.muzzle, 'muzzle'],
  [ShpAttachmentKind.engineGlow, 'engine'],
  [ShpAttachmentKind.missile, 'rack'],
]);

export function isInTurret({ turretKind, turretSlot }: Pick<PartData, 'turretKind' | 'turretSlot'>): boolean {
  return turretKind !== TurretKind.fixed || turretSlot > 0;
}

export function markedPoints(model: ShpModel, findMounted: FindMounted, file: string): MarkedPoint[] {
  const mounted = mountModels(model, findMounted, file);
  const data = modelData(mounted);
  const places = restPlaces(data);
  return data.parts.flatMap((part, index) => {
    if (part.damagedModel) return [];
    const { origin, axes } = places[index];
    const inTurret = isInTurret(part);
    const points: MarkedPoint[] = [];
    const mark = (kind: MarkedPoint['kind'], at: ReadonlyTriple, name: string = kind): void =>
      void points.push({ kind, name, position: carried(origin, axes, at) });

    // A turret's own muzzles would only crowd its mark.
    for (const { kind, position } of inTurret ? [] : mounted.parts[index].attachments) {
      const marked = ATTACHMENTS.get(kind);
      if (marked) mark(marked, position);
    }
    const middle = middleOf(part.vertices);
    if (part.subsystem === Subsystem.cockpit) mark('cockpit', middle);
    else if (inTurret && part.turretSlot <= 0) mark('turret', middle);
    else if (part.tracks.some(({ name }) => name.toLowerCase() === 'opendoor')) mark('door', middle);
    else if (part.component) mark('component', middle, part.name);
    return points;
  });
}

/** Of the box round them. */
function middleOf(vertices: Float32Array): ReadonlyTriple {
  const [x, y, z] = [0, 1, 2].map((axis) => {
    let [least, most] = [vertices[axis] ?? 0, vertices[axis] ?? 0];
    for (let at = axis; at < vertices.length; at += 3) {
      least = Math.min(least, vertices[at]);
      most = Math.max(most, vertices[at]);
    }
    return (least + most) / 2;
  });
  return [x, y, z];
}
