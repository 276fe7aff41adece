// A script asks for a sky, and it comes with the players' next jump, so that nobody sees it change.

import { lookAlong, mat3, multiply, noseOf, transpose } from '../math/matrix.ts';
import { fromTriple, length, scale, subtract, toTriple, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import { findObject } from '../world/world.ts';
import type { Mission } from './mission.ts';
import type { SkyState } from './sky-state.ts';
import type { PlanetKind } from './types.ts';
import { DEFAULT_SUN } from './types.ts';

const SUN_MARKER_TYPE = 988;
const NEBULA_MARKER_TYPE = 989;
/** Each planet has a fine model from the first of these types on, and a coarse one from the second. */
const FIRST_PLANET_TYPES = [95, 201];
/** Neptune, Triton, Uranus, Saturn, Titan, Jupiter, Europa, Ganymede, Io, Callisto, Venus. */
const PLANETS = [
  'ice',
  'moon',
  'ice',
  'gas',
  'desert',
  'gas',
  'ice',
  'moon',
  'desert',
  'moon',
  'desert',
] as const;
const EARTH_TYPE = 106;
const PAINTED_PLANET_DEGREES = 30;

/** What to paint in place of the model of one of the original's types, if that is a planet. */
export function planetKindOf(type: number): PlanetKind | undefined {
  return type === EARTH_TYPE
    ? 'ocean'
    : FIRST_PLANET_TYPES.map((first) => PLANETS[type - first]).find(Boolean);
}

/** `type` is the one that the mission's file gives the marker. */
export function noteSkyMarker(sky: SkyState, id: ObjectId, type: number): void {
  const kind = planetKindOf(type);
  if (kind) sky.planets.push({ id, kind });
  else if (type === SUN_MARKER_TYPE) sky.sunMarker = id;
  else if (type === NEBULA_MARKER_TYPE) sky.nebulaMarker = id;
}

export function stepSky(mission: Mission): void {
  if (mission.state.sky.planets.length > 0) paintPlanet(mission, false);
}

/** A player is arriving somewhere new. */
export function changeSky(mission: Mission): void {
  showAskedSky(mission);
  if (mission.state.sky.planets.length > 0) paintPlanet(mission, true);
}

export function showAskedSky({ state: { sky } }: Mission): void {
  sky.shown = { ...sky.shown, ...sky.asked };
}

/** The sun lies behind its marker, and the nebula ahead of its own. */
export function aimSky({ world, state: { sky } }: Mission): void {
  const nebula = findObject(world, sky.nebulaMarker)?.body.orientation;
  if (nebula) sky.shown = { ...sky.shown, nebulaAxes: [...nebula] };
  const marker = findObject(world, sky.sunMarker)?.body.orientation;
  if (!marker) return;
  const sun = toTriple(scale(vec3(), noseOf(vec3(), marker), -1));
  // The dome's bright side goes with the sun.
  const fromDefault = transpose(mat3(), lookAlong(mat3(), fromTriple(DEFAULT_SUN)));
  sky.shown = {
    ...sky.shown,
    sun,
    domeAxes: [...multiply(mat3(), marker, fromDefault)].map((each) => -each),
  };
}

/** The latest of those that show. It is too far off to move, until the players jump. */
function paintPlanet({ world, seats, state: { sky } }: Mission, again: boolean): void {
  const planet = sky.planets.findLast(({ id }) => {
    const status = findObject(world, id)?.status;
    return status && !status.hidden && !status.disabled;
  });
  if ((planet?.id ?? null) === sky.paintedPlanet && !again) return;
  sky.paintedPlanet = planet?.id ?? null;
  const { planet: _, ...bare } = sky.shown;
  const place = findObject(world, sky.paintedPlanet)?.body.position;
  const viewer = findObject(world, seats[0].ship)?.body.position ?? seats[0].lastPosition;
  const toward = place ? subtract(vec3(), place, viewer) : vec3();
  sky.shown =
    planet && length(toward) > 0
      ? { ...bare, planet: { kind: planet.kind, toward: toTriple(toward), degrees: PAINTED_PLANET_DEGREES } }
      : bare;
}
