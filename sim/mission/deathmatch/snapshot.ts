/** What a score is for: a ship, a pilot who died in it, or a pod. Each is half a kill. */
export type Loss = 'ship' | 'pilot' | 'pod';

export interface Standing {
  readonly seat: number;
  /** 0 or 1, or the seat's number where each flies alone. */
  readonly team: number;
  /** The computer flies it. */
  readonly vacant: boolean;
  /** In kills. */
  score: number;
  shipsLost: number;
  /** How many of its pods were fetched. */
  escapes: number;
}

export interface Standings {
  /** The leading team first, and within a team the best pilot. */
  readonly pilots: readonly Standing[];
  /** By team. Left out where each flies alone. */
  readonly teamScores?: readonly number[];
}

export interface DeathmatchSnapshot extends Standings {
  readonly killLimit: number;
  readonly secondsLeft: number;
  /** The time is up with the lead shared, so whoever takes it wins. */
  readonly overtime: boolean;
  /** Until this pilot's pod is fetched. */
  readonly fetchedIn?: number;
  /** Until this pilot's ship is forfeit, for being outside the arena. */
  readonly forfeitIn?: number;
}
