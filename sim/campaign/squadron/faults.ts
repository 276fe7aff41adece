// The faults in campaign.yaml that no single field can show.

import { isRole } from '../../mission/cast.ts';
import { LARGEST_ROSTER } from '../../mission/schema/flights.ts';
import { findFaults } from '../../mission/schema/references.ts';
import { additions, assignments, comparisons } from '../../mission/schema/variables.ts';
import type { Fault } from '../../mission/schema/walk.ts';
import { findAll } from '../../mission/schema/walk.ts';
import { sortieFacts } from './lineup.ts';
import type { CampaignPlan } from './plan.ts';
import { campaignFields, STATUSES, sortiesOf, YOU } from './plan.ts';
import { firstProgress, rosterOf } from './progress.ts';
import { factsOf, UNFLOWN, warVariables } from './war.ts';

/** campaign.yaml, whose fields must also agree with one another. */
export const campaignSchema = campaignFields.superRefine(
  (fields, context) => {
    const plan = { ...fields, name: '' };
    const ofRoster = rosterFaults(plan);
    const faults = ofRoster.length > 0 ? ofRoster : [...variableFaults(plan), ...storyFaults(plan)];
    for (const { unknown, ...fault } of faults)
      context.addIssue({ code: 'custom', ...fault, params: unknown });
  },
  { when: ({ issues }) => issues.length === 0 },
);

function unless(isSound: boolean, message: string, ...path: Fault['path']): Fault[] {
  return isSound ? [] : [{ path, message }];
}

function rosterFaults({ roster, second, speakers, radio, airframes }: CampaignPlan): Fault[] {
  const ids = Object.keys(roster);
  const isSpeaker = (id: string): boolean => isRole(id) || ids.includes(id) || Object.hasOwn(speakers, id);
  return [
    ...unless(ids.includes(second), `no pilot is named "${second}"`, 'second'),
    ...unless(ids.length <= LARGEST_ROSTER, `a roster holds at most ${LARGEST_ROSTER} pilots`, 'roster'),
    ...unless(
      airframes.some(({ count }) => count > 0),
      'the squadron needs at least one',
      'airframes',
    ),
    ...ids.flatMap((id) => [
      ...unless(id !== YOU && !isRole(id), `the name "${id}" has its own meaning`, 'roster', id),
      ...unless(!Object.hasOwn(speakers, id), `a speaker is named "${id}" too`, 'roster', id),
    ]),
    ...Object.entries(radio).flatMap(([occasion, lines]) =>
      Object.keys(lines).flatMap((id) =>
        unless(isSpeaker(id), `no speaker is named "${id}"`, 'radio', occasion, id),
      ),
    ),
  ];
}

function variableFaults(plan: CampaignPlan): Fault[] {
  const progress = firstProgress(plan, '');
  const ofSortie = sortieFacts(plan, progress, { sortie: '', stranded: [] }, { wing: [] });
  const facts = [...factsOf(plan, progress).map(([name]) => name), ...Object.keys(ofSortie)];
  const isOnce = (name: string): boolean => facts.indexOf(name) === facts.lastIndexOf(name);
  const taken = (name: string): string => `the campaign already has a variable named "${name}"`;
  const changed = [assignments, additions].flatMap((schema) => findAll<object>(campaignFields, plan, schema));
  const known = { ...plan, lines: {}, variables: warVariables(plan, progress) };
  return [
    ...Object.keys(plan.variables).flatMap((name) =>
      unless(!facts.includes(name), taken(name), 'variables', name),
    ),
    ...Object.keys(plan.roster).flatMap((id) => unless(isOnce(id), taken(id), 'roster', id)),
    ...plan.missions.flatMap(({ sortie }, place) =>
      unless(isOnce(sortie), taken(sortie), 'missions', place, 'sortie'),
    ),
    ...findFaults(campaignFields, known).filter(({ path }) => path[0] !== 'variables'),
    ...changed.flatMap(({ value, path }) =>
      Object.keys(value).flatMap((name) =>
        unless(!facts.includes(name), `the rules work "${name}" out, so it cannot be changed`, ...path, name),
      ),
    ),
    ...impossibleValues(plan),
    ...Object.keys(plan.gauges).flatMap((name) =>
      unless(
        typeof plan.variables[name] === 'number',
        `no variable named "${name}" holds a number`,
        'gauges',
        name,
      ),
    ),
  ];
}

/** The values that a variable can have, where they are few and known. */
function valuesOf(plan: CampaignPlan, name: string): readonly string[] | undefined {
  if (name === 'leader') return rosterOf(plan);
  if (rosterOf(plan).includes(name)) return STATUSES;
  return sortiesOf(plan).includes(name) ? ['won', 'lost', UNFLOWN] : undefined;
}

function impossibleValues(plan: CampaignPlan): Fault[] {
  return findAll(campaignFields, plan, comparisons).flatMap(({ value, path }) =>
    Object.entries(value).flatMap(([name, wanted]) => {
      const values = valuesOf(plan, name);
      return unless(
        !values || values.includes(String(wanted)),
        `"${name}" is one of ${values?.join(', ')}`,
        ...path,
        name,
      );
    }),
  );
}

function storyFaults({ missions, rescues, endings, places, roster }: CampaignPlan): Fault[] {
  const unknownPilots = (ids: readonly string[], ...path: Fault['path']): Fault[] =>
    ids.flatMap((id, place) =>
      unless(Object.hasOwn(roster, id), `no pilot is named "${id}"`, ...path, 'with', place),
    );
  const last = endings.length - 1;
  return [
    ...missions.flatMap(({ sortie, place, with: pilots }, index) => [
      ...unless(
        missions.findIndex((each) => each.sortie === sortie) === index,
        `"${sortie}" is listed twice`,
        'missions',
        index,
        'sortie',
      ),
      ...unless(
        place === undefined || places.includes(place),
        `"${place}" is not under "places"`,
        'missions',
        index,
        'place',
      ),
      ...unknownPilots(pilots, 'missions', index),
    ]),
    ...Object.entries(rescues).flatMap(([plight, rescue]) => [
      ...unless(
        rescue.otherwise !== plight,
        'the deadline must change something',
        'rescues',
        plight,
        'otherwise',
      ),
      ...unknownPilots(rescue.with, 'rescues', plight),
    ]),
    ...unless(
      !endings[last].if,
      'the last ending must have no condition, so that one always fits',
      'endings',
      last,
      'if',
    ),
  ];
}
