import type { Input } from './actions.ts';
import type { GameEvent } from './events.ts';
import type { MissionSnapshot } from './mission/snapshot.ts';
import type { Sortie } from './mission/sortie.ts';
import type { SearchReport, SurfaceSnapshot } from './surface/snapshot.ts';
import type { ScriptFile } from './weapons/types.ts';
import type { SpaceSnapshot } from './world/snapshot.ts';
import type { GameData } from './world/types.ts';

/** Goes up whenever a change makes the same seed and actions play differently. */
export const RULES_VERSION = 2;

export const ENDINGS = ['rescued', 'captured', 'killed', 'destroyed', 'won', 'lost', 'timeout'] as const;
export type Ending = (typeof ENDINGS)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Odds = [rescued: number, captured: number, killed: number];

export type { ScriptFile };

/** With the actions by tick, this is all that a game depends on. */
export interface GameSetup {
  sortie: Sortie;
  seed: number;
  data: GameData;
  difficulty: Difficulty;
  /** Weapon scripts, in the order they load: a later definition replaces an earlier one. */
  weapons: readonly ScriptFile[];
  /** These three override the sortie's own. */
  ship?: number;
  odds?: Odds;
  ships?: number;
}

/** All that the renderer needs to draw one moment. It shares no memory with the simulation. */
export interface Snapshot {
  tick: number;
  mission: MissionSnapshot;
  /** Both are present while a ship picks the pod up from the surface. */
  space: SpaceSnapshot | null;
  surface: SurfaceSnapshot | null;
}

/** For the debriefing and the pilot's log. */
export interface Report {
  ending: Ending;
  /** The sortie's own words on this ending. */
  debriefing: string;
  ticks: number;
  kills: number;
  score: number;
  /** The tick on which the player ejected. */
  ejectedAt: number | null;
  objectives: { text: string; done: boolean }[];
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
  /** The tick on which the player ejected. */
  readonly ejectedAt: number | null;
  readonly playerShip: number;
  /** What may appear or be said, so that it can be loaded before the first tick. */
  readonly shipTypes: readonly number[];
  readonly radioLines: readonly string[];
  /** Runs one tick. The events are the caller's to keep. */
  step(inputs: readonly Input[]): readonly GameEvent[];
  /** What the computer would press on the next tick. It leaves the game's own state alone. */
  autopilot(): readonly Input[];
  /** Ends an unfinished game as `timeout`, and returns its `end` event. */
  stop(): GameEvent;
  /** Swaps the weapon scripts between two ticks. */
  reloadWeapons(scripts: readonly ScriptFile[]): void;
  snapshot(): Snapshot;
  hash(): string;
  report(): Report;
}
