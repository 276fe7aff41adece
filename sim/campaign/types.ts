// A campaign is a few functions over plain data, so its progress can be saved whatever the rules' version.

import type { z } from 'zod';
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
  variables: ChangedVariables;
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
  begin(): Progress;
  next(progress: Progress): Assignment | CampaignEnd;
  /** Null if the flight changes nothing, so that the sortie must be flown again. */
  after(progress: Progress, report: Report): Progress | null;
}

export function isCampaignEnd(next: Assignment | CampaignEnd): next is CampaignEnd {
  return 'ending' in next;
}
