import { clamp } from '../../sim/math/scalar.ts';
import { View } from '../../sim/mission/types.ts';
import type { FreeCamera } from '../presenter.ts';

/** Where the target and external views start: this many of their subject's radii away, and a little above. */
export const ORBIT_START = { radii: 2.4, pitchRadians: -0.3 };

/** Rightward, upward and farther away, each from -1 to 1. */
export interface LookRates {
  yaw: number;
  pitch: number;
  zoom: number;
}

interface Limits {
  yaw: number;
  pitch: readonly [least: number, most: number];
  zoom: readonly [least: number, most: number];
}

const STEEPEST_RADIANS = (89.5 * Math.PI) / 180;
const HEAD: Limits = { yaw: 2.6, pitch: [-0.6, 1.4], zoom: [1, 1] };
const orbitOutTo = (radii: number): Limits => ({
  yaw: Number.POSITIVE_INFINITY,
  pitch: [-STEEPEST_RADIANS - ORBIT_START.pitchRadians, STEEPEST_RADIANS - ORBIT_START.pitchRadians],
  zoom: [1.8 / ORBIT_START.radii, radii / ORBIT_START.radii],
});
const LIMITS: Partial<Record<View, Limits>> = {
  [View.Cockpit]: HEAD,
  [View.Left]: HEAD,
  [View.Right]: HEAD,
  [View.Rear]: HEAD,
  [View.Chase]: { yaw: Math.PI, pitch: [-1.2, 1.2], zoom: [1, 1] },
  [View.Target]: orbitOutTo(5.8),
  [View.External]: orbitOutTo(3.8),
};
const RADIANS_PER_SECOND = 2.4;
const RADIANS_PER_PIXEL = 0.004;
const ZOOM_PER_SECOND = 2.2;
const ZOOM_PER_WHEEL_PIXEL = 1.0012;
/** Once let go, the head comes half of the way back in this long, and counts as straight within this angle. */
const RETURN_HALF_SECONDS = 0.06;
const STRAIGHT_RADIANS = 0.002;

export function isOrbit(view: View): boolean {
  return view === View.Target || view === View.External;
}

/** How the player has turned the view from where it would stand. The simulation never hears of it. */
export class FreeLook {
  private readonly turned: FreeCamera = { yawRadians: 0, pitchRadians: 0, zoom: 1 };
  private view: View | null = null;

  /** Null while the view is as it would be anyway. */
  get camera(): FreeCamera | null {
    const { yawRadians, pitchRadians, zoom } = this.turned;
    return Math.hypot(yawRadians, pitchRadians, zoom - 1) < STRAIGHT_RADIANS ? null : this.turned;
  }

  /** Each view starts straight. */
  follow(view: View | null): void {
    if (view !== this.view) Object.assign(this.turned, { yawRadians: 0, pitchRadians: 0, zoom: 1 });
    this.view = view;
  }

  drag(rightPixels: number, downPixels: number): void {
    this.turn(rightPixels * RADIANS_PER_PIXEL, -downPixels * RADIANS_PER_PIXEL, 1);
  }

  wheel(pixels: number): void {
    this.turn(0, 0, ZOOM_PER_WHEEL_PIXEL ** pixels);
  }

  /** An orbit stays where it is left. Any other view swings back unless it is `held` or steered. */
  advance(seconds: number, { yaw, pitch, zoom }: LookRates, held: boolean): void {
    const step = RADIANS_PER_SECOND * seconds;
    this.turn(yaw * step, pitch * step, ZOOM_PER_SECOND ** (zoom * seconds));
    if (held || yaw !== 0 || pitch !== 0 || (this.view !== null && isOrbit(this.view))) return;
    const left = 0.5 ** (seconds / RETURN_HALF_SECONDS);
    this.turned.yawRadians *= left;
    this.turned.pitchRadians *= left;
  }

  private turn(yawRadians: number, pitchRadians: number, zoom: number): void {
    const { turned, view } = this;
    const limits = view === null ? undefined : LIMITS[view];
    if (!limits) return;
    turned.yawRadians = clamp(turned.yawRadians + yawRadians, -limits.yaw, limits.yaw);
    turned.pitchRadians = clamp(turned.pitchRadians + pitchRadians, ...limits.pitch);
    turned.zoom = clamp(turned.zoom * zoom, ...limits.zoom);
  }
}
