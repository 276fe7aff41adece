// The fields that refer to something by its name. `references.ts` checks every field that is one of these.

import { z } from 'zod';
import { name, point, text } from './values.ts';

/** The flight that holds the players' ships. Every sortie has it without declaring it. */
export const PLAYER_FLIGHT = 'player';
/** In place of a flight to attack or scoop: whichever enemy or pod is nearest. */
export const ANYONE = 'anyone';

/** One schema for each kind of name, so that a walk of a sortie can tell them apart. */
export const NAME_OF = {
  flight: name.describe('A whole flight'),
  ships: name.describe('A flight, or one ship that has a name'),
  quarry: name.describe(`A flight, a ship that has a name, or ${ANYONE}`),
  place: name.describe('A flight, a ship, a point, an area or a route'),
  fixedPlace: name.describe('A point, an area or a route'),
  route: name.describe('A route'),
  area: name.describe('An area'),
  objective: name.describe('An objective'),
  trigger: name.describe('A trigger'),
  line: name.describe('A line under "lines"'),
  site: name.describe('A site on the surface'),
  team: text.describe('A team on the surface'),
  variable: name.describe('A variable'),
};
export type NameKind = keyof typeof NAME_OF;

export const placeOrPoint = z.union([NAME_OF.place, point], 'expected a name or a point');
