/** A script's values are unsigned 32-bit numbers. Where the original has an address, we have a kind and an index. */
import type { Entity } from './types.ts';

const KINDS = ['ship', 'group', 'squad', 'curve', 'text', 'unused'] as const;
type Kind = (typeof KINDS)[number];

/** The top byte of the first kind, far above any number that a script counts with. */
const FIRST_KIND = 0x51;
const KIND_SHIFT = 24;
const INDEX_MASK = 0xff_ffff;

export const NULL_VALUE = 0xffff_ffff;
/** What an event holds where there is no ship. */
export const NO_SHIP = 0;

export function handle(kind: Kind, index: number): number {
  return ((FIRST_KIND + KINDS.indexOf(kind)) << KIND_SHIFT) | index;
}

export function handleOf({ kind, index }: Entity): number {
  return handle(kind, index);
}

/** Null unless the value is one of `count` things of that kind. */
export function indexIn(value: number, kind: Kind, count: number): number | null {
  const index = value & INDEX_MASK;
  return handle(kind, index) === value && index < count ? index : null;
}
