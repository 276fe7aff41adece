import { spawnSync } from 'node:child_process';
import { packagePath } from '../../assets/package-files.ts';

export const CLI = packagePath('dist/cli.js');

/** Runs the built `mayday` command. `trace` is its standard output as JSON Lines. */
export function mayday(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 256 * 1024 * 1024,
  });
  return {
    status,
    stdout,
    stderr,
    get trace() {
      return stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
    },
  };
}
