// `npm run voices:measure [-- LINES SEED]`: how many of the radio's words a recogniser gets from the committed files.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RECORDED_FILE, recordingFile, voiceAndWords } from '../../assets/starter/sound/script.ts';
import { Random } from '../../sim/math/random.ts';
import { inScratchFolder, RECORDING_RATE, run } from './record.ts';

/** Debian's pocketsphinx-en-us, as it comes: it is told nothing of the game's words. */
const MODEL = '/usr/share/pocketsphinx/model/en-us';
/** The recogniser expects some silence either side of what is said. */
const SILENCE = Buffer.alloc(0.2 * RECORDING_RATE * 2);
const WANTED_SHARE = 0.9;

const [count = 200, seed = 1] = process.argv.slice(2).map(Number);

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z']+/g) ?? [];

/** The most words that were heard as written and in order. */
function wordsInCommon(written: string[], heard: string[]): number {
  let best = new Array<number>(heard.length + 1).fill(0);
  for (const word of written) {
    const next = [0];
    for (const [at, other] of heard.entries())
      next.push(word === other ? best[at] + 1 : Math.max(next[at], best[at + 1]));
    best = next;
  }
  return best[heard.length];
}

async function recognise(names: string[], folder: string): Promise<string[]> {
  for (const name of names) {
    const raw = join(folder, `${name}.raw`);
    await run('opusdec', ['--quiet', '--no-dither', '--rate', `${RECORDING_RATE}`, recordingFile(name), raw]);
    writeFileSync(raw, Buffer.concat([SILENCE, readFileSync(raw), SILENCE]));
  }
  const [ctl, hyp, logfn] = ['names', 'heard', 'log'].map((file) => join(folder, file));
  writeFileSync(ctl, `${names.join('\n')}\n`);
  const model = { hmm: `${MODEL}/en-us`, lm: `${MODEL}/en-us.lm.bin`, dict: `${MODEL}/cmudict-en-us.dict` };
  const options = {
    ...model,
    adcin: 'yes',
    dither: 'yes',
    seed: '1',
    cepdir: folder,
    cepext: '.raw',
    ctl,
    hyp,
    logfn,
  };
  await run(
    'pocketsphinx_batch',
    Object.entries(options).flatMap(([name, value]) => [`-${name}`, value]),
  );
  return readFileSync(hyp, 'utf8')
    .split('\n')
    .map((line) => line.replace(/ ?\(.*/, ''));
}

const recorded: Record<string, string> = JSON.parse(readFileSync(RECORDED_FILE, 'utf8'));
const lines = Object.keys(recorded).filter((name) => recordingFile(name).endsWith('.opus'));
const random = new Random(seed);
const left = [...lines];
const sample = Array.from(
  { length: Math.min(count, left.length) },
  () => left.splice(random.below(left.length), 1)[0],
);
const heard = await inScratchFolder((folder) => recognise(sample, folder));

const scores = sample.map((name, index) => {
  const { voice, words } = voiceAndWords(recorded[name]);
  const score = {
    voice,
    said: wordsOf(words).length,
    caught: wordsInCommon(wordsOf(words), wordsOf(heard[index])),
  };
  if (score.caught < score.said) console.log(`${recorded[name]}\n    heard as: ${heard[index]}`);
  return score;
});

function report(subject: string, of: typeof scores): number {
  const [caught, said] = (['caught', 'said'] as const).map((key) =>
    of.reduce((sum, score) => sum + score[key], 0),
  );
  console.log(`${subject}: ${caught} of ${said} words, ${((100 * caught) / said).toFixed(1)}%`);
  return caught / said;
}

for (const voice of [...new Set(scores.map((score) => score.voice))].sort())
  report(
    voice,
    scores.filter((score) => score.voice === voice),
  );
const share = report(`${sample.length} of ${lines.length} lines, by seed ${seed}`, scores);
if (share < WANTED_SHARE) process.exitCode = 1;
