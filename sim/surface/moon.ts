// The moon and all that happens on it, as the layer above sees it.
import { armPod, createArmoury, isAiming, openArmoury, stepAiming, stepArmoury } from './armoury/armoury.ts';
import { dropPod, maxTiltOf, stepDowned } from './downed.ts';
import { createPodEngine } from './engine.ts';
import { tilesOfSite } from './goal.ts';
import { advanceHazards, smokeWrecks } from './hazards.ts';
import { placeOnPad } from './lives.ts';
import { MoonMap } from './moon-map.ts';
import { advanceLooks, createLooks, throwExplosion } from './particles.ts';
import { clearanceOf, createPod } from './pod.ts';
import { runPodFrame } from './pod-frame.ts';
import { type Steering, steerPod } from './pod-steering.ts';
import { createScoring } from './scoring.ts';
import {
  findPodPilot,
  isAtLarge,
  isFound,
  localPodTile,
  type Moon,
  type MoonHost,
  type MoonState,
  type PodPilot,
} from './state.ts';
import type { Field } from './teams/field.ts';
import { musterTeams } from './teams/muster.ts';
import { stepTeams } from './teams/teams.ts';
import { openTeams } from './teams/view.ts';
import { FRAME_TICKS, NO_OBJECT, podId, type SurfaceOutcome } from './types.ts';

export { checkWeapons } from './armoury/check.ts';
export { reloadMoonWeapons } from './armoury/reload.ts';
export { moonAutopilot } from './autopilot/index.ts';
export { type MoonReport, moonReport } from './report.ts';
export { moonSnapshot } from './take-snapshot.ts';
export type { Moon, MoonHost, MoonState };

/**
 * A moon with no pod on it yet. Its `state` is what a save keeps.
 * @throws DataError if the scripts have a mistake, or lack an item that the sortie names.
 */
export function createMoon(host: MoonHost): Moon {
  const { plan, random } = host;
  const map = new MoonMap(plan.playable, plan.tunnels);
  map.scatterObjects(random);
  for (const tile of Object.values(plan.sites).flatMap(tilesOfSite)) map.setObject(...tile, NO_OBJECT);
  for (const { at, type } of plan.objects) map.setObject(...at, type || NO_OBJECT);
  const state: MoonState = {
    clock: 0,
    objects: map.objects,
    pilots: [],
    hazards: [],
    bulletsFired: 0,
    looks: createLooks(~random.state.value),
    teams: null,
    armoury: null,
  };
  const moon: Moon = { state, host, map, teams: null, armoury: null };
  moon.teams = plan.search ? musterTeams(fieldOf(moon), plan.search) : null;
  moon.armoury = plan.armoury ? createArmoury(moon, plan.armoury) : null;
  state.teams = moon.teams?.state ?? null;
  state.armoury = moon.armoury?.state ?? null;
  return moon;
}

/** Takes up a restored state. The host must have the plan and the scripts that it was saved under. */
export function openMoon(state: MoonState, host: MoonHost): Moon {
  const { plan } = host;
  const map = new MoonMap(plan.playable, plan.tunnels, state.objects);
  const moon: Moon = { state, host, map, teams: null, armoury: null };
  if (state.teams && plan.search) moon.teams = openTeams(state.teams, fieldOf(moon), plan.search);
  if (state.armoury && plan.armoury) moon.armoury = openArmoury(moon, state.armoury, plan.armoury);
  return moon;
}

/** Stands a seat's pod on the pad or, where pilots are downed, starts its fall. */
export function addPod(moon: Moon, seat: number): void {
  const { plan, downed } = moon.host;
  const pilot: PodPilot = {
    seat,
    pod: createPod(plan.fuel),
    engine: createPodEngine(),
    scoring: createScoring(plan.score),
    lives: downed ? 1 : plan.lives,
    lostAt: 0,
    kills: 0,
    outcome: null,
    downed: null,
  };
  moon.state.pilots.push(pilot);
  if (downed) dropPod(moon, pilot);
  else placeOnPad(pilot);
  if (moon.armoury) armPod(moon.armoury, seat);
}

/** Runs one tick. Time waits for a pilot who aims, unless there are other seats to keep waiting. */
export function stepMoon(moon: Moon): void {
  const { state, host, teams, armoury } = moon;
  if (armoury && host.seats === 1 && stepAiming(moon, armoury)) return;
  if (teams) stepTeams(teams);
  if (armoury) stepArmoury(moon, armoury);
  for (const pilot of state.pilots) {
    if (pilot.downed) stepDowned(moon, pilot, pilot.downed);
    if (!isFound(pilot)) steerPod(moon.map, pilot, host.controlsOf(pilot.seat), steeringOf(moon, pilot));
  }
  if (state.clock % FRAME_TICKS === 0) runFrame(moon);
  state.clock++;
}

export function moonOutcome(moon: Moon, seat: number): SurfaceOutcome | null {
  return findPodPilot(moon, seat)?.outcome ?? null;
}

export function steeringOf(moon: Moon, pilot: PodPilot): Steering {
  return { maxTilt: maxTiltOf(moon, pilot), aiming: moon.host.seats > 1 && isAiming(moon, pilot.seat) };
}

function runFrame(moon: Moon): void {
  const { state, host, teams } = moon;
  for (const pilot of state.pilots) if (!isFound(pilot)) runPodFrame(moon, pilot);
  smokeWrecks(moon);
  advanceLooks(state.looks, Math.max(0, ...state.pilots.map(({ scoring }) => scoring.gravity)));
  advanceHazards(moon);
  if (host.plan.clearToWin && teams?.units.every(({ side }) => side !== 'enemy')) {
    for (const pilot of state.pilots) pilot.outcome ??= 'won';
  }
}

function fieldOf(moon: Moon): Field {
  const { state, host, map } = moon;
  return {
    map,
    random: host.random,
    get clock(): number {
      return state.clock;
    },
    pods: () =>
      state.pilots.filter(isAtLarge).map((pilot) => ({
        id: podId(pilot.seat),
        kind: 'pod',
        seat: pilot.seat,
        tile: localPodTile(moon, pilot),
        clearance: clearanceOf(pilot.pod),
      })),
    emit: (event) => host.emit(event),
    explode: (at, clusters) => throwExplosion(state.looks, at, clusters),
  };
}
