import { basename, dirname, normalize } from 'node:path';
import type { Command } from 'commander';
import { checkCampaign } from '../../assets/checks/check-campaign.ts';
import { checkDefinitionFile, kindOfFile } from '../../assets/checks/check-definitions.ts';
import { checkMod, isModPath } from '../../assets/checks/check-mod.ts';
import {
  checkModelFile,
  describeModel,
  type ModelReport,
  modelReports,
} from '../../assets/checks/check-models.ts';
import { checkSortie } from '../../assets/checks/check-sortie.ts';
import { orItsFault } from '../../assets/checks/or-its-fault.ts';
import { describeProblem, isFault, type Problem } from '../../assets/formats/problem.ts';
import { checkPath } from '../../assets/install/check.ts';
import type { CheckReport, Finding } from '../../assets/install/types.ts';
import { campaignSortiePath, planFileIn } from '../../assets/library/campaign-files.ts';
import { statOf } from '../../assets/library/disk.ts';
import type { Library } from '../../assets/library/library.ts';
import { isMissionFile } from '../../assets/library/missions.ts';
import { MANIFESTS } from '../../assets/library/mods.ts';
import { isSortieName, readSortieFile } from '../../assets/library/sorties.ts';
import { GLTF_FILE } from '../../assets/models/gltf-file.ts';
import type { MissionReport } from '../host/check-mission.ts';
import { checkMission, checkMissions } from '../host/check-mission.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { gameFlag } from './flags.ts';
import { withProgress } from './progress.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('find the faults of a sortie or a mod, or say what an install, a disc or a mission lacks')
    .argument(
      '<path>',
      "a sortie's file or name, a ship, gun, missile or pilot file, a campaign, a mod's folder or zip, a .glb or .gltf model, a .dte file, an install or any path near it, or a disc",
    )
    .addOption(gameFlag())
    .option('--json', 'prints the report as JSON')
    .action((path: string, _options, command: Command) =>
      check(path, command.optsWithGlobals<CheckOptions>()),
    );
}

interface CheckOptions {
  userData: string;
  game?: string;
  json?: boolean;
}

/** The reports say all that the library would warn of. */
const unheard = (): void => {};

function check(path: string, options: CheckOptions): void | Promise<void> {
  const { userData, game, json } = options;
  if (MANIFESTS.includes(basename(path).toLowerCase()) && statOf(path)) return check(dirname(path), options);
  if (isMissionFile(path)) return checkOneMission(path, options);
  const print = (find: (library: Library) => Problem[], firstMods: string[] = []): void => {
    const library = openGameLibrary(userData, game, unheard, firstMods);
    const problems = find(library);
    printProblems(path, problems, modelReports(library), json);
  };
  if (GLTF_FILE.test(path)) return print((library) => checkModelFile(path, library));
  if (planFileIn(path)) return print((library) => checkCampaign(path, library));
  if (planFileIn(dirname(path)) === normalize(path))
    return print((library) => checkCampaign(dirname(path), library));
  const kind = kindOfFile(path);
  if (kind) return print((library) => checkDefinitionFile(path, kind, library));
  if (isSortie(path, userData))
    return print((library) => orItsFault(() => checkSortie(readSortieFile(path, library), library)));
  return isModPath(path) ? print((library) => checkMod(path, library), [path]) : checkInstall(path, options);
}

function isSortie(path: string, userData: string): boolean {
  if (/\.ya?ml$/i.test(path)) return true;
  if (statOf(path)) return false;
  const library = openGameLibrary(userData, undefined, unheard);
  return isSortieName(path.toLowerCase(), library) || Boolean(campaignSortiePath(path, library));
}

function printProblems(path: string, problems: Problem[], models: ModelReport[], json = false): void {
  const faults = problems.filter(isFault).length;
  const counted = (count: number, noun: string): string =>
    `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
  const total = `${path}: ${counted(faults, 'fault')}, ${counted(problems.length - faults, 'warning')}`;
  console.log(
    json
      ? JSON.stringify({ path, problems, ...(models.length > 0 && { models }) })
      : [...models.flatMap(describeModel), ...problems.map(describeProblem), total].join('\n'),
  );
  if (faults > 0) process.exitCode = 1;
}

function checkOneMission(path: string, { userData, game, json }: CheckOptions): void {
  const report = checkMission(openGameLibrary(userData, game, unheard), path);
  console.log(json ? JSON.stringify(report) : describeMission(report).join('\n'));
  if (report.faults.length > 0) throw new Error(report.faults[0]);
}

async function checkInstall(path: string, { userData, json }: CheckOptions): Promise<void> {
  const report = await withProgress((options) => checkPath(path, options));
  const flyable = report.playable && report.kind === 'install';
  const missions = flyable ? checkMissions(openGameLibrary(userData, report.path, unheard)) : [];
  console.log(json ? JSON.stringify({ ...report, missions }) : describe(report, missions));
  const fatal = report.findings.find(({ required, status }) => required && status !== 'ok');
  if (fatal) throw new Error(fatal.detail);
}

function describeMission({ mission, faults, lacks }: MissionReport): string[] {
  const status = faults.length > 0 ? 'broken' : lacks.length > 0 ? 'partial' : 'ok';
  return [
    `  ${status.padEnd(7)}  ${mission}`,
    ...[...faults, ...lacks].map((line) => `             ${line}`),
  ];
}

function describe({ path, kind, playable, findings }: CheckReport, missions: MissionReport[]): string {
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  const lines = ({ subject, status, detail, faults }: Finding): string[] => [
    `  ${status.padEnd(7)}  ${subject.padEnd(width)}  ${detail}`,
    ...faults.map((fault) => `             ${fault}`),
  ];
  const section = (title: string, required: boolean): string[] => {
    const rows = findings.filter((finding) => finding.required === required).flatMap(lines);
    return rows.length > 0 ? ['', title, ...rows] : [];
  };
  const verdict = kind === 'disc' ? 'Playable, once mayday import has made an install of it.' : 'Playable.';
  return [
    `${kind === 'disc' ? 'Disc' : 'Install'}: ${path}`,
    ...section('Required', true),
    ...section('Optional (the starter set covers what is missing or broken)', false),
    ...(missions.length > 0
      ? ['', 'Missions, each flown for a minute', ...missions.flatMap(describeMission)]
      : []),
    '',
    playable ? verdict : 'Not playable.',
  ].join('\n');
}
