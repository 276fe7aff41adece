// `npm run bench` runs every bench, each in a process of its own. `npm run bench -- melee` runs one.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const SUFFIX = '.bench.ts';
const asked = process.argv.slice(2);
const all = readdirSync(import.meta.dirname).filter((file) => file.endsWith(SUFFIX));

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
for (const file of asked.length > 0 ? asked.map((area) => area + SUFFIX) : all) {
  console.log(`\n${file}`);
  const args = ['--expose-gc', '--import', 'tsx', join(import.meta.dirname, file)];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
