import { fail, lookUp, type Place, unknownName } from './diagnostics.ts';
import { spell, type Token } from './lexer.ts';
import { BARE_INSTRUCTIONS } from './opcodes.ts';
import type { Block } from './parser.ts';

const MAX_MACRO_DEPTH = 16;
/** For all the scripts together, so that macros that multiply each other are refused quickly. */
const MAX_STATEMENTS = 200_000;

const WITH_OPERAND = ['Push', 'Store', 'Label', 'Jump', 'Goto'];
const OPERAND_COUNTS = new Map<string, number>([
  ...WITH_OPERAND.map((name) => [name, 1] as const),
  ...Object.keys(BARE_INSTRUCTIONS).map((name) => [name, 0] as const),
]);

/** A token, and the expansion it was written in: each expansion has labels of its own. */
export interface OperandToken extends Token {
  readonly expansion: number;
}

export interface Statement {
  readonly instruction: Token;
  readonly operand?: OperandToken;
  /** The line of the handler that this came from. */
  readonly site: Place;
}

interface Expansion {
  readonly depth: number;
  readonly site?: Place;
  readonly bindings: ReadonlyMap<string, OperandToken>;
}

/** Splits code into statements, and puts each macro's statements in place of its call. */
export class MacroExpander {
  private statementCount = 0;
  private expansionCount = 0;

  constructor(private readonly macros: ReadonlyMap<string, Block>) {}

  expand(code: readonly Token[]): Statement[] {
    const statements: Statement[] = [];
    this.expandInto(statements, code, { depth: 0, bindings: new Map() });
    return statements;
  }

  private expandInto(statements: Statement[], code: readonly Token[], within: Expansion): void {
    const expansion = this.expansionCount++;
    for (let index = 0; index < code.length; ) {
      const head = code[index++];
      const site = within.site ?? head.place;
      if (++this.statementCount > MAX_STATEMENTS)
        fail(site, `the scripts grow past ${MAX_STATEMENTS} statements`);
      const macro = head.kind === 'macro' ? lookUp(this.macros, head.text, 'macro', head.place) : undefined;
      const count = macro ? macro.parameters.length : operandCount(head);
      const written = code.slice(index, index + count);
      index += count;
      checkOperands(head, written, count);
      const operands = written.map((token) => bind(token, expansion, within.bindings));
      if (!macro) {
        statements.push({ instruction: head, operand: operands[0], site });
        continue;
      }
      if (within.depth >= MAX_MACRO_DEPTH) {
        fail(site, `macros nest over ${MAX_MACRO_DEPTH} deep; does *${head.text} call itself?`);
      }
      const bindings = new Map(macro.parameters.map(({ text }, at) => [text, operands[at]]));
      this.expandInto(statements, macro.code ?? [], { depth: within.depth + 1, site, bindings });
    }
  }
}

function operandCount(head: Token): number {
  if (head.kind !== 'word') fail(head.place, `expected an instruction or a macro, found ${spell(head)}`);
  return (
    OPERAND_COUNTS.get(head.text) ??
    fail(head.place, unknownName('instruction', head.text, [...OPERAND_COUNTS.keys(), 'End']))
  );
}

function checkOperands(head: Token, written: readonly Token[], count: number): void {
  const given = written.filter((token) => token.kind !== 'macro' && token.place.line === head.place.line);
  if (given.length === count) return;
  fail(head.place, `${spell(head)} takes ${count} operand${count === 1 ? '' : 's'} on its line`);
}

function bind(token: Token, expansion: number, bindings: Expansion['bindings']): OperandToken {
  if (token.kind !== 'parameter') return { ...token, expansion };
  const bound = lookUp(bindings, token.text, 'parameter', token.place);
  return token.isKey ? { ...bound, isKey: true } : bound;
}
