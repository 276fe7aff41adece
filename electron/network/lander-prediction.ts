import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import type { Triple } from '../../sim/math/vector.ts';
import { type LanderHandling, LoneLander, mapOf } from '../../sim/prediction/lone-lander.ts';
import type { MoonMap } from '../../sim/surface/moon-map.ts';
import type { SurfaceSnapshot } from '../../sim/surface/snapshot.ts';
import { FRAME_TICKS, wrap, wrappedDelta } from '../../sim/surface/types.ts';
import { CORRECTION_LEFT, inputsAt, type Stretch } from './prediction.ts';

/** In tiles. A pod that is further than this from where it was drawn has been put there. */
const LONGEST_GLIDE = 4;

/** Draws a guest's pod on the moon where it will be once the host has had the controls. */
export class LanderPrediction {
  private land: { objects: Uint32Array; map: MoonMap } | null = null;
  /** Where it was last drawn. */
  private drawn: Triple | null = null;

  draw(
    surface: SurfaceSnapshot | null,
    handling: LanderHandling | null,
    stretch: Stretch,
  ): SurfaceSnapshot | null {
    if (!surface || !handling) {
      this.drawn = null;
      return surface;
    }
    // The stream shares an array that has not changed.
    if (this.land?.objects !== surface.objects) this.land = { objects: surface.objects, map: mapOf(surface) };
    const lone = new LoneLander(this.land.map, handling, surface);
    for (let tick = stretch.fromTick + 1; tick <= stretch.toTick; tick++) lone.step(inputsAt(tick, stretch));
    const { pod, gunsight } = lone.snapshot();
    const { x, y, z } = lone.lander.pod.step;
    const share = TICKS_PER_MOVE / FRAME_TICKS;
    const position = this.glide(pod.position, [share * x, share * y, share * z]);
    return { ...surface, pod: { ...pod, position }, gunsight };
  }

  /** Moves the drawn pod on by `step`, and a part of the way to where it is predicted. */
  private glide(place: Triple, step: Triple): Triple {
    const { drawn } = this;
    const error = place.map((at, axis) => (drawn ? wrappedDelta(at, drawn[axis] + step[axis]) : 0));
    const left = Math.hypot(...error) < LONGEST_GLIDE ? CORRECTION_LEFT : 0;
    const [x, y, z] = place.map((at, axis) => at + left * error[axis]);
    this.drawn = [wrap(x), y, wrap(z)];
    return this.drawn;
  }
}
