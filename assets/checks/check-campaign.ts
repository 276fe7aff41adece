import { campaignSchema } from '../../sim/campaign/squadron/faults.ts';
import { lineupAlone } from '../../sim/campaign/squadron/lineup.ts';
import { type CampaignPlan, campaignFields, sortiesOf } from '../../sim/campaign/squadron/plan.ts';
import { firstProgress } from '../../sim/campaign/squadron/progress.ts';
import { warVariables } from '../../sim/campaign/squadron/war.ts';
import { text } from '../../sim/mission/schema/values.ts';
import { type Fault, findAll } from '../../sim/mission/schema/walk.ts';
import { lookUpNames } from '../definitions/names-in-files.ts';
import { byLine, isFault, type Problem, problemAt } from '../formats/problem.ts';
import { readYaml } from '../formats/yaml.ts';
import { readPlanFile, sortieFilesIn } from '../library/campaign-files.ts';
import type { Library } from '../library/library.ts';
import { parseSortie, readSortieText, type SortieFile } from '../library/sorties.ts';
import { checkSortie } from './check-sortie.ts';
import { neverReached } from './never-reached.ts';
import { orItsFault } from './or-its-fault.ts';

/** Its sorties use its variables and pilots, so they are checked only once it has no faults itself. */
export function checkCampaign(folder: string, library: Library): Problem[] {
  return orItsFault(() => {
    const { file, text } = readPlanFile(folder);
    const { value, faults, locate } = readYaml(
      file,
      text,
      campaignSchema,
      lookUpNames(campaignFields, library.definitions),
    );
    if (!value) return faults;
    const plan = { ...value, name: '' };
    const files = sortieFilesIn(folder);
    const absent = absentSorties(plan, new Set(files.keys()));
    if (absent.length > 0) return absent.map((fault) => locate(fault, 'fault'));

    const read = (name: string, path: string): SortieFile => ({
      ...readSortieText(path, {}),
      lineup: lineupAlone(plan, name),
    });
    const ofSorties = [...files].flatMap(([name, path]) => [
      ...orItsFault(() => checkSortie(read(name, path), library)),
      ...(sortiesOf(plan).includes(name)
        ? []
        : [problemAt(path, 'the campaign does not list it, so it is never flown', 'warning')]),
    ]);
    if (ofSorties.some(isFault)) return ofSorties;
    const sorties = new Map([...files].map(([name, path]) => [name, parseSortie(read(name, path), library)]));
    const warnings = [...neverReached(plan, sorties), ...unknownInText(plan)].map((fault) =>
      locate(fault, 'warning'),
    );
    return [...warnings.sort(byLine), ...ofSorties];
  });
}

function absentSorties({ missions, rescues }: CampaignPlan, known: Set<string>): Fault[] {
  const listed = [
    ...missions.map(({ sortie }, index) => ({ sortie, path: ['missions', index, 'sortie'] })),
    ...Object.entries(rescues).map(([plight, { sortie }]) => ({
      sortie,
      path: ['rescues', plight, 'sortie'],
    })),
  ];
  return listed.flatMap(({ sortie: word, path }) =>
    word === undefined || known.has(word)
      ? []
      : { path, message: `no ${word}.yaml lies beside this file`, unknown: { word, known } },
  );
}

/** In a debriefing or an ending, such a word is shown as it is written, braces and all. */
function unknownInText(plan: CampaignPlan): Fault[] {
  const known = new Set(Object.keys(warVariables(plan, firstProgress(plan, ''))));
  return findAll(campaignFields, plan, text)
    .filter(({ path }) => ['missions', 'rescues', 'endings'].includes(String(path[0])))
    .flatMap(({ value, path }) =>
      [...value.matchAll(/\{([\w-]+)\}/g)]
        .filter(([, word]) => !known.has(word))
        .map(([, word]) => ({ path, message: `no variable is named "${word}"`, unknown: { word, known } })),
    );
}
