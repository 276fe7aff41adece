import type { Command } from 'commander';
import { checkPath } from '../../assets/install/check.ts';
import type { CheckReport, Finding } from '../../assets/install/types.ts';
import { isMissionFile } from '../../assets/library/missions.ts';
import type { MissionReport } from '../host/check-mission.ts';
import { checkMission, checkMissions } from '../host/check-mission.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { gameFlag } from './flags.ts';
import { withProgress } from './progress.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say what an install, a disc or a mission holds and lacks; fail if it is not playable')
    .argument(
      '<path>',
      'an install or any path near it, a mounted disc, a disc image, LANCER.CAB or a .dte file',
    )
    .addOption(gameFlag())
    .option('--json', 'prints the report as JSON')
    .action((path: string, _options, command: Command) =>
      (isMissionFile(path) ? checkOneMission : checkInstall)(path, command.optsWithGlobals<CheckOptions>()),
    );
}

interface CheckOptions {
  userData: string;
  game?: string;
  json?: boolean;
}

/** The reports say all that the library would warn of. */
const unheard = (): void => {};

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
