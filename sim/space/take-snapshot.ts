import { smokeLevel } from '../combat/damage.ts';
import { shotsWhere } from '../combat/shots.ts';
import { thrustOf } from '../flight/flight-model.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { put, type Vec3 } from '../math/vector.ts';
import { flaggedByScoop, isClaimed } from '../orders/scoop-up.ts';
import { healthOf } from '../world/defences.ts';
import { generationOf, slotOf } from '../world/ids.ts';
import { isMarker } from '../world/marker.ts';
import type { Missile } from '../world/ordnance.ts';
import type { Part } from '../world/parts.ts';
import type { Seat } from '../world/seat.ts';
import type {
  CountermeasureColumns,
  MissileColumns,
  ObjectColumns,
  PosedObject,
  ShotColumns,
  SpaceSnapshot,
} from '../world/snapshot.ts';
import { POSE_LENGTH, SnapshotFlag } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isCloaked } from '../world/space-object.ts';
import { baseType, sideSeenBy } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { isLarge, isNearSeat, objectsOf } from '../world/world.ts';
import { burningHull } from './hull-status.ts';
import { jumpSnapshots } from './jump-snapshots.ts';
import { playerStatus } from './player-status.ts';
import { projectionSnapshots } from './projection-snapshots.ts';
import { rackedObjects } from './rack-snapshot.ts';
import { slungTorpedoes } from './torpedo-status.ts';
import { tunnelSnapshots } from './tunnel-snapshots.ts';
import { hugeExplosionSnapshots, ionCannonSnapshots } from './weapon-snapshots.ts';

/** A shot farther than this from a seat's ship and its target is too small to see. */
const SHOTS_SEEN_WITHIN = 150_000;

/** What every seat of one side sees alike. */
type Scene = Omit<SpaceSnapshot, 'racked' | 'shots' | 'player'>;

/** Copies out what seats' windows need at this moment, sharing what they have in common. It changes nothing. */
export function spaceSnapshotTaker(world: World): (seat: Seat) => SpaceSnapshot {
  const objects = objectsOf(world).filter((object) => !isMarker(object));
  const scenes = new Map<Seat['side'], Scene>();
  return (seat) => {
    const scene = scenes.get(seat.side) ?? sceneOf(world, seat, objects);
    scenes.set(seat.side, scene);
    const racked = rackedObjects(world, seat, objects);
    return { ...scene, racked, shots: shotColumns(world, seat), player: playerStatus(world, seat) };
  };
}

function sceneOf(world: World, seat: Seat, objects: readonly SpaceObject[]): Scene {
  const { missiles, decoys } = world.state.ordnance;
  const projections = projectionSnapshots(world, objects);
  const { darkTypes } = world.state;
  const lampsOut = objects.filter(({ status }) => status.lampsOut).map(({ slot }) => slot);
  const flagged = world.networkFates ? objects.flatMap((ship) => flaggedByScoop(world, ship)) : [];
  return {
    objects: objectColumns(world, seat, objects),
    posed: objects.flatMap(({ slot, parts }) => (parts ? [posedObject(slot, parts)] : [])),
    slungTorpedoes: slungTorpedoes(world, objects),
    burning: objects.flatMap((object) => burningHull(world, object) ?? []),
    ...(lampsOut.length > 0 && { lampsOut }),
    ...(darkTypes.length > 0 && { darkTypes: [...darkTypes] }),
    ...(projections.length > 0 && { projections }),
    ...(flagged.length > 0 && { unpredicted: flagged.map(({ slot }) => slot) }),
    missiles: missileColumns(seat, missiles),
    countermeasures: { ...motionColumns(decoys), id: Uint32Array.from(decoys, (decoy) => decoy.id) },
    jumps: jumpSnapshots(objects),
    ionCannons: ionCannonSnapshots(world),
    hugeExplosions: hugeExplosionSnapshots(world),
    tunnels: tunnelSnapshots(world),
  };
}

