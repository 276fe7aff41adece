// A sortie's words for what its pilots do on the moon.

import { z } from 'zod';
import { NAME_OF } from './names.ts';
import { list, seconds, text } from './values.ts';

const { site, team } = NAME_OF;

export const GROUND_CONDITIONS = {
  /** The first player's pod came down so many seconds ago, by the moon's time, which waits while a pilot aims. */
  OnMoon: seconds,
  /** A player's pod is over this site, or stands in it. */
  OverSite: site,
  /** A player's pod stands in this site. */
  SetDown: site,
  /** A member of the team is in the site. */
  TeamAt: z.strictObject({ team, site }),
  /** Every member of these teams is destroyed. */
  TeamDestroyed: list(team),
};

export const GROUND_COMMANDS = {
  CreateTeam: team,
  SetGroundGoal: z
    .strictObject({ label: text, site: site.optional(), destroy: list(team).optional() })
    .refine((goal) => !goal.site !== !goal.destroy, 'give one of site and destroy')
    .nullable(),
  /** Ends the sortie of each player who is still on the moon, and nobody picks them up. */
  LeaveOnMoon: z.enum(['won', 'lost']),
};
