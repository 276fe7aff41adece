import type { ReportedEvent } from './mission/events.ts';

/**
 * What the simulation reports: one line of the trace, and the renderer's cue for a sound or a flash.
 * Each has its name in `event`, and holds only what JSON can.
 */
export type GameEvent = { tick: number } & ReportedEvent;
