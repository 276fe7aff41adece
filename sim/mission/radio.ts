import type { MissionEvent } from './events.ts';
import type { MissionSnapshot, SpokenLine } from './snapshot.ts';

/** A line queued behind this many is dropped. */
const QUEUE_LENGTH = 5;
/** The silence between two lines. */
const GAP_TICKS = 30;
/** A line with no recording is shown for as long as it takes to read. */
const READING_TICKS = { base: 100, perLetter: 6 };
const UNKNOWN_LINE_TICKS = 250;

/**
 * Lines wait their turn and last as long as their recordings, heard or not. Nothing that flies
 * depends on the radio, so other voices give the same game.
 */
export class Radio {
  private readonly queue: SpokenLine[] = [];
  private speaking: MissionSnapshot['radio'] = null;
  private freeAt = 0;

  constructor(
    private readonly speechTicks: (line: string) => number | undefined,
    private readonly emit: (event: MissionEvent) => void,
  ) {}

  get busy(): boolean {
    return this.speaking !== null || this.queue.length > 0;
  }

  say(line: SpokenLine): void {
    if (this.queue.length >= QUEUE_LENGTH) return;
    this.queue.push(line);
    this.emit({ event: 'radio', line: line.line });
  }

  /** Improvement: the ejection's lines go ahead of whatever waits, because its cutaway will not wait for them. */
  sayNext(line: SpokenLine): void {
    this.queue.length = 0;
    this.say(line);
  }

  tick(now: number): void {
    if (this.speaking && now >= this.speaking.endTick) this.speaking = null;
    const next = now >= this.freeAt ? this.queue.shift() : undefined;
    if (!next) return;
    const ticks = this.speechTicks(next.line) ?? readingTicks(next.text);
    this.speaking = { ...next, startTick: now, endTick: now + ticks };
    this.freeAt = now + ticks + GAP_TICKS;
    this.emit({ event: 'speak', ...next, ticks });
  }

  snapshot(): MissionSnapshot['radio'] {
    return this.speaking && { ...this.speaking };
  }
}

function readingTicks(text: string | undefined): number {
  return text === undefined ? UNKNOWN_LINE_TICKS : READING_TICKS.base + READING_TICKS.perLetter * text.length;
}
