import type { Definitions } from './catalogue.ts';
import { fail, lookUp, type Place, unknownName } from './diagnostics.ts';
import { ARGUMENT_NAMES, READABLE_FIELDS, WRITABLE_FIELDS } from './fields.ts';
import { spell, type Token } from './lexer.ts';
import type { OperandToken, Statement } from './macros.ts';
import { OPCODES, type Opcode } from './opcodes.ts';
import type { Code, Constant, Key } from './program.ts';
import { wholeNumber } from './properties.ts';

/** The language that the game is shown in. `Push[xx]` for any other compiles to nothing. */
const LANGUAGE = 'en';

function field<T extends string>(token: Token, known: readonly T[], use: string): T {
  const name = known.find((each) => each === token.text);
  if (name) return name;
  const exists = [...READABLE_FIELDS, ...ARGUMENT_NAMES].some((each) => each === token.text);
  return fail(
    token.place,
    exists ? `!${token.text} cannot be ${use}` : unknownName('field', token.text, known),
  );
}

function key(token: Token, catalogue: Definitions): Key {
  if (token.kind === 'field') {
    return { is: 'key', name: field(token, ARGUMENT_NAMES, 'an argument'), isAttribute: false };
  }
  return { is: 'key', name: attributeId(token, catalogue), isAttribute: true };
}

function attributeId(token: Token, catalogue: Definitions): string {
  const definition = token.kind === 'reference' ? catalogue.resolve(token) : undefined;
  if (definition?.is === 'attribute') return definition.id;
  return fail(token.place, `expected a field or an attribute, found ${spell({ ...token, isKey: false })}`);
}

function push(token: Token, catalogue: Definitions): [Opcode, Constant] {
  if (token.isKey) return ['PushConstant', key(token, catalogue)];
  switch (token.kind) {
    case 'number':
      return ['PushConstant', wholeNumber(token)];
    case 'string':
      return ['PushConstant', token.text];
    case 'constant':
      return ['PushConstant', lookUp(catalogue.constants, token.text, 'constant', token.place)];
    case 'field':
      return ['PushField', field(token, READABLE_FIELDS, 'read')];
    case 'reference': {
      const definition = catalogue.resolve(token);
      return definition.is === 'attribute' ? ['PushAttribute', definition.id] : ['PushConstant', definition];
    }
    default:
      return fail(token.place, `expected a value, found ${spell(token)}`);
  }
}

function store(token: Token, catalogue: Definitions): [Opcode, Constant] {
  if (token.kind === 'field') return ['StoreField', field(token, WRITABLE_FIELDS, 'written')];
  return ['StoreAttribute', attributeId(token, catalogue)];
}

/** Turns a handler's statements into bytecode. */
export function assemble(statements: readonly Statement[], catalogue: Definitions): Code {
  const words: number[] = [];
  const constants: Constant[] = [];
  const places: Place[] = [];
  const labels = new Map<number, Map<string, number>>();
  const jumps: { word: number; label: OperandToken }[] = [];

  const labelsBeside = (label: OperandToken): Map<string, number> => {
    if (label.kind !== 'word') fail(label.place, `expected a label, found ${spell(label)}`);
    const scope = labels.get(label.expansion) ?? new Map<string, number>();
    labels.set(label.expansion, scope);
    return scope;
  };

  for (const { instruction, operand, site } of statements) {
    const name = instruction.text;
    const emit = (opcode: Opcode, constant?: Constant): void => {
      words.push(OPCODES.indexOf(opcode), constant === undefined ? 0 : constants.push(constant) - 1);
      places.push(site);
    };
    if (instruction.language && (name !== 'Push' || operand?.kind !== 'string')) {
      fail(instruction.place, `[${instruction.language}] goes only with a Push of text`);
    }
    if (!operand) {
      // The expander lets through only the names of bare instructions, and each is an opcode.
      emit(name as Opcode);
    } else if (name === 'Push') {
      if ((instruction.language ?? LANGUAGE) === LANGUAGE) emit(...push(operand, catalogue));
    } else if (name === 'Store') {
      emit(...store(operand, catalogue));
    } else if (name === 'Label') {
      const scope = labelsBeside(operand);
      if (scope.has(operand.text)) fail(operand.place, `the label "${operand.text}" is defined twice`);
      scope.set(operand.text, places.length);
    } else {
      emit(name === 'Jump' ? 'Jump' : 'Goto');
      jumps.push({ word: words.length - 1, label: operand });
    }
  }
  for (const { word, label } of jumps)
    words[word] = lookUp(labelsBeside(label), label.text, 'label', label.place);
  return { words: Int32Array.from(words), constants, places };
}
