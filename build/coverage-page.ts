import { packagePath } from '../assets/package-files.ts';
import { COMMAND_NAMES, COMMANDS, CONDITIONS, ORDER_NAMES } from '../sim/mission/catalogue.ts';
import { COMMAND_TABLE, CONDITION_TABLE, ORDER_TABLE } from '../sim/script/vocabulary/table.ts';
import type { Missing, Working } from '../sim/script/vocabulary/types.ts';

export const COVERAGE_FILE = packagePath('docs/coverage.md');

type Row = [number: number, name: string, entry: Working | Missing, takes?: readonly string[]];

function describe(entry: Working | Missing): string {
  if ('missing' in entry) return `**missing.** ${entry.missing}`;
  return entry.lacks ? `partly done. ${entry.does} **Lacks:** ${entry.lacks}` : `done. ${entry.does}`;
}

function section(heading: string, rows: Row[]): string {
  const lines = rows.map(
    ([number, name, entry, takes = []]) =>
      `- ${number} \`${name}\`${takes.length > 0 ? ` (${takes.join(', ')})` : ''}: ${describe(entry)}`,
  );
  return [`## ${heading}`, '', ...lines].join('\n');
}

export function coveragePage(): string {
  const sections = [
    '# Commands, orders and conditions',
    [
      "Everything that the original's missions can ask for, and how much of it Mayday does. A missing command or order warns",
      'once and the mission goes on. A trigger on a missing condition never fires.',
    ].join('\n'),
    '`npm run coverage` writes this page from the tables in `sim/script/vocabulary/`. See [Mission scripts](mission-scripts.md), and [Sorties](sorties.md#the-originals-commands-and-orders) for the kinds of argument in brackets.',
    section(
      'Commands',
      COMMAND_NAMES.map((name, number) => [number, name, COMMAND_TABLE[name], COMMANDS[name]]),
    ),
    section(
      'Orders',
      [...ORDER_NAMES].map(([number, name]) => [number, name, ORDER_TABLE[name]]),
    ),
    section(
      'Conditions',
      CONDITIONS.map(({ name }, number) => [number, name, CONDITION_TABLE[name]]),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}
