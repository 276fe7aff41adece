import type { Input } from './actions.ts';
import { computerInputs, workControls } from './autopilot/seats.ts';
import type { GameEvent } from './events.ts';
import type { GameState } from './game-state.ts';
import { createGameState } from './game-state.ts';
import { hashOf } from './math/hash.ts';
import { TICKS_PER_MOVE } from './math/time.ts';
import { matchOf, standingsOf } from './mission/deathmatch/scoring.ts';
import { reopenMoon, swapWeapons } from './mission/descent.ts';
import { FRIENDLY_FIRE_LINES } from './mission/friendly-fire.ts';
import { EJECTION_LINES, PASSAGE_LINES } from './mission/lines.ts';
import { Mission } from './mission/mission.ts';
import { PICKUPS } from './mission/pickup.ts';
import { POD_LINES } from './mission/pods/remarks.ts';
import { isFatePlayed } from './mission/pods/state.ts';
import { paceOf } from './mission/pods/take-snapshot.ts';
import { CALL_LINES } from './mission/radio-calls.ts';
import { REMARK_LINES } from './mission/remarks.ts';
import { primariesOf } from './mission/schema/objectives.ts';
import { withSeatsInWing } from './mission/seating.ts';
import type { GameSetup } from './mission/setup.ts';
import { shipOfSeat } from './mission/setup.ts';
import { endingOf, stepMission } from './mission/step.ts';
import { knownObjectives, takeMissionSnapshot } from './mission/take-snapshot.ts';
import { recordingsIn } from './mission/talk-lines.ts';
import type { Ending } from './mission/types.ts';
import { isVerdict } from './mission/types.ts';
import type { Rating } from './mission/variables.ts';
import { changesIn, ratingOf } from './mission/variables.ts';
import { missionPilotLines } from './mission/voices.ts';
import { type Handling, handlingOf } from './prediction/handling.ts';
import { type LanderHandling, landerHandlingOf } from './prediction/lone-lander.ts';
import { originalScript } from './script/original/original-script.ts';
import { isOriginal } from './script/original/plan.ts';
import { wingTypeOf } from './script/original/wing-type.ts';
import type { Script } from './script/script.ts';
import { debrief } from './script/sortie/debriefing.ts';
import { linesCalledFor } from './script/sortie/original-commands.ts';
import { sortieScript } from './script/sortie/sortie-script.ts';
import { runningOf } from './script/sortie/state.ts';
import { scriptStatusOf } from './script/sortie/status.ts';
import type { ScriptStatus } from './script/sortie/status-types.ts';
import { spaceSnapshotTaker } from './space/take-snapshot.ts';
import { moonReport, moonSnapshot } from './surface/moon.ts';
import type { Game, Report, Snapshot, SnapshotTaker } from './types.ts';
import type { ScriptFile } from './weapons/types.ts';
import { designOfType } from './world/design.ts';
import { MARKER } from './world/marker.ts';
import { reportPilots } from './world/pilots.ts';
import { HANGAR_TYPE } from './world/types.ts';

const POINTS_PER_KILL = 100;
const POINTS_PER_OBJECTIVE = 500;

/** A game at its first tick. What follows depends only on the setup and on the inputs to each step. */
export function createGame(setup: GameSetup): SortieGame {
  const game = new SortieGame(withSeatsInWing(setup), createGameState(setup));
  game.script.start();
  return game;
}

/** Goes on from a state that a game with the same setup was in between two ticks. It takes the state over. */
export function restoreGame(setup: GameSetup, state: GameState): SortieGame {
  const game = new SortieGame(withSeatsInWing(setup), state);
  reopenMoon(game.mission);
  return game;
}

function arePrimariesDone({ sortie, state }: Mission): boolean {
  const primaries = primariesOf(sortie.space?.objectives ?? {});
  return primaries.length > 0 && primaries.every((name) => state.objectives[name] === 'done');
}

