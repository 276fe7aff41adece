import type { ScriptFile } from '../types.ts';
import { fail, type Place, unknownName } from './diagnostics.ts';
import { spell, type Token, tokenize } from './lexer.ts';

export type BlockKind =
  | 'Item'
  | 'Effect'
  | 'Attribute'
  | 'Event'
  | 'Handler'
  | 'Macro'
  | 'Constant'
  | 'Anim'
  | 'AnimSet'
  | 'SoundSet'
  | 'Sound';

/** One `Begin Kind … End`. */
export interface Block {
  readonly kind: BlockKind;
  readonly place: Place;
  readonly properties: Map<string, Token>;
  readonly children: Block[];
  /** A macro's. */
  readonly parameters: Token[];
  /** What a handler or a macro holds between its own bare `Begin` and `End`. */
  code?: Token[];
}

interface Rule {
  readonly properties: readonly string[];
  readonly children?: readonly BlockKind[];
  readonly hasCode?: boolean;
}

const MEMBERS: readonly BlockKind[] = ['Attribute', 'Event', 'Handler'];
const ANIMATION: Rule = {
  properties: ['ID', 'Shape', 'Colour', 'EndColour', 'Size', 'Count', 'Spread', 'Rise', 'Ticks', 'Speed'],
};

const TOP_LEVEL: readonly BlockKind[] = [
  'Item',
  'Effect',
  'Event',
  'Macro',
  'Constant',
  'Anim',
  'AnimSet',
  'SoundSet',
];

const GRAMMAR: Readonly<Record<BlockKind, Rule>> = {
  Item: { properties: ['ID', 'Base', 'Static', 'Name', 'Cost'], children: MEMBERS },
  Effect: { properties: ['ID', 'Base', 'Static'], children: MEMBERS },
  Attribute: { properties: ['ID', 'BitCount', 'Value'] },
  Event: { properties: ['ID'] },
  Handler: { properties: ['EventID', 'MatchTarget', 'MatchObject'], hasCode: true },
  Macro: { properties: ['ID', 'Parameters'], hasCode: true },
  Constant: { properties: ['ID', 'Value'] },
  Anim: ANIMATION,
  AnimSet: ANIMATION,
  SoundSet: { properties: ['ID'], children: ['Sound'] },
  Sound: { properties: ['ID', 'Sample', 'Pitch'] },
};

const isWord = (token: Token | undefined, text: string): boolean =>
  token?.kind === 'word' && token.text === text;

class Parser {
  private index = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  file(): Block[] {
    const blocks: Block[] = [];
    while (this.index < this.tokens.length) {
      const token = this.tokens[this.index++];
      if (isWord(token, 'End')) fail(token.place, 'this End has no Begin');
      if (!isWord(token, 'Begin')) fail(token.place, `expected Begin, found ${spell(token)}`);
      blocks.push(this.block(token, TOP_LEVEL));
    }
    return blocks;
  }

  private block(begin: Token, allowed: readonly BlockKind[], parent?: Block): Block {
    const kind = this.blockKind(begin, allowed, parent);
    const block: Block = { kind, place: begin.place, properties: new Map(), children: [], parameters: [] };
    const rule = GRAMMAR[kind];
    for (;;) {
      const token = this.tokens[this.index++] ?? fail(begin.place, `this ${kind} has no End`);
      if (isWord(token, 'End')) return block;
      if (!isWord(token, 'Begin')) this.property(block, token);
      else if (rule.hasCode && !block.code) block.code = this.code(token);
      else if (rule.children) block.children.push(this.block(token, rule.children, block));
      else fail(token.place, `the ${kind} on line ${begin.place.line} needs its End before this Begin`);
    }
  }

  private blockKind(begin: Token, allowed: readonly BlockKind[], parent?: Block): BlockKind {
    const name = this.nextOnLine(begin) ?? fail(begin.place, `Begin needs one of ${allowed.join(', ')}`);
    const kind = allowed.find((each) => isWord(name, each));
    if (kind) return kind;
    if (!Object.hasOwn(GRAMMAR, name.text)) fail(name.place, unknownName('block', name.text, allowed));
    if (parent) {
      const where = `the ${parent.kind} on line ${parent.place.line}`;
      fail(name.place, `${name.text} cannot stand inside ${where}; is an End missing?`);
    }
    const home = name.text === 'Sound' ? 'a SoundSet' : 'an Item or an Effect';
    return fail(name.place, `${name.text} belongs inside ${home}; is there an End too many?`);
  }

  private property(block: Block, name: Token): void {
    const { properties } = GRAMMAR[block.kind];
    if (name.kind !== 'word') fail(name.place, `expected a property, Begin or End, found ${spell(name)}`);
    if (!properties.includes(name.text)) {
      fail(name.place, unknownName(`${block.kind} property`, name.text, [...properties, 'Begin', 'End']));
    }
    if (block.properties.has(name.text)) fail(name.place, `${name.text} is given twice`);
    if (this.nextOnLine(name)?.kind !== 'equals') fail(name.place, `expected "=" after ${name.text}`);
    const value = this.nextOnLine(name) ?? fail(name.place, `${name.text} has no value`);
    block.properties.set(name.text, value);
    if (name.text !== 'Parameters') return;
    if (value.kind !== 'parameter')
      fail(value.place, `expected a parameter such as %count, found ${spell(value)}`);
    block.parameters.push(value);
    while (this.tokens[this.index]?.kind === 'parameter') block.parameters.push(this.tokens[this.index++]);
  }

  private code(begin: Token): Token[] {
    const code: Token[] = [];
    for (;;) {
      const token: Token | undefined = this.tokens[this.index++];
      if (!token || isWord(token, 'Begin')) fail(begin.place, 'this Begin has no End');
      if (isWord(token, 'End')) return code;
      code.push(token);
    }
  }

  private nextOnLine(after: Token): Token | undefined {
    return this.tokens[this.index]?.place.line === after.place.line ? this.tokens[this.index++] : undefined;
  }
}

export function parse(script: ScriptFile): Block[] {
  return new Parser(tokenize(script)).file();
}
