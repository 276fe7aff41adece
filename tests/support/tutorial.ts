import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { CLI } from './command.ts';

export const listings = (text, language) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, kind]) => kind === language)
    .map(([, , body]) => body);

/** As a reader would: the lines that show where must be there once. */
export function withChange(file, diff) {
  const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) =>
    diff.replace(other, '').replace(/^./gm, ''),
  );
  const parts = file.split(before);
  expect(parts, diff).toHaveLength(2);
  return parts.join(after);
}

function patternOf(shown) {
  const escaped = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/^…\n/gm, '(?:.*\\n)*?').replaceAll('…', '.*')}$`);
}

/** Runs each `mayday` command that a step shows, and holds its output to the page's. */
export function runCommandsOf(step, userData, cwd = userData) {
  const commands = listings(step, 'console').join('').split('$ mayday ').slice(1);
  expect(commands.length).toBeGreaterThan(0);
  for (const command of commands) {
    const [line, ...shown] = command.split('\n');
    const args = [CLI, '--user-data', userData, ...line.split(' ')];
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      cwd,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    expect(stdout + stderr).toMatch(patternOf(shown.join('\n')));
  }
}
