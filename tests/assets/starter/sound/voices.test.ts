import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openLine } from '../../../../assets/formats/speech.ts';
import { CAST } from '../../../../assets/starter/sound/cast.ts';
import {
  campaignScript,
  RECORDED_FILE,
  recordingFile,
  VOICES_FOLDER,
  voiceAndWords,
  voiceScript,
} from '../../../../assets/starter/sound/script.ts';
import { lookOf } from '../../../../renderer/faces/paint-face.ts';
import { folderOf, survivesDamage } from '../../fixtures.ts';

const script = voiceScript();

describe("the starter set's voices", () => {
  it('say what the tables, sorties and campaigns say (`npm run voices` records a changed line)', () => {
    expect(JSON.parse(readFileSync(RECORDED_FILE, 'utf8'))).toEqual(script);
    const files = [RECORDED_FILE, ...Object.keys(script).map(recordingFile)].map((file) => basename(file));
    expect(readdirSync(VOICES_FOLDER).sort()).toEqual(files.sort());
  });

  it('each last about as long as their words take to say', () => {
    const odd = Object.entries(script).filter(([name, line]) => {
      const { seconds } = openLine(readFileSync(recordingFile(name)), name);
      const letters = voiceAndWords(line).words.length;
      return seconds < letters / 30 || seconds > 1.5 + letters / 6;
    });
    expect(odd).toEqual([]);
  });

  it('differ in pitch or size wherever they share a model, and each has a face', () => {
    const sounds = Object.values(CAST).map(({ model, pitch, size }) => `${model} ${pitch} ${size}`);
    expect(new Set(sounds).size).toBe(sounds.length);
    expect(Object.keys(CAST).filter((voice) => !lookOf(voice))).toEqual(['betty']);
  });

  it('give a clear error when damaged', () => {
    const bytes = readFileSync(recordingFile('ejt_001'));
    expect(() => openLine(bytes.subarray(0, -1), 'line')).toThrow(/^line: .*Ogg page/);
    survivesDamage(bytes, openLine);
  });
});

it("a campaign's line is recorded for each who may say it or be named in it, unless the ways are too many", () => {
  const pilots = ['ash', 'birch', 'cedar'].map((id) => `${id}: { callSign: ${id.toUpperCase()} }`);
  const folder = folderOf({
    'campaign.yaml': `{ title: T, second: ash, roster: { ${pilots} }, airframes: [{ type: predator, count: 4 }],
      missions: [{ sortie: one }], endings: [{ name: end, title: End, text: End. }] }`,
    'one.yaml': `{ title: T, briefing: B, space: { triggers: [{ do: [{ Talk: [
      { wing1: Here. }, { control: "Go, {wing1}." }, { wing2: "After you, {wing1}." }] }] }] } }`,
  });
  expect(Object.values(campaignScript(folder))).toEqual([
    ...['ash', 'birch', 'cedar'].map((voice) => `${voice}: Here.`),
    ...['ASH', 'BIRCH', 'CEDAR'].map((name) => `control: Go, ${name}.`),
  ]);
});
