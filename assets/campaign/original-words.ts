/** The original's campaign in words: the install's own where it has them, and otherwise ours. */

import type { FlownMission, OriginalEnding, OriginalProgress } from '../../sim/campaign/original-progress.ts';
import {
  KILLS_FOR_RANK,
  MEDAL_MISSIONS,
  MISSION_ORDER,
  RESCUES_ALLOWED,
  RIBBON_MISSIONS,
  SECOND_PART,
  TWO_PART_MISSION,
  tierAt,
  wholeMission,
} from '../../sim/mission/original-tables.ts';
import { type Rating, ratingNumber } from '../../sim/mission/variables.ts';
import {
  AWARD_NAMES,
  DEBRIEFINGS,
  FIRST_REMARK,
  NEWS,
  RANK_NAMES,
  UNUSED_PARAGRAPHS,
} from '../tables/campaign-text.ts';
import { OBJECTIVE_STRINGS } from '../tables/objectives.ts';
import type { Award, Briefing, CampaignWords, MissionResult, Result, ServiceRecord, Tone } from './types.ts';

/** What the game's data has to say. A table is empty where its file is missing. */
export interface OriginalText {
  game: ReadonlyMap<number, string>;
  reports: ReadonlyMap<number, string>;
  hasLine(line: string): boolean;
}

const LAST_FROM_RELIANT = 18;
const CLOSING_SPEECH = 'enddebriefing';

const RATING_WORDS: Record<Rating, [headline: string, tone: Tone, line: string]> = {
  'total-failure': ['Total failure', 'bad', 'Nothing was saved from this one.'],
  failure: ['Failure', 'grim', 'The objectives were not met. The war goes on without them.'],
  'partial-failure': ['Partial failure', 'grim', 'Too little of what was asked was done.'],
  'partial-success': ['Partial success', 'good', 'The main work was done, at a cost.'],
  success: ['Success', 'good', 'The objectives were met.'],
  bonus: ['Full success', 'good', 'You did all that was asked, and more.'],
};

const ENDING_WORDS: Record<OriginalEnding, [headline: string, tone: Tone, line: string]> = {
  victory: ['Campaign complete', 'good', 'The last mission is flown, and you have come home from it.'],
  grounded: [
    'Grounded',
    'grim',
    'Three times a nanny ship has had to fetch you. The squadron has no fourth ship to give you.',
  ],
  transferred: [
    'Transferred',
    'bad',
    'The mission was a total failure, and you have been posted off the carrier.',
  ],
  'fort-bear': [
    'The Yamato is lost',
    'bad',
    'There is no carrier to go back to. Your war ends in a shuttle at Fort Bear.',
  ],
};

export function originalWords(text: OriginalText): CampaignWords<OriginalProgress> {
  return {
    briefing: (progress) => briefingOf(text, progress),
    results: (progress) => progress.flown.map((flown) => resultOf(text, progress, flown)),
    record: (progress) => recordOf(text, progress),
    ending: ({ ending }) => ending && endingOf(text, ending),
  };
}

/** The player sees missions counted as they are flown, so the file mission14 is Mission 12. */
function titleOf(mission: number): string {
  const place = MISSION_ORDER.filter((each) => each <= wholeMission(mission)).length;
  return `Mission ${place}${mission === SECOND_PART ? ', part 2' : ''}`;
}

function paragraphsOf({ reports }: OriginalText, first: number, last = first): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
    .filter((id) => !UNUSED_PARAGRAPHS.includes(id))
    .flatMap((id) => reports.get(id)?.trim() || []);
}

function rankName({ game }: OriginalText, rank: number): string {
  return game.get(RANK_NAMES[rank]) ?? `Rank ${rank + 1}`;
}

function awardOf({ game }: OriginalText, kind: Award['kind'], number: number): Award {
  const [id, name] = AWARD_NAMES[kind][number - 1];
  return { kind, number, name: game.get(id) ?? name };
}

