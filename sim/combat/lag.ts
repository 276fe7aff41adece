// A player across a network sees other ships a little in the past, and their guns are judged against that.

import { MAX_LAG_TICKS } from '../actions.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, mix, subtract, vec3 } from '../math/vector.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';

/** The present, each move of the longest lag, and one more for the velocity then. */
const PLACES_KEPT = MAX_LAG_TICKS / TICKS_PER_MOVE + 2;

/** Where something is, and its velocity a move. */
export interface Course {
  readonly position: Vec3;
  readonly velocity: Vec3;
}

const seen: Course = { position: vec3(), velocity: vec3() };

/** The computer sees the present, whatever the lag of the player whose seat it flies. */
export function lagOf(seat: Seat | null): number {
  return seat && !seat.vacant ? seat.lag : 0;
}

/** Call it after each move. No places are kept unless some seat has a lag. */
export function rememberPlaces({ state, seats, tick }: World): void {
  if (!seats.some(lagOf)) {
    state.pastPlaces = null;
    return;
  }
  const before = state.pastPlaces ?? [];
  state.pastPlaces = state.objects.map((object, slot) => {
    if (!object) return null;
    const { id, body } = object;
    const past = before[slot]?.id === id && tick - body.teleportedAt >= TICKS_PER_MOVE ? before[slot] : null;
    const places = past?.places ?? [];
    places.unshift(copy(places.length === PLACES_KEPT ? (places.pop() as Vec3) : vec3(), body.position));
    return past ?? { id, places };
  });
}

/** An object's course so many ticks ago, or as long ago as is known. The next call overwrites it. */
export function courseAsSeen({ state }: World, { id, slot, body }: SpaceObject, lag: number): Course {
  const past = state.pastPlaces?.[slot];
  if (lag === 0 || past?.id !== id || past.places.length < 2) return body;
  const moves = Math.min(lag / TICKS_PER_MOVE, past.places.length - 2);
  const whole = Math.floor(moves);
  const later = past.places[whole];
  const earlier = past.places[whole + 1];
  mix(seen.position, later, earlier, moves - whole);
  subtract(seen.velocity, later, earlier);
  return seen;
}
