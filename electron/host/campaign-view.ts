import type { Campaign, CampaignMission, CampaignView, CampaignWords } from '../../assets/campaign/types.ts';
import { isCampaignEnd } from '../../sim/campaign/types.ts';
import type { CampaignSave } from './campaign-saves.ts';

/** Flying the last mission again replaces its result. Going further back would lose others, so it takes a copy. */
export function isFlownInCopy({ steps }: CampaignSave, step: number): boolean {
  return step < steps.length - 2;
}

/** A saved campaign as the menus show it. */
export function viewOf({ rules }: Campaign, words: CampaignWords<unknown>, save: CampaignSave): CampaignView {
  const { id, callSign, savedAt, steps, deaths = [], launched } = save;
  const now = steps.at(-1);
  const ordersAt = (step: number): CampaignMission['orders'] => {
    const next = step < 0 ? null : rules.next(steps[step]);
    if (!next || isCampaignEnd(next)) return null;
    const { ships, missiles } = next;
    return { ...words.briefing(steps[step]), ships, missiles, step, flownInCopy: isFlownInCopy(save, step) };
  };
  const results = words.results(now);
  // An imported campaign has results from before its first step.
  const imported = results.length - (steps.length - 1);
  const missions: CampaignMission[] = results.map((result, index) => ({
    title: result.title,
    result,
    orders: rules.squadron ? null : ordersAt(index - imported),
  }));
  const orders = ordersAt(steps.length - 1);
  if (orders) missions.push({ title: orders.title, result: null, orders });
  const brokenOff = launched?.step === steps.length - 1 ? launched.deployment : undefined;
  const squadron = words.squadron?.room(steps, deaths, brokenOff);
  return {
    save: id,
    callSign,
    savedAt,
    record: words.record(now),
    missions,
    ending: words.ending(now),
    squadron,
  };
}
