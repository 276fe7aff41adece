// Turns the squadron as it stands into what one sortie needs of it.

import type { Words } from '../../mission/cast.ts';
import type { Lineup, Member } from '../../mission/schema/lineup.ts';
import type { Variables } from '../../mission/schema/variables.ts';
import type { Deployment } from '../types.ts';
import type { Task } from './deployment.ts';
import { usualDeployment } from './deployment.ts';
import { formOf } from './pilots.ts';
import type { CampaignPlan } from './plan.ts';
import { campaignFields, MOST_WINGMEN, YOU } from './plan.ts';
import type { SquadronProgress } from './progress.ts';
import { callSignOf, commanderOf, firstProgress, pilotsWho, rosterOf } from './progress.ts';
import { warVariables } from './war.ts';

const CALL_SIGN_ALONE = 'Lead';

export function lineupOf(
  plan: CampaignPlan,
  progress: SquadronProgress,
  task: Task,
  deployment: Deployment,
): Lineup {
  const member = (id: string, type: number): Member => {
    const { ejects = 1, lines = {}, fliesAs } = id === YOU ? {} : plan.roster[id];
    return {
      id,
      callSign: callSignOf(plan, progress, id),
      type,
      skill: formOf(progress.pilots[id]),
      ...(fliesAs !== undefined && { fliesAs }),
      ejects,
      lines,
    };
  };
  const { ship, wing } = deployment;
  const radio = Object.entries(plan.radio).map(([occasion, bySpeaker]): [string, Words[]] => [
    occasion,
    Object.entries(bySpeaker).flatMap(([speaker, lines]) => lines.map((text) => ({ speaker, text }))),
  ]);
  return {
    leader: commanderOf(plan, progress) ?? YOU,
    ship,
    wing: wing.map(({ pilot, ship }) => member(pilot, ship)),
    stranded: task.stranded.map((id) => member(id, plan.airframes[0].type)),
    spares: task.lent === undefined ? progress.airframes.length - wing.length - 1 : 0,
    roster: rosterOf(plan),
    speakers: speakersOf(plan, progress.callSign),
    radio: Object.fromEntries(radio),
    callsigns: plan.callsigns,
    shipNames: Object.fromEntries(plan.shipNames.map(({ type, name }) => [type, name])),
    music: plan.music,
    variables: { ...warVariables(plan, progress), ...sortieFacts(plan, progress, task, deployment) },
  };
}

/** For a sortie that is flown by itself: the squadron as it begins, with its last pilot stranded where one may be. */
export function lineupAlone(plan: CampaignPlan, sortie: string): Lineup {
  const progress = firstProgress(plan, CALL_SIGN_ALONE);
  const story = plan.missions.find((mission) => mission.sortie === sortie);
  const rescue = Object.values(plan.rescues).find((each) => each.sortie === sortie);
  const flown = story ?? rescue ?? campaignFields.shape.missions.element.parse({ sortie });
  const wanted = story ? (story.stranded ?? []) : ['captured' as const];
  if (wanted.length > 0 && pilotsWho(progress, wanted).length === 0)
    for (const id of rosterOf(plan).slice(-1)) progress.pilots[id].status = wanted[0];
  const stranded = pilotsWho(progress, wanted);
  for (const [id, pilot] of Object.entries(progress.pilots))
    if (!stranded.includes(id)) pilot.status = 'aboard';
  const task = { ...flown, sortie, rescue: null, stranded };
  return lineupOf(plan, progress, task, usualDeployment(plan, progress, task));
}

/** Each has the voice and face of its own name, unless it is given others. */
export function speakersOf({ speakers, roster }: CampaignPlan, callSign: string): Lineup['speakers'] {
  const pilots = Object.entries(roster).map(([id, { callSign, voice = id, face = id }]) => [
    id,
    { name: callSign, voice, face, hostile: false },
  ]);
  const others = Object.entries(speakers).map(([id, { voice = id, face = id, ...rest }]) => [
    id,
    { ...rest, voice, face },
  ]);
  const you = { name: callSign, voice: 'pilot', face: YOU, hostile: false };
  return Object.fromEntries([...others, ...pilots, [YOU, you]]);
}

/** What only a sortie can read, since it depends on who flies. */
export function sortieFacts(
  plan: CampaignPlan,
  progress: SquadronProgress,
  { sortie, stranded }: Pick<Task, 'sortie' | 'stranded'>,
  { wing }: Pick<Deployment, 'wing'>,
): Variables {
  const flying = wing.map(({ pilot }) => pilot);
  const named = (id: string | undefined): string => (id === undefined ? '' : callSignOf(plan, progress, id));
  return {
    wingmen: wing.length,
    ...Object.fromEntries(
      Array.from({ length: MOST_WINGMEN }, (_, place) => [`wing${place + 1}`, named(flying[place])]),
    ),
    ...Object.fromEntries(Object.keys(plan.roster).map((id) => [`${id}-flies`, flying.includes(id)])),
    stranded: named(stranded[0]),
    'stranded-id': stranded[0] ?? '',
    'stranded-count': stranded.length,
    'flown-before': progress.log.filter((entry) => entry.sortie === sortie).length,
  };
}
