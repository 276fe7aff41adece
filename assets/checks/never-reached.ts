// A campaign's missions and endings whose conditions cannot hold by the time that they are asked.

import type { CampaignPlan } from '../../sim/campaign/squadron/plan.ts';
import { UNFLOWN } from '../../sim/campaign/squadron/war.ts';
import type { BriefingConditions } from '../../sim/mission/schema/conditions.ts';
import { additions, assignments, rolls, type Variables } from '../../sim/mission/schema/variables.ts';
import { type Fault, findAll } from '../../sim/mission/schema/walk.ts';
import { type Sortie, sortieFields } from '../../sim/mission/sortie.ts';
import { variablesMatch } from '../../sim/mission/sortie-variables.ts';

/** The values that each variable may have by now. One that is not listed may have any. */
type Possible = Map<string, Variables[string][]>;

export function neverReached(plan: CampaignPlan, sorties: ReadonlyMap<string, Sortie>): Fault[] {
  const { variables, missions, rescues, endings } = plan;
  const unflown = missions.map(({ sortie }) => [sortie, UNFLOWN]);
  const possible: Possible = new Map(
    [...Object.entries(variables), ...unflown].map(([name, value]) => [String(name), [value]]),
  );
  const fly = ({
    sortie = '',
    won,
    lost,
    always,
  }: (typeof rescues)['down'] | (typeof missions)[number]): void => {
    const effects = [...won, ...lost, ...always];
    const inSortie = (schema: typeof assignments | typeof rolls | typeof additions): object[] =>
      findAll<object>(sortieFields, sorties.get(sortie), schema).map(({ value }) => value);
    const given = [
      ...effects.map((effect) => effect.Set),
      ...inSortie(assignments),
      ...inSortie(rolls),
      { [sortie]: ['won', 'lost'] },
    ];
    for (const [name, values] of given.flatMap(Object.entries)) possible.get(name)?.push(...[values].flat());
    for (const name of [...effects.map((effect) => effect.Add), ...inSortie(additions)].flatMap(Object.keys))
      possible.delete(name);
  };
  const faults: Fault[] = [];
  const ask = (condition: BriefingConditions | undefined, noun: string, index: number): void => {
    if (condition && !mayBe(true, condition, possible))
      faults.push({
        path: [`${noun}s`, index, 'if'],
        message: `this ${noun} is never reached: nothing before it makes this hold`,
      });
  };
  Object.values(rescues).forEach(fly);
  for (const [index, mission] of missions.entries()) {
    ask(mission.if, 'mission', index);
    fly(mission);
  }
  for (const [index, ending] of endings.entries()) ask(ending.if, 'ending', index);
  const open = endings.findIndex((ending) => !ending.if);
  if (open < endings.length - 1)
    faults.push({
      path: ['endings', open + 1],
      message: 'this ending is never reached: the one before has no condition',
    });
  return faults;
}

/** It looks at each test alone, so it errs toward yes. */
function mayBe(
  outcome: boolean,
  { Is = {}, all = [], any, not }: BriefingConditions,
  possible: Possible,
): boolean {
  const mayMatch = ([name, wanted]: [string, NonNullable<BriefingConditions['Is']>[string]]): boolean =>
    possible.get(name)?.some((value) => variablesMatch({ [name]: value }, { [name]: wanted }) === outcome) ??
    true;
  const inner = (condition: BriefingConditions): boolean => mayBe(outcome, condition, possible);
  const parts = [
    ...Object.entries(Is).map(mayMatch),
    ...all.map(inner),
    ...(any ? [outcome ? any.some(inner) : any.every(inner)] : []),
    ...(not ? [mayBe(!outcome, not, possible)] : []),
  ];
  return outcome ? parts.every(Boolean) : parts.some(Boolean);
}
