import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { decode } from 'cbor-x/index-no-eval';
import { WebSocket } from 'ws';
import { packagePath } from '../../assets/package-files.ts';
import { zipOf } from '../assets/zips.ts';
import { report } from './bench.ts';

const MODS = 50;
const FILES_OF_A_KIND = 10;
const RUNS = 5;
const TARGET_MS = 500;
const PRINT_CPU_AT_EXIT =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.cpuUsage())))';

/** Starts the built game, and asks it for what a window needs to show the menu. */
async function start(userData) {
  const began = performance.now();
  const flags = ['play', '--browser', '--no-open', '--user-data', userData];
  const game = spawn(
    process.execPath,
    ['--import', PRINT_CPU_AT_EXIT, packagePath('dist/cli.js'), ...flags],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const lines = createInterface(game.stdout)[Symbol.asyncIterator]();
  try {
    const url = new URL((await lines.next()).value);
    const socket = new WebSocket(`ws://${url.host}${url.pathname}`, { origin: url.origin });
    await once(socket, 'open');
    socket.send(JSON.stringify({ id: 1, request: 'hello' }));
    const { state, warnings } = decode((await once(socket, 'message'))[0]).reply;
    if (warnings.length > 0) throw new Error(warnings[0]);
    await (await fetch(`${url}asset/catalogue`)).arrayBuffer();
    const clockMs = performance.now() - began;
    socket.send(JSON.stringify({ id: 2, request: 'quit' }));
    const { user, system } = JSON.parse((await lines.next()).value);
    return { clockMs, cpuMs: (user + system) / 1000, sorties: state.sorties.length };
  } finally {
    game.kill();
  }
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

async function compare(folder) {
  const [bare, modded] = ['bare', 'modded'].map((name) => join(folder, name));
  writeMods(join(modded, 'mods'));
  const first = await start(modded);
  const runs = [];
  while (runs.length < RUNS) runs.push([await start(bare), await start(modded)]);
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

const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
try {
  await compare(folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
