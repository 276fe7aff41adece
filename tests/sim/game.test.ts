import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadSortie, parseSortie } from '../../assets/library/sorties.ts';
import { packagePath } from '../../assets/package-files.ts';
import { distance } from '../../sim/math/vector.ts';
import { retire } from '../../sim/orders/retire.ts';
import { loseLife } from '../../sim/surface/lives.ts';
import { teleport } from '../../sim/world/body.ts';
import { isActive } from '../../sim/world/space-object.ts';
import { Side } from '../../sim/world/types.ts';
import { objectsOf } from '../../sim/world/world.ts';
import { installedData, sortieWith, testGame } from '../support/game.ts';
import { flyByAutopilot } from '../support/sweep.ts';

const data = installedData();

describe('a game', () => {
  test('starts the drill with the player alone, at rest at the origin, facing +Z', () => {
    const { game, run, player, trace } = testGame({ data });
    expect(game.snapshot().space.objects.count).toBe(1);
    run(100);
    expect(trace[0]).toEqual({
      tick: 0,
      event: 'spawn',
      object: 0,
      type: 0,
      position: [0, 0, 0],
      name: 'player',
      seat: 0,
    });
    expect([player.body.position, player.body.orientation[8]]).toEqual([{ x: 0, y: 0, z: 0 }, 1]);
  });

  test("plays the autopilot's actions back to the same hash, with snapshots at any time, and to the same fight with other voices", () => {
    const setup = { data, sortie: loadSortie('skirmish') };
    const flown = testGame(setup);
    const replayed = testGame(setup);
    const revoiced = testGame({ ...setup, data: { ...data, speechTicks: () => 7 } });
    const reseeded = testGame({ ...setup, seed: 2 });
    for (let tick = 0; tick < 3000; tick++) {
      const inputs = flown.game.autopilot();
      for (const { step } of [flown, replayed, revoiced, reseeded]) step(inputs);
      if (tick % 37 === 0) replayed.game.snapshot();
    }
    const end = flown.game.stop();
    expect(end).toMatchObject({ event: 'end', ending: 'timeout', tick: 3000 });
    expect(end.shots).toBeGreaterThan(0);
    expect(replayed.game.stop()).toEqual(end);
    expect(revoiced.world.state).toEqual(flown.world.state);
    expect(reseeded.game.hash()).not.toBe(end.hash);
  });

  test.each(['power-to-guns', 'countermeasure'])(
    'hashes the effect of %s, though nothing has moved',
    (action) => {
      const [pressed, idle] = [testGame({ data }), testGame({ data })];
      pressed.press(action);
      idle.step();
      expect(pressed.game.hash()).not.toBe(idle.game.hash());
    },
  );

  test('names beforehand every ship type that comes to appear', () => {
    const { game, press, run, eventsOf } = testGame({ data, sortie: loadSortie('lifeguard') });
    const { shipTypes } = game;
    run(2000);
    press('eject');
    run(800);
    expect(shipTypes).toEqual(expect.arrayContaining(eventsOf('spawn').map(({ type }) => type)));
  });
});

describe('with a surface under it', () => {
  function fallen() {
    const flown = testGame({ data, sortie: sortieWith({ odds: [0, 0, 1] }, { surface: {} }) });
    flown.press('eject');
    flown.run(701);
    return flown;
  }

  test('the pod falls in place of the odds, and space is no longer shown', () => {
    const { game, eventsOf } = fallen();
    expect(game.snapshot()).toMatchObject({
      space: null,
      surface: {},
      mission: { stage: 'surface', view: { bars: 0 } },
    });
    expect(eventsOf('fate')).toEqual([]);
  });

  test.each([
    ['rescued', 0x18, /^nanpkup/],
    ['captured', 0x46, /^antpkup/],
  ])(
    'a pilot %s on the ground gets the same Scoop Up, beams, line and ending as in space',
    (fate, type, line) => {
      const { game, run, runToEnd, eventsOf, mission } = fallen();
      run(51);
      game.mission.moon.state.pilots[0].outcome = fate;
      run(500);
      expect([mission().stage, mission().tractors[0].beams.length]).toEqual(['space', 2]);
      runToEnd();
      expect([eventsOf('spawn').at(-1).type, eventsOf('scooped').length]).toEqual([type, 1]);
      expect(eventsOf('radio').at(-1).line).toMatch(line);
      expect(eventsOf('end')).toMatchObject([{ ending: fate, tick: 753 + 1200 }]);
    },
  );

  test('a pilot killed on the ground hears the same line, and stays there for the end', () => {
    const { game, runToEnd, eventsOf, mission } = fallen();
    loseLife(game.mission.moon, game.mission.moon.state.pilots[0], 'rock');
    runToEnd();
    expect([game.ending, mission().stage]).toEqual(['killed', 'surface']);
    expect(eventsOf('radio').at(-1).line).toMatch(/^ejtkll/);
  });
});

