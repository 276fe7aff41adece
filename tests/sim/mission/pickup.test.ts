import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { facing } from '../../../sim/flight/steering.ts';
import { mat3 } from '../../../sim/math/matrix.ts';
import { distance, set } from '../../../sim/math/vector.ts';
import { explode } from '../../../sim/orders/explode.ts';
import { currentOrder } from '../../../sim/orders/stack.ts';
import { AttachmentKind } from '../../../sim/world/model-types.ts';
import { Side } from '../../../sim/world/types.ts';
import { findObject } from '../../../sim/world/world.ts';
import { installedData, sortieWith, testGame } from '../../support/game.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';
import { attachment, boxData, fighter, TYPE } from '../../support/space.ts';

const ODDS = { rescued: [1, 0, 0], captured: [0, 1, 0], killed: [0, 0, 1] };
const FATES = Object.keys(ODDS);
const drill = loadSortie('drill');

/** Ejects at tick 100, and runs through tick 800, on which the pickup begins. */
function atPickup(fate, setup = {}) {
  const flown = testGame({ sortie: drill, odds: ODDS[fate], ...setup });
  flown.press('full-throttle');
  flown.step([{ action: 'pitch', value: 1 }]);
  flown.run(78);
  flown.step([{ action: 'pitch', value: 0 }]);
  flown.run(19);
  flown.press('eject');
  flown.run(699);
  const radius = flown.player.body.radius;
  flown.step();
  return { ...flown, radius, ship: findObject(flown.world, flown.seat.cutawayShip) };
}

describe('the pickup', () => {
  test("shows only the player's pod and the cutaway's ship", () => {
    expect(testGame().mission().cutawayShip).toBeNull();
    const { mission, ship } = atPickup('rescued');
    expect(mission().cutawayShip).toBe(ship.slot);
  });

  test("moves the pod to (0, -10000000, 0), turned to the world's axes", () => {
    const { player, game } = atPickup('rescued');
    expect(distance(player.body.position, { x: 0, y: -1e7, z: 0 })).toBeLessThan(10);
    expect(player.body.orientation).toEqual(mat3());
    expect(game.snapshot().space.objects.flags[0] & 1).toBe(1);
  });

  test.each([
    ['rescued', 0x18, [0, -1e7, -15_000], 'scoop-up', 0x1c, 'nanpkup'],
    ['captured', 0x46, [0, -1e7, -15_000], 'scoop-up', 0x1c, 'antpkup'],
    ['killed', 0x2b, [20_000, -1e7 + 10_000, -20_000], 'eject-fighter-attack', 0x1d, 'ejtkll'],
  ])(
    "of a pilot %s has Moose speak, then makes the fate's ship, gives it its order and watches it",
    (...row) => {
      const [fate, type, position, order, view, stem] = row;
      const { trace, ship, mission } = atPickup(fate);
      const named = ['radio', 'spawn', 'view'];
      expect(trace.filter(({ tick, event }) => tick === 800 && named.includes(event))).toMatchObject([
        { line: expect.stringMatching(`^${stem}_00[12]$`) },
        { type, position },
        { view, object: ship.slot },
      ]);
      expect([currentOrder(ship).name, mission().view.locked, mission().fate]).toEqual([order, true, fate]);
    },
  );

  test("starts a ship that scoops turned to the world's axes, and the Sabre a quarter turn back about Y", () => {
    expect(atPickup('captured').ship.body.orientation[8]).toBeCloseTo(1);
    expect(atPickup('killed').ship.body.orientation[2]).toBeCloseTo(-1, 2);
  });

  test("doubles the pod's radius for the Sabre alone", () => {
    const ratios = FATES.map((fate) => atPickup(fate)).map(
      ({ player, radius }) => player.body.radius / radius,
    );
    expect(ratios).toEqual([1, 1, 2]);
  });

  test('goes by the odds that SetRescueProbabilities last set, unless the setup overrides them', () => {
    const sortie = sortieWith({ triggers: [{ do: [{ SetRescueProbabilities: [0, 5, 0] }] }] });
    expect(atPickup('captured', { sortie, odds: undefined }).mission().fate).toBe('captured');
    expect(atPickup('killed', { sortie }).mission().fate).toBe('killed');
  });

  test('brings each of the three fates in the drill', () => {
    const fates = Array.from({ length: 12 }, (_, seed) => atPickup('any', { seed }).mission().fate);
    expect(new Set(fates)).toEqual(new Set(FATES));
  });
});

