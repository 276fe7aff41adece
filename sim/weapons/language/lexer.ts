import type { ScriptFile } from '../types.ts';
import { fail, type Place } from './diagnostics.ts';

const MAX_TOKEN_LENGTH = 200;

export type TokenKind =
  'word' | 'number' | 'string' | 'equals' | 'reference' | 'field' | 'constant' | 'macro' | 'parameter';

export interface Token {
  readonly kind: TokenKind;
  /** Without its sigil or quotes. */
  readonly text: string;
  /** A `#` stood before a field, reference or parameter: the name is meant, not its value. */
  readonly isKey: boolean;
  /** The `en` of `Push[en]`. */
  readonly language?: string;
  readonly place: Place;
}

// `\s` takes in the byte order mark and non-breaking spaces. Web pages also hide zero-width spaces
// in their code, and curl its quotes.
const GAP = /[\s\u200b]*/y;
const NAME = String.raw`[A-Za-z_]\w*`;
const ENDS = String.raw`(?![^\s\u200b;="“])`;

const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = (
  [
    ['word', String.raw`(?<text>${NAME})(?:\[(?<language>[A-Za-z-]+)\])?${ENDS}`],
    ['number', String.raw`(?<text>0x[\da-fA-F]+|-?\d+(?:\.\d+)?)${ENDS}`],
    ['string', '"(?<text>[^"]*)"'],
    ['string', '“(?<text>[^”]*)”'],
    ['equals', '(?<text>=)'],
    ['reference', String.raw`(?<key>#)?\$(?<text>${NAME}(?:\.${NAME})*)${ENDS}`],
    ['field', `(?<key>#)?!(?<text>${NAME}(?::${NAME})?)${ENDS}`],
    ['parameter', `(?<key>#)?%(?<text>${NAME})${ENDS}`],
    ['constant', `#(?<text>${NAME})${ENDS}`],
    ['macro', String.raw`\*(?<text>${NAME})${ENDS}`],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, 'y')]);

function matchAt(pattern: RegExp, line: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(line);
}

function readToken(line: string, index: number, place: Place): { token: Token; length: number } {
  for (const [kind, pattern] of PATTERNS) {
    const match = matchAt(pattern, line, index);
    if (!match?.groups) continue;
    const { text, key, language } = match.groups;
    if (text.length > MAX_TOKEN_LENGTH)
      fail(place, `this ${kind} is over ${MAX_TOKEN_LENGTH} characters long`);
    return { token: { kind, text, isKey: key !== undefined, language, place }, length: match[0].length };
  }
  if ('"“'.includes(line[index])) fail(place, 'this string has no closing quote on its line');
  const [stray] = line.slice(index, index + 40).split(/\s/);
  return fail(place, `cannot read ${JSON.stringify(stray)}`);
}

export function tokenize({ file, text }: ScriptFile): Token[] {
  const tokens: Token[] = [];
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/);
  lines.forEach((line, row) => {
    let index = 0;
    for (;;) {
      index += matchAt(GAP, line, index)?.[0].length ?? 0;
      if (index === line.length || line[index] === ';') return;
      const { token, length } = readToken(line, index, { file, line: row + 1, column: index + 1 });
      // A non-breaking space inside a pasted string is a space too.
      tokens.push(token.kind === 'string' ? { ...token, text: token.text.replace(/\s/g, ' ') } : token);
      index += length;
    }
  });
  return tokens;
}

const SIGILS: Partial<Record<TokenKind, string>> = {
  reference: '$',
  field: '!',
  constant: '#',
  macro: '*',
  parameter: '%',
};

/** A token as it was written, in quotes, for a message. */
export function spell(token: Token): string {
  return `"${token.isKey ? '#' : ''}${SIGILS[token.kind] ?? ''}${token.text}"`;
}
