import type { GameEvent } from '../events.ts';
import { Random } from '../math/random.ts';
import type { GameSetup } from '../types.ts';
import { Camera } from './camera.ts';
import { EJECTION_LINES } from './lines.ts';
import { Objectives } from './objectives.ts';
import { Radio } from './radio.ts';
import type { Command } from './schema/triggers.ts';
import type { MissionSnapshot } from './snapshot.ts';
import type { Sortie } from './sortie.ts';
import type { Fate, Outcome } from './types.ts';

/** How long the game runs on after an ending that has no cutaway, so that its last words are heard. */
const CLOSING_TICKS = 500;

/** An event before it is given its tick. */
type UntimedEvent = GameEvent extends infer Event
  ? Event extends unknown
    ? Omit<Event, 'tick'>
    : never
  : never;

/** What a sortie's parts in space and on the surface share: the clock, the radio, the view and the ending. */
export class Mission {
  readonly sortie: Sortie;
  readonly random: Random;
  readonly radio: Radio;
  readonly camera: Camera;
  readonly objectives: Objectives;
  /** The tick that is running, or is next. */
  tick = 0;
  stage: MissionSnapshot['stage'];
  hint: string | null = null;
  waypoint: Required<Command>['SetWaypoint'] = null;
  fate: Fate | null = null;
  /** How the sortie will end. It is set once, some while before it does. */
  outcome: Outcome | null = null;
  /** What this tick has reported so far. */
  readonly events: GameEvent[] = [];
  private closesAt = Number.POSITIVE_INFINITY;

  constructor({ sortie, seed, data }: GameSetup) {
    this.sortie = sortie;
    this.random = new Random(seed);
    this.radio = new Radio((line) => data.speechTicks(line), this.emit);
    this.camera = new Camera(this.emit);
    this.objectives = new Objectives(sortie.space?.objectives ?? {}, this.emit);
    this.stage = sortie.space ? 'space' : 'surface';
  }

  readonly emit = (event: UntimedEvent): void => {
    this.events.push({ tick: this.tick, ...event });
  };

  /** Queues one of the sortie's own lines, if it has one of that name. */
  say(line: string): void {
    const { lines } = this.sortie;
    if (Object.hasOwn(lines, line)) this.radio.say({ line, ...lines[line] });
  }

  mooseSays(occasion: keyof typeof EJECTION_LINES): void {
    this.radio.sayNext({ line: this.random.pick(EJECTION_LINES[occasion]) });
  }

  settleFate(fate: Fate): void {
    this.fate = this.outcome = fate;
    this.emit({ event: 'fate', fate });
    this.mooseSays(fate);
  }

  /** Ends the sortie a few seconds from now, without a cutaway. */
  close(outcome: Outcome): void {
    this.outcome = outcome;
    this.closesAt = this.tick + CLOSING_TICKS;
  }

  get isOver(): boolean {
    return this.tick >= this.closesAt || this.camera.seenEnough(this.tick);
  }
}
