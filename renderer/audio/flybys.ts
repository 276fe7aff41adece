import { noseOf } from '../../sim/math/matrix.ts';
import { distance, dot, length, vec3 } from '../../sim/math/vector.ts';
import { View } from '../../sim/mission/types.ts';
import { SnapshotFlag } from '../../sim/world/snapshot.ts';
import { Side } from '../../sim/world/types.ts';
import { ownSeat } from '../own-seat.ts';
import type { Frame } from '../presenter.ts';
import { vectorAt } from '../whereabouts.ts';
import type { Cue } from './cues.ts';

const WITHIN = 10_000;
const LEAST_THROTTLE = 0.4;
const LEAST_SPEED = 100;
/** How nearly a ship may fly the way the camera looks and still be passing: 41 degrees, or a right angle. */
const HOSTILE_COSINE = 0.75;
const FRIENDLY_COSINE = 0;
const REST_TICKS = 500;
const SILENT = SnapshotFlag.hidden | SnapshotFlag.exploding | SnapshotFlag.large | SnapshotFlag.unpowered;

const look = vec3();
const scratch = vec3();

/** Hears fighters go past the camera. */
export class Flybys {
  private readonly heardAt = new Map<number, number>();

  cues({ current, viewpoint }: Frame): Cue[] {
    if (!current.space || current.surface) return [];
    const { objects } = current.space;
    const cues: Cue[] = [];
    noseOf(look, viewpoint.orientation);
    for (let row = 0; row < objects.count; row++) {
      if (distance(vectorAt(scratch, objects.position, row), viewpoint.position) > WITHIN) continue;
      const slot = objects.slot[row];
      if (slot === ownSeat() && current.mission.view.view !== View.Flyby) continue;
      if (objects.flags[row] & SILENT || objects.throttle[row] < LEAST_THROTTLE) continue;
      const speed = length(vectorAt(scratch, objects.velocity, row));
      const hostile = objects.side[row] === Side.hostile;
      if (speed < LEAST_SPEED || dot(scratch, look) / speed > (hostile ? HOSTILE_COSINE : FRIENDLY_COSINE))
        continue;
      if (current.tick - (this.heardAt.get(slot) ?? -REST_TICKS) < REST_TICKS) continue;
      this.heardAt.set(slot, current.tick);
      cues.push({ name: hostile ? 'PASS01' : 'PASS02', object: slot });
    }
    return cues;
  }
}
