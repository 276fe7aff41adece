// Typed readings of a block's `Name = value` lines.
import { fail } from './diagnostics.ts';
import { spell, type Token, type TokenKind } from './lexer.ts';
import type { Block } from './parser.ts';

const EXPECTED: Partial<Record<TokenKind, string>> = {
  word: 'a name',
  number: 'a number',
  string: 'text in quotes',
  reference: 'a $game reference',
};

export function optional(block: Block, name: string, kind: TokenKind): Token | undefined {
  const token = block.properties.get(name);
  if (token && token.kind !== kind) fail(token.place, `${name} takes ${EXPECTED[kind]}, not ${spell(token)}`);
  return token;
}

export function required(block: Block, name: string, kind: TokenKind): Token {
  return optional(block, name, kind) ?? fail(block.place, `this ${block.kind} has no ${name}`);
}

export function idOf(block: Block): string {
  return required(block, 'ID', 'word').text;
}

export function flag(block: Block, name: string): boolean {
  const token = block.properties.get(name);
  if (!token) return false;
  const word = token.text.toLowerCase();
  if (word !== 'true' && word !== 'false')
    fail(token.place, `${name} takes True or False, not ${spell(token)}`);
  return word === 'true';
}

export function decimal(block: Block, name: string, lowest: number, highest: number): number | undefined {
  const token = optional(block, name, 'number');
  if (!token) return undefined;
  const value = Number(token.text);
  if (value < lowest || value > highest) fail(token.place, `${name} must be from ${lowest} to ${highest}`);
  return value;
}

/** The machine's numbers are 32-bit and whole. */
export function wholeNumber(token: Token): number {
  const value = Number(token.text);
  if (value !== (value | 0)) fail(token.place, `${spell(token)} is not a whole number that fits 32 bits`);
  return value | 0;
}

export function whole(block: Block, name: string, lowest: number, highest: number): number | undefined {
  if (decimal(block, name, lowest, highest) === undefined) return undefined;
  return wholeNumber(required(block, name, 'number'));
}

/** Blocks by their IDs, none of which may come twice. */
export function byId(blocks: readonly Block[], kind: Block['kind']): Map<string, Block> {
  const found = new Map<string, Block>();
  for (const block of blocks) {
    if (block.kind !== kind) continue;
    const id = idOf(block);
    const first = found.get(id);
    if (first) fail(block.place, `${kind} "${id}" is already defined on line ${first.place.line}`);
    found.set(id, block);
  }
  return found;
}
