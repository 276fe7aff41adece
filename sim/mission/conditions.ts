import { healthOf } from '../combat/damage.ts';
import { distance, fromTriple } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Conditions } from './schema/triggers.ts';
import type { Space } from './space.ts';

/** `Time` and `Pressed` depend on when the trigger was armed, so the script tests those. */
type WorldCondition = Exclude<keyof Conditions, 'Time' | 'Pressed'>;
type Tests = { [Name in WorldCondition]: (wanted: NonNullable<Conditions[Name]>, space: Space) => boolean };

const TESTS: Tests = {
  Distance({ flight, to, within }, space) {
    const places = typeof to === 'string' ? flying(space, to).map((ship) => ship.position) : [fromTriple(to)];
    return flying(space, flight).some((ship) =>
      places.some((place) => distance(ship.position, place) <= within),
    );
  },

  Destroyed({ flight, count }, space) {
    const destroyed = shipsOf(space, flight).filter((ship) => ship.destroyedReported);
    return destroyed.length >= (count ?? sizeOf(space, flight));
  },

  ObjectScooped({ flight, count }, space) {
    return (
      shipsOf(space, flight).reduce((pods, ship) => pods + space.ejection.tractors.scoopedBy(ship), 0) >=
      count
    );
  },

  Gone: (names, space) => shipsOf(space, names).filter((ship) => ship.gone).length === sizeOf(space, names),

  Damaged: ({ flight, below }, space) => flying(space, flight).some((ship) => healthOf(ship) < below),

  Fate: (fate, space) => space.mission.fate === fate,
};
const NAMES = Object.keys(TESTS) as WorldCondition[];

export function hold(conditions: Conditions, space: Space): boolean {
  return NAMES.every((name) => holds(name, conditions[name], space));
}

function holds<Name extends WorldCondition>(name: Name, wanted: Conditions[Name], space: Space): boolean {
  return wanted === undefined || TESTS[name](wanted, space);
}

function shipsOf({ flights }: Space, names: readonly string[]): SpaceObject[] {
  return names.flatMap((name) => flights.shipsOf(name));
}

function sizeOf({ flights }: Space, names: readonly string[]): number {
  return names.reduce((ships, name) => ships + flights.sizeOf(name), 0);
}

function flying({ flights }: Space, name: string): SpaceObject[] {
  return flights.shipsOf(name).filter((ship) => ship.active);
}
