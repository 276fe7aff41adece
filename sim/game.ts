import type { Input } from './actions.ts';
import { applyInputs, createControls } from './controls.ts';
import { DataError } from './data-error.ts';
import type { GameEvent } from './events.ts';
import { Hasher, hashOf } from './math/hash.ts';
import { TICKS_PER_MOVE } from './math/time.ts';
import { Autopilot } from './mission/autopilot/autopilot.ts';
import { EJECTION_LINES } from './mission/lines.ts';
import { Mission } from './mission/mission.ts';
import { REMARK_LINES } from './mission/remarks.ts';
import { Space } from './mission/space.ts';
import { takeMissionSnapshot } from './mission/take-snapshot.ts';
import {
  addPod,
  checkWeapons,
  createMoon,
  type Moon,
  moonAutopilot,
  moonOutcome,
  moonReport,
  moonSnapshot,
  reloadMoonWeapons,
  stepMoon,
} from './surface/moon.ts';
import type { Ending, Game, GameSetup, Report, ScriptFile, Snapshot } from './types.ts';
import { takeSnapshot } from './world/take-snapshot.ts';

const POINTS_PER_KILL = 100;
const POINTS_PER_OBJECTIVE = 500;

/** A game at its first tick. What follows depends only on the setup and on the inputs to each step. */
export function createGame(setup: GameSetup): Game {
  return new SortieGame(setup);
}

/** Runs a sortie's part in space, its part on the surface, or the one and then the other. */
export class SortieGame implements Game {
  ending: Ending | null = null;
  moved = false;
  readonly mission: Mission;
  readonly space: Space | undefined;
  surface: Moon | undefined;
  private readonly controls = createControls();
  private readonly spacePilot: Autopilot | undefined;
  private weapons: readonly ScriptFile[];

  constructor(private readonly setup: GameSetup) {
    const { space } = setup.sortie;
    if (space) checkWeapons(setup.sortie.surface, setup.weapons);
    this.weapons = setup.weapons;
    this.mission = new Mission(setup);
    this.space = space && new Space(setup, space, this.mission, this.controls);
    this.spacePilot = this.space && new Autopilot(this.space);
    this.reachSurface();
  }

  get tick(): number {
    return this.mission.tick;
  }

  get ejectedAt(): number | null {
    return this.space?.ejection.ejectedAt ?? null;
  }

  get playerShip(): number {
    return this.space?.player.type ?? this.setup.ship ?? 0;
  }

  get shipTypes(): readonly number[] {
    return this.space?.shipTypes ?? [];
  }

  get radioLines(): readonly string[] {
    const stock = this.space ? [...Object.values(EJECTION_LINES).flat(), ...REMARK_LINES] : [];
    return [...stock, ...Object.keys(this.setup.sortie.lines)];
  }

  step(inputs: readonly Input[]): readonly GameEvent[] {
    const { mission, surface } = this;
    applyInputs(this.controls, inputs);
    if (surface && mission.stage === 'surface') this.stepSurface(surface);
    else this.space?.step();
    this.reachSurface();
    mission.radio.tick(mission.tick);
    if (mission.outcome && mission.isOver) this.end(mission.outcome);
    this.moved = mission.tick % TICKS_PER_MOVE === 0;
    mission.tick++;
    return mission.events.splice(0);
  }

  autopilot(): readonly Input[] {
    return (
      (this.mission.stage === 'surface'
        ? this.surface && moonAutopilot(this.surface, 0)
        : this.spacePilot?.inputs()) ?? []
    );
  }

  stop(): GameEvent {
    this.end('timeout');
    return this.mission.events.pop() as GameEvent;
  }

  reloadWeapons(scripts: readonly ScriptFile[]): void {
    if (this.surface) {
      reloadMoonWeapons(this.surface, scripts);
      return;
    }
    try {
      checkWeapons(this.setup.sortie.surface, scripts);
      this.weapons = scripts;
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.mission.emit({ event: 'script-error', text: error.message });
    }
  }

  snapshot(): Snapshot {
    const { mission, space, surface } = this;
    return {
      // The tick that the objects last moved on, which `mission.tick` is already past.
      tick: Math.max(0, mission.tick - 1),
      mission: takeMissionSnapshot(mission, space),
      space: space && mission.stage === 'space' ? takeSnapshot(space.world) : null,
      surface: surface ? moonSnapshot(surface, 0) : null,
    };
  }

  hash(): string {
    const { mission } = this;
    const hasher = new Hasher().number(mission.random.state.value).text(mission.outcome ?? '');
    this.space?.hashInto(hasher);
    if (this.surface) hasher.text(hashOf(this.surface.state));
    return hasher.digest();
  }

  report(): Report {
    const { mission, space, surface, ejectedAt } = this;
    const ending = this.ending ?? 'timeout';
    const moon = surface && moonReport(surface, 0);
    const kills = (space?.world.player.kills ?? 0) + (moon?.kills ?? 0);
    const objectives = mission.objectives
      .snapshot()
      .map(({ text, state }) => ({ text, done: state === 'done' }));
    const earned =
      POINTS_PER_KILL * kills + POINTS_PER_OBJECTIVE * objectives.filter(({ done }) => done).length;
    return {
      ending,
      debriefing: (ending === 'timeout' ? undefined : mission.sortie.debriefing[ending]) ?? '',
      ticks: mission.tick,
      kills,
      score: earned + (moon?.points ?? 0),
      ejectedAt,
      objectives,
      search: moon?.search,
    };
  }

  /** Makes the surface as the sortie first comes to it. */
  private reachSurface(): void {
    const { mission, weapons } = this;
    const { random, emit, sortie } = mission;
    if (this.surface || mission.stage !== 'surface' || !sortie.surface) return;
    const say = (_seat: number, line: string): void => mission.say(line);
    this.surface = createMoon({
      plan: sortie.surface,
      seats: 1,
      controlsOf: () => this.controls,
      random,
      emit,
      say,
      weapons,
      downed: this.space !== undefined,
    });
    addPod(this.surface, 0);
  }

  private stepSurface(surface: Moon): void {
    const { mission, space } = this;
    stepMoon(surface);
    const outcome = moonOutcome(surface, 0);
    if (!outcome || mission.outcome) return;
    if (space && (outcome === 'rescued' || outcome === 'captured')) {
      mission.stage = 'space';
      // Space has stood still meanwhile, and takes up the game's clock again.
      space.world.tick = mission.tick + 1;
      space.ejection.pickUp(outcome);
      return;
    }
    if (outcome === 'killed') mission.settleFate(outcome);
    mission.close(outcome);
  }

  private end(ending: Ending): void {
    this.ending = ending;
    const shots =
      (this.space?.world.shots.fired ?? 0) + (this.surface ? moonReport(this.surface, 0).shots : 0);
    this.mission.emit({ event: 'end', ending, hash: this.hash(), shots });
  }
}
