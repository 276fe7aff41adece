/** A frame that covers more than this, as after a seek, streams only its last ticks. */
const LONGEST_TICKS = 100;

/** The beats that fall within one frame, so that a trail is as dense at any frame rate. */
export class Pulse {
  private readonly found = new Map<number, number[]>();

  /** `share` thins the beats for a lower preset. */
  constructor(
    private readonly tick: number,
    private readonly elapsedTicks: number,
    private readonly share: number,
  ) {}

  /** The ticks of the beats, oldest first. */
  beats(everyTicks: number): readonly number[] {
    const known = this.found.get(everyTicks);
    if (known) return known;
    const period = everyTicks / this.share;
    const beats: number[] = [];
    const first = Math.floor((this.tick - Math.min(this.elapsedTicks, LONGEST_TICKS)) / period) + 1;
    for (let beat = first; beat * period <= this.tick; beat++) beats.push(beat * period);
    this.found.set(everyTicks, beats);
    return beats;
  }
}