describe('Eject Fighter Attack', () => {
  test('flies at the pod at full throttle, fires within 20000, and rolls as it points at the pod', () => {
    const { ship, player, world, runUntil } = atPickup('killed');
    runUntil(() => world.state.ordnance.shots.fired > 0);
    expect(distance(ship.body.position, player.body.position)).toBeGreaterThan(19_000);
    expect(distance(ship.body.position, player.body.position)).toBeLessThan(20_000);
    expect(facing(ship.body, player.body.position)).toBeGreaterThan(0.95);
    expect([ship.helm.throttle, ship.helm.stick.z]).toEqual([1, 1]);
  });

  test('really shoots the pod, holds the trigger 100 ticks more at most, and flies on at full throttle', () => {
    const { ship, player, runUntil, run, world, eventsOf } = atPickup('killed');
    runUntil(() => player.status.exploding);
    expect(new Set(eventsOf('hull-hit', { object: 0 }).map(({ by }) => by))).toEqual(new Set([ship.slot]));
    expect(eventsOf('collision')).toEqual([]);
    const firedAtTheKill = world.state.ordnance.shots.fired;
    run(100);
    const fired = world.state.ordnance.shots.fired;
    expect(fired).toBeGreaterThan(firedAtTheKill);
    run(300);
    expect([world.state.ordnance.shots.fired, ship.helm.throttle, ship.helm.stick]).toEqual([
      fired,
      1,
      { x: 0, y: 0, z: 0 },
    ]);
  });

  test('ends the pod in a halt, which neither switches the camera nor sets the ending', () => {
    const { runToEnd, eventsOf, game } = atPickup('killed');
    runToEnd();
    expect(eventsOf('explosion', { object: 0 })).toMatchObject([{ style: 'halt' }]);
    expect([eventsOf('view').map(({ view }) => view), game.ending]).toEqual([[7, 0x1d], 'killed']);
  });

  test.each([0.008, 0.012, 0.02, 0.3])(
    'never circles for ever, at a turn rate of %f and with guns wider than the pod',
    (rate) => {
      const sabre = fighter(TYPE.sabre, Side.hostile, [attachment(AttachmentKind.muzzle, [2500, 0, 0])]);
      sabre.stats = { ...sabre.stats, pitchRate: rate, yawRate: rate, rollRate: rate };
      const { runToEnd, game } = atPickup('killed', { data: boxData([sabre]) });
      runToEnd(15_000);
      expect(game.ending).toBe('killed');
    },
  );

  test('leaves an invulnerable pod whole, and the sortie ends all the same, 35 seconds on', () => {
    const sortie = sortieWith({
      triggers: [{ do: [{ SetInvulnerability: { flight: 'player', on: true } }] }],
    });
    const { runToEnd, game, player } = atPickup('killed', { sortie });
    runToEnd();
    expect([game.ending, game.tick, player.status.exploding]).toEqual(['killed', 800 + 3500, false]);
  });
});

describe("the mission's end", () => {
  test('comes 500 ticks after the pod began to explode, view 0x1D holding its time until then', () => {
    const { run, mission, runToEnd, ticksOf } = atPickup('killed');
    run(50);
    expect(mission().view.since).toBe(850);
    runToEnd();
    expect(ticksOf('end')).toEqual([ticksOf('order', { order: 'explode', object: 0 })[0] + 500]);
  });

  test.each([
    ['spin-out', 99, 8],
    ['spin-out', 100, 0x1a],
    ['burst', 0, 0x1b],
    ['halt', 300, 8],
  ])("comes 600 ticks after the player's ship goes in a %s at speed %i, in view %i", (style, speed, view) => {
    const { world, player, runToEnd, eventsOf } = testGame();
    set(player.body.velocity, 0, 0, speed);
    explode(world, player, { style });
    runToEnd();
    expect([...eventsOf('view'), ...eventsOf('end')]).toMatchObject([
      { view },
      { tick: 600, ending: 'destroyed' },
    ]);
  });
});

function wholeEjection(gameDir, ships) {
  const data = installedData(gameDir);

  test.each(['rescued', 'captured'])(
    'a pilot %s is drawn in, and the doors are closing, by the end at tick 2000',
    (fate) => {
      for (const ship of ships) {
        const { runToEnd, ticksOf, eventsOf, ship: scooper } = atPickup(fate, { data, ship });
        runToEnd();
        expect([ticksOf('view'), ticksOf('sound', { name: 'EJECT01' })]).toEqual([[100, 800], [100]]);
        expect([ticksOf('radio'), eventsOf('end')]).toMatchObject([
          [300, 800],
          [{ tick: 2000, ending: fate }],
        ]);
        expect(
          eventsOf('sound', { object: scooper.slot })
            .filter(({ tick }) => tick > 800)
            .map(({ name }) => name),
        ).toEqual(['DOOROPEN', 'DOORCLOS']);
      }
    },
  );

  test('the Sabre kills the pod on its first pass', () => {
    for (const ship of ships) {
      const { runToEnd, game, eventsOf } = atPickup('killed', { data, ship });
      runToEnd(1100);
      expect([game.ending, eventsOf('collision')]).toEqual(['killed', []]);
    }
  });
}

describe('on the starter set', () => {
  wholeEjection(undefined, [0, 1, 2]);

  test.each(['rescued', 'captured'])('a pilot %s is aboard, behind shut doors, before the end', (fate) => {
    const { runToEnd, eventsOf, ship } = atPickup(fate, { data: installedData() });
    runToEnd();
    expect([eventsOf('scooped').length, ship.parts[1].playback.time]).toEqual([1, 0]);
  });
});
describeShared('on the stand-in install', () => wholeEjection(STANDIN_DIR, [0, 2]));
