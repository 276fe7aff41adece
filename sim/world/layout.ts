import type { Vec3 } from '../math/vector.ts';
import { distance, mix, vec3 } from '../math/vector.ts';
import type { ModelData, PartData } from './model-types.ts';
import type { ComponentKind } from './types.ts';
import { Subsystem } from './types.ts';

/** Every component of a kind, or the one of that number. */
export type ComponentChoice = ComponentKind | number;

export const NO_PART = -1;

const KINDS: Partial<Record<number, ComponentKind>> = {
  [Subsystem.hull]: 'hull',
  [Subsystem.shieldGenerator]: 'shield-generator',
  [Subsystem.turret]: 'turret',
  [Subsystem.laserTurret]: 'turret',
  [Subsystem.missileTurret]: 'turret',
  [Subsystem.ionCannon]: 'turret',
  [Subsystem.capitalGun]: 'turret',
  [Subsystem.engine]: 'engine',
  [Subsystem.serviceDoor]: 'door',
};

/** The sphere round a part, in the part's frame. */
export interface PartSphere {
  middle: Vec3;
  radius: number;
}

/** A part that can be named and aimed at. Its number is its place in the layout's `components`. */
export interface Component extends PartSphere {
  part: number;
  name: string;
  kind: ComponentKind;
}

/** How a large model's parts share armour and make up components. A small ship's is empty. */
export interface PartLayout {
  components: Component[];
  /** By part: the part whose armour a blow on it wears, or `NO_PART`. */
  armouredBy: number[];
  /** By part: the component that a blow on it counts against, or null. */
  componentHit: (number | null)[];
  /** The armoured parts of the hull, strongest first. The ship is lost with any of them. */
  hullParts: number[];
  /** The hidden parts that show the hull once it is broken. */
  wreckParts: number[];
}

export function layOut(model: ModelData): PartLayout {
  const parts = model.hasComponents ? model.parts : [];
  const where = (wanted: (part: PartData) => boolean): number[] =>
    parts.flatMap((part, index) => (wanted(part) ? [index] : []));
  const components = where((part) => part.component).map((part) => ({
    ...sphereOf(parts[part]),
    part,
    name: parts[part].name,
    kind: kindOfPart(parts[part]),
  }));
  const armouredBy = parts.map(
    (_, index) => assemblyOf(model, index).find((other) => holdsArmour(parts[other])) ?? NO_PART,
  );
  const componentHit = parts.map(({ hitGroup }, index) => {
    const fellows = hitGroup === 0 ? assemblyOf(model, index) : where((part) => part.hitGroup === hitGroup);
    const number = components.findIndex(({ part }) => fellows.includes(part));
    return number < 0 ? null : number;
  });
  const hull = where((part) => kindOfPart(part) === 'hull');
  return {
    components,
    armouredBy,
    componentHit,
    hullParts: hull
      .filter((index) => armouredBy[index] === index)
      .sort((a, b) => parts[b].armour - parts[a].armour),
    wreckParts: hull.filter((index) => parts[index].damagedModel),
  };
}

/** The numbers of the components that a choice names. */
export function componentsNamed({ components }: PartLayout, choice: ComponentChoice): number[] {
  return components.flatMap(({ kind }, number) => (kind === choice || number === choice ? [number] : []));
}

/** The parts that stand and fall with this one, itself and its damaged model included. */
export function assemblyOf({ parts }: ModelData, index: number): number[] {
  const { assembly } = parts[index];
  return assembly === 0
    ? [index]
    : parts.flatMap((part, other) => (part.assembly === assembly ? [other] : []));
}

/** A mounted model's hull is only its own, and not the ship's. */
export function kindOfPart({ subsystem, mounting }: PartData): ComponentKind {
  return subsystem === Subsystem.hull && mounting > 0 ? 'other' : (KINDS[subsystem] ?? 'other');
}

export function sphereOf({ vertices }: PartData): PartSphere {
  if (vertices.length === 0) return { middle: vec3(), radius: 0 };
  const least = vec3(vertices[0], vertices[1], vertices[2]);
  const most = vec3(vertices[0], vertices[1], vertices[2]);
  for (let at = 0; at < vertices.length; at++) {
    const axis = (['x', 'y', 'z'] as const)[at % 3];
    least[axis] = Math.min(least[axis], vertices[at]);
    most[axis] = Math.max(most[axis], vertices[at]);
  }
  return { middle: mix(vec3(), least, most, 0.5), radius: distance(least, most) / 2 };
}

function holdsArmour({ armour, damagedModel }: PartData): boolean {
  return armour > 0 && !damagedModel;
}
