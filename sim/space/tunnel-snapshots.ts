import { noseOf } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, scale, toTriple, vec3 } from '../math/vector.ts';
import { GATE_JUMP_OUT } from '../orders/gate-jump.ts';
import { orderOfKind, stageTicks } from '../orders/stack.ts';
import { WARP_DEPTH, WARP_IN, WARP_OUT, WARP_TICKS, warpRadiusOf } from '../orders/warp.ts';
import { toWorld } from '../world/body.ts';
import { listedPoints } from '../world/hull-points.ts';
import { PointListKind } from '../world/model-types.ts';
import type { TunnelSnapshot } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { GATE_KINDS, GATE_TICKS, offMouth, TUNNEL_DEPTH, tunnelOf } from '../world/tunnels.ts';
import type { World } from '../world/world.ts';

/** The ride's tunnel reaches this far behind and ahead of the ship. */
const RIDE = { radius: 5000, behind: 30_000, length: 230_000 };

/** Every tunnel there is: the fixed gates', the warps', and the one that a player rides between two gates. */
export function tunnelSnapshots(world: World): TunnelSnapshot[] {
  const tunnels: TunnelSnapshot[] = [];
  for (const object of world.state.objects) {
    if (!object || object.status.disabled) continue;
    const tunnel = gateTunnel(world, object) ?? warpTunnel(world, object) ?? rideTunnel(object);
    if (tunnel) tunnels.push(tunnel);
  }
  return tunnels;
}

function gateTunnel(world: World, host: SpaceObject): TunnelSnapshot | null {
  const tunnel = tunnelOf(world, host);
  if (!tunnel) return null;
  const { kind, phase, since, crossedAt } = tunnel;
  const { radius, burnTicks } = GATE_KINDS[kind];
  const ticks = world.tick - since;
  const burning = ticks - GATE_TICKS.fireballs;
  const open = {
    open: 1,
    opening: ticks / GATE_TICKS.opening,
    closing: 1 - ticks / GATE_TICKS.closing,
    collapsing: 1 - (burning - burnTicks) / GATE_TICKS.fade,
  }[phase];
  return {
    kind,
    slot: host.slot,
    mouth: toTriple(offMouth(host, vec3())),
    axis: toTriple(noseOf(vec3(), host.body.orientation)),
    radius,
    length: TUNNEL_DEPTH.end,
    portal: TUNNEL_DEPTH.portal,
    open: clamp(open, 0, 1),
    burnt: phase === 'collapsing' ? clamp(burning / burnTicks, 0, 1) : 0,
    crossedAt,
  };
}

function warpTunnel(world: World, ship: SpaceObject): TunnelSnapshot | null {
  const leaving = orderOfKind(ship, WARP_OUT);
  const order = leaving ?? orderOfKind(ship, WARP_IN);
  if (!order || order.stage === 'align') return null;
  const { project, close } = WARP_TICKS[leaving ? 'warp-out' : 'warp-in'];
  const ticks = stageTicks(world, order);
  const open = order.stage === 'project' ? ticks / project : order.stage === 'close' ? 1 - ticks / close : 1;
  const radius = warpRadiusOf(ship);
  const axis = scale(vec3(), noseOf(vec3(), order.at.orientation), leaving ? 1 : -1);
  return {
    kind: 'warp',
    slot: ship.slot,
    mouth: toTriple(addScaled(vec3(), order.at.position, axis, WARP_DEPTH.mouth * radius)),
    axis: toTriple(axis),
    radius,
    length: WARP_DEPTH.end * radius,
    portal: WARP_DEPTH.portal * radius,
    open: clamp(open, 0, 1),
    burnt: 0,
    crossedAt: order.crossedAt,
    ...(leaving?.stage === 'project' && { projectors: projectorsOf(world, ship).map(toTriple) }),
  };
}

/** A model that lists none projects from its nose. */
function projectorsOf(world: World, ship: SpaceObject): Vec3[] {
  const listed = listedPoints(world, ship, PointListKind.warpProjectors);
  const points = listed.length > 0 ? listed : [vec3(0, 0, ship.body.radius / 2)];
  return points.map((point) => toWorld(point, ship.body, point));
}

function rideTunnel(ship: SpaceObject): TunnelSnapshot | null {
  const order = orderOfKind(ship, GATE_JUMP_OUT);
  if (order?.stage !== 'ride') return null;
  return {
    kind: 'ride',
    slot: ship.slot,
    mouth: toTriple(toWorld(vec3(), ship.body, vec3(0, 0, -RIDE.behind))),
    axis: toTriple(noseOf(vec3(), ship.body.orientation)),
    radius: RIDE.radius,
    length: RIDE.length,
    portal: RIDE.length,
    open: 1,
    burnt: 0,
    crossedAt: order.stageBeganAt,
  };
}
