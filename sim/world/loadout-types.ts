import { baseType, MissileType } from './types.ts';

/** The original has room for this many racks on a ship. */
export const MAX_RACKS = 20;

/** What a rack can carry: every missile, and the fuel pod. */
export const RACK_TYPES: readonly number[] = Object.values(MissileType).filter(
  (type) => type !== MissileType.torpedo,
);

/** Any other type hangs singly. */
export const POD_CAPACITY: Readonly<Record<number, number>> = {
  [MissileType.screamer]: 20,
  [MissileType.raptor]: 3,
  [MissileType.solomon]: 4,
  [MissileType.hawk]: 4,
};

export const FUEL_POD_SECONDS = 50;

/** A ship carries at most this many racks of these types. */
export const MOST_RACKS_OF: Readonly<Record<number, number>> = { [MissileType.jackHammer]: 3 };

/** By hardpoint, a missile type, or null for a bare one. */
export type RackTypes = readonly (number | null)[];

/** What a pilot chose to fly. Whatever is left out is the sortie's or the ship's own. */
export interface Loadout {
  ship?: number;
  racks?: RackTypes;
  /** The gun group that is selected at the start. */
  gunGroup?: number;
}

/** Whether one more rack of this type may join the others. */
export function hasRoomFor(others: RackTypes, type: number): boolean {
  const base = baseType(type);
  return (
    others.filter((other) => other !== null && baseType(other) === base).length <
    (MOST_RACKS_OF[base] ?? MAX_RACKS)
  );
}

/** What is on offer, each followed by those among `known` that mods have made like it. */
export function withAdded(offered: readonly number[], known: readonly number[] = []): number[] {
  return [...new Set(offered.flatMap((type) => [type, ...known.filter((each) => baseType(each) === type)]))];
}

/**
 * What a ship sets out with. A choice may have been made for another sortie or another install's model, so
 * one that cannot be had gives way to the hardpoint's own missile, or else to the first on offer.
 */
export function allowedRacks(
  standard: readonly number[],
  chosen: RackTypes | undefined,
  offered: readonly number[],
): RackTypes {
  const wanted = chosen?.length === standard.length ? chosen : standard;
  const racks: (number | null)[] = [];
  for (const [place, type] of wanted.entries()) {
    const choices = type === null ? [] : [type, standard[place], ...offered];
    racks.push(choices.find((each) => offered.includes(each) && hasRoomFor(racks, each)) ?? null);
  }
  return racks;
}
