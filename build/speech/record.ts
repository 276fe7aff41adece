// Makes one recording, with the programs that docs/sound.md lists.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readWav, writeAdpcmWav } from '../../assets/formats/wav.ts';
import { inTheCabin, type Role, respelled } from '../../assets/starter/sound/cast.ts';

export const run = promisify(execFile);

/** Opus's wide band, which keeps what tells one consonant from another. */
export const RECORDING_RATE = 16_000;
const KILOBITS_A_SECOND = 19;
/** Low enough to keep the faint F at the start of "fit", and the T at its end. */
const TRIM_START = 'silence 1 0.005 0.05%';
/** Sox trims only a start, so the sound is turned round for its end. */
const TIDYING = `rate ${RECORDING_RATE} highpass 60 ${TRIM_START} reverse ${TRIM_START} reverse gain -n -2 pad 0.02 0.04`;
/** The control asks for the wide band, which at this bit rate the encoder might give up. */
const ENCODING = `--quiet --speech --bitrate ${KILOBITS_A_SECOND} --set-ctl-int 4008=1103 --framesize 60 --padding 0 --serial 1`;

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'mayday-voices-'));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}

export function record(words: string, role: Role, file: string): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [text, spoken, tidied] = ['words.txt', 'spoken.wav', 'tidied.wav'].map((name) =>
      join(folder, name),
    );
    await writeFile(text, respelled(words));
    await synthesise(text, role, spoken);
    await run('sox', [
      '-R',
      spoken,
      tidied,
      'gain',
      '-6',
      'speed',
      `${1 / role.size}`,
      ...TIDYING.split(' '),
    ]);
    if (file.endsWith('.opus')) await run('opusenc', [...ENCODING.split(' '), tidied, file]);
    else await writeFile(file, writeAdpcmWav(inTheCabin(readWav(await readFile(tidied), tidied))));
  });
}

/** Resizing the speaker will slow and lower them too, so that is allowed for here. */
function synthesise(text: string, { model, pace, pitch, size }: Role, out: string): Promise<unknown> {
  if (model === 'rms') {
    const stretch = `duration_stretch=${1 / (pace * size)}`;
    return run('flite', ['-voice', model, '--setf', stretch, '-f', text, '-o', out]);
  }
  const [rate, tone] = [pace, pitch].map((share) => `${Math.round(100 * share * size)}`);
  // This quality chooses the models that were made at the recording's own rate, which come through more clearly.
  return run('RHVoice-test', ['-q', 'min', '-p', model, '-r', rate, '-t', tone, '-i', text, '-o', out]);
}
