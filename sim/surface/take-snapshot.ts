import { addScaled, toTriple, vec3 } from '../math/vector.ts';
import { gunsight } from './gunsight.ts';
import { FULL_HULL } from './pod.ts';
import type { PodSnapshot, SurfaceSnapshot } from './snapshot.ts';
import type { Surface } from './surface.ts';
import { footingBelow } from './touchdown.ts';
import { FRAME_TICKS, wrap } from './types.ts';

/** A frame moves everything at once, and is then shown over its length. This much is yet to be shown. */
function unspentShare(clock: number): number {
  return ((FRAME_TICKS - (clock % FRAME_TICKS)) % FRAME_TICKS) / FRAME_TICKS;
}

function podSnapshot({ pod, map, engine, clock }: Surface): PodSnapshot {
  const { x, y, z } = addScaled(vec3(), pod.position, pod.step, -unspentShare(clock));
  const { pitch, heading, roll, clearance, grounded, alive, fuel } = pod;
  return {
    position: [wrap(x), y, wrap(z)],
    velocity: toTriple(pod.velocity),
    pitch,
    heading,
    roll,
    clearance,
    footing: footingBelow(pod, map),
    burn: engine.flame(pod),
    grounded,
    alive,
    fuel,
    hull: pod.hull / FULL_HULL,
  };
}

export function takeSnapshot(surface: Surface): SurfaceSnapshot {
  const { map, scoring, clock } = surface;
  return {
    clock,
    pod: podSnapshot(surface),
    gunsight: gunsight(surface),
    score: scoring.score,
    winningScore: surface.plan.winningScore ?? null,
    lives: surface.lives,
    gravity: scoring.gravity,
    objects: map.packedObjects().slice(),
    particles: surface.particles.snapshot(unspentShare(clock)),
    tunnels: map.tunnels.map(({ from, to }) => ({ from: [...from], to: [...to] })),
    downed: surface.downed?.snapshot() ?? null,
    teams: surface.teams?.snapshot() ?? null,
    armoury: surface.armoury?.snapshot() ?? null,
  };
}
