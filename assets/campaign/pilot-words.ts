/** What the ready room and the roll call say of each pilot. */

import { speakersOf } from '../../sim/campaign/squadron/lineup.ts';
import { formOf, isFit, missionsLeft, TIRED_FROM } from '../../sim/campaign/squadron/pilots.ts';
import {
  type CampaignPlan,
  isPlight,
  type PilotMood,
  type PilotPlan,
  type PilotStatus,
  YOU,
} from '../../sim/campaign/squadron/plan.ts';
import {
  callSignOf,
  commanderOf,
  MOST_FATIGUE,
  type PilotProgress,
  rosterOf,
  type SquadronProgress,
} from '../../sim/campaign/squadron/progress.ts';
import { nextMission } from '../../sim/campaign/squadron/war.ts';
import { BEST_SKILL } from '../../sim/mission/schema/lineup.ts';
import { fillIn } from '../../sim/mission/sortie-variables.ts';
import type { PilotCard, RollCall, Standing } from './squadron-types.ts';

const STANDINGS: Record<PilotStatus, Standing> = {
  aboard: { text: 'Aboard', tone: 'good' },
  captured: { text: 'Captured', tone: 'grim' },
  adrift: { text: 'Left behind', tone: 'grim' },
  down: { text: 'Down on a moon', tone: 'grim' },
  held: { text: 'Held prisoner', tone: 'grim' },
  missing: { text: 'Missing', tone: 'grim' },
  dead: { text: 'Dead', tone: 'bad' },
};
/** For so many missions after a death, it is what the ready room talks of. */
const GRIEF_MISSIONS = 1;
const YOUR_ANSWER = 'Here.';

const planOf = (plan: CampaignPlan, id: string): Partial<PilotPlan> => (id === YOU ? {} : plan.roster[id]);
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function standingOf(plan: CampaignPlan, progress: SquadronProgress, id: string): Standing {
  const pilot = progress.pilots[id];
  const { text, tone } = STANDINGS[pilot.status];
  const left = missionsLeft(plan, pilot, progress.log.length);
  if (left !== null && nextMission(plan, progress))
    return { text: `${text}: ${left > 1 ? `${left} missions left` : 'last chance'}`, tone };
  if (pilot.status !== 'aboard') return { text, tone };
  if (id === commanderOf(plan, progress))
    return { text: id === YOU ? 'You lead' : 'Flown by you', tone: 'good' };
  if (!isFit(pilot)) return { text: 'In the sick bay', tone: 'grim' };
  const ailments = [pilot.wounds > 0 && 'Wounded', pilot.fatigue >= TIRED_FROM && 'Tired'].filter(Boolean);
  return ailments.length > 0 ? { text: ailments.join(', '), tone: 'grim' } : { text: 'Ready', tone: null };
}

export function pilotCards(plan: CampaignPlan, progress: SquadronProgress): PilotCard[] {
  const speakers = speakersOf(plan, progress.callSign);
  const leader = commanderOf(plan, progress);
  return rosterOf(plan).map((id) => {
    const pilot = progress.pilots[id];
    const { skill, fatigue, wounds, kills, sorties, status } = pilot;
    const { name = '', about = '' } = planOf(plan, id);
    const meters = {
      skill: skill / BEST_SKILL,
      form: formOf(pilot) / BEST_SKILL,
      fatigue: fatigue / MOST_FATIGUE,
    };
    const aboardAs = isFit(pilot) ? 'fit' : 'grounded';
    return {
      ...{ id, name, about, wounds, kills, sorties },
      callSign: speakers[id].name,
      face: speakers[id].face,
      standing: standingOf(plan, progress, id),
      duty: id === leader ? 'leads' : status === 'aboard' ? aboardAs : 'gone',
      meters: id === YOU ? null : meters,
      remark: status === 'aboard' ? remarkOf(planOf(plan, id), pilot, progress) : null,
    };
  });
}

function remarkOf(
  { remarks = {} }: Partial<PilotPlan>,
  own: PilotProgress,
  { pilots, log }: SquadronProgress,
): string | null {
  const others = Object.values(pilots);
  const moods: Record<PilotMood, boolean> = {
    grieving: others.some(({ status, since }) => status === 'dead' && log.length - since < GRIEF_MISSIONS),
    // Those who have been gone for long are not all that anybody talks of.
    waiting: others.some(({ status }) => isPlight(status)),
    wounded: own.wounds > 0,
    tired: own.fatigue >= TIRED_FROM,
    ready: true,
  };
  const lines = Object.entries(moods).flatMap(([mood, holds]) =>
    holds ? [remarks[mood as PilotMood] ?? []] : [],
  );
  const fitting = lines.find(({ length }) => length > 0);
  return fitting ? fitting[log.length % fitting.length] : null;
}

/** After a mission: who answers, and what it did to each. */
export function rollCallAfter(
  plan: CampaignPlan,
  before: SquadronProgress,
  after: SquadronProgress,
): RollCall {
  return rollCallOf(plan, after, (id) => {
    const [was, is] = [before.pilots[id], after.pilots[id]];
    const flew = after.log.at(-1)?.flew.find(({ pilot }) => pilot === id);
    const isAboard = is.status === 'aboard';
    const notes = [
      isAboard && was.status !== 'aboard' && 'Brought home',
      flew && counted(flew.kills, 'kill'),
      flew?.ejected && 'ejected',
      isAboard && is.wounds > was.wounds && 'wounded',
      isAboard && is.skill > was.skill && `skill +${is.skill - was.skill}`,
    ];
    const { answer = YOUR_ANSWER } = planOf(plan, id);
    return {
      answer: isAboard ? { text: `“${answer}”`, tone: null } : standingOf(plan, after, id),
      note: notes.filter(Boolean).join(', '),
    };
  });
}

/** At the ending: a line for each, by what became of them. */
export function lastRollCall(plan: CampaignPlan, progress: SquadronProgress): RollCall {
  return rollCallOf(plan, progress, (id) => {
    const { status, kills, sorties } = progress.pilots[id];
    const line = planOf(plan, id).rollCall?.[status] ?? plan.rollCall[status] ?? `${STANDINGS[status].text}.`;
    return {
      answer: {
        text: fillIn(line, { pilot: callSignOf(plan, progress, id) }),
        tone: status === 'aboard' ? null : STANDINGS[status].tone,
      },
      note: `${counted(sorties, 'sortie')}, ${counted(kills, 'kill')}`,
    };
  });
}

/** A name is called until it is answered, or its owner is known to be dead. */
function rollCallOf(
  plan: CampaignPlan,
  progress: SquadronProgress,
  wordsOn: (id: string) => { answer: Standing; note: string },
): RollCall {
  const speakers = speakersOf(plan, progress.callSign);
  const statuses = Object.values(progress.pilots).map(({ status }) => status);
  const dead = statuses.filter((status) => status === 'dead').length;
  const silent = statuses.filter((status) => status !== 'aboard').length - dead;
  const allPresent: Standing =
    dead > 0 ? { text: 'All present who can be.', tone: 'grim' } : { text: 'All present.', tone: 'good' };
  return {
    names: rosterOf(plan).map((id) => ({
      id,
      callSign: speakers[id].name,
      face: speakers[id].face,
      ...wordsOn(id),
    })),
    total: silent > 0 ? { text: `${counted(silent, 'name')} not answered.`, tone: 'grim' } : allPresent,
  };
}
