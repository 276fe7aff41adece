import { healthOf, smokeLevel } from '../combat/damage.ts';
import { thrustOf } from '../flight/flight-model.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { distanceSquared, put, type Vec3 } from '../math/vector.ts';
import type { PartTree } from './parts.ts';
import { playerStatus } from './player-status.ts';
import {
  type CountermeasureColumns,
  type MissileColumns,
  type ObjectColumns,
  POSE_LENGTH,
  type PosedObject,
  type ShotColumns,
  SnapshotFlag,
  type SpaceSnapshot,
} from './snapshot.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';

/** A shot farther than this from the player and the player's target is too small to see. */
const SHOTS_SEEN_WITHIN = 150_000;

/** Copies out what the renderer needs. It changes nothing in the world. */
export function takeSnapshot(world: World): SpaceSnapshot {
  const objects = world.objects();
  return {
    objects: objectColumns(objects),
    posed: objects.flatMap(({ slot, posedParts }) => (posedParts ? [posedObject(slot, posedParts)] : [])),
    shots: shotColumns(world),
    missiles: missileColumns(world),
    countermeasures: countermeasureColumns(world),
    player: playerStatus(world),
  };
}

function objectColumns(objects: readonly SpaceObject[]): ObjectColumns {
  const count = objects.length;
  const columns: ObjectColumns = {
    count,
    slot: new Uint16Array(count),
    generation: new Uint32Array(count),
    type: new Uint16Array(count),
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
    columns.slot[row] = object.slot;
    columns.generation[row] = object.generation;
    columns.type[row] = object.type;
    columns.side[row] = object.side;
    columns.flags[row] = flagsOf(object);
    put(columns.position, 3 * row, object.position);
    columns.orientation.set(object.orientation, 9 * row);
    put(columns.velocity, 3 * row, object.velocity);
    put(columns.centre, 3 * row, object.centre);
    columns.radius[row] = object.radius;
    columns.throttle[row] = thrustOf(object);
    columns.health[row] = healthOf(object);
    columns.smoke[row] = smokeLevel(object);
    columns.cloak[row] = object.cloak;
  });
  return columns;
}

function flagsOf(object: SpaceObject): number {
  // The snapshot is taken once the tick has been counted, so a teleport since the move before is this recent.
  const teleported = object.teleportedAt >= Math.max(0, object.world.tick - TICKS_PER_MOVE);
  return (
    (teleported ? SnapshotFlag.teleported : 0) |
    (object.hidden ? SnapshotFlag.hidden : 0) |
    (object.cloaked ? SnapshotFlag.cloaked : 0) |
    (object.capsShown ? SnapshotFlag.capsShown : 0) |
    (thrustOf(object) > 1 ? SnapshotFlag.afterburner : 0) |
    (object.unpowered ? SnapshotFlag.unpowered : 0) |
    (object.exploding ? SnapshotFlag.exploding : 0) |
    (object.targetable ? SnapshotFlag.targetable : 0) |
    (object.pod ? SnapshotFlag.pod : 0) |
    (object.abandoned ? SnapshotFlag.abandoned : 0) |
    (object.claimedBy?.active ? SnapshotFlag.claimed : 0) |
    (object.wingman ? SnapshotFlag.wingman : 0) |
    (object.large ? SnapshotFlag.large : 0)
  );
}

function posedObject(slot: number, { all }: PartTree): PosedObject {
  const poses = new Float32Array(POSE_LENGTH * all.length);
  all.forEach((part, index) => {
    put(poses, POSE_LENGTH * index, part.position);
    poses.set(part.turn, POSE_LENGTH * index + 3);
  });
  return { slot, present: Uint8Array.from(all, (part) => Number(part.present)), poses };
}

function shotColumns({ shots, player }: World): ShotColumns {
  const range = SHOTS_SEEN_WITHIN * SHOTS_SEEN_WITHIN;
  const isSeen = (position: Vec3): boolean =>
    distanceSquared(position, player.lastPosition) < range ||
    (player.target !== null && distanceSquared(position, player.target.position) < range);
  const seen = shots.where(isSeen);
  return {
    ...motionColumns(seen),
    gunType: Uint8Array.from(seen, (shot) => shot.gunType),
    side: Uint8Array.from(seen, (shot) => shot.side),
  };
}

function missileColumns({ missiles: { flying } }: World): MissileColumns {
  const orientation = new Float32Array(9 * flying.length);
  for (const [row, missile] of flying.entries()) orientation.set(missile.orientation, 9 * row);
  return {
    ...motionColumns(flying),
    id: Uint32Array.from(flying, (missile) => missile.id),
    type: Uint8Array.from(flying, (missile) => missile.type),
    side: Uint8Array.from(flying, (missile) => missile.owner.side),
    target: Int16Array.from(flying, ({ target, decoy }) => (target && !decoy ? target.slot : -1)),
    orientation,
  };
}

function countermeasureColumns({ missiles }: World): CountermeasureColumns {
  const { drifting } = missiles.countermeasures;
  return { ...motionColumns(drifting), id: Uint32Array.from(drifting, (decoy) => decoy.id) };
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
