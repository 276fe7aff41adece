// The tunnel of a fixed gate. A Coalition gate stands with one open, and a script may open one at any object.

import { NEVER } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, fromTriple, mix, subtract, vec3 } from '../math/vector.ts';
import { toWorld } from './body.ts';
import type { Design } from './design.ts';
import { PointListKind } from './model-types.ts';
import { playTrack, toModel } from './parts.ts';
import type { GateKind, GateTunnel, SpaceObject } from './space-object.ts';
import { baseType, ShipType } from './types.ts';
import { designOf, objectsOf, ownParts, type World } from './world.ts';

export const GATE_TICKS = { opening: 110, closing: 110, fireballs: 1000, fade: 170 };
/** It runs from its mouth along its host's nose, narrowing. A ship deeper than `portal` is not seen. */
export const TUNNEL_DEPTH = { portal: 10_500, end: 18_000 };

/** `mouthPart` lists the points round the mouth. `burnTicks` is how long it burns once it collapses. */
export const GATE_KINDS = {
  prototype: { type: ShipType.prototypeGate, radius: 24_000, mouthPart: 1, burnTicks: 2000 },
  advanced: { type: ShipType.advancedGate, radius: 13_800, mouthPart: 6, burnTicks: 4000 },
} satisfies Record<GateKind, object>;

const INNER_RING_SPEED = 16;

/** Gives a new object of a gate's type its tunnel, and sets its rings turning. `type` is what it stands in for, if it does. */
export function raiseGate(world: World, gate: SpaceObject, type = gate.type): void {
  const kind = (Object.keys(GATE_KINDS) as GateKind[]).find(
    (each) => GATE_KINDS[each].type === baseType(type),
  );
  if (!kind) return;
  const design = designOf(world, gate);
  gate.tunnel = { kind, mouth: mouthOf(design, kind), phase: 'open', since: world.tick, crossedAt: NEVER };
  const parts = ownParts(world, gate);
  for (const part of parts.keys()) {
    if (kind === 'advanced')
      playTrack(design.model, parts, part, 'rotate inner', { speed: INNER_RING_SPEED });
    playTrack(design.model, parts, part, 'rotate end');
  }
}

/** It looks like an advanced gate's wherever the mission has one. */
export function openTunnel(world: World, host: SpaceObject): void {
  const advanced = objectsOf(world).some(({ type }) => baseType(type) === ShipType.advancedGate);
  const { kind = advanced ? 'advanced' : 'prototype', mouth = vec3() } = host.tunnel ?? {};
  host.tunnel = { kind, mouth, phase: 'opening', since: world.tick, crossedAt: NEVER };
}

export function closeTunnel(world: World, tunnel: GateTunnel): void {
  tunnel.phase = 'closing';
  tunnel.since = world.tick;
}

/** Null once it has closed or burnt out. */
export function tunnelOf(world: World, { tunnel }: SpaceObject): GateTunnel | null {
  if (!tunnel) return null;
  const { burnTicks } = GATE_KINDS[tunnel.kind];
  const lasts = {
    closing: GATE_TICKS.closing,
    collapsing: GATE_TICKS.fireballs + burnTicks + GATE_TICKS.fade,
  };
  const over =
    (tunnel.phase === 'closing' || tunnel.phase === 'collapsing') &&
    world.tick - tunnel.since >= lasts[tunnel.phase];
  return over ? null : tunnel;
}

/** A place in the world, from an offset from the mouth. A host without a tunnel has its mouth at its centre. */
export function offMouth(host: SpaceObject, offset: Vec3): Vec3 {
  const place = add(vec3(), host.tunnel?.mouth ?? vec3(), offset);
  return toWorld(place, host.body, place);
}

function mouthOf({ model, restingParts, centre }: Design, kind: GateKind): Vec3 {
  const { mouthPart } = GATE_KINDS[kind];
  const points = model.parts
    .at(mouthPart)
    ?.pointLists.find((list) => list.kind === PointListKind.door)?.points;
  if (!points || points.length < 2) return vec3();
  const middle = mix(vec3(), fromTriple(points[0]), fromTriple(points[1]), 0.5);
  return subtract(middle, toModel(middle, restingParts[mouthPart], middle), centre);
}
