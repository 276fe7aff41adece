import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Host } from '../../electron/host/host.ts';
import { zipOf } from '../assets/zips.ts';
import { report } from './bench.ts';

const MODS = 50;
const FILES_OF_A_KIND = 10;
const RUNS = 3;
const TARGET_MS = 500;

/** From no host to the menu's state and the catalogue. It runs in a fresh process, as a real start does. */
async function timeStart(userData) {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  const host = new Host({ userData }, { kind: 'browser' });
  const { state, warnings } = host.greet();
  await host.respond(new Request('http://game/asset/catalogue'));
  const { user, system } = process.cpuUsage(cpu);
  const times = { cpuMs: (user + system) / 1000, clockMs: performance.now() - clock };
  if (warnings.length > 0) throw new Error(warnings[0]);
  console.log(JSON.stringify({ ...times, sorties: state.sorties.length }));
  host.close();
}

function filesOfMod(number) {
  const sample = (name) => readFileSync(new URL(`../fixtures/media/${name}`, import.meta.url));
  const media = Array.from({ length: FILES_OF_A_KIND }, (_, at) => [
    [`m${number}_paint${at}.jpg`, sample('magenta.jpg')],
    [`m${number}_line${at}.ogg`, sample('tone.ogg')],
  ]);
  return {
    'mod.yaml': `title: Mod ${number}\nversion: 1.0\nneeds: mod${(number + 1) % MODS}\n`,
    [`ships/ship${number}.yaml`]: 'like: predator\n',
    [`sorties/sortie${number}.yaml`]: `title: Sortie ${number}\nbriefing: Go.\nspace: { ships: [ship${number}] }\n`,
    ...Object.fromEntries(media.flat()),
  };
}

function writeMods(mods) {
  for (let number = 0; number < MODS; number++) {
    const files = filesOfMod(number);
    const written = number % 2 ? { [`mod${number}.zip`]: zipOf(files) } : files;
    for (const [name, contents] of Object.entries(written)) {
      const path = join(mods, number % 2 ? '' : `mod${number}`, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
  }
}

function compare(folder) {
  const [bare, modded] = ['bare', 'modded'].map((name) => join(folder, name));
  writeMods(join(modded, 'mods'));
  const start = (userData) =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, import.meta.filename, userData]).toString(),
    );
  const first = start(modded);
  const runs = Array.from({ length: RUNS }, () => [start(bare), start(modded)]);
  if (runs[0][1].sorties !== runs[0][0].sorties + MODS) throw new Error('The mods did not all load.');
  const least = (side, time) => Math.round(Math.min(...runs.map((run) => run[side][time])));
  const added = (time) => least(1, time) - least(0, time);
  report({
    name: `What ${MODS} mods add to the start`,
    measured: `${added('clockMs')} ms, and ${added('cpuMs')} ms of processor time; ${Math.round(first.clockMs) - least(0, 'clockMs')} ms the first time, when the zips are unpacked`,
    baseline: `with none it takes ${least(0, 'clockMs')} ms, and ${least(0, 'cpuMs')} ms of processor time`,
    target: `under ${TARGET_MS} ms`,
    met: added('clockMs') < TARGET_MS,
  });
}

if (process.argv[2]) await timeStart(process.argv[2]);
else {
  const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
  try {
    compare(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