export class SortieGame implements Game {
  readonly mission: Mission;
  readonly script: Script;

  constructor(
    private readonly setup: GameSetup,
    readonly state: GameState,
  ) {
    this.mission = new Mission(setup, state.mission);
    this.script =
      isOriginal(setup.sortie) && state.original
        ? originalScript(this.mission, setup.sortie, state.original)
        : sortieScript(this.mission, state.triggers);
  }

  get tick(): number {
    return this.mission.tick;
  }

  get ending(): Ending | null {
    return this.state.ending;
  }

  get moved(): boolean {
    return (this.tick - 1) % TICKS_PER_MOVE === 0;
  }

  get seats(): number {
    return this.mission.seats.length;
  }

  get pace(): number {
    return paceOf(this.mission);
  }

  get shipTypes(): readonly number[] {
    const { sortie } = this.setup;
    const { space } = sortie;
    if (!space) return [];
    const { flights, melee, player } = space;
    const flown = this.mission.seats.map(({ number }) => shipOfSeat(this.setup, number));
    const planned = Object.values(flights).flatMap(
      (flight): readonly { type: number }[] => flight.members ?? [flight],
    );
    const cast = [...planned, ...Object.values(PICKUPS)].map(({ type }) => type);
    if (player.launch || isOriginal(sortie)) cast.push(HANGAR_TYPE);
    if (isOriginal(sortie)) cast.push(...sortie.original.types.filter((type) => type !== MARKER.type));
    const ships = [...flown, ...cast, ...(melee ? [...melee.friendly, ...melee.hostile] : [])];
    if (isOriginal(sortie)) ships.push(...ships.map((type) => wingTypeOf(this.setup, type)));
    const tubes = ships.flatMap((type) => designOfType(this.setup.data, type).tubes);
    const halves = ships.flatMap((type) => designOfType(this.setup.data, type).data.otherHalfType ?? []);
    return [...new Set([...ships, ...tubes.map(({ torpedoType }) => torpedoType), ...halves])];
  }

  get playerShip(): number {
    return shipOfSeat(this.setup, 0);
  }

  get radioLines(): readonly string[] {
    const { sortie } = this.setup;
    const stock = sortie.space
      ? [
          ...Object.values(EJECTION_LINES).flat(),
          ...Object.values(PASSAGE_LINES).flat(),
          ...REMARK_LINES,
          ...CALL_LINES,
          ...(isFatePlayed(this.setup) ? POD_LINES : []),
          ...Object.values(FRIENDLY_FIRE_LINES).flat(),
        ]
      : [];
    return [
      ...stock,
      ...(isOriginal(sortie)
        ? [...missionPilotLines(sortie.original.file.ships), ...sortie.original.lines]
        : [...recordingsIn(sortie), ...linesCalledFor(sortie)]),
    ];
  }

  step(inputs: readonly Input[]): readonly GameEvent[] {
    const { mission, state } = this;
    for (const seat of mission.seats) workControls(mission, seat, state.autopilot, inputs);
    this.script.step();
    stepMission(mission);
    this.script.listen();
    const ending = endingOf(mission);
    if (ending) this.end(ending);
    state.mission.tick++;
    return state.mission.events.splice(0);
  }

  autopilot(only?: number): readonly Input[] {
    const { mission, state } = this;
    return (only === undefined ? mission.seats : [mission.seats[only]]).flatMap((seat) => {
      const { number, vacant } = seat;
      const inputs = vacant ? [] : computerInputs(mission, seat, state.autopilot[number]);
      return number === 0 ? inputs : inputs.map((input) => ({ ...input, seat: number }));
    });
  }

  stop(): GameEvent {
    this.end('timeout');
    return this.state.mission.events.pop() as GameEvent;
  }

  reloadWeapons(scripts: readonly ScriptFile[]): void {
    swapWeapons(this.mission, scripts);
  }

