import type { Command } from 'commander';
import { checkPath } from '../../assets/install/check.ts';
import type { CheckReport, Finding } from '../../assets/install/types.ts';
import { withProgress } from './progress.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say what an install or a disc holds and lacks; fail if it is not playable')
    .argument('<path>', 'an install or any path near it, a mounted disc, a disc image or LANCER.CAB')
    .option('--json', 'prints the report as JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const report = await withProgress((options) => checkPath(path, options));
      console.log(json ? JSON.stringify(report) : describe(report));
      const fatal = report.findings.find(({ required, status }) => required && status !== 'ok');
      if (fatal) throw new Error(fatal.detail);
    });
}

function describe({ path, kind, playable, findings }: CheckReport): string {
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
    '',
    playable ? verdict : 'Not playable.',
  ].join('\n');
}
