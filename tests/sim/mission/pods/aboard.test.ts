import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../../assets/library/sorties.ts';
import { setArmourShare } from '../../../../sim/combat/part-damage.ts';
import { restoreGame } from '../../../../sim/game.ts';
import { View } from '../../../../sim/mission/types.ts';
import { antanovAt, ejected, nannyAt, podGame, RELIANT, wingAt } from './support.ts';

const nanny = nannyAt([0, 3000, 18_000]);
const antanov = antanovAt([18_000, 3000, 0]);
const pilotNamed = ({ game }, name) => game.report().pilots.find((pilot) => pilot.name === name);

describe('a rescued pilot', () => {
  const home = (space = {}, setup = {}) => {
    const flown = ejected({ flights: { nanny, reliant: RELIANT }, ...space }, setup);
    flown.untilNews('home');
    return flown;
  };

  test('is ferried to the carrier, and flies a whole fighter back into the same battle', () => {
    const flown = home();
    flown.press('relaunch');
    flown.runUntil(() => flown.eventsOf('launched').length > 0);
    flown.hold('fire');
    flown.run(50);
    expect(flown.newsOf()).toEqual(['adrift', 'ferried', 'home', 'relaunched']);
    expect(flown.eventsOf('shot', { object: 0 }).length).toBeGreaterThan(0);
    expect(flown.mission()).toMatchObject({
      view: { view: View.Cockpit, locked: false },
      fate: null,
      outcome: null,
    });
    expect(flown.game.report().pilots).toMatchObject([
      { state: 'flying', ship: 'whole', shipsLost: 1, armour: 1 },
    ]);

    // That was the only spare.
    flown.hold('fire', 0);
    flown.press('eject');
    flown.runToEnd(20_000);
    expect(flown.game.report()).toMatchObject({
      ending: 'rescued',
      ejectedAt: 0,
      pilots: [{ shipsLost: 2 }],
    });
  });

  test('may sit the rest out, and does so by not answering', () => {
    const [declining, silent] = [home(), home()];
    declining.press('stand-down');
    expect(declining.seat.outcome).toBe('rescued');
    silent.runToEnd(3000);
    expect(silent.game.ending).toBe('rescued');
  });

  test('goes no farther than the nanny ship if there is no spare', () => {
    const flown = ejected({ flights: { nanny, reliant: RELIANT }, spares: 0 });
    flown.runToEnd();
    expect(flown.newsOf()).toEqual(['adrift', 'ferried', 'rescued']);
  });

  test('is adrift again if the nanny ship is destroyed on the way', () => {
    const triggers = [{ when: { Pod: { is: 'ferried' } }, do: [{ DestroyFlightGroup: 'nanny' }] }];
    const flown = ejected({ flights: { nanny, reliant: RELIANT }, triggers });
    flown.untilNews('home');
    expect(flown.newsOf()).toEqual(['adrift', 'ferried', 'freed', 'ferried', 'home']);
  });

  test('ends the sortie as a landing would, once it is cleared for one', () => {
    const triggers = [{ when: { Time: 3 }, do: [{ ClearToLand: { on: 'reliant' } }] }];
    const flown = ejected({ flights: { nanny, reliant: RELIANT }, triggers });
    flown.runToEnd();
    expect(flown.game.report()).toMatchObject({ ending: 'won', pilots: [{ state: 'rescued' }] });
  });
});

describe('a prisoner', () => {
  const captive = (space = {}) => {
    const flown = ejected({ flights: { antanov }, ...space });
    flown.untilNews('captive');
    return flown;
  };

  test('is lost when the captor jumps, 25 seconds on, and a captor that is the sortie’s own comes back', () => {
    const flown = ejected({ flights: { antanov } }, { seats: 2 });
    flown.untilNews('captured');
    const [taken, lost] = ['captive', 'captured'].map((news) => flown.ticksOf('pod', { news })[0]);
    expect(lost - taken).toBeGreaterThan(2500);
    expect(lost - taken).toBeLessThan(3000);
    flown.run(1000);
    expect(flown.eventsOf('seat-end')).toMatchObject([{ seat: 0, ending: 'captured' }]);
    expect(flown.flight('antanov')).toHaveLength(1);
    expect(flown.world.state.objects[0]).toBeNull();
  });

  test('is freed if the captor is crippled first, and is not taken again', () => {
    const flown = captive();
    setArmourShare(flown.world, flown.flight('antanov')[0], 0.7);
    flown.runToEnd();
    expect(flown.newsOf()).toEqual(['adrift', 'captive', 'freed', 'ferried', 'rescued']);
  });

  test('can be freed by the wing, if it is told in time', () => {
    const flights = { antanov, wing: wingAt([-9000, 0, 0], 3) };
    const [told, untold] = [ejected({ flights }), ejected({ flights })];
    told.press('cover-me');
    for (const flown of [told, untold]) flown.runToEnd(20_000);
    expect([told.game.ending, untold.game.ending]).toEqual(['rescued', 'captured']);
  });

  test('shares in a victory only by being freed', () => {
    const triggers = [{ when: { Pod: { is: 'captive' } }, do: [{ EndMission: 'won' }] }];
    const [freed, left] = [captive({ triggers }), captive({ triggers })];
    freed.run(100);
    setArmourShare(freed.world, freed.flight('antanov')[0], 0.7);
    for (const flown of [freed, left]) flown.runToEnd();
    expect([freed.game.ending, left.game.ending]).toEqual(['won', 'captured']);
  });
});