  copy(): SortieGame {
    return restoreGame({ ...this.setup, weapons: this.mission.weapons }, structuredClone(this.state));
  }

  snapshot(number = 0): Snapshot {
    return this.snapshotTaker()(number);
  }

  snapshotTaker(): SnapshotTaker {
    const { mission } = this;
    const takeSpace = spaceSnapshotTaker(mission.world);
    return (number, recentChances) => {
      const seat = mission.seats[number];
      const shown = mission.seats[seat.watching ?? number];
      const isOverMoon = shown === seat ? seat.descended : shown.stage === 'surface';
      return {
        // The tick that the objects last moved on, which `mission.tick` is already past.
        tick: Math.max(0, mission.tick - 1),
        mission: takeMissionSnapshot(mission, seat, recentChances),
        space: shown.stage === 'space' ? takeSpace(seat) : null,
        surface: mission.moon && isOverMoon ? moonSnapshot(mission.moon, shown.number) : null,
      };
    };
  }

  handling(number: number): Handling | null {
    const seat = this.mission.seats[number];
    return seat.stage === 'space' ? handlingOf(this.mission.world, seat) : null;
  }

  landerHandling(number: number): LanderHandling | null {
    const { moon, seats } = this.mission;
    return moon && seats[number].stage === 'surface' ? landerHandlingOf(moon, number) : null;
  }

  scriptStatus(): ScriptStatus {
    return scriptStatusOf(runningOf(this.mission, this.state.triggers));
  }

  hash(): string {
    const autopilot = this.state.autopilot.filter((_, number) => this.mission.seats[number].vacant);
    return hashOf({ ...this.state, autopilot });
  }

  report(number = 0): Report {
    const { mission } = this;
    const seat = mission.seats[number];
    const outcome = seat.endedAt === null ? null : seat.outcome;
    const sentHome = seat.outcome === 'lost' && seat.friendlyFire.disgraced;
    const onMoon = mission.moon && seat.descended ? moonReport(mission.moon, number) : undefined;
    const match = matchOf(mission);
    const kills = seat.kills + (onMoon?.kills ?? 0);
    // An original mission never says which of its objectives were met: its rating stands for them.
    const judged = this.state.original ? [] : knownObjectives(mission);
    const objectives = judged.map(({ state, ...rest }) => ({ ...rest, done: state === 'done' }));
    const earned =
      POINTS_PER_KILL * kills + POINTS_PER_OBJECTIVE * objectives.filter(({ done }) => done).length;
    return {
      ending: outcome ?? 'timeout',
      debriefing: outcome ? debrief(mission, this.state.triggers, sentHome ? 'sent-home' : outcome) : '',
      ...(sentHome && { sentHome }),
      ticks: seat.endedAt === null ? mission.tick : seat.endedAt + 1,
      kills,
      score: earned + (onMoon?.points ?? 0),
      ejectedAt: seat.ejectedAt,
      objectives,
      pilots: reportPilots(mission.world),
      objectiveStates: { ...mission.state.objectives },
      sortieVariables: { ...mission.state.sortieVariables },
      ...(mission.sortie.lineup && { primariesDone: arePrimariesDone(mission) }),
      ...(match && { standings: standingsOf(match) }),
      ...(mission.setup.network && isVerdict(this.ending) && !isVerdict(outcome) && { verdict: this.ending }),
      search: onMoon?.search,
      ...this.rated(),
      ...(this.state.original && { variables: changesIn(mission.state.variables) }),
    };
  }

  private rated(): { rating?: Rating } {
    return this.state.original ? { rating: ratingOf(this.state.mission.variables) } : {};
  }

  private end(ending: Ending): void {
    const { mission, state } = this;
    state.ending = ending;
    const shots =
      state.mission.space.ordnance.shots.fired + (mission.moon ? moonReport(mission.moon, 0).shots : 0);
    mission.emit({ event: 'end', ending, hash: this.hash(), shots, ...this.rated() });
  }
}