function objectColumns(world: World, seat: Seat, objects: readonly SpaceObject[]): ObjectColumns {
  const count = objects.length;
  const columns: ObjectColumns = {
    count,
    slot: new Uint16Array(count),
    generation: new Uint32Array(count),
    type: new Uint32Array(count),
    side: new Uint8Array(count),
    flags: new Uint16Array(count),
    position: new Float64Array(3 * count),
    orientation: new Float32Array(9 * count),
    velocity: new Float32Array(3 * count),
    centre: new Float32Array(3 * count),
    radius: new Float32Array(count),
    throttle: new Float32Array(count),
    health: new Float32Array(count),
    smoke: new Uint8Array(count),
    cloak: new Float32Array(count),
  };
  objects.forEach((object, row) => {
    const { body, defences } = object;
    columns.slot[row] = object.slot;
    columns.generation[row] = generationOf(object.id);
    columns.type[row] = object.type;
    columns.side[row] = sideSeenBy(seat.side, object.side);
    columns.flags[row] = flagsOf(world, object);
    put(columns.position, 3 * row, body.position);
    columns.orientation.set(body.orientation, 9 * row);
    put(columns.velocity, 3 * row, body.velocity);
    put(columns.centre, 3 * row, body.centre);
    columns.radius[row] = body.radius;
    columns.throttle[row] = thrustOf(object);
    columns.health[row] = healthOf(defences);
    columns.smoke[row] = smokeLevel(defences);
    columns.cloak[row] = object.cloak?.depth ?? 0;
  });
  return columns;
}

function flagsOf(world: World, object: SpaceObject): number {
  const { body, status } = object;
  // The snapshot is taken once the tick has been counted, so a teleport since the move before is this recent.
  const teleported = body.teleportedAt >= Math.max(0, world.tick - TICKS_PER_MOVE);
  return (
    (teleported ? SnapshotFlag.teleported : 0) |
    (status.hidden || status.disabled ? SnapshotFlag.hidden : 0) |
    (isCloaked(object) ? SnapshotFlag.cloaked : 0) |
    (status.capsShown ? SnapshotFlag.capsShown : 0) |
    (thrustOf(object) > 1 ? SnapshotFlag.afterburner : 0) |
    (body.unpowered ? SnapshotFlag.unpowered : 0) |
    (status.exploding ? SnapshotFlag.exploding : 0) |
    (status.targetable ? SnapshotFlag.targetable : 0) |
    (status.pod ? SnapshotFlag.pod : 0) |
    (object.podSystems?.signal === 'beacon' ? SnapshotFlag.beacon : 0) |
    (status.abandoned ? SnapshotFlag.abandoned : 0) |
    (isClaimed(world, object) ? SnapshotFlag.claimed : 0) |
    (object.crew.wingman ? SnapshotFlag.wingman : 0) |
    (isLarge(world, object) ? SnapshotFlag.large : 0)
  );
}

function posedObject(slot: number, parts: readonly Part[]): PosedObject {
  const poses = new Float32Array(POSE_LENGTH * parts.length);
  parts.forEach((part, index) => {
    put(poses, POSE_LENGTH * index, part.position);
    poses.set(part.turn, POSE_LENGTH * index + 3);
  });
  return { slot, present: Uint8Array.from(parts, (part) => Number(part.present)), poses };
}

function shotColumns(world: World, seat: Seat): ShotColumns {
  return shotsWhere(world.state.ordnance.shots, seat.side, (position) =>
    isNearSeat(world, seat, position, SHOTS_SEEN_WITHIN),
  );
}

function missileColumns(seat: Seat, flying: readonly Missile[]): MissileColumns {
  const orientation = new Float32Array(9 * flying.length);
  for (const [row, missile] of flying.entries()) orientation.set(missile.orientation, 9 * row);
  return {
    ...motionColumns(flying),
    id: Uint32Array.from(flying, (missile) => missile.id),
    type: Uint8Array.from(flying, (missile) => baseType(missile.type)),
    side: Uint8Array.from(flying, (missile) => sideSeenBy(seat.side, missile.side)),
    target: Int16Array.from(flying, ({ target, decoy }) =>
      target !== null && decoy === null ? slotOf(target) : -1,
    ),
    orientation,
  };
}

function motionColumns(
  things: readonly { position: Vec3; velocity: Vec3 }[],
): Omit<CountermeasureColumns, 'id'> {
  const count = things.length;
  const position = new Float64Array(3 * count);
  const velocity = new Float32Array(3 * count);
  things.forEach((thing, row) => {
    put(position, 3 * row, thing.position);
    put(velocity, 3 * row, thing.velocity);
  });
  return { count, position, velocity };
}
