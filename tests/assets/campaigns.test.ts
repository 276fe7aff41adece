import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkCampaign } from '../../assets/checks/check-campaign.ts';
import { describeProblem } from '../../assets/formats/problem.ts';
import { readCampaign } from '../../assets/library/campaign-files.ts';
import { packagePath } from '../../assets/package-files.ts';
import { campaignJsonSchema } from '../../assets/schemas/campaign.ts';
import { RADIO_LINES } from '../../assets/tables/radio-lines.ts';
import { openGameLibrary } from '../../electron/host/game-library.ts';
import { firstProgress } from '../../sim/campaign/squadron/progress.ts';
import { endingReached } from '../../sim/campaign/squadron/war.ts';
import {
  occasionOf,
  PILOT_OCCASION_NAMES,
  PILOT_OCCASIONS,
  RADIO_OCCASION_NAMES,
  RADIO_OCCASIONS,
} from '../../sim/mission/occasions.ts';
import { tempFolder } from '../support/folders.ts';
import { FERRY, squadronSortie, writeFerry } from '../support/squadron.ts';

const OURS = packagePath('assets/campaigns/all-present');
let library = null;
function problemsIn(folder) {
  library ??= openGameLibrary(tempFolder(), undefined, () => {});
  return checkCampaign(folder, library).map((problem) =>
    describeProblem({ ...problem, file: basename(problem.file) }),
  );
}

test("the game's own campaign has no faults, and fits the schema", () => {
  expect(problemsIn(OURS).filter((problem) => !problem.includes(': warning: '))).toEqual([]);
  const fits = new Ajv({ strict: false }).compile(campaignJsonSchema());
  expect([fits(parse(readFileSync(join(OURS, 'campaign.yaml'), 'utf8'))), fits.errors]).toEqual([true, null]);
  expect(fits({ ...FERRY, second: undefined })).toBe(false);
});

test("the game's own campaign has its own words in place of every line that the rules say", () => {
  const hasOccasion = (line) =>
    occasionOf(RADIO_OCCASIONS, line) ?? occasionOf(PILOT_OCCASIONS, line.slice('ban'.length));
  expect(Object.keys(RADIO_LINES).filter((line) => !hasOccasion(line))).toEqual([]);
  const { radio, roster } = readCampaign(OURS);
  expect(Object.keys(radio).sort()).toEqual(RADIO_OCCASION_NAMES.toSorted());
  for (const { lines } of Object.values(roster))
    expect(Object.keys(lines).sort()).toEqual(PILOT_OCCASION_NAMES.toSorted());
});

test("the game's own briefings and debriefings name no pilot who may be dead or away by then", () => {
  const { roster, missions, endings } = readCampaign(OURS);
  const sorties = readdirSync(OURS).map((file) => parse(readFileSync(join(OURS, file), 'utf8')));
  // Everybody is alive as the first mission begins, and it is flown for Latch.
  const effects = missions.slice(1).flatMap(({ won, lost, always }) => [...won, ...lost, ...always]);
  const paragraphs = [
    ...sorties.flatMap(({ briefing = [], debriefing = {} }) =>
      [briefing, ...Object.values(debriefing)].flat(),
    ),
    ...effects,
    ...endings.flatMap(({ text }) => text),
  ].map((paragraph) => JSON.stringify(paragraph));
  for (const [id, { callSign }] of Object.entries(roster))
    expect(paragraphs.filter((text) => text.includes(callSign) && !text.includes(`${id}-flies`))).toEqual([]);
});

test("the game's own campaign ends at home if the carrier gets there, though no pilot does", () => {
  const plan = readCampaign(OURS);
  const progress = firstProgress(plan, 'Ace');
  for (const pilot of Object.values(progress.pilots)) pilot.status = 'dead';
  expect(endingReached(plan, progress).name).toBe('no-answer');
  progress.variables.home = true;
  expect(endingReached(plan, progress).name).toBe('empty-chairs');
});

test("the manual's campaign has no faults or warnings", () => {
  const page = readFileSync(packagePath('docs/writing-campaigns.md'), 'utf8');
  const folder = tempFolder();
  const files = [...page.matchAll(/^`(\w+\.yaml)`.*:\n\n```yaml\n([^`]+)```/gm)];
  for (const [, name, text] of files) writeFileSync(join(folder, name), text);
  expect([files.length, problemsIn(folder)]).toEqual([2, []]);
});

const withMission = (index, changes) => ({
  campaign: { ...FERRY, missions: FERRY.missions.with(index, { ...FERRY.missions[index], ...changes }) },
});
const withSteps = (...steps) =>
  squadronSortie('Ambush', {}, [{ do: [{ Set: { warned: true } }, ...steps, { EndMission: 'won' }] }]);

test.each([
  [
    withMission(2, { if: { Is: { warnd: true } } }),
    /^campaign.yaml:\d+: missions\[2\].if.Is.warnd: .*did you mean "warned"/,
  ],
  [
    withMission(2, { if: { Is: { birch: 'caught' } } }),
    /^campaign.yaml:\d+: .*"birch" is one of aboard, captured/,
  ],
  [
    withMission(1, { sortie: 'lul' }),
    /^campaign.yaml:\d+: missions\[1\].sortie: no lul.yaml .*did you mean "lull"/,
  ],
  [
    withMission(1, { won: [{ Add: { dead: -1 } }] }),
    /^campaign.yaml:\d+: .*"dead" out, so it cannot be changed/,
  ],
  [
    withMission(1, { won: [{ text: '{carog} left' }] }),
    /^campaign.yaml:\d+: warning: .*did you mean "cargo"/,
  ],
  [
    withMission(1, { if: { Is: { arrival: 'won' } } }),
    /^campaign.yaml:\d+: warning: missions\[1\].if: this mission is never reached/,
  ],
  [
    { ambush: squadronSortie('Ambush', {}, [{ do: [{ EndMission: 'won' }] }]) },
    /warning: missions\[2\].if: this mission is never/,
  ],
  [{ spare: withSteps() }, /^spare.yaml: warning: the campaign does not list it/],
  [{ ambush: withSteps({ Talk: { brich: 'Hello.' } }) }, /^ambush.yaml:\d+: warning: .*did you mean "birch"/],
  [{ ambush: withSteps({ Add: { crago: 1 } }) }, /^ambush.yaml:\d+: .*did you mean "cargo"/],
  [
    { ambush: { ...withSteps(), variables: { dead: false } } },
    /^ambush.yaml:\d+: variables.dead: the campaign has a variable/,
  ],
])('a fault or warning is located (%#)', (changed, problem) => {
  expect(problemsIn(writeFerry(tempFolder(), { ambush: withSteps(), ...changed }))).toEqual([
    expect.stringMatching(problem),
  ]);
});
