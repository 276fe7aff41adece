import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { linesOf } from '../../../sim/mission/talk-lines.ts';
import { loadSortie } from '../../library/sorties.ts';
import { packagePath } from '../../package-files.ts';
import { RADIO_LINES } from '../../tables/radio-lines.ts';
import { BETTY_SOUNDS } from '../../tables/sounds.ts';

/** `npm run voices` records these. They are committed, since recording needs a speech synthesiser. */
export const VOICES_FOLDER = packagePath('assets/starter/sound/voices');
/** What each recording says, so that only changed lines are recorded again. */
export const RECORDED_FILE = `${VOICES_FOLDER}/recorded.json`;

/** Everything that the starter set says aloud, by the name of its recording, as `speaker: words`. */
export function voiceScript(): Record<string, string> {
  const sortieLines = readdirSync(packagePath('assets/sorties')).flatMap((file) =>
    // Words that depend on a variable cannot be recorded.
    Object.entries(linesOf(loadSortie(basename(file, '.yaml')))).filter(
      ([, { text }]) => !text.includes('{'),
    ),
  );
  return Object.fromEntries([
    ...Object.entries(BETTY_SOUNDS).map(([name, { caption }]) => [name.toLowerCase(), `betty: ${caption}.`]),
    ...Object.entries(RADIO_LINES).map(([name, { speaker, words }]) => [name, `${speaker}: ${words}`]),
    ...sortieLines.map(([name, { speaker, text }]) => [name, `${speaker}: ${text}`]),
  ]);
}
