// `npm run voices:measure [-- LINES SEED]`: how many of the radio's words a recogniser gets from the committed files.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RECORDED_FILE, recordingFile, voiceAndWords } from '../../assets/starter/sound/script.ts';
import { Random } from '../../sim/math/random.ts';
import { inScratchFolder, RECORDING_RATE, run } from './record.ts';
import { readPronouncing, wordsCaught, wordsOf } from './score.ts';

/** Debian's pocketsphinx-en-us, as it comes: it is told nothing of the game's words. */
const MODEL = '/usr/share/pocketsphinx/model/en-us';
const DICTIONARY = `${MODEL}/cmudict-en-us.dict`;
/** The recogniser expects some silence either side of what is said. */
const SILENCE = Buffer.alloc(0.2 * RECORDING_RATE * 2);
const WANTED_SHARE = 0.9;

const [count = 200, seed = 1] = process.argv.slice(2).map(Number);

async function recognise(names: string[], folder: string): Promise<string[]> {
  for (const name of names) {
    const raw = join(folder, `${name}.raw`);
    await run('opusdec', ['--quiet', '--no-dither', '--rate', `${RECORDING_RATE}`, recordingFile(name), raw]);
    writeFileSync(raw, Buffer.concat([SILENCE, readFileSync(raw), SILENCE]));
  }
  const [ctl, hyp, logfn] = ['names', 'heard', 'log'].map((file) => join(folder, file));
  writeFileSync(ctl, `${names.join('\n')}\n`);
  const model = { hmm: `${MODEL}/en-us`, lm: `${MODEL}/en-us.lm.bin`, dict: DICTIONARY };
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

const pronounce = readPronouncing(readFileSync(DICTIONARY, 'utf8'));
const scores = sample.map((name, index) => {
  const { voice, words } = voiceAndWords(recorded[name]);
  const [written, taken] = [words, heard[index]].map(wordsOf);
  const score = {
    voice,
    said: written.length,
    caught: wordsCaught(written, taken, pronounce),
    spelled: wordsCaught(written, taken),
  };
  if (score.spelled < score.said) console.log(`${recorded[name]}\n    heard as: ${heard[index]}`);
  return score;
});

function report(subject: string, of: typeof scores): number {
  const [caught, spelled, said] = (['caught', 'spelled', 'said'] as const).map((key) =>
    of.reduce((sum, score) => sum + score[key], 0),
  );
  const figure = (words: number): string => `${words} (${((100 * words) / said).toFixed(1)}%)`;
  console.log(`${subject}: of ${said} words, ${figure(caught)} by sound and ${figure(spelled)} by spelling`);
  return caught / said;
}

for (const voice of [...new Set(scores.map((score) => score.voice))].sort())
  report(
    voice,
    scores.filter((score) => score.voice === voice),
  );
const share = report(`${sample.length} of ${lines.length} lines, by seed ${seed}`, scores);
if (share < WANTED_SHARE) process.exitCode = 1;
