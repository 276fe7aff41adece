import { MAX_OBJECTS } from './types.ts';

/**
 * How one record names an object: its slot and its generation, in one number. A slot's next occupant
 * has another generation, so an id never comes to mean another object.
 */
export type ObjectId = number;

export function objectId(slot: number, generation: number): ObjectId {
  return generation * MAX_OBJECTS + slot;
}

export function slotOf(id: ObjectId): number {
  return id & (MAX_OBJECTS - 1);
}

export function generationOf(id: ObjectId): number {
  return Math.floor(id / MAX_OBJECTS);
}
