import type { Input } from './actions.ts';
import type { GameEvent } from './events.ts';
import type { GameState } from './game-state.ts';
import type { Standings } from './mission/deathmatch/snapshot.ts';
import type { Variables } from './mission/schema/variables.ts';
import type { MissionSnapshot, ObjectiveState } from './mission/snapshot.ts';
import type { Ending, ObjectiveKind, Verdict } from './mission/types.ts';
import type { ChangedVariables, Rating } from './mission/variables.ts';
import type { Handling } from './prediction/handling.ts';
import type { LanderHandling } from './prediction/lone-lander.ts';
import type { ScriptStatus } from './script/sortie/status-types.ts';
import type { SearchReport, SurfaceSnapshot } from './surface/snapshot.ts';
import type { ScriptFile } from './weapons/types.ts';
import type { PilotReport } from './world/pilot-types.ts';
import type { SpaceSnapshot } from './world/snapshot.ts';

/** Goes up whenever a change makes the same seed and actions play differently. */
export const RULES_VERSION = 2;

export type { GameSetup } from './mission/setup.ts';
export { ENDINGS, type Ending, FATE_RULES, type FateRule, type Odds } from './mission/types.ts';
export type { ScriptFile } from './weapons/types.ts';
export { DIFFICULTIES, type Difficulty } from './world/types.ts';

/** All that the renderer needs to draw one seat's moment. It shares no memory with the simulation. */
export interface Snapshot {
  tick: number;
  mission: MissionSnapshot;
  /** Both are present while a ship picks the pod up from the surface. */
  space: SpaceSnapshot | null;
  surface: SurfaceSnapshot | null;
}

/** A pilot's chances are slow to work out, so those of a moment ago may be given to stand for them. */
export type SnapshotTaker = (seat: number, recentChances?: MissionSnapshot['chances']) => Snapshot;

/** For the debriefing and the pilot's log. */
export interface Report {
  ending: Ending;
  /** The sortie's own words on this ending. */
  debriefing: string;
  /** Set where it was lost because the pilot destroyed a friend. */
  sentHome?: boolean;
  ticks: number;
  kills: number;
  score: number;
  /** The tick on which the pilot ejected. */
  ejectedAt: number | null;
  /** What became of each player and named pilot. Older recordings lack it. */
  pilots?: PilotReport[];
  /** Those that the pilot knows of. `kind` is left out for a primary one. */
  objectives: { text: string; done: boolean; kind?: ObjectiveKind }[];
  /** For a campaign: every objective that was opened, hidden ones too, and a sortie file's variables, by name. */
  objectiveStates: Record<string, ObjectiveState>;
  sortieVariables: Variables;
  /** Only in a campaign's sortie: whether it has primary objectives and all are done, late ones included. */
  primariesDone?: boolean;
  /** In a network game that went on without this pilot: how the others ended it. */
  verdict?: Verdict;
  /** These two only in one of the original's missions. */
  rating?: Rating;
  variables?: ChangedVariables;
  /** Only in a deathmatch. */
  standings?: Standings;
  /** Only where the pilot came down on the moon. */
  search?: SearchReport;
}

export interface Game {
  /** The tick that the next `step` runs. The first is 0, and its events include the first spawns. */
  readonly tick: number;
  /** Set by the step that reports `end`. No step follows it. */
  readonly ending: Ending | null;
  /** Whether the last step moved things, so that a new snapshot is worth drawing. */
  readonly moved: boolean;
  readonly seats: number;
  /** How many times faster than life it is to run: more than 1 only while every player, each in a pod, asks. */
  readonly pace: number;
  /** The type of ship that the first seat flies. */
  readonly playerShip: number;
  /** The state itself, and no copy: it is whole between two steps, and that is the time to save it. */
  readonly state: GameState;
  /** What may appear or be said, so that it can be loaded before the first tick. */
  readonly shipTypes: readonly number[];
  readonly radioLines: readonly string[];
  /** Runs one tick. The events are the caller's to keep. */
  step(inputs: readonly Input[]): readonly GameEvent[];
  /** What the computer would press on the next tick, for one seat or for all that are not vacant. It changes only its own memory. */
  autopilot(seat?: number): readonly Input[];
  /** Ends an unfinished game as `timeout`, and returns its `end` event. */
  stop(): GameEvent;
  /** Swaps the weapon scripts between two ticks. */
  reloadWeapons(scripts: readonly ScriptFile[]): void;
  /** A game that goes on from here by itself. */
  copy(): Game;
  snapshot(seat?: number): Snapshot;
  /** Cheaper for several seats. It holds only until the next step. */
  snapshotTaker(): SnapshotTaker;
  /** What a guest in that seat needs to predict their ship, while that can be done. */
  handling(seat: number): Handling | null;
  /** The same for their pod on a moon. */
  landerHandling(seat: number): LanderHandling | null;
  scriptStatus(): ScriptStatus;
  hash(): string;
  report(seat?: number): Report;
}
