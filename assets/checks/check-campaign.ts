import { campaignSchema } from '../../sim/campaign/squadron/faults.ts';
import type { Problem } from '../formats/problem.ts';
import { readYaml } from '../formats/yaml.ts';
import { readCampaign, readPlanFile, sortieFilesIn } from '../library/campaign-files.ts';
import type { Library } from '../library/library.ts';
import { readSortieFile } from '../library/sorties.ts';
import { checkSortie } from './check-sortie.ts';
import { orItsFault } from './or-its-fault.ts';

/** Its sorties use its variables and pilots, so they are checked only once it has no faults itself. */
export function checkCampaign(folder: string, library: Library): Problem[] {
  return orItsFault(() => {
    const { file, text } = readPlanFile(folder);
    const { faults } = readYaml(file, text, campaignSchema);
    if (faults.length > 0) return faults;
    // This finds a sortie that is listed and has no file.
    readCampaign(folder);
    return [...sortieFilesIn(folder).values()].flatMap((sortie) =>
      orItsFault(() => checkSortie(readSortieFile(sortie), library)),
    );
  });
}
