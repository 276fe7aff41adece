// A campaign is a few functions over plain data, so its progress can be saved whatever the rules' version.

import type { z } from 'zod';
import type { Lineup } from '../mission/schema/lineup.ts';
import type { ChangedVariables } from '../mission/variables.ts';
import type { Report } from '../types.ts';

/** What is to be flown next, and with what. */
export interface Assignment {
  /** What `--sortie` takes. */
  sortie: string;
  /** The ship types on offer, the default first. */
  ships: number[];
  /** The missile types on offer for the racks. */
  missiles: number[];
  /** For one of the original's missions. */
  variables?: ChangedVariables;
  /** For a sortie file. */
  lineup?: Lineup;
}

/** What the player decides before a mission, in a campaign that has a squadron. */
export interface Deployment {
  /** The pilot to go back for, or null for the story's next mission. */
  rescue: string | null;
  /** The leader's. */
  ship: number;
  wing: { pilot: string; ship: number }[];
}

export interface CampaignEnd {
  /** Its name, which `campaign-end` reports. */
  ending: string;
}

export interface CampaignRules<Progress> {
  /** What a saved progress must fit. */
  schema: z.ZodType<Progress>;
  /** All that may be flown, in order. */
  sorties: readonly string[];
  begin(callSign: string): Progress;
  /** Without a deployment, these two take the usual one. They refuse one that cannot be flown. */
  next(progress: Progress, deployment?: Deployment): Assignment | CampaignEnd;
  /** Null if the flight changes nothing, so that the sortie must be flown again. */
  after(progress: Progress, report: Report, deployment?: Deployment): Progress | null;
  /** Only where the campaign has a squadron, whose results are final. */
  squadron?: {
    /** What the autopilot decides. */
    deploy(progress: Progress, seed: number): Deployment | undefined;
    /** Whether the mission that led here may be flown again all the same. */
    mayRetry(progress: Progress): boolean;
    /** The pilots who have died in a flight so far. */
    deadIn(progress: Progress, report: Report): string[];
  };
}

export function isCampaignEnd(next: Assignment | CampaignEnd): next is CampaignEnd {
  return 'ending' in next;
}
