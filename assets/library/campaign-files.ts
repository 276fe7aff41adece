/** Finds the campaigns that are written as files: the game's own, and the mods'. */

import { basename, dirname, extname, resolve } from 'node:path';
import { campaignSchema } from '../../sim/campaign/squadron/faults.ts';
import { lineupAlone } from '../../sim/campaign/squadron/lineup.ts';
import { type CampaignPlan, campaignFields, sortiesOf } from '../../sim/campaign/squadron/plan.ts';
import { DataError } from '../../sim/data-error.ts';
import type { Lineup } from '../../sim/mission/schema/lineup.ts';
import { lookUpNames } from '../definitions/names-in-files.ts';
import { parseYaml } from '../formats/yaml.ts';
import { packagePath } from '../package-files.ts';
import { findInFolder, isFolder, listFolder, readLimitedText } from './disk.ts';
import { attempt } from './memo.ts';
import { CAMPAIGNS_FOLDER, type ModSources, textFilesIn } from './mods.ts';
import { goingOnWithout } from './words.ts';

export const OWN_CAMPAIGN = 'all-present';
const PLAN_NAME = 'campaign';
const MAX_FILE_BYTES = 256 * 1024;

const stemOf = (file: string): string => basename(file, extname(file)).toLowerCase();

/** Each campaign's folder by its name. A mod's replaces the game's own of that name. */
export function campaignFolders({ modPaths = [] }: ModSources): Map<string, string> {
  const ofMods = modPaths
    .toReversed()
    .map((mod) => (isFolder(mod) ? findInFolder(mod, CAMPAIGNS_FOLDER) : undefined));
  const entries = [packagePath('assets/campaigns'), ...ofMods].flatMap((parent) => [...listFolder(parent)]);
  return new Map(entries.filter(([, path]) => isFolder(path)));
}

function yamlFilesIn(folder: string | undefined): Map<string, string> {
  return new Map(textFilesIn(folder, 'sorties').map(({ file }) => [stemOf(file), file]));
}

/** Its campaign.yaml, if it is a campaign's folder. */
export function planFileIn(folder: string): string | undefined {
  return yamlFilesIn(folder).get(PLAN_NAME);
}

/** The files of a campaign's sorties by their names, whether it lists them or not. */
export function sortieFilesIn(folder: string | undefined): Map<string, string> {
  const files = yamlFilesIn(folder);
  files.delete(PLAN_NAME);
  return files;
}

export function readPlanFile(folder: string): { file: string; text: string } {
  const file = planFileIn(folder);
  if (!file) throw new DataError(folder, `it has no ${PLAN_NAME}.yaml`);
  return { file, text: readLimitedText(file, MAX_FILE_BYTES) };
}

export function readCampaign(folder: string, sources?: ModSources): CampaignPlan {
  const { file, text } = readPlanFile(folder);
  const fields = parseYaml(file, text, campaignSchema, lookUpNames(campaignFields, sources?.definitions));
  const sorties = sortieFilesIn(folder);
  const absent = sortiesOf(fields).find((sortie) => !sorties.has(sortie));
  if (absent)
    throw new DataError(file, `it lists the sortie "${absent}", and no ${absent}.yaml lies beside it`);
  return { ...fields, name: basename(resolve(folder)).toLowerCase() };
}

/** A faulty one is left out with a warning, so that it does not hide the rest. */
export function loadCampaigns(sources: ModSources, warn: (message: string) => void): CampaignPlan[] {
  return [...campaignFolders(sources).values()].flatMap((folder) => {
    const plan = attempt(() => readCampaign(folder, sources));
    if (!(plan instanceof DataError)) return plan;
    warn(goingOnWithout(plan));
    return [];
  });
}

/** The file of a sortie that is named as `campaign/sortie`. */
export function campaignSortiePath(fullName: string, sources: ModSources): string | undefined {
  const [campaign, ...sortie] = fullName.toLowerCase().split('/');
  return sortieFilesIn(campaignFolders(sources).get(campaign)).get(sortie.join('/'));
}

/** What a sortie's file is flown with by itself, if it is a campaign's. */
export function lineupBeside(file: string, sources: ModSources): Lineup | undefined {
  const folder = dirname(file);
  return planFileIn(folder) ? lineupAlone(readCampaign(folder, sources), stemOf(file)) : undefined;
}
