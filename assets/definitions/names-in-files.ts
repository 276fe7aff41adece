// Lets a sortie or a campaign name what the mods define. Their schemas know only the game's own names.

import type { z } from 'zod';
import { pilotChoice } from '../../sim/mission/schema/flights.ts';
import { Defined, rackType, shipType } from '../../sim/mission/schema/values.ts';
import { type Fault, type FieldPath, findAll } from '../../sim/mission/schema/walk.ts';
import { baseType, MissileType } from '../../sim/world/types.ts';
import type { Preparation } from '../formats/yaml.ts';
import { BUILT_IN } from './built-in.ts';
import type { Definitions } from './definitions.ts';
import type { DefinitionKind } from './fields.ts';
import { unknownName } from './resolve.ts';

const NAMING_FIELDS: [DefinitionKind, z.ZodType][] = [
  ['ship', shipType],
  ['missile', rackType],
  ['pilot', pilotChoice],
];

/** Puts each added thing's number in the place of its name. `fields` is the schema of the whole file. */
export function lookUpNames(fields: z.ZodType, definitions: Definitions | undefined): Preparation {
  return (written) =>
    NAMING_FIELDS.flatMap(([kind, field]) => {
      if (!definitions?.[kind].added.length) return [];
      const { typesByName } = definitions[kind];
      return findAll(fields, written, field).flatMap(({ value, path }): Fault[] => {
        if (typeof value !== 'string' || BUILT_IN[kind].has(value.toLowerCase())) return [];
        const type = typesByName.get(value.toLowerCase());
        // An unknown name is replaced too, so that the schema does not report it a second time.
        putAt(written, path, new Defined(type ?? 0));
        if (type === undefined) return [{ path, ...unknownName(kind, value, typesByName.keys()) }];
        const isTorpedo = kind === 'missile' && baseType(type) === MissileType.torpedo;
        return isTorpedo ? [{ path, message: 'a rack cannot carry a torpedo' }] : [];
      });
    });
}

/** The path of a list's only name is the list's own. */
function putAt(written: unknown, [step, ...rest]: FieldPath, value: Defined): void {
  const holder = written as Record<string | number, unknown>;
  if (rest.length > 0) putAt(holder[step], rest, value);
  else holder[step] = Array.isArray(holder[step]) ? [value] : value;
}
