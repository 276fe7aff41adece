import type { Brushes } from './brushes.ts';
import { type Moment, podPose } from './moment.ts';
import { PodView } from './pod-view.ts';

/** Draws the viewer's pod and the other seats'. Each has its own view, since a flame takes time to grow. */
export class PodViews {
  private readonly bySeat: PodView[] = [];

  constructor(private readonly brushes: Brushes) {}

  draw(moment: Moment, elapsedTicks: number): void {
    const { current, previous, blend, clock } = moment;
    const { chute = false, beacon = false } = current.downed ?? {};
    this.viewOf(current.seat ?? 0).draw({ ...moment, pod: current.pod, chute, beacon }, elapsedTicks);
    for (const other of current.others ?? []) {
      const earlier = previous.others?.find(({ seat }) => seat === other.seat);
      this.viewOf(other.seat).draw(
        { ...other, ...podPose(earlier?.pod, other.pod, blend), clock },
        elapsedTicks,
      );
    }
  }

  private viewOf(seat: number): PodView {
    this.bySeat[seat] ??= new PodView(this.brushes);
    return this.bySeat[seat];
  }
}
