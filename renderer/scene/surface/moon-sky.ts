import type { Triple } from '../../../sim/math/vector.ts';
import type { Sky } from '../../../sim/mission/types.ts';

/** In radians. The sun stands low, so that every rock and crater has a shadow. */
const SUN_ELEVATION = 0.3;
/** The planet that the moon circles, where the sortie puts none above the horizon. */
const HOME_PLANET = { kind: 'gas', degrees: 26 } as const;
const HOME_PLANET_ELEVATION = 0.17;
const HOME_PLANET_FROM_SUN = 1.25;

function toward(bearing: number, elevation: number): Triple {
  const level = Math.cos(elevation);
  return [Math.sin(bearing) * level, -Math.sin(elevation), Math.cos(bearing) * level];
}

/** A sortie's sky as it is seen from the ground. From orbit, its `planet` may be this very moon. */
export function skyFromMoon({ nebula, sun, planet }: Sky): Sky {
  const sunBearing = Math.atan2(sun[0], sun[2]);
  const isInSky = planet && planet.kind !== 'moon' && planet.toward[1] < 0;
  return {
    nebula,
    sun: toward(sunBearing, SUN_ELEVATION),
    planet: isInSky
      ? planet
      : { ...HOME_PLANET, toward: toward(sunBearing + HOME_PLANET_FROM_SUN, HOME_PLANET_ELEVATION) },
  };
}
