import { findPod } from '../../../../sim/world/world.ts';
import { installedData, sortieWith, testGame } from '../../../support/game.ts';

/** The starter set's ships, since how fast they fly and how hard they hit is what a played fate is made of. */
const data = installedData();

export const SEEDS = Array.from({ length: 40 }, (_, seed) => seed + 1);
/** The pod's controls work from this tick, for a pilot who ejects on the first. */
export const POD_READY = 230;

export const nannyAt = (at, more = {}) => ({ type: 'nanny', at, facing: at.map((axis) => -axis), ...more });
export const antanovAt = (at, more = {}) => ({ ...nannyAt(at, more), type: 'antanov' });
export const huntersAt = (at, count = 2) => ({
  ...nannyAt(at),
  type: 'sabre',
  count,
  pods: 'hunt',
  order: { hold: true },
});
/** They do nothing until they are told. */
export const wingAt = (at, count = 2) => ({ type: 'predator', wing: true, count, at, order: { hold: true } });
export const RELIANT = { type: 'reliant', at: [0, 0, -90_000] };

/** A game with played fates, unless `space` or `setup` says otherwise. */
export function podGame(space, setup = {}) {
  const flown = testGame({ sortie: sortieWith({ fate: 'played', ...space }), data, ...setup });
  return {
    ...flown,
    pod: (slot = 0) => findPod(flown.world, flown.world.state.objects[slot]?.id ?? null),
    newsOf: (object = 0) => flown.eventsOf('pod', { object }).map(({ news }) => news),
    untilNews: (news, object = 0) =>
      flown.runUntil(() => flown.eventsOf('pod', { object, news }).length > 0, 20_000),
    hold: (action, value = 1, seat = 0) => flown.step([{ action, value, seat }]),
  };
}

/** The same, with the first pilot out and at the pod's controls. */
export function ejected(space, setup = {}) {
  const flown = podGame(space, setup);
  flown.press('eject');
  flown.run(POD_READY);
  return flown;
}

/** Ejects, presses each of `keys` as soon as it can, and waits for the fate. */
export function fateAfter(space, seed, keys = []) {
  const { game, press, seat } = ejected(space, { seed });
  for (const key of keys) press(key);
  while (!seat.fate) game.step([]);
  return seat.fate;
}

/** How many of the seeds end in each fate. */
export function tally(space, keys = []) {
  const fates = { rescued: 0, captured: 0, killed: 0 };
  for (const seed of SEEDS) fates[fateAfter(space, seed, keys)]++;
  return fates;
}
