import { join } from 'node:path';
import JSON5 from 'json5';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../settings.ts';
import { CAMPAIGNS_FORMAT, type CampaignSaves } from './campaign-saves.ts';
import { ROSTER_FORMAT, type Roster } from './pilots.ts';
import { Recordings } from './recordings.ts';
import { withSpareEjectKey } from './spare-eject-key.ts';
import { StoredFile, type StoredFormat, type Warn } from './stored-file.ts';

/** A setting that the file lacks takes its default, so adding one needs no new version. */
const SETTINGS_FORMAT: StoredFormat<Settings> = {
  migrations: [withSpareEjectKey],
  schema: settingsSchema
    .partial()
    .strict()
    .transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored })),
  // One setting, one control's bindings or one ship's loadout.
  partAround: (path) => path.slice(0, path[0] === 'bindings' || path[0] === 'loadouts' ? 2 : 1),
  fresh: () => DEFAULT_SETTINGS,
  // People edit this file, and a comment or a comma too many should not cost them every setting.
  parse: JSON5.parse,
};

/** All that the player has set or earned. */
export interface Profile {
  settings: StoredFile<Settings>;
  roster: StoredFile<Roster>;
  campaigns: StoredFile<CampaignSaves>;
  recordings: Recordings;
}

export function openProfile(folder: string, warn: Warn): Profile {
  return {
    settings: new StoredFile(join(folder, 'settings.json'), SETTINGS_FORMAT, warn),
    roster: new StoredFile(join(folder, 'pilots.json'), ROSTER_FORMAT, warn),
    campaigns: new StoredFile(join(folder, 'campaigns.json'), CAMPAIGNS_FORMAT, warn),
    recordings: new Recordings(join(folder, 'recordings'), warn),
  };
}
