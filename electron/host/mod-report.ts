import { dirname, sep } from 'node:path';
import { checkPackage } from '../../assets/checks/check-mod.ts';
import { DEFINITION_KINDS } from '../../assets/definitions/fields.ts';
import { shipTypesWith } from '../../assets/definitions/ship-types.ts';
import { describeProblem, isFault } from '../../assets/formats/problem.ts';
import { type Library, openLibrary } from '../../assets/library/library.ts';
import { itemsOfMod, keyOfItem } from '../../assets/library/mod-items.ts';
import type { DescribedMod } from '../../assets/library/mod-manifest.ts';
import type { ModItem, ModReport } from '../../assets/library/mod-types.ts';

/** What a mod holds, and all that `mayday check` finds in it. `mods` has it, and the winner first. */
export function reportOn(mod: DescribedMod, mods: readonly DescribedMod[], library: Library): ModReport {
  const winners = new Map<string, string>();
  for (const above of mods.slice(0, mods.indexOf(mod)).reverse()) {
    const held = above.on ? itemsOfMod(above, library) : [];
    for (const item of held) if (item.effect !== 'changes') winners.set(keyOfItem(item), above.about.title);
  }
  const checked = withModOn(library, mod);
  const items = itemsOfMod(mod, library).filter(({ kind, name }) => {
    const defined = DEFINITION_KINDS.find((each) => each === kind);
    // A ship whose file has a fault is not added, and the fault is listed instead.
    return !defined || checked.definitions[defined].typesByName.has(name);
  });
  const folder = dirname(mod.source) + sep;
  return {
    items: items.map((item) => ({
      ...item,
      beatenBy: item.effect === 'changes' ? undefined : winners.get(keyOfItem(item)),
    })),
    problems: checkPackage(mod, checked).map((problem) => ({
      fault: isFault(problem),
      text: describeProblem(problem).replaceAll(folder, ''),
    })),
    ships: mod.on ? shipsAmong(items, library) : [],
  };
}

/** A library of its own, so that the check's findings are not also raised as warnings. */
function withModOn({ options }: Library, { id }: DescribedMod): Library {
  const { order = [], off = [] } = options.modChoices ?? {};
  const modChoices = { order, off: off.filter((other) => other !== id) };
  return openLibrary({ ...options, modChoices, warn: () => {} });
}

function shipsAmong(items: readonly ModItem[], { definitions }: Library): number[] {
  const named = (wanted: ModItem['kind']): string[] =>
    items.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  const models = named('model');
  const defined = named('ship').flatMap((name) => definitions.ship.typesByName.get(name) ?? []);
  const remodelled = [...shipTypesWith(definitions).values()].filter(({ model }) => models.includes(model));
  return [...new Set([...defined, ...remodelled.map(({ type }) => type)])];
}
