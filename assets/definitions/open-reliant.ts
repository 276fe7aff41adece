// Reads the ship types, guns, missiles and pilots that an OpenReliant mod lists in its `mod.ini`.

import { DataError } from '../../sim/data-error.ts';
import type { Fault } from '../../sim/mission/schema/walk.ts';
import { readIni } from '../formats/ini.ts';
import { nearMiss } from '../formats/near-miss.ts';
import type { Problem } from '../formats/problem.ts';
import { fitSchema } from '../formats/schema-faults.ts';
import { Layer } from '../library/layer.ts';
import { attempt } from '../library/memo.ts';
import { manifestText } from '../library/mod-manifest.ts';
import { shpNameOf } from '../models/mod-paths.ts';
import { OPEN_RELIANT_SHIPS } from '../tables/open-reliant-ships.ts';
import { SHIP_TYPES } from '../tables/ships.ts';
import { BUILT_IN } from './built-in.ts';
import { type DefinitionKind, FIELDS } from './fields.ts';
import { type DefinitionFiles, joined, NAME_RULE, VALID_NAME } from './reading.ts';
import { titleOf } from './resolve.ts';

/** The section of one entry begins with this word, and the list's is the word with an s. */
const SECTIONS: Record<DefinitionKind, string> = {
  ship: 'ShipType',
  gun: 'Gun',
  missile: 'Missile',
  pilot: 'Pilot',
};

/** By key, the fields of our own files that say the same. */
type Translations = Record<string, (value: string, listed: Listed) => object>;
/** The names of a mod's own entries of one kind. */
type Listed = (kind: DefinitionKind) => string[];

const named: Translations = { name: (name) => ({ name }) };
const TRANSLATIONS: Record<DefinitionKind, Translations> = {
  ship: {
    ...named,
    base: (base) => ({ like: ourName('ship', base) }),
    model: (model) => ({ model }),
    guns: (name, listed) => {
      const gun = fittedName('gun', name, listed);
      return { guns: gun, turretGuns: gun };
    },
    missiles: (name, listed) => ({ missiles: fittedName('missile', name, listed) }),
    cockpit: (file) => {
      const owner = [...SHIP_TYPES.values()].find(({ cockpit }) => cockpit === shpNameOf(file));
      return owner ? { cockpit: owner.type } : {};
    },
  },
  gun: { ...named, base: (base) => ({ like: ourName('gun', base) }) },
  missile: { ...named, base: (base) => ({ like: ourName('missile', base) }) },
  pilot: { base: (base) => ({ like: ourName('pilot', base) }) },
};
/** OpenReliant lets a ship have no base. */
const IMPLIED: Record<DefinitionKind, object> = {
  ship: { like: 'predator' },
  gun: {},
  missile: {},
  pilot: {},
};

/** Theirs may be a number in hex, and have `_` where ours have `-`. */
function ourName(kind: DefinitionKind, theirs: string): string {
  const name = theirs.toLowerCase();
  if (/^(\d+|0x[\da-f]+)$/.test(name)) return `${Number(name)}`;
  const numbers = kind === 'ship' ? [`${OPEN_RELIANT_SHIPS.indexOf(name)}`] : [];
  const spellings = ['-', ''].map((joint) => name.replaceAll('_', joint));
  return [...numbers, ...spellings].find((ours) => BUILT_IN[kind].has(ours)) ?? name;
}

/** An entry's name is its own mod's affair there, so it may be one that means something else here. */
function entryName(kind: DefinitionKind, name: string): string {
  return BUILT_IN[kind].has(name) || /^\d/.test(name) ? `mod-${name}` : name;
}

/** A ship's gun or missile is a mod's entry if it has a mod's name before it, or if its own mod lists it. */
function fittedName(kind: DefinitionKind, theirs: string, listed: Listed): string {
  const [name, ...mod] = theirs.toLowerCase().split(':').reverse();
  return mod.length > 0 || listed(kind).includes(name) ? entryName(kind, name) : ourName(kind, name);
}

/** A manifest that cannot be read has none, and the check of manifests says why. */
export function openReliantEntries<Kind extends DefinitionKind>(
  mod: string,
  kind: Kind,
): DefinitionFiles<Kind> {
  const read = attempt(() => {
    const manifest = Layer.ofMod(mod).shelf('resources').get('mod.ini');
    return manifest && { file: manifest.place, sections: readIni(manifestText(manifest)) };
  });
  if (!read || read instanceof DataError) return joined([]);
  const word = SECTIONS[kind].toLowerCase();
  const listed: Listed = (each) => [...(read.sections.get(`${SECTIONS[each].toLowerCase()}s`)?.keys() ?? [])];
  return joined(
    listed(kind).map((name) => entry(kind, read.file, name, listed, read.sections.get(`${word} ${name}`))),
  );
}

function entry<Kind extends DefinitionKind>(
  kind: Kind,
  file: string,
  name: string,
  listed: Listed,
  keys: ReadonlyMap<string, string> = new Map(),
): DefinitionFiles<Kind> {
  const locate = ({ path, message, unknown }: Fault, severity: Problem['severity']): Problem => {
    const key = path[0] === 'like' ? 'base' : path[0];
    const field = `[${SECTIONS[kind]} ${name}]${key ? ` ${key}` : ''}`;
    return { severity, file, field, message, suggestion: unknown && nearMiss(unknown) };
  };
  const translated = [...keys]
    .filter(([, value]) => value !== '')
    .map(([key, value]) => ({
      key,
      fields: Object.hasOwn(TRANSLATIONS[kind], key) ? TRANSLATIONS[kind][key](value, listed) : {},
    }));
  const ours = entryName(kind, name);
  const shownAs = ours !== name && TRANSLATIONS[kind].name?.(titleOf(name), listed);
  const written = Object.assign({ ...IMPLIED[kind], ...shownAs }, ...translated.map(({ fields }) => fields));
  const { value: fields, faults } = fitSchema(FIELDS[kind], written);
  if (!VALID_NAME.test(ours)) faults.push({ path: [], message: `as a name, ${NAME_RULE}` });
  if (keys.size === 0) faults.push({ path: [], message: 'it is listed, and has no section of its own' });
  else if (!('like' in written)) faults.push({ path: ['like'], message: 'this key is required' });
  if (!fields || faults.length > 0)
    return { files: [], problems: faults.map((fault) => locate(fault, 'fault')) };

  const unread = translated.filter((each) => Object.keys(each.fields).length === 0).map(({ key }) => key);
  const message = `Mayday does not read its ${unread.join(', ')}`;
  const problems = unread.length > 0 ? [locate({ path: [], message }, 'warning')] : [];
  return { files: [{ file, name: ours, fields, locate }], problems };
}
