import { z } from 'zod';
import { RACK_TYPES } from '../../world/loadout-types.ts';
import { deathmatch } from './deathmatch.ts';
import { type FlightPlan, flight } from './flights.ts';
import { NAME_OF } from './names.ts';
import { objective } from './objectives.ts';
import { launch } from './passages.ts';
import { PLACES } from './places.ts';
import { POD_FIELDS } from './pods.ts';
import { trigger } from './triggers.ts';
import { direction, name, odds, point, rackType, shipCount, shipType } from './values.ts';

/** The original's twelve fighters. The menu offers those that the game's data holds. */
const PLAYER_SHIPS = Array.from({ length: 12 }, (_, type) => type);

const shipTypes = z.array(shipType).min(1);

/** An endless fight that replaces its losses. */
const melee = z.strictObject({
  /** How many ships are kept in it, the player's among them. */
  ships: shipCount,
  friendly: shipTypes,
  hostile: shipTypes,
});
export type MeleePlan = z.output<typeof melee>;

export const space = z.strictObject({
  /** The ships on offer to the player, the default first. */
  ships: shipTypes.default(PLAYER_SHIPS),
  /** What the player's racks may carry. */
  missiles: z.array(rackType).default([...RACK_TYPES]),
  /** Rescued, captured and killed. */
  odds: odds.default([100, 0, 0]),
  ...POD_FIELDS,
  player: z
    .strictObject({
      at: point.default([0, 0, 0]),
      facing: direction.default([0, 0, 1]),
      armour: z.number().gt(0).max(1).default(1),
      launch: launch.optional(),
      jumpIn: z.boolean().default(false),
    })
    .prefault({}),
  flights: z.record(name, flight).default({}),
  ...PLACES,
  /** These are left off a campaign's briefing map. */
  secret: z.array(NAME_OF.place).default([]),
  objectives: z.record(name, objective).default({}),
  triggers: z.array(trigger).default([]),
  melee: melee.optional(),
  deathmatch: deathmatch.optional(),
});
export type SpacePlan = Omit<z.output<typeof space>, 'flights'> & { flights: Record<string, FlightPlan> };