describe('the melee', () => {
  const melee = (ships) => testGame({ data, sortie: loadSortie('melee'), ships });

  test('replaces its losses, to keep the number of ships asked for, half on each side', () => {
    const { run, runUntil, world, eventsOf } = melee(30);
    runUntil(() => eventsOf('destroyed').length >= 10, 30_000);
    run(1);
    const sides = objectsOf(world).flatMap((ship) => (isActive(ship) ? [ship.side] : []));
    expect([sides.length, sides.filter((side) => side === Side.hostile).length]).toEqual([30, 15]);
  });

  test('leaves the player alone until the player joins in', () => {
    const { finishOff, run, runUntil, press, player, game } = melee(2);
    run(6000);
    expect([game.ending, player.defences.lastAttacker]).toEqual([null, null]);
    press('fire');
    runUntil(() => player.defences.lastAttacker);
    finishOff(player);
    expect(player.status.doomed).toBe(true);
  });

  test('has pilots who seldom fly into each other', () => {
    const { run, game, player, eventsOf } = melee(60);
    // Collisions are reported only near a player, who from the middle sees over half of them.
    teleport(player.body, 0, game.state.mission.melee.centre);
    player.status.hidden = true;
    run(15_000);
    expect(eventsOf('collision').length).toBeLessThan(eventsOf('destroyed').length / 40);
  });

  test('keeps its density: eight times the ships start in twice the width', () => {
    const [few, many] = [100, 800].map((ships) => {
      const { world, player } = melee(ships);
      return (
        objectsOf(world).reduce((sum, ship) => sum + distance(ship.body.position, player.body.position), 0) /
        ships
      );
    });
    expect(many / few).toBeCloseTo(2, 0.5);
  });

  test('past the object limit is refused at once', () => {
    expect(() => melee(4096)).toThrow('melee: a sortie holds at most 4095 ships, not 4096');
  });
});

// `npm run bench -- sorties` flies 20 seeds of each, and checks that some are won and some lost.
describe('the autopilot', () => {
  test.each(['drill', 'skirmish', 'escort', 'raid'])(
    'flies %s to an ending with no NaN and no stuck ship',
    (name) => {
      expect(flyByAutopilot(name, { data }).faults).toEqual([]);
    },
  );

  test('wins some of twenty fleet actions, and loses some', () => {
    const won = new Set();
    for (let seed = 1; seed <= 20 && won.size < 2; seed++) {
      const { ending, faults, objectives } = flyByAutopilot('fleet-action', { data, seed });
      expect([faults, objectives.every(({ done }) => done)]).toEqual([[], ending === 'won']);
      won.add(ending === 'won');
    }
    expect(won.size).toBe(2);
  });

  test('ejects when doomed, which ends the first flight with every objective done', () => {
    const { ending, faults, objectives } = flyByAutopilot('first-flight', { data });
    expect([ending, faults, objectives.map(({ done }) => done)]).toEqual([
      'rescued',
      [],
      Array(4).fill(true),
    ]);
  });

  test('sees wingmen eject and be scooped in lifeguard', () => {
    const { trace, faults } = flyByAutopilot('lifeguard', { data });
    expect(
      trace.filter(({ event, object }) => event === 'ejected' && object !== 0).length,
    ).toBeGreaterThanOrEqual(5);
    expect(trace.filter(({ event }) => event === 'scooped').length).toBeGreaterThanOrEqual(2);
    expect(faults).toEqual([]);
  });

  test('wins the example in docs/sorties.md', () => {
    const file = packagePath('docs/sorties.md');
    const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync(file, 'utf8'));
    expect(flyByAutopilot('example', { data, sortie: parseSortie({ file, text }) }).ending).toBe('won');
  });
});

test.each(['escort', 'lifeguard'])('%s is lost by a player who does nothing', (name) => {
  const { player, runToEnd, game } = testGame({ data, sortie: loadSortie(name) });
  player.defences.invulnerability = 'full';
  runToEnd(40_000);
  expect(game.ending).toBe('lost');
});

test('the skirmish is lost if the line is not clear in ten minutes', () => {
  const { step, flight, world, runToEnd, game } = testGame({ data, sortie: loadSortie('skirmish') });
  step();
  for (const ship of flight('scouts')) retire(world, ship);
  runToEnd(61_000);
  expect([game.ending, game.tick]).toEqual(['lost', 60_501]);
});

test('the first flight is lost by a cadet who will not eject, or who shoots up the carrier', () => {
  const sortie = loadSortie('first-flight');
  const stubborn = testGame({ data, sortie });
  while (!stubborn.player.status.doomed && stubborn.game.tick < 30_000)
    stubborn.step(stubborn.game.autopilot());
  stubborn.runToEnd();
  const reckless = testGame({ data, sortie });
  reckless.flight('carrier')[0].defences.armour[0] /= 2;
  reckless.runToEnd();
  expect([stubborn.game.ending, reckless.game.ending]).toEqual(['destroyed', 'lost']);
});
