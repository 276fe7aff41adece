// In a campaign's sortie over a network, the seats after the first take the places of the wing's pilots.

import type { FlightPlan } from './schema/flights.ts';
import type { GameSetup } from './setup.ts';

/**
 * The wing keeps its pilots where it comes in later, and where there is a moon, on which the sortie brings
 * every seat down. The seats then fly as strangers to the squadron.
 */
export function withSeatsInWing(setup: GameSetup): GameSetup {
  const { sortie, network, seats = 1 } = setup;
  const { space } = sortie;
  if (!network || !space || sortie.surface || sortie.seated) return setup;
  const seated = Object.values(space.flights)
    .flatMap(({ squadron, late, members = [] }) => (squadron === true && !late ? members : []))
    .slice(0, seats - 1);
  if (seated.length === 0) return setup;
  const flights = Object.entries(space.flights).map(([name, flight]): [string, FlightPlan] => {
    const members = flight.members?.filter((member) => !seated.includes(member));
    return [name, members ? { ...flight, members, waves: [members.length] } : flight];
  });
  return {
    ...setup,
    sortie: { ...sortie, seated, space: { ...space, flights: Object.fromEntries(flights) } },
  };
}
