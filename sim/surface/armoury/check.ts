import type { ScriptFile } from '../../types.ts';
import { compileScripts, findItem } from '../../weapons/language/compiler.ts';
import type { SurfacePlan } from '../sortie.ts';

/**
 * Finds before the flight what would otherwise stop it on the way down to the surface.
 * @throws DataError if the scripts have a mistake, or lack an item that the sortie names.
 */
export function checkWeapons(plan: SurfacePlan | undefined, scripts: readonly ScriptFile[]): void {
  if (!plan?.armoury) return;
  const program = compileScripts(scripts);
  const named = [
    ...plan.armoury.carried,
    ...plan.armoury.crates.flatMap((crate) => ('item' in crate ? [crate.item] : [])),
    ...(plan.search?.teams ?? []).flatMap(({ members }) => members.flatMap(({ weapon }) => weapon ?? [])),
  ];
  for (const id of named) findItem(program, id, 'the sortie');
}
