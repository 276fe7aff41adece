/** Names the mods that are on, and those of them that a flight needs. */
import { shipTypesWith } from '../definitions/ship-types.ts';
import type { Library } from './library.ts';
import { itemsOfMod, keyOfItem } from './mod-items.ts';
import { type DescribedMod, described, modKnownAs, whyUnusable } from './mod-manifest.ts';
import { type ModItem, type ModName, titleAndVersion } from './mod-types.ts';

/** What a flight asks the library for. */
export interface FlightNeeds {
  shipTypes: readonly number[];
  radioLines: readonly string[];
}

export function nameOfMod({ about: { name, title, version } }: DescribedMod): ModName {
  return { name, title, ...(version !== undefined && { version }) };
}

/** The mods that a player knows of, on or off, the winner first. A `mods` folder is one only if files lie in it. */
export function installedMods(library: Library): DescribedMod[] {
  return library.mods.filter((mod) => !mod.loose || itemsOfMod(mod, library).length > 0).map(described);
}

const working = (mods: DescribedMod[]): DescribedMod[] => mods.filter(({ on, fault }) => on && !fault);

/** The mods that are on, the winner first. */
export function modsInUse(library: Library): ModName[] {
  return working(installedMods(library)).map(nameOfMod);
}

/**
 * The mods without which a flight would go otherwise, or lack a ship or a line, and those that they need.
 * A new texture or piece of music changes neither, and a recording holds its own sortie and weapon scripts.
 */
export function modsNeeded(library: Library, flight: FlightNeeds): ModName[] {
  const mods = working(installedMods(library));
  if (mods.length === 0) return [];
  const isUsed = usedBy(flight, library);
  const taken = new Set<string>();
  const needed = new Set<DescribedMod>();
  for (const mod of mods) {
    for (const item of itemsOfMod(mod, library).filter(isUsed)) {
      // Patches add up, where of other things only the first counts.
      if (item.effect === 'changes' || !taken.has(keyOfItem(item))) needed.add(mod);
      if (item.effect !== 'changes') taken.add(keyOfItem(item));
    }
  }
  for (const { about } of needed) {
    for (const other of (about.needs ?? []).flatMap((name) => modKnownAs(name, mods) ?? []))
      needed.add(other);
  }
  return mods.filter((mod) => needed.has(mod)).map(nameOfMod);
}

function usedBy({ shipTypes, radioLines }: FlightNeeds, library: Library): (item: ModItem) => boolean {
  const { definitions } = library;
  const types = shipTypesWith(definitions);
  const models = shipTypes.map((type) => types.get(type)?.model);
  const lines = radioLines.map((line) => line.toLowerCase());
  const ships = shipTypes.flatMap((type) => definitions.ship.byType.get(type) ?? []);
  const shipNames = ships.flatMap(({ name, givenBy }) => [
    name,
    ...Object.values(givenBy).map((file) => file?.name),
  ]);
  const fittings = ships.flatMap(({ fields: { guns = [], missiles = [], turretGuns } }) => [
    ...guns,
    ...missiles,
    turretGuns,
  ]);
  return ({ kind, name, effect }) => {
    if (kind === 'ship') return shipNames.includes(name);
    if (kind === 'model') return models.includes(name);
    if (kind === 'radio line' || kind === 'sound') return lines.includes(name);
    if (kind === 'table') return name.endsWith('stats.bin') && shipTypes.length > 0;
    if (kind !== 'gun' && kind !== 'missile' && kind !== 'pilot') return false;
    return effect === 'changes' ? shipTypes.length > 0 : fittings.includes(name);
  };
}

/** How the mods here fall short of `needed`, such as `Kestrel 1.2, which is switched off`. */
export function modsLacking(library: Library, needed: readonly ModName[]): string[] {
  const mods = needed.length > 0 ? installedMods(library) : [];
  return needed.flatMap((wanted) => {
    const mod = modKnownAs(wanted.name, mods) ?? modKnownAs(wanted.title, mods);
    const version = mod?.about.version;
    const why = whyUnusable(mod) ?? (version !== wanted.version && `is ${version ?? 'of no version'} here`);
    return why ? `${titleAndVersion(wanted)}, which ${why}` : [];
  });
}
