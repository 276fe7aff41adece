import { CHAT_LINES, type ChatLine } from './types.ts';

/** The latest lines of a game's chat. */
export class Chat {
  lines: ChatLine[] = [];

  add(from: string | null, text: string): ChatLine {
    const line = { id: (this.lines.at(-1)?.id ?? 0) + 1, from, text };
    this.merge([line]);
    return line;
  }

  /** Lines that are here already are passed over, as when a guest comes back and is sent them all. */
  merge(lines: readonly ChatLine[]): void {
    const newest = this.lines.at(-1)?.id ?? 0;
    this.lines = [...this.lines, ...lines.filter(({ id }) => id > newest)].slice(-CHAT_LINES);
  }
}
