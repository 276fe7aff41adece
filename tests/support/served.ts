import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './command.ts';

const TELLS_ITS_TIME =
  "data:text/javascript,process.on('message',()=>process.send(process.cpuUsage()));process.channel.unref()";

/** Starts the built `mayday` command. `done` gives its status and what it printed. */
export function startCommand(...args) {
  const child = fork(CLI, args.map(String), { silent: true, execArgv: ['--import', TELLS_ITS_TIME] });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const done = once(child, 'close').then(([status]) => ({ status, ...printed }));
  return {
    done,
    kill: (signal = 'SIGKILL') => child.kill(signal),
    async firstLine() {
      while (!printed.stdout.includes('\n')) {
        const ended = await Promise.race([once(child.stdout, 'data').then(() => null), done]);
        if (ended) throw new Error(ended.stderr);
      }
      return printed.stdout.split('\n')[0];
    },
    async cpuSeconds() {
      child.send('time');
      const [{ user, system }] = await once(child, 'message');
      return (user + system) / 1e6;
    },
  };
}

/** Writes a melee that the players cannot lose, so that it goes on for as long as it is measured. */
export function writeEndlessFight(folder, ships) {
  const file = join(folder, 'endless.yaml');
  const space = {
    melee: { ships, friendly: ['predator', 'naginata', 'grendel'], hostile: ['sabre', 'sabre', 'lagg'] },
    triggers: [{ do: [{ SetInvulnerability: { flight: 'player', on: true } }] }],
  };
  writeFileSync(file, JSON.stringify({ title: 'Endless', briefing: 'Go.', space }));
  return file;
}
