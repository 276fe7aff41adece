import { cos, FULL_TURN, sin } from '../math/trig.ts';
import { toTriple, vec3 } from '../math/vector.ts';
import { toWorld } from '../world/body.ts';
import { listedPoints } from '../world/hull-points.ts';
import { PointListKind } from '../world/model-types.ts';
import type { Order } from '../world/order.ts';
import { partNamed } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import { GATE_KINDS, GATE_TICKS, offMouth, tunnelOf } from '../world/tunnels.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, isDue, ownParts, type World } from '../world/world.ts';
import { explode } from './explode.ts';
import { soundFrom } from './passage.ts';
import { enterStage, newOrder, Priority, popOrder, stageTicks } from './stack.ts';

const STAGES = ['fireballs', 'burn', 'fade'] as const;

const FIREBALLS = { count: 55, radii: [2750, 4250], heardEvery: 7 } as const;
/** While it burns, one more goes off on one move in so many. */
const EMBERS = { everyMoves: 20, radii: [1750, 2250] } as const;
/** The share of its speed that a ring keeps each move. */
const RING_SLOWING = 0.97;

export interface GateCollapse extends Order<(typeof STAGES)[number]> {
  fireballs: number;
}

/** Fireballs run round a gate, and its tunnel burns out. An advanced gate then breaks up. */
export const GATE_COLLAPSE: OrderKind<GateCollapse> = {
  name: 'gate-collapse',
  stages: STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, gate): void {
    const tunnel = tunnelOf(world, gate);
    if (!tunnel) return;
    tunnel.phase = 'collapsing';
    tunnel.since = tunnel.crossedAt = world.tick;
  },

  tick(world, gate, order): void {
    const ticks = stageTicks(world, order);
    const { burnTicks } = GATE_KINDS[gate.tunnel?.kind ?? 'prototype'];
    if (order.stage === 'fireballs') {
      const share = Math.min(1, ticks / GATE_TICKS.fireballs);
      for (; order.fireballs < share * FIREBALLS.count; order.fireballs++) {
        setOff(world, gate, order.fireballs, FIREBALLS.radii);
        if (order.fireballs % FIREBALLS.heardEvery === 0) soundFrom(world, gate, 'EXPLOSION02');
      }
      if (share === 1) enterStage(world, gate, order, 'burn');
    } else if (order.stage === 'burn') {
      for (const { playback } of gate.parts ?? []) if (playback) playback.speed *= RING_SLOWING;
      if (isDue(world, gate, EMBERS.everyMoves))
        setOff(world, gate, randomOf(gate).below(FIREBALLS.count), EMBERS.radii);
      if (ticks >= burnTicks) enterStage(world, gate, order, 'fade');
    } else if (ticks >= GATE_TICKS.fade) finish(world, gate);
  },
};

export function gateCollapse(): GateCollapse {
  return { ...newOrder(GATE_COLLAPSE), fireballs: 0 };
}

/** At one of the points where the hull is cut, or else round the tunnel's mouth. */
function setOff(
  world: World,
  gate: SpaceObject,
  number: number,
  [least, most]: readonly [number, number],
): void {
  const points = listedPoints(world, gate, PointListKind.cut);
  const { radius } = GATE_KINDS[gate.tunnel?.kind ?? 'prototype'];
  const angle = (FULL_TURN * number) / FIREBALLS.count;
  const position =
    points.length > 0
      ? toWorld(vec3(), gate.body, points[number % points.length])
      : offMouth(gate, vec3(radius * cos(angle), radius * sin(angle), 0));
  world.emit({
    event: 'fireball',
    object: gate.slot,
    position: toTriple(position),
    radius: randomOf(gate).between(least, most),
  });
}

function finish(world: World, gate: SpaceObject): void {
  const field = partNamed(designOf(world, gate).model, 'forcefield');
  if (field >= 0) ownParts(world, gate)[field].present = false;
  for (const part of gate.parts ?? []) if (part.playback) part.playback.speed = 0;
  popOrder(world, gate);
  if (baseType(gate.type) === ShipType.advancedGate) explode(world, gate);
}
