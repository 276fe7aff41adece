import type { SoundDefinition } from '../../assets/tables/sound-types.ts';
import { fromTriple, type Vec3, vec3 } from '../../sim/math/vector.ts';
import { ownSeat } from '../own-seat.ts';
import type { Frame } from '../presenter.ts';
import { noseAt, rowOf, vectorAt } from '../whereabouts.ts';
import type { Cue } from './cues.ts';
import { type Heard, hear, type Listener } from './hearing.ts';

const FROM_WITHIN: Heard = { gain: 1, pan: 0 };

/** Where one sound comes from, as it plays. */
export class Source {
  private position: Vec3 | undefined;
  private facing: Vec3 | undefined;
  private generation: number | undefined;
  /** The player's own sounds, and those from nowhere, which the cockpit makes. */
  readonly own: boolean;

  constructor(
    private readonly cue: Cue,
    private readonly definition: SoundDefinition,
    frame: Frame,
  ) {
    this.follow(frame);
    if (cue.position) this.position = fromTriple(cue.position);
    if (cue.direction) this.facing = fromTriple(cue.direction);
    this.own = cue.object === ownSeat() || !definition.placing || !this.position;
  }

  hear(frame: Frame, listener: Listener): Heard {
    const { placing } = this.definition;
    if (placing?.follows) this.follow(frame);
    if (!placing || !this.position || (this.own && frame.viewpoint.inCockpit)) return FROM_WITHIN;
    return hear(listener, placing, this.position, this.facing);
  }

  /** A sound whose object has gone plays out where it last was. */
  private follow({ current }: Frame): void {
    const objects = current.space?.objects;
    const row = objects && this.cue.object !== undefined ? rowOf(objects, this.cue.object) : -1;
    if (!objects || row < 0) return;
    this.generation ??= objects.generation[row];
    if (objects.generation[row] !== this.generation) return;
    this.position = vectorAt(this.position ?? vec3(), objects.position, row);
    this.facing = noseAt(this.facing ?? vec3(), objects, row);
  }
}
