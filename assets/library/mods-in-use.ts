/** Names the mods that are on, and those of them that a flight needs. */
import type { DefinitionKind } from '../definitions/fields.ts';
import type { Definition, Resolved } from '../definitions/resolve.ts';
import { fittingsOf, shipTypesWith } from '../definitions/ship-types.ts';
import { MOUNTING_KINDS } from '../media/mounting.ts';
import { GLTF_FILE } from '../models/gltf-file.ts';
import { shpNameOf } from '../models/mod-paths.ts';
import { modelNameOf } from '../models/ship-models.ts';
import { MOUNTS } from '../tables/mounts.ts';
import { understudyModel } from '../tables/ships.ts';
import type { ChosenTypes } from './game-data.ts';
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
export function modsNeeded(library: Library, flight: FlightNeeds, chosen: ChosenTypes = {}): ModName[] {
  const mods = working(installedMods(library));
  if (mods.length === 0) return [];
  const isUsed = usedBy(flight, chosen, library);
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

/** What the mods define of these types, and of all that they are like. */
function lineagesOf<Kind extends DefinitionKind>(
  { byType, typesByName }: Resolved<Kind>,
  types: readonly unknown[],
): Definition<Kind>[] {
  const found = new Set([...byType.values()].filter(({ type }) => types.includes(type)));
  for (const { fields } of found) {
    const like = byType.get(typesByName.get(`${fields.like}`) ?? -1);
    if (like) found.add(like);
  }
  return [...found];
}

/** These models, those that stand in for any that is missing, and the guns, turrets and pods that they mount. */
function withAllTheyNeed(library: Library, names: readonly string[]): Set<string> {
  const found = new Set(names);
  for (const name of found) {
    const model = library.shipModels.named(name) ?? library.ownModel(name)?.item;
    const mounted = model?.parts
      .flatMap(({ attachments }) => attachments)
      .filter(({ kind }) => MOUNTING_KINDS.includes(kind))
      .map(({ kind, id }) => MOUNTS[kind][id]);
    for (const file of mounted ?? [understudyModel(name)]) if (file) found.add(file);
  }
  return found;
}

function usedBy(flight: FlightNeeds, chosen: ChosenTypes, library: Library): (item: ModItem) => boolean {
  const { shipTypes, radioLines } = flight;
  const { definitions } = library;
  const types = shipTypesWith(definitions);
  const ships = lineagesOf(definitions.ship, shipTypes);
  const flown = shipTypes.flatMap((type) => types.get(type) ?? []);
  const models = withAllTheyNeed(library, [
    ...flown.flatMap((ship) => [ship.model, modelNameOf(definitions, ship)]),
    ...ships.flatMap(({ fields: { model } }) => (model && !GLTF_FILE.test(model) ? shpNameOf(model) : [])),
  ]);
  const lines = radioLines.map((line) => line.toLowerCase());
  const fittings = shipTypes.flatMap((type) => fittingsOf(definitions, type) ?? []);
  const guns = fittings.flatMap(({ guns = [], turretGuns }) => [...guns, turretGuns]);
  const missiles = [chosen, ...fittings].flatMap(({ missiles = [] }) => missiles);
  const defined = {
    gun: lineagesOf(definitions.gun, guns),
    missile: lineagesOf(definitions.missile, missiles),
    pilot: lineagesOf(definitions.pilot, chosen.pilots ?? []),
  };
  return ({ kind, name, effect }) => {
    if (kind === 'ship') return ships.some(({ type }) => type === definitions.ship.typesByName.get(name));
    if (kind === 'model') return models.has(name);
    if (kind === 'radio line' || kind === 'sound') return lines.includes(name);
    if (kind === 'table') return name.endsWith('stats.bin') && shipTypes.length > 0;
    if (kind !== 'gun' && kind !== 'missile' && kind !== 'pilot') return false;
    return effect === 'changes' ? shipTypes.length > 0 : defined[kind].some((each) => each.name === name);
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
