import { contains, tileIndex } from '../../math/tiles/geometry.ts';
import type { Area } from '../types.ts';
import type { House, Shroud } from './state.ts';

export function createShroud(area: Area): Shroud {
  return { area: { ...area }, explored: new Uint8Array(area.width * area.height) };
}

/** A cell outside the playable area is never shrouded. */
export function isShrouded({ area, explored }: Shroud, x: number, y: number): boolean {
  return contains(area, x, y) && explored[tileIndex(area, x, y)] === 0;
}

export function liftShroud({ area, explored }: Shroud, x: number, y: number): void {
  if (contains(area, x, y)) explored[tileIndex(area, x, y)] = 1;
}

export function noteContact({ contacts }: House, id: number, clock: number): void {
  const known = contacts.find((contact) => contact.id === id);
  if (known) known.seenAt = clock;
  else contacts.push({ id, seenAt: clock });
}
