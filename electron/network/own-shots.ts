import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import {
  add,
  distanceSquared,
  fromTriple,
  scale,
  set,
  toTriple,
  type Vec3,
  vec3,
} from '../../sim/math/vector.ts';
import type { ShotEvent } from '../../sim/prediction/lone-ship.ts';
import { type ObjectColumns, SnapshotFlag, type SpaceSnapshot } from '../../sim/world/snapshot.ts';
import type { GunStats } from '../../sim/world/types.ts';

/** A large hull's sphere is mostly empty, and the hull itself hides a shot that has gone in. */
const PASSED_THROUGH = SnapshotFlag.large | SnapshotFlag.hidden;

interface Shot extends Pick<ShotEvent, 'gunType' | 'side'> {
  position: Vec3;
  velocity: Vec3;
  ticksLeft: number;
}

/** A guest's own shots, drawn from the moment of firing. They are only a picture: the host judges the real ones. */
export class OwnShots {
  private flying: Shot[] = [];

  clear(): void {
    this.flying = [];
  }

  fire({ gunType, side, position, direction }: ShotEvent, { speed, lifeTicks }: GunStats): void {
    const velocity = scale(vec3(), fromTriple(direction), speed);
    this.flying.push({ gunType, side, position: fromTriple(position), velocity, ticksLeft: lifeTicks });
  }

  /** Moves them on by a move, and adds them to the others' shots. */
  draw(space: SpaceSnapshot, ownSlot: number): SpaceSnapshot {
    const own = this.flying.filter(
      (shot) => shot.ticksLeft > 0 && !isInShip(shot.position, space.objects, ownSlot),
    );
    for (const shot of own) {
      add(shot.position, shot.position, shot.velocity);
      shot.ticksLeft -= TICKS_PER_MOVE;
    }
    this.flying = own;
    const { count, gunType, side, position, velocity } = space.shots;
    const shots = {
      count: count + own.length,
      gunType: Uint8Array.from([...gunType, ...own.map((shot) => shot.gunType)]),
      side: Uint8Array.from([...side, ...own.map((shot) => shot.side)]),
      position: Float64Array.from([...position, ...own.flatMap((shot) => toTriple(shot.position))]),
      velocity: Float32Array.from([...velocity, ...own.flatMap((shot) => toTriple(shot.velocity))]),
    };
    return { ...space, shots };
  }
}

function isInShip(point: Vec3, { slot, flags, position, radius }: ObjectColumns, ownSlot: number): boolean {
  const centre = vec3();
  return slot.some((one, row) => {
    if (one === ownSlot || flags[row] & PASSED_THROUGH) return false;
    set(centre, position[3 * row], position[3 * row + 1], position[3 * row + 2]);
    return distanceSquared(point, centre) < radius[row] * radius[row];
  });
}
