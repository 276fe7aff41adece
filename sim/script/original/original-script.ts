// Joins the script machine to the game.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import { replaceLostCarrier } from '../../mission/carriers.ts';
import { clearToLand } from '../../mission/landing.ts';
import type { Mission } from '../../mission/mission.ts';
import { endNow } from '../../mission/mission.ts';
import { answerIncidents } from '../../mission/step.ts';
import { ratedOutcome, Variable } from '../../mission/variables.ts';
import { JUMP_OUT } from '../../orders/jump-out.ts';
import { orderOfKind } from '../../orders/stack.ts';
import { componentHealth } from '../../world/components.ts';
import { healthOf } from '../../world/defences.ts';
import type { ObjectId } from '../../world/ids.ts';
import { isMarker, MARKER_RADIUS } from '../../world/marker.ts';
import type { World } from '../../world/world.ts';
import { findObject } from '../../world/world.ts';
import type { Script } from '../script.ts';
import type { Piece } from '../vocabulary/types.ts';
import type { Cast } from './cast.ts';
import { castingOf, createShip, passLead, pieceOf } from './cast.ts';
import { postEvent } from './events.ts';
import { newScriptState, startScript, stepScript } from './machine.ts';
import type { ScriptHost, ScriptMachine, ScriptState } from './machine-types.ts';
import type { OriginalSortie } from './plan.ts';
import { resolveAndCall } from './resolve.ts';

const WHOLLY_DAMAGED = 100;
const TURRETS_HURRY_IN_MISSION = 28;

export interface OriginalState {
  readonly machine: ScriptState;
  /** By ship, the object that plays it or last did. */
  readonly objects: (ObjectId | null)[];
}

export function createOriginalState(sortie: OriginalSortie, seats: number): OriginalState {
  const { program } = castingOf(sortie, seats);
  return { machine: newScriptState(program), objects: program.mission.ships.map(() => null) };
}

export function originalScript(mission: Mission, sortie: OriginalSortie, state: OriginalState): Script {
  const { world } = mission;
  const { variables } = mission.state;
  const cast: Cast = { ...castingOf(sortie, mission.seats.length), objects: state.objects };
  const host: ScriptHost = {
    run(call) {
      const answer = resolveAndCall(mission, cast, call);
      answerIncidents(mission);
      listen();
      return answer;
    },
    tick: () => mission.tick,
    randomBelow: (count) => world.random.below(count),
    playerCount: () => cast.playerCount,
    sphereOf(index) {
      const object = findObject(world, cast.objects[index]);
      return (
        object && {
          centre: object.body.position,
          radius: isMarker(object) ? MARKER_RADIUS : object.body.radius,
        }
      );
    },
    damagePercent: (ship) => damagePercentOf(world, pieceOf(mission, cast, ship)),
    variable: (index) => variables[index],
    setVariable(index, value) {
      variables[index] = value;
    },
    fired: (trigger) => mission.emit({ event: 'trigger', name: trigger }),
    warn: (text) => mission.emit({ event: 'script-warning', text }),
  };
  const machine: ScriptMachine = { program: cast.program, state: state.machine, host };

  /** An object that is none of the mission's ships, such as an abandoned hull, is no concern of the script's. */
  function listen(): void {
    if (mission.setup.network) passLead(mission, cast);
    for (const { condition, object, other, component } of world.announcements) {
      const index = cast.objects.indexOf(object.id);
      if (index < 0) continue;
      const by = other === null ? -1 : cast.objects.indexOf(other);
      postEvent(machine, {
        condition,
        ship: { index, component: component ?? undefined },
        other: by < 0 ? null : by,
      });
    }
    world.announcements.length = 0;
  }

  return {
    start() {
      const { objectives } = sortie.original;
      for (const name of objectives) mission.state.objectives[name] = 'open';
      mission.state.display.currentObjective = objectives.at(0) ?? null;
      world.state.turretsHurried = sortie.missionNumber === TURRETS_HURRY_IN_MISSION;
      startScript(machine);
      // A seat needs a ship from the first tick, and a curve its ends, whether or not the script has made them.
      const ends = sortie.original.file.curves.flatMap((curve) => [
        curve.startShip,
        curve.endShip,
        curve.leavingShip,
        curve.arrivingShip,
      ]);
      for (const index of [...cast.seatShips, ...ends]) if (index !== null) createShip(mission, cast, index);
    },
    step() {
      updateVariables(mission);
      stepScript(machine);
      obeyVariables(mission);
    },
    listen,
  };
}

/** Those that the game works out. They go by the leader's ship, as the script's triggers do. */
function updateVariables({ world, state: { variables, leadSeat }, tick }: Mission): void {
  const ship = findObject(world, world.seats[leadSeat].ship);
  if (tick > 0 && tick % TICKS_PER_SECOND === 0)
    variables[Variable.countdownSeconds] = (variables[Variable.countdownSeconds] - 1) | 0;
  if (ship && orderOfKind(ship, JUMP_OUT)) variables[Variable.jumpReady] = 0;
  variables[Variable.missilesLeft] = (ship?.arms?.racks ?? []).reduce((left, { count }) => left + count, 0);
}

/** A script readies a jump, clears the players to land and ends the mission by setting variables. */
function obeyVariables(mission: Mission): void {
  const { state, tick } = mission;
  const { variables } = state;
  const ready = variables[Variable.jumpReady] || variables[Variable.warpReady];
  state.jump = ready ? (state.jump ?? { to: null, readyAt: tick }) : null;
  clearToLand(mission, variables[Variable.landingCleared] ? ratedOutcome(variables) : null);
  state.space.ionLocksHeld = variables[Variable.ionLocksHeld] !== 0;
  // The rating may still change while a player lands.
  for (const seat of mission.seats)
    if (seat.landsAs && !seat.friendlyFire.disgraced) seat.landsAs = ratedOutcome(variables);
  if (tick % TICKS_PER_SECOND === 0) replaceLostCarrier(mission);
  if (variables[Variable.missionOver]) endNow(mission, ratedOutcome(variables));
}

function damagePercentOf(world: World, piece: Piece | null): number {
  if (!piece) return WHOLLY_DAMAGED;
  const { object, component } = piece;
  const health = component === null ? healthOf(object.defences) : componentHealth(world, object, component);
  return Math.trunc(WHOLLY_DAMAGED * (1 - health));
}
