// Records the starter set's voices with flite. Only lines whose words have changed are recorded
// again; after a change to the cast, delete the folder first.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWav, writeAdpcmWav } from '../assets/formats/wav.ts';
import { CAST, produce } from '../assets/starter/sound/cast.ts';
import { RECORDED_FILE, VOICES_FOLDER, voiceScript } from '../assets/starter/sound/script.ts';

function fileOf(name: string): string {
  return join(VOICES_FOLDER, `${name}.wav`);
}

function record(name: string, line: string): void {
  const [speaker, ...words] = line.split(': ');
  const part = CAST[speaker as keyof typeof CAST];
  if (!part) throw new Error(`${name}: the cast has no speaker called "${speaker}".`);
  const file = fileOf(name);
  const pace = `duration_stretch=${part.stretch}`;
  execFileSync('flite', ['-voice', part.voice, '--setf', pace, '-t', words.join(': '), '-o', file]);
  writeFileSync(file, writeAdpcmWav(produce(readWav(readFileSync(file), file), part)));
  console.log(`${name}  ${line}`);
}

const script = voiceScript();
const recorded: typeof script = existsSync(RECORDED_FILE)
  ? JSON.parse(readFileSync(RECORDED_FILE, 'utf8'))
  : {};
mkdirSync(VOICES_FOLDER, { recursive: true });
for (const name of Object.keys(recorded)) if (!(name in script)) rmSync(fileOf(name), { force: true });
for (const [name, line] of Object.entries(script)) if (recorded[name] !== line) record(name, line);
writeFileSync(RECORDED_FILE, `${JSON.stringify(script, null, 2)}\n`);
