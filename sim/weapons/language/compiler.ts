import { DataError } from '../../data-error.ts';
import type { ScriptFile } from '../types.ts';
import { checkArgumentCounts } from './argument-counts.ts';
import { assemble } from './assembler.ts';
import { Definitions } from './catalogue.ts';
import { fail, formatPlace, lookalike, unknownName } from './diagnostics.ts';
import { spell } from './lexer.ts';
import { MacroExpander } from './macros.ts';
import { type Block, parse } from './parser.ts';
import type { Handler, ObjectType, WeaponProgram } from './program.ts';
import { byId, flag, required } from './properties.ts';

function compileHandler(block: Block, catalogue: Definitions, expander: MacroExpander): Handler {
  const reference = required(block, 'EventID', 'reference');
  const event = catalogue.resolve(reference);
  if (event.is !== 'event') fail(reference.place, `${spell(reference)} is not an event`);
  const code = block.code ?? fail(block.place, 'this Handler has no Begin … End of code');
  return {
    event,
    matchTarget: flag(block, 'MatchTarget'),
    matchObject: flag(block, 'MatchObject'),
    code: assemble(expander.expand(code), catalogue),
  };
}

/** A misspelt inherited attribute is a new one to the language, and would leave the real one unset. */
function checkAttributeNames(block: Block, base: ObjectType): string[] {
  const declared = byId(block.children, 'Attribute');
  const unset = [...base.attributes.keys()].filter((id) => !declared.has(id));
  return [...declared].flatMap(([id, { place }]) => {
    const meant = base.attributes.has(id) ? undefined : lookalike(id, unset);
    return meant ? [`${formatPlace(place)}: "${id}" is a new attribute; did you mean "${meant}"?`] : [];
  });
}

/**
 * Compiles scripts as one program, in which any file may refer to any other.
 * @throws DataError with the file, line and column of the first mistake.
 */
export function compileScripts(scripts: readonly ScriptFile[]): WeaponProgram {
  const catalogue = new Definitions(scripts.map(parse));
  const expander = new MacroExpander(catalogue.macros);
  const warnings: string[] = [];
  for (const [block, { type, base }] of catalogue.types) {
    if (base) for (const warning of checkAttributeNames(block, base)) warnings.push(warning);
    for (const handler of base?.handlers ?? []) type.handlers.push(handler);
    for (const child of block.children) {
      if (child.kind !== 'Handler') continue;
      const handler = compileHandler(child, catalogue, expander);
      type.handlers.push(handler);
      for (const warning of checkArgumentCounts(handler.code)) warnings.push(warning);
    }
  }
  return {
    items: catalogue.items,
    effects: catalogue.effects,
    files: scripts.map(({ file }) => file),
    warnings,
  };
}

/** The items that can be carried: all but the Static ones. */
export function usableItems({ items }: WeaponProgram): ObjectType[] {
  return [...items.values()].filter(({ isStatic }) => !isStatic);
}

/** @param place What named the item, for the error if there is none. */
export function findItem(program: WeaponProgram, id: string, place: string): ObjectType {
  const item = program.items.get(id);
  if (item?.isStatic) throw new DataError(place, `"${id}" is Static, so it can only be a Base`);
  if (item) return item;
  throw new DataError(
    place,
    unknownName(
      'item',
      id,
      usableItems(program).map((each) => each.id),
    ),
  );
}
