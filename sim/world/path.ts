// The curves that ships and the director's camera follow.

import type { Vec3 } from '../math/vector.ts';
import { addScaled, distance, scale, vec3 } from '../math/vector.ts';
import type { ObjectId } from './ids.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { findObject } from './world.ts';

/** A curve is measured by so many chords. */
export const CHORDS = 32;

/** A cubic Hermite spline. `arriving` points back from its end, as `leaving` points on from its start. */
export interface Spline {
  start: Vec3;
  end: Vec3;
  leaving: Vec3;
  arriving: Vec3;
}

/** An object that is told when whatever follows a path has gone this share of the way. */
export interface Milestone {
  share: number;
  point: ObjectId | null;
}

export interface Leg extends Spline {
  /** The objects at its ends. */
  from: ObjectId | null;
  to: ObjectId | null;
  /** By their shares of this leg. */
  marks: Milestone[];
}

/** Legs end to end, each of which takes a share of the time as its length is to the whole. */
export interface Path {
  legs: (Leg & { first: number; last: number })[];
  /** The legs' marks and ends in order, by their shares of the whole. */
  milestones: Milestone[];
}

export function layPath(unlaid: readonly Leg[]): Path {
  // A leg of no length still needs a share to divide by.
  const lengths = unlaid.map((leg) => Math.max(1, lengthOf(leg)));
  const whole = lengths.reduce((sum, length) => sum + length);
  let gone = 0;
  const legs = unlaid.map((leg, index) => {
    const first = gone / whole;
    gone += lengths[index];
    return { ...leg, first, last: gone / whole };
  });
  const milestones = legs.flatMap(({ marks, to, first, last }) => [
    ...marks
      .filter(({ share }) => share >= 0 && share < 1)
      .toSorted((a, b) => a.share - b.share)
      .map(({ share, point }) => ({ share: first + share * (last - first), point })),
    { share: last, point: to },
  ]);
  return { legs, milestones };
}

export function pointOnSpline(out: Vec3, { start, end, leaving, arriving }: Spline, share: number): Vec3 {
  const left = 1 - share;
  const towardEnd = share * share * (3 - 2 * share);
  addScaled(out, scale(out, start, 1 - towardEnd), end, towardEnd);
  addScaled(out, out, leaving, share * left * left);
  return addScaled(out, out, arriving, share * share * left);
}

/** The leg that a share of the whole falls on, and its share of that leg. Past the end is the end. */
export function legAt({ legs }: Path, share: number): { leg: Leg; along: number } {
  const leg = legs.find(({ last }) => share < last) ?? legs[legs.length - 1];
  return { leg, along: Math.min(1, (share - leg.first) / (leg.last - leg.first)) };
}

export function pointOnPath(out: Vec3, path: Path, share: number): Vec3 {
  const { leg, along } = legAt(path, share);
  return pointOnSpline(out, leg, along);
}

/** The objects whose milestones have been reached since the last call. It counts them in `passed`. */
export function passMilestones(
  world: World,
  { milestones }: Path,
  progress: { passed: number },
  share: number,
): SpaceObject[] {
  const reached = milestones.slice(progress.passed).filter((milestone) => milestone.share <= share);
  progress.passed += reached.length;
  return reached.flatMap(({ point }) => findObject(world, point) ?? []);
}

function lengthOf(spline: Spline): number {
  const at = (chord: number): Vec3 => pointOnSpline(vec3(), spline, chord / CHORDS);
  let length = 0;
  for (let chord = 0; chord < CHORDS; chord++) length += distance(at(chord), at(chord + 1));
  return length;
}
