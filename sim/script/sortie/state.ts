import type { Action } from '../../actions.ts';
import type { Mission } from '../../mission/mission.ts';
import type { SpacePlan } from '../../mission/schema/space.ts';
import { space } from '../../mission/schema/space.ts';
import type { Step } from '../../mission/schema/steps.ts';

/** The steps of a trigger that has fired, while they last. */
export interface StepRun {
  /** Those that are left. The first is under way. */
  steps: Step[];
  /** When the first began. */
  since: number;
  /** Whether it has the radio. Other conversations wait for it. */
  talking: boolean;
  /** The line that it has queued, and waits for the end of. */
  saying: string | null;
}

export interface TriggerProgress {
  /** How often it has come due, and how often it has fired. They differ by its `chance`. */
  turns: number;
  firings: number;
  /** When its steps first ended, and when they last did. */
  firstDoneAt: number | null;
  doneAt: number | null;
  /** When its last turn ended. */
  restedAt: number;
  /** Its conditions have held ever since that turn, so they are no news yet. */
  stale: boolean;
  /** The minute that it last fired in, and how often it did. */
  minute: number;
  firingsThatMinute: number;
  stopped: boolean;
  thread: StepRun | null;
}

export interface WaveProgress {
  /** How many waves have followed the first. */
  more: number;
  /** Since when none of the flight has been in the fight. */
  beatenAt: number | null;
  /** The flight was removed, so the waves that were to follow do not. */
  calledOff: boolean;
}

/** Where a sortie file's script stands. */
export interface SortieScriptState {
  /** By a trigger's place in the file. */
  readonly progress: TriggerProgress[];
  /** How often each thing has come about. `hearing.ts` makes the keys. */
  readonly heard: Partial<Record<string, number>>;
  /** When any player last moved each control, and last pressed it. */
  readonly movedAt: Partial<Record<Action, number>>;
  readonly pressedAt: Partial<Record<Action, number>>;
  /** By flight. */
  readonly waves: Record<string, WaveProgress>;
  /** The ships that SendWave has brought beyond the flights' own waves. */
  extraShips: number;
  /** How long the end has waited for the radio. */
  overtimeTicks: number;
}

/** What a sortie file's conditions and commands work on. */
export interface Running {
  mission: Mission;
  plan: SpacePlan;
  state: SortieScriptState;
}

/** A sortie that is flown only on the surface has no flights, objectives or triggers. */
const EMPTY_SPACE = space.parse({});
const placesByName = new WeakMap<SpacePlan, Map<string | undefined, number>>();

export function runningOf(mission: Mission, state: SortieScriptState): Running {
  return { mission, plan: mission.sortie.space ?? EMPTY_SPACE, state };
}

export function createTriggerState(plan: SpacePlan | undefined): SortieScriptState {
  const waves = Object.keys(plan?.flights ?? {}).map((name) => [
    name,
    { more: 0, beatenAt: null, calledOff: false },
  ]);
  return {
    progress: (plan?.triggers ?? []).map(createProgress),
    heard: {},
    movedAt: {},
    pressedAt: {},
    waves: Object.fromEntries(waves),
    extraShips: 0,
    overtimeTicks: 0,
  };
}

/** The sortie's reader has made sure that some trigger has the name. */
export function progressOf({ plan, state }: Running, name: string): TriggerProgress {
  const places =
    placesByName.get(plan) ?? new Map(plan.triggers.map((trigger, place) => [trigger.name, place]));
  placesByName.set(plan, places);
  return state.progress[places.get(name) as number];
}

export function stopTrigger({ mission }: Running, progress: TriggerProgress): void {
  if (progress.thread?.talking) mission.state.question = null;
  progress.stopped = true;
  progress.thread = null;
}

function createProgress(): TriggerProgress {
  return {
    turns: 0,
    firings: 0,
    firstDoneAt: null,
    doneAt: null,
    restedAt: 0,
    stale: false,
    minute: 0,
    firingsThatMinute: 0,
    stopped: false,
    thread: null,
  };
}