function briefingOf(text: OriginalText, { mission, rescues }: OriginalProgress): Briefing {
  const whole = wholeMission(mission);
  const medal = MEDAL_MISSIONS.indexOf(whole) + 1;
  const speech = `enrbr_tag${String(mission).padStart(2, '0')}`;
  // The later objectives are the mission's surprises.
  const objective = text.game.get(OBJECTIVE_STRINGS[mission]?.[0] ?? -1)?.trim();
  const notes = [
    Boolean(objective) && `First objective: ${objective}`,
    mission === TWO_PART_MISSION && 'A second part follows at once, with no landing between.',
    medal > 0 && `A full success earns a medal: ${awardOf(text, 'medal', medal).name}.`,
    rescues >= RESCUES_ALLOWED && 'You have been rescued twice. A third time ends your career.',
  ];
  return {
    title: titleOf(mission),
    tagline: `Flown from the ${whole <= LAST_FROM_RELIANT ? 'Reliant' : 'Yamato'}`,
    notes: notes.filter((note) => note !== false),
    news: (NEWS[mission] ?? [])
      .map(([headline, first, last]) => ({
        headline: text.reports.get(headline) ?? '',
        paragraphs: paragraphsOf(text, first, last),
      }))
      .filter(({ paragraphs }) => paragraphs.length > 0),
    speech: text.hasLine(speech) ? speech : null,
  };
}

function resultOf(text: OriginalText, progress: OriginalProgress, flown: FlownMission): MissionResult {
  const { mission, rating, kills, rescue, promotedTo } = flown;
  const [headline, tone, line] = RATING_WORDS[rating];
  // The first of two parts brings no debriefing and no award, and nor does a mission that ends the career.
  const isFirstPart =
    mission === TWO_PART_MISSION &&
    [progress, ...progress.flown].some((each) => each.mission === SECOND_PART);
  const isHonoured = !isFirstPart && rating !== 'total-failure' && rescue <= RESCUES_ALLOWED;
  const whole = wholeMission(mission);
  const awardsOf = (kind: Award['kind'], missions: readonly number[], held: number[]): Award[] =>
    held
      .filter((number) => isHonoured && missions[number - 1] === whole)
      .map((number) => awardOf(text, kind, number));
  const awards = [
    ...awardsOf('medal', MEDAL_MISSIONS, progress.medals),
    ...awardsOf('ribbon', RIBBON_MISSIONS, progress.ribbons),
  ];

  const remark = (on: keyof typeof FIRST_REMARK, number: number): string[] =>
    paragraphsOf(text, FIRST_REMARK[on] + number - 1);
  const run = isHonoured && DEBRIEFINGS[whole]?.[ratingNumber(rating)];
  const told = rescue > 0 ? remark('rescue', rescue) : run ? paragraphsOf(text, ...run) : [];
  const ours =
    rescue > 0
      ? [line, `A nanny ship brought you home: rescue ${rescue} of ${RESCUES_ALLOWED + 1}.`]
      : [line];
  const opensTier = isHonoured && tierAt(whole + 1) > tierAt(whole);
  const tierRemark = opensTier ? remark('tier', tierAt(whole + 1)) : [];
  return {
    title: titleOf(mission),
    headline,
    tone,
    paragraphs: [
      ...(told.length > 0 ? told : ours),
      ...(promotedTo === null ? [] : remark('promotion', promotedTo)),
      ...awards.flatMap(({ kind, number }) => remark(kind, number)),
      ...(opensTier && tierRemark.length === 0
        ? ['New ships and missiles are yours to choose.']
        : tierRemark),
    ],
    speech: null,
    kills,
    promotion: promotedTo === null ? null : rankName(text, promotedTo),
    awards,
  };
}

function recordOf(
  text: OriginalText,
  { rank, kills, rescues, medals, ribbons }: OriginalProgress,
): ServiceRecord {
  const [from, to] = KILLS_FOR_RANK.slice(rank);
  return {
    rank: rankName(text, rank),
    nextRank:
      to === undefined
        ? null
        : {
            share: Math.max(0, kills - from) / (to - from),
            text: `${rankName(text, rank + 1)} at ${to} kills`,
          },
    figures: { Kills: kills, Rescues: `${rescues} of ${RESCUES_ALLOWED + 1}` },
    awards: [
      ...medals.map((number) => awardOf(text, 'medal', number)),
      ...ribbons.map((number) => awardOf(text, 'ribbon', number)),
    ],
  };
}

function endingOf(text: OriginalText, ending: OriginalEnding): Result {
  const [headline, tone, line] = ENDING_WORDS[ending];
  const speech = ending === 'victory' && text.hasLine(CLOSING_SPEECH) ? CLOSING_SPEECH : null;
  return { headline, tone, paragraphs: [line], speech };
}
