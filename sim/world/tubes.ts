import type { Mat3 } from '../math/matrix.ts';
import { mat3, multiply } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { fromTriple, subtract, vec3 } from '../math/vector.ts';
import { AttachmentKind } from './model-types.ts';
import type { Part } from './parts.ts';
import { toModel } from './parts.ts';
import type { ShipData } from './types.ts';
import { baseType, ShipType } from './types.ts';

/** The torpedo that each ship type carries on its launch points. Other ships' launch points are for fighters. */
const TORPEDO_TYPES: Partial<Record<number, number>> = {
  [ShipType.hades]: ShipType.alliedTorpedo,
  [ShipType.kamov]: ShipType.coalitionTorpedo,
  [ShipType.badanov]: ShipType.coalitionTorpedo,
};

/** Where a torpedo waits, measured from its ship's centre of mass. */
export interface Tube {
  torpedoType: number;
  position: Vec3;
  orientation: Mat3;
}

export function readTubes({ type, model }: ShipData, parts: readonly Part[], centre: Vec3): Tube[] {
  const torpedoType = TORPEDO_TYPES[baseType(type)];
  if (torpedoType === undefined) return [];
  return parts.flatMap((part, index) =>
    model.parts[index].attachments
      .filter(({ kind }) => part.present && kind === AttachmentKind.launchPoint)
      .map(({ position, axes }) => ({
        torpedoType,
        position: subtract(vec3(), toModel(vec3(), part, fromTriple(position)), centre),
        orientation: multiply(mat3(), part.turn, Float64Array.from(axes)),
      })),
  );
}
