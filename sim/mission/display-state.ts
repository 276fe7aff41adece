import type { ObjectId } from '../world/ids.ts';
import type { Icon } from './snapshot.ts';

/** What every seat's display shows alike. */
export interface DisplayState {
  currentObjective: string | null;
  objectivesHeld: boolean;
  /** The number of one of the install's strings. */
  subtitle: number | null;
  primaryTarget: { id: ObjectId; component: number | null } | null;
  /** A player who is farther than `reach` from one of these is pointed back to it. */
  flyback: { ids: ObjectId[]; reach: number };
  scanned: ObjectId | null;
  readonly icons: Partial<Record<Icon, 'on' | 'flashing'>>;
  /** A thread that waits asks again on each tick, so the prompt goes when the thread does. */
  awaited: { control: string; askedAt: number } | null;
}

export function createDisplayState(): DisplayState {
  return {
    currentObjective: null,
    objectivesHeld: false,
    subtitle: null,
    primaryTarget: null,
    flyback: { ids: [], reach: 0 },
    scanned: null,
    icons: {},
    awaited: null,
  };
}
