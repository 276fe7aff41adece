import { findAll } from '../../sim/mission/schema/walk.ts';
import { sortieFields } from '../../sim/mission/sortie.ts';
import { itemId } from '../../sim/surface/armoury/sortie.ts';
import { compileScripts } from '../../sim/weapons/language/compiler.ts';
import type { SortieCheck } from './types.ts';

export const unknownWeapon: SortieCheck = ({ sortie, weapons }) => {
  if (!sortie.surface?.armoury) return [];
  const known = [...compileScripts(weapons).items].filter(([, item]) => !item.isStatic).map(([id]) => id);
  return findAll(sortieFields, sortie, itemId)
    .filter(({ value }) => !known.includes(value))
    .map(({ value: word, path }) => ({
      path,
      message: `no weapon script has an item "${word}" that can be carried`,
      unknown: { word, known },
    }));
};
