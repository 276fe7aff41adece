import type { Hasher } from '../../math/hash.ts';
import { findItem, usableItems } from '../../weapons/language/compiler.ts';
import type { Program } from '../../weapons/language/program.ts';
import { tilesOf } from '../enumerators/geometry.ts';
import { RectMapEnumerator } from '../enumerators/rect.ts';
import type { PodOnMap } from '../system.ts';
import { groundDistance } from '../types.ts';
import type { CrateSnapshot } from './snapshot.ts';
import type { ArmouryPlan, Crate } from './sortie.ts';

/** The pod need not land: it can snatch a crate from just above the treetops. */
const REACH_TILES = 1.75;
const REACH_CLEARANCE_TILES = 3;

export function describeCrate(crate: Crate, program: Program): CrateSnapshot {
  const tile = [crate.at[0], crate.at[1]] as const;
  if ('item' in crate)
    return { tile, kind: 'weapon', label: findItem(program, crate.item, "the sortie's crates").name };
  if ('fuel' in crate) return { tile, kind: 'fuel', label: 'Fuel' };
  return { tile, kind: 'reload', label: crate.reloads === 1 ? '1 reload' : `${crate.reloads} reloads` };
}

/** The crates that have not been opened. */
export class Crates {
  closed: Crate[];
  private readonly racked = new Set<string>();

  constructor(
    private readonly plan: ArmouryPlan,
    program: Program,
  ) {
    for (const crate of plan.crates) describeCrate(crate, program);
    this.closed = [...plan.crates];
    this.restock(program);
  }

  /** Puts out any item that is new to the rack, and takes away those that the scripts no longer have. */
  restock(program: Program): void {
    const ids = usableItems(program).map(({ id }) => id);
    this.closed = this.closed.filter((crate) => !('item' in crate) || ids.includes(crate.item));
    if (!this.plan.rack) return;
    const places = tilesOf(new RectMapEnumerator().init(this.plan.rack));
    for (const item of ids.filter((id) => !this.racked.has(id))) {
      this.closed.push({ at: places[this.racked.size % places.length], item });
      this.racked.add(item);
    }
  }

  /** Removes and returns one crate that the pod can reach. */
  open({ position, clearance, alive }: PodOnMap): Crate | undefined {
    if (!alive || clearance > REACH_CLEARANCE_TILES) return undefined;
    const index = this.closed.findIndex(
      ({ at }) => groundDistance(position.x, position.z, at[0] + 0.5, at[1] + 0.5) <= REACH_TILES,
    );
    return index < 0 ? undefined : this.closed.splice(index, 1)[0];
  }

  hashInto(hasher: Hasher): void {
    for (const { at } of this.closed) hasher.numbers(at);
  }
}
