import { unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { subtract, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { MissionEvent } from './events.ts';
import type { TractorSnapshot } from './snapshot.ts';

const TRACTORS = 5;
const LIGHT_REACH = 10_000;
const BUBBLE_RADII = 1.5;
/** The bubble comes on, and goes out, in this share of the beams' time. */
const BUBBLE_SHARE = 0.5;

/** Two beams, a bubble round the pod and a light on it. */
export class Tractor {
  private beamPoints: Vec3[] = [];
  private alphas = [0, 0];
  private readonly bubble = { radius: 0, brightness: 0, time: 0 };
  private lightReach = LIGHT_REACH;
  /** Where the pod stood, in the ship's frame, when the beams were last aimed. Null while they follow it. */
  private heldAt: Vec3 | null = null;
  private shown = false;

  constructor(
    private readonly ship: SpaceObject,
    private readonly pod: SpaceObject,
  ) {}

  makeBeams(points: Vec3[]): void {
    this.beamPoints = points;
    this.bubble.radius = BUBBLE_RADII * this.pod.radius;
    this.shown = true;
  }

  /** `share` runs from 0 to 1. The second beam starts once it passes `lag`. */
  comeOn(share: number, lag: number): void {
    this.alphas = [share, Math.max(0, (share - lag) / (1 - lag))];
    this.glow(share / BUBBLE_SHARE, share);
  }

  hold(seconds: number): void {
    this.glow(1, seconds);
  }

  /** `share` runs from 0 to 1. */
  goOut(share: number): void {
    const { ship, pod } = this;
    this.heldAt ??= unrotate(vec3(), ship.orientation, subtract(vec3(), pod.position, ship.position));
    this.alphas = [1 - share, 1 - share];
    this.lightReach = (1 - share) * LIGHT_REACH;
    this.glow(1 - share / BUBBLE_SHARE, share);
  }

  hide(): void {
    this.shown = false;
  }

  snapshot(index: number): TractorSnapshot | null {
    if (!this.shown) return null;
    const { ship, pod, heldAt, alphas, bubble, lightReach } = this;
    const beams = this.beamPoints.map((point, beam) => ({
      from: toTriple(point),
      heldAt: heldAt && toTriple(heldAt),
      alpha: alphas[beam],
    }));
    return { index, ship: ship.slot, pod: pod.slot, beams, bubble: { ...bubble }, lightReach };
  }

  private glow(brightness: number, time: number): void {
    this.bubble.brightness = clamp(brightness, 0, 1);
    this.bubble.time = time;
  }
}

/** A mission's five tractors, and the count of what each ship has taken aboard. */
export class Tractors {
  private readonly inUse: (Tractor | null)[] = Array(TRACTORS).fill(null);
  private readonly podsAboard = new WeakMap<SpaceObject, number>();

  constructor(private readonly emit: (event: MissionEvent) => void) {}

  /** The first free tractor, or null. */
  take(ship: SpaceObject, pod: SpaceObject): Tractor | null {
    const index = this.inUse.indexOf(null);
    if (index < 0) return null;
    this.inUse[index] = new Tractor(ship, pod);
    return this.inUse[index];
  }

  free(tractor: Tractor | null): void {
    if (tractor) this.inUse[this.inUse.indexOf(tractor)] = null;
  }

  /** Posts the mission event ObjectScooped. */
  reportScooped(ship: SpaceObject, pod: SpaceObject): void {
    this.podsAboard.set(ship, this.scoopedBy(ship) + 1);
    this.emit({ event: 'scooped', object: ship.slot, pod: pod.slot });
  }

  scoopedBy(ship: SpaceObject): number {
    return this.podsAboard.get(ship) ?? 0;
  }

  snapshot(): TractorSnapshot[] {
    return this.inUse.flatMap((tractor, index) => tractor?.snapshot(index) ?? []);
  }
}
