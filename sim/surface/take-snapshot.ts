import { addScaled, toTriple, vec3 } from '../math/vector.ts';
import { armourySnapshot } from './armoury/take-snapshot.ts';
import { quietTicks } from './downed.ts';
import { flameOf } from './engine.ts';
import { gunsight } from './gunsight.ts';
import type { MoonMap } from './moon-map.ts';
import { particleColumns } from './particles.ts';
import { clearanceOf, FULL_HULL } from './pod.ts';
import type { OtherPodSnapshot, SurfacePodSnapshot, SurfaceSnapshot } from './snapshot.ts';
import { findPodPilot, isAtLarge, isFound, type Lander, type Moon, type PodPilot } from './state.ts';
import { teamsSnapshot } from './teams/take-snapshot.ts';
import { footingBelow } from './touchdown.ts';
import { FRAME_TICKS, wrap } from './types.ts';

/** A frame moves everything at once, and is then shown over its length. This much is yet to be shown. */
function unspentShare(clock: number): number {
  return ((FRAME_TICKS - (clock % FRAME_TICKS)) % FRAME_TICKS) / FRAME_TICKS;
}

function podSnapshot({ map, state }: Moon, pilot: PodPilot): SurfacePodSnapshot {
  // A pod that has been found runs no more frames, so all of its last is shown.
  return landerSnapshot(map, pilot, isFound(pilot) ? 0 : state.clock);
}

export function landerSnapshot(map: MoonMap, pilot: Lander, clock: number): SurfacePodSnapshot {
  const { pod, engine } = pilot;
  const unspent = unspentShare(clock);
  const { x, y, z } = addScaled(vec3(), pod.position, pod.step, -unspent);
  const { pitch, heading, roll, grounded, alive, fuel } = pod;
  const flame = flameOf(engine, pod);
  // The aid's burns come too fast to be seen or heard one by one.
  const isPulsing = flame === 'none' && pilot.aid && !grounded && fuel > 0;
  return {
    position: [wrap(x), y, wrap(z)],
    velocity: toTriple(pod.velocity),
    pitch,
    heading,
    roll,
    clearance: clearanceOf(pod),
    footing: footingBelow(pod, map),
    burn: isPulsing ? 'hover' : flame,
    grounded,
    alive,
    fuel,
    hull: pod.hull / FULL_HULL,
  };
}

function otherPods(moon: Moon, viewer: PodPilot): OtherPodSnapshot[] {
  return moon.state.pilots
    .filter((pilot) => pilot !== viewer && isAtLarge(pilot))
    .map((pilot) => ({
      seat: pilot.seat,
      pod: podSnapshot(moon, pilot),
      chute: pilot.downed?.chute ?? false,
      beacon: pilot.downed?.beacon ?? false,
    }));
}

/** The moon as a seat sees it, or null if the seat has no pod there. */
export function moonSnapshot(moon: Moon, seat: number): SurfaceSnapshot | null {
  const pilot = findPodPilot(moon, seat);
  if (!pilot) return null;
  const { map, state, host, armoury } = moon;
  const { scoring, downed } = pilot;
  return {
    clock: state.clock,
    ...(host.seats > 1 && { seat, others: otherPods(moon, pilot) }),
    pod: podSnapshot(moon, pilot),
    ...(pilot.aid && { aid: pilot.aid }),
    gunsight: gunsight(moon, pilot),
    score: scoring.score,
    winningScore: host.plan.winningScore ?? null,
    ...(host.plan.clearToWin && { clearToWin: true }),
    ...(state.goal && { goal: structuredClone(state.goal) }),
    lives: pilot.lives,
    gravity: scoring.gravity,
    objects: map.packedObjects().slice(),
    particles: particleColumns(state.looks.particles.concat(state.hazards), unspentShare(state.clock)),
    tunnels: map.tunnels.map(({ from, to }) => ({ from: [...from], to: [...to] })),
    downed: downed && {
      chute: downed.chute,
      beacon: downed.beacon,
      quietTicks: quietTicks(moon, downed),
      reserve: host.plan.downed.reserve,
    },
    teams: state.teams && teamsSnapshot(state.teams),
    armoury: armoury && armourySnapshot(armoury, seat),
  };
}
