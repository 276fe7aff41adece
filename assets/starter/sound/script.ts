import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lineupAlone, speakersOf } from '../../../sim/campaign/squadron/lineup.ts';
import { type CampaignPlan, YOU } from '../../../sim/campaign/squadron/plan.ts';
import { isRole, recordingName, speakerIn, type Words } from '../../../sim/mission/cast.ts';
import { linesOf } from '../../../sim/mission/talk-lines.ts';
import { campaignFolders, readCampaign, sortieFilesIn } from '../../library/campaign-files.ts';
import { loadSortie, parseSortie, readSortieText } from '../../library/sorties.ts';
import { packagePath } from '../../package-files.ts';
import { RADIO_LINES } from '../../tables/radio-lines.ts';
import { BETTY_SOUNDS } from '../../tables/sounds.ts';

/** `npm run voices` records these. They are committed, since recording needs a speech synthesiser. */
export const VOICES_FOLDER = packagePath('assets/starter/sound/voices');
/** What each recording says, so that only changed lines are recorded again. */
export const RECORDED_FILE = `${VOICES_FOLDER}/recorded.json`;

/** A line that could be heard in more ways than this is only read. */
const MOST_RECORDINGS_A_LINE = 8;
/** The variables that hold the call sign of one of the roster. */
const CALL_SIGN = /\{(stranded|wing\d)\}/;

/** What a recording says, as `voice: words`, by its name. */
type Script = Record<string, string>;

export function voiceAndWords(line: string): { voice: string; words: string } {
  const [voice, ...words] = line.split(': ');
  return { voice, words: words.join(': ') };
}

/** Betty is in a sound bank, which holds only WAV files. */
export function recordingFile(name: string): string {
  return join(VOICES_FOLDER, `${name}.${name.toUpperCase() in BETTY_SOUNDS ? 'wav' : 'opus'}`);
}

/** Everything that the starter set says aloud. Words that depend on a variable are left to the subtitles. */
export function voiceScript(): Script {
  const sortieLines = readdirSync(packagePath('assets/sorties')).flatMap((file) =>
    Object.entries(linesOf(loadSortie(basename(file, '.yaml')))),
  );
  const lines = [
    ...Object.entries(BETTY_SOUNDS).map(([name, { caption }]) => [name.toLowerCase(), `betty: ${caption}.`]),
    ...Object.entries(RADIO_LINES).map(([name, { speaker, words }]) => [name, `${speaker}: ${words}`]),
    ...sortieLines.map(([name, { speaker, text }]) => [name, `${speaker}: ${text}`]),
    ...[...campaignFolders({}).values()].flatMap((folder) => Object.entries(campaignScript(folder))),
  ];
  return Object.fromEntries(
    lines.filter(([, line]) => !line.includes('{')).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

export function campaignScript(folder: string): Script {
  const plan = readCampaign(folder);
  const speakers = speakersOf(plan, '');
  const written: Words[] = [
    ...Object.entries(plan.roster).flatMap(([speaker, { lines = {} }]) =>
      Object.values(lines).flatMap((texts) => texts.map((text) => ({ speaker, text }))),
    ),
    ...Object.values(plan.radio)
      .flatMap((bySpeaker) => Object.entries(bySpeaker))
      .flatMap(([speaker, texts]) => texts.map((text) => ({ speaker, text }))),
    ...[...sortieFilesIn(folder)].flatMap(([name, file]) =>
      Object.values(linesOf(parseSortie({ ...readSortieText(file, {}), lineup: lineupAlone(plan, name) }))),
    ),
  ];
  return Object.fromEntries(
    written
      .flatMap((words) => waysOf(plan, words))
      .map(({ speaker, text }) => {
        const { voice } = speakerIn({ speakers }, speaker);
        return [recordingName(voice, text), `${voice}: ${text}`];
      }),
  );
}

/** The line from each pilot who may say it, and with each call sign that it may name. */
function waysOf({ roster }: CampaignPlan, { speaker, text }: Words): Words[] {
  const pilots = [...(speaker.startsWith('wing') ? [] : [YOU]), ...Object.keys(roster)];
  const named = CALL_SIGN.exec(text)?.[0];
  const texts = named
    ? Object.values(roster).map(({ callSign }) => text.replaceAll(named, callSign))
    : [text];
  const ways = (isRole(speaker) ? pilots : [speaker]).flatMap((id) =>
    texts.map((each) => ({ speaker: id, text: each })),
  );
  return ways.length <= MOST_RECORDINGS_A_LINE ? ways : [];
}
