// Lines wait their turn and last as long as their recordings, heard or not. Other voices give the
// same fight, unless its script waits for a line.

import type { GameData } from '../world/types.ts';
import type { LoggedLine, MissionSnapshot, SpokenLine } from './snapshot.ts';

/** A line queued behind this many is dropped. */
const QUEUE_LENGTH = 5;
/** The silence between two lines. */
const GAP_TICKS = 30;
/** A line with no recording is shown for as long as it takes to read. */
const READING_TICKS = { base: 100, perLetter: 6 };
/** The log keeps this many lines. */
const LOG_LENGTH = 40;
const UNKNOWN_LINE_TICKS = 250;
/** The original's window takes this long to open, and its cutscenes are timed with that. */
const WINDOW_OPENING_TICKS = 92;

export interface RadioState {
  readonly queue: SpokenLine[];
  /** A script's line, which comes before the queue's. */
  urgent: SpokenLine | null;
  speaking: MissionSnapshot['radio'];
  freeAt: number;
  /** What has been said, oldest first. */
  readonly log: LoggedLine[];
}

export function createRadioState(): RadioState {
  return { queue: [], urgent: null, speaking: null, freeAt: 0, log: [] };
}

export function isRadioBusy(radio: RadioState): boolean {
  return lineUnderWay(radio) !== null || radio.queue.length > 0;
}

export function lineUnderWay({ urgent, speaking }: RadioState): SpokenLine | null {
  return urgent ?? speaking;
}

/** Says a line before those that wait, and cuts off the one under way. */
export function cutIn(radio: RadioState, line: SpokenLine, now: number): void {
  const isWindowOpen = radio.speaking !== null && !radio.speaking.faceless;
  radio.freeAt = line.faceless || isWindowOpen ? now : now + WINDOW_OPENING_TICKS;
  radio.urgent = line;
}

export function isRadioFull({ queue }: RadioState): boolean {
  return queue.length >= QUEUE_LENGTH;
}

/** Returns false if the queue is full. */
export function queueLine(radio: RadioState, line: SpokenLine): boolean {
  if (isRadioFull(radio)) return false;
  radio.queue.push(line);
  return true;
}

/** Returns the line whose turn comes on this tick, if any does. */
export function advanceRadio(
  radio: RadioState,
  now: number,
  data: GameData,
): (SpokenLine & { ticks: number }) | null {
  if (radio.speaking && now >= radio.speaking.endTick) radio.speaking = null;
  const next = now >= radio.freeAt ? (radio.urgent ?? radio.queue.shift()) : undefined;
  if (!next) return null;
  radio.urgent = null;
  const ticks = data.speechTicks(next.line) ?? readingTicks(next.text);
  radio.speaking = { ...next, startTick: now, endTick: now + ticks };
  radio.log.push({ ...next, startTick: now });
  if (radio.log.length > LOG_LENGTH) radio.log.shift();
  radio.freeAt = now + ticks + GAP_TICKS;
  return { ...next, ticks };
}

function readingTicks(text: string | undefined): number {
  return text === undefined ? UNKNOWN_LINE_TICKS : READING_TICKS.base + READING_TICKS.perLetter * text.length;
}
