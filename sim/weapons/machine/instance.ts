import type { ObjectType, WeaponProgram } from '../language/program.ts';
import type { Instance } from './state.ts';
import { WeaponFault } from './values.ts';

export function createInstance(type: ObjectType): Instance {
  return {
    is: 'object',
    type: type.id,
    isEffect: type.is === 'effect type',
    attributes: Array.from(type.attributes.values(), ({ value }) => value),
    position: [0, 0],
    targetPosition: [0, 0],
    fault: null,
  };
}

export function typeOf(program: WeaponProgram, { type, isEffect }: Instance): ObjectType {
  const found = (isEffect ? program.effects : program.items).get(type);
  if (!found) throw new Error(`the state holds a "${type}", which these scripts do not define`);
  return found;
}

export function attributeOf(program: WeaponProgram, instance: Instance, id: string): number | undefined {
  const attribute = typeOf(program, instance).attributes.get(id);
  return attribute && instance.attributes[attribute.index];
}

/** An attribute keeps only as many low bits as its BitCount. */
export function setAttribute(program: WeaponProgram, instance: Instance, id: string, value: number): void {
  const attribute = typeOf(program, instance).attributes.get(id);
  if (!attribute) throw new WeaponFault(`${instance.type} has no attribute "${id}"`);
  instance.attributes[attribute.index] = value & ((1 << attribute.bitCount) - 1);
}
