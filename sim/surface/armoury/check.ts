import { compileScripts, findItem } from '../../weapons/language/compiler.ts';
import type { WeaponProgram } from '../../weapons/language/program.ts';
import type { ScriptFile } from '../../weapons/types.ts';
import type { SurfacePlan } from '../sortie.ts';

/**
 * Finds before the flight what would otherwise stop it on the way down to the surface.
 * @throws DataError if the scripts have a mistake, or lack an item that the sortie names.
 */
export function checkWeapons(plan: SurfacePlan | undefined, scripts: readonly ScriptFile[]): void {
  if (plan?.armoury) checkNamedItems(plan, compileScripts(scripts));
}

export function checkNamedItems({ armoury, search }: SurfacePlan, program: WeaponProgram): void {
  const named = [
    ...(armoury?.carried ?? []),
    ...(armoury?.crates ?? []).flatMap((crate) => ('item' in crate ? [crate.item] : [])),
    ...(search?.teams ?? []).flatMap(({ members }) => members.flatMap(({ weapon }) => weapon ?? [])),
  ];
  for (const id of named) findItem(program, id, 'the sortie');
}
