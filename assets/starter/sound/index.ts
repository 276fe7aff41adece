import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { writeBank } from '../../formats/fat.ts';
import { writeHog } from '../../formats/hog.ts';
import { writeAdpcmWav, writeWav } from '../../formats/wav.ts';
import type { Mood, SoundBank } from '../../tables/sound-types.ts';
import { BETTY_SOUNDS, MUSIC, SOUNDS } from '../../tables/sounds.ts';
import { CAMPAIGN_PIECES } from './campaign-music.ts';
import { EFFECTS } from './effects.ts';
import { toSound } from './mastering.ts';
import { PIECES } from './music.ts';
import { VOICES_FOLDER } from './script.ts';
import { perform } from './sequencer.ts';

export interface SoundFiles {
  /** The banks, for `resource.hog`. */
  members: Map<string, Uint8Array>;
  /** By their path in an install. */
  files: Map<string, Uint8Array>;
}

export function buildSoundFiles(): SoundFiles {
  const recordings = new Map<string, Uint8Array>(
    readdirSync(VOICES_FOLDER)
      .filter((file) => /\.(wav|opus)$/.test(file))
      .map((file) => [parse(file).name.toUpperCase(), readFileSync(join(VOICES_FOLDER, file))]),
  );
  const lines = [...recordings].filter(([name]) => !(name in BETTY_SOUNDS));
  const files = new Map([
    ['ms_speech/msspeech.hog', writeHog(lines.map(([name, bytes]) => ({ name, bytes })))],
  ]);
  const pieces = Object.entries(MUSIC).map(([mood, name]) => [name, PIECES[mood as Mood]] as const);
  for (const [name, piece] of [...pieces, ...Object.entries(CAMPAIGN_PIECES)])
    files.set(`music/${name}.wav`, writeAdpcmWav(toSound(perform(piece))));
  // Effects stay 16-bit: ADPCM would blunt their attacks and put a step in each loop's seam.
  const effects = Object.entries(EFFECTS).map(([name, make]) => [name, writeWav(toSound([make()]))] as const);
  return { members: buildBanks(new Map([...recordings, ...effects])), files };
}

function buildBanks(wavs: ReadonlyMap<string, Uint8Array>): Map<string, Uint8Array> {
  const banks = new Map<SoundBank, (Uint8Array | undefined)[]>();
  for (const [name, { bank, entry }] of Object.entries(SOUNDS)) {
    const entries = banks.get(bank) ?? [];
    entries[entry] = wavs.get(name);
    banks.set(bank, entries);
  }
  return new Map([...banks].map(([bank, entries]) => [`${bank}.fat`, writeBank(entries)]));
}
