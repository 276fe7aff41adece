// Records the starter set's voices. Only lines whose words have changed are recorded again, and all of
// those of any voice that is named: `npm run voices -- tinder varga`.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { CAST } from '../assets/starter/sound/cast.ts';
import { RECORDED_FILE, recordingFile, voiceAndWords, voiceScript } from '../assets/starter/sound/script.ts';
import { record } from './speech/record.ts';

const recast = process.argv.slice(2);
const script = voiceScript();
const recorded: typeof script = JSON.parse(readFileSync(RECORDED_FILE, 'utf8'));

const voices = new Set([...recast, ...Object.values(script).map((line) => voiceAndWords(line).voice)]);
const uncast = [...voices].filter((voice) => !Object.hasOwn(CAST, voice));
if (uncast.length > 0)
  throw new Error(`assets/starter/sound/cast.ts has no voice called ${uncast.join(', ')}.`);

const due = Object.entries(script).filter(
  ([name, line]) =>
    recorded[name] !== line || !existsSync(recordingFile(name)) || recast.includes(voiceAndWords(line).voice),
);
const unwanted = Object.keys(recorded).filter((name) => !(name in script));
for (const name of unwanted) rmSync(recordingFile(name), { force: true });

const waiting = due.values();
await Promise.all(
  Array.from({ length: 2 * availableParallelism() }, async () => {
    for (const [name, line] of waiting) {
      const { voice, words } = voiceAndWords(line);
      await record(words, CAST[voice], recordingFile(name));
    }
  }),
);
writeFileSync(RECORDED_FILE, `${JSON.stringify(script, null, 2)}\n`);
console.log(`Recorded ${due.length} of ${Object.keys(script).length} lines, and removed ${unwanted.length}.`);
