// campaigns.json: every campaign that the player has begun. It holds no state of the simulation, so no
// change of rules spoils it.
import { z } from 'zod';
import { deploymentSchema } from '../protocol.ts';
import type { StoredFormat } from './stored-file.ts';

const campaignSave = z.object({
  id: z.int().min(1),
  campaign: z.string(),
  callSign: z.string(),
  savedAt: z.iso.datetime(),
  /**
   * How things stood before each mission that counted, and last how they stand now. Only the campaign
   * reads them, so they last through a time when its install or mod is away.
   */
  steps: z.array(z.unknown()).min(1),
  /** Each is entered as it happens, so that going back, or quitting, undoes none unremarked. */
  deaths: z.array(z.object({ step: z.int().min(0), pilot: z.string() })).optional(),
  /** Who flew the last launch, and in what, so that a mission which is broken off keeps its wing. */
  launched: z.object({ step: z.int().min(0), deployment: deploymentSchema }).optional(),
});

/** The one last played comes first. */
const campaignSaves = z.object({ saves: z.array(campaignSave) });

export type CampaignSave = z.infer<typeof campaignSave>;
export type CampaignSaves = z.infer<typeof campaignSaves>;

export const CAMPAIGNS_FORMAT: StoredFormat<CampaignSaves> = {
  migrations: [],
  schema: campaignSaves,
  // One campaign: saves[2].
  partAround: (path) => (path.length > 1 ? path.slice(0, 2) : undefined),
  fresh: () => ({ saves: [] }),
};

export function freeSaveId({ saves }: CampaignSaves): number {
  return Math.max(0, ...saves.map(({ id }) => id)) + 1;
}

export function withoutSave({ saves }: CampaignSaves, id: number): CampaignSaves {
  return { saves: saves.filter((save) => save.id !== id) };
}

/** Adds it, or replaces the one that has its ID. */
export function withSave(before: CampaignSaves, save: Omit<CampaignSave, 'savedAt'>): CampaignSaves {
  return { saves: [{ ...save, savedAt: new Date().toISOString() }, ...withoutSave(before, save.id).saves] };
}