describe("a wingman's pod", () => {
  const wing = { ...wingAt([5000, 0, 0], 1), callsigns: ['Viper'], ejects: true };
  const shotDown = (space, setup = {}) => {
    const flown = podGame({ ...space, flights: { wing, ...space.flights } }, setup);
    flown.finishOff(flown.flight('wing')[0]);
    return flown;
  };

  test('is rescued, and launches again only if that leaves the player a spare', () => {
    const flights = { nanny, reliant: RELIANT };
    const [last, enough] = [shotDown({ flights }), shotDown({ flights, spares: 2 })];
    last.untilNews('rescued', 1);
    enough.runUntil(() => enough.eventsOf('launched', { object: 1 }).length > 0);
    expect(pilotNamed(last, 'Viper')).toMatchObject({ state: 'rescued', ship: 'lost' });
    expect(pilotNamed(enough, 'Viper')).toMatchObject({ state: 'flying', ship: 'whole', shipsLost: 1 });
    expect(enough.game.snapshot().space.player.wing).toMatchObject([{ callsign: 'Viper', state: 'flying' }]);
  });

  test('is captured, or freed', () => {
    const [taken, freed] = [shotDown({ flights: { antanov } }), shotDown({ flights: { antanov } })];
    taken.untilNews('captured', 1);
    expect(pilotNamed(taken, 'Viper').state).toBe('captured');
    expect(taken.flight('wing')).toEqual([]);
    freed.untilNews('captive', 1);
    setArmourShare(freed.world, freed.flight('antanov')[0], 0.5);
    freed.untilNews('freed', 1);
    expect(pilotNamed(freed, 'Viper').state).toBe('adrift');
  });

  test('is reported under rolled fates too', () => {
    const scooping = { ...antanov, order: { scoop: 'anyone' } };
    const [left, taken] = [{}, { scooping }].map((flights) => shotDown({ flights }, { fate: 'rolled' }));
    for (const flown of [left, taken]) flown.run(3000);
    expect([left, taken].map((flown) => pilotNamed(flown, 'Viper').state)).toEqual(['adrift', 'captured']);
    expect(left.game.report().pilots[0]).toMatchObject({
      seat: 0,
      state: 'flying',
      ship: 'whole',
      armour: 1,
    });
  });
});

test('each seat has its own pod, and a friend can send the wing to it', () => {
  const flown = ejected(
    { flights: { nanny: nannyAt([0, 0, 90_000]), wing: wingAt([9000, 0, 0]) } },
    { seats: 2 },
  );
  flown.hold('beacon', 1, 1);
  flown.hold('cover-pod', 1, 1);
  expect(flown.mission().pod).toMatchObject({ signal: 'silent', cover: 2 });
  expect(flown.game.snapshot(1).mission.pod).toBeUndefined();
  flown.runUntil(() => flown.seat.endedAt !== null);
  expect(flown.game.ending).toBeNull();
  expect(flown.game.report(1).pilots.map(({ state }) => state)).toEqual(['rescued', 'flying']);
});

test('the autopilot flies Adrift through a second launch to a win, and a copy saved in the pod ends alike', () => {
  const { game, step, newsOf } = podGame({}, { sortie: loadSortie('adrift') });
  while (!newsOf().includes('hunted')) step(game.autopilot());
  const copy = restoreGame(game.mission.setup, structuredClone(game.state));
  for (const each of [game, copy]) while (!each.ending && each.tick < 40_000) each.step(each.autopilot());
  expect(game.report()).toMatchObject({ ending: 'won', objectives: Array(3).fill({ done: true }) });
  expect(copy.hash()).toBe(game.hash());
});
