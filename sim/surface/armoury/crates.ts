import { copyTile, tilesOf } from '../../math/tiles/geometry.ts';
import { RectMapEnumerator } from '../../math/tiles/rect.ts';
import { findItem, usableItems } from '../../weapons/language/compiler.ts';
import type { WeaponProgram } from '../../weapons/language/program.ts';
import { clearanceOf, type SurfacePod } from '../pod.ts';
import { groundDistance } from '../types.ts';
import type { CrateSnapshot } from './snapshot.ts';
import type { Crate } from './sortie.ts';
import type { Armoury, ArmouryState } from './state.ts';

/** The pod need not land: it can snatch a crate from just above the treetops. */
const REACH_TILES = 1.75;
const REACH_CLEARANCE_TILES = 3;

export function describeCrate(crate: Crate, program: WeaponProgram): CrateSnapshot {
  const tile = copyTile(crate.at);
  if ('item' in crate)
    return { tile, kind: 'weapon', label: findItem(program, crate.item, "the sortie's crates").name };
  if ('fuel' in crate) return { tile, kind: 'fuel', label: 'Fuel' };
  return { tile, kind: 'reload', label: crate.reloads === 1 ? '1 reload' : `${crate.reloads} reloads` };
}

/** Puts out any item that is new to the rack, and takes away those that the scripts no longer have. */
export function restockCrates({ state, plan, machine }: Armoury): void {
  const ids = usableItems(machine.program).map(({ id }) => id);
  state.crates = state.crates.filter((crate) => !('item' in crate) || ids.includes(crate.item));
  if (!plan.rack) return;
  const places = tilesOf(new RectMapEnumerator().init(plan.rack));
  for (const item of ids.filter((id) => !state.racked.includes(id))) {
    state.crates.push({ at: copyTile(places[state.racked.length % places.length]), item });
    state.racked.push(item);
  }
}

/** Removes and returns one crate that the pod can reach. */
export function takeCrate({ crates }: ArmouryState, pod: SurfacePod): Crate | undefined {
  const { x, z } = pod.position;
  const index = crates.findIndex(({ at }) => groundDistance(x, z, at[0] + 0.5, at[1] + 0.5) <= REACH_TILES);
  return index < 0 || clearanceOf(pod) > REACH_CLEARANCE_TILES ? undefined : crates.splice(index, 1)[0];
}
