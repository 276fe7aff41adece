import { join } from 'node:path';
import { expect, test } from 'vitest';
import { healthOf } from '../../../sim/world/defences.ts';
import { mayday } from '../../support/command.ts';
import { copyOf } from '../../support/folders.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../../support/shared.ts';
import { PIECE, warshipData } from '../../support/warship.ts';

const flying = (triggers, more = {}) =>
  testGame({
    data: warshipData(),
    sortie: sortieWith({
      flights: { corvette: { type: 'kurgan', at: [0, 0, 50_000], order: { hold: true }, ...more } },
      triggers,
    }),
  });
const wonWhen = (when) => ({ when, do: [{ EndMission: 'won' }] });
const destroyAt = (Time, component) => ({
  when: { Time },
  do: [{ DestroyComponent: { flight: 'corvette', component } }],
});

test.each([
  [{ component: 'turret' }, 200],
  [{ component: 'turret', count: 1 }, 100],
  [{ component: PIECE.aftTurret }, 200],
  [{ component: 'shield-generator' }, 300],
])('ComponentsDestroyed %j holds in its time', (wanted, tick) => {
  const { game, seat, runUntil } = flying([
    destroyAt(1, PIECE.foreTurret),
    destroyAt(2, 'turret'),
    destroyAt(3, 'hull'),
    wonWhen({ ComponentsDestroyed: { flight: 'corvette', ...wanted } }),
  ]);
  runUntil(() => seat.outcome);
  expect(game.tick).toBeCloseTo(tick, -1);
});

test('a waypoint follows the nearest component that is left, and then the ship', () => {
  const waypoint = { label: 'Guns', at: 'corvette', component: 'turret' };
  const { run, mission } = flying([
    { do: [{ SetWaypoint: waypoint }] },
    destroyAt(1, PIECE.aftTurret),
    destroyAt(2, 'turret'),
  ]);
  const places = [50, 100, 100].map((ticks) => {
    run(ticks);
    return Math.round(mission().waypoint.position[2]);
  });
  expect(places).toEqual([46_000, 54_000, 50_000]);
});

test("a flight's share of armour is its hull's, and Damaged reads it", () => {
  const { flight, run, seat } = flying([wonWhen({ Damaged: { flight: 'corvette', below: 0.5 } })], {
    armour: 0.4,
  });
  run(8);
  const [ship] = flight('corvette');
  expect([ship.structure.armour[0], healthOf(ship.defences), seat.outcome]).toEqual([400, 0.4, 'won']);
});

test('DestroyFlightGroup breaks a hull up: it is Destroyed at once, and Gone though its wreck stays', () => {
  const { game, seat, runUntil, ticksOf, world } = flying([
    { do: [{ DestroyFlightGroup: 'corvette' }] },
    { name: 'dead', when: { Destroyed: { flight: 'corvette' } }, do: [] },
    { after: 'dead', ...wonWhen({ Gone: 'corvette' }) },
  ]);
  runUntil(() => seat.outcome);
  expect([ticksOf('destroyed'), Math.floor(game.tick / 100)]).toEqual([[0], 6]);
  expect(world.state.objects.filter((object) => object?.status.wreck)).toHaveLength(2);
});

describeShared('a corvette with a token in its stats', () => {
  test('is hit and survives', () => {
    const folder = copyOf(sharedPath('cases', 'files', 'token-armour'));
    const { status, trace } = mayday(
      ...['simulate', '--game', STANDIN_DIR, '--user-data', folder, '--ticks', 1000],
      ...['--sortie', join(folder, 'broadside.yaml'), '--input', join(folder, 'fire.jsonl')],
    );
    const onCorvette = (name) => trace.filter(({ event, object }) => event === name && object === 1).length;
    expect([status, onCorvette('hull-hit') > 10, onCorvette('destroyed')]).toEqual([0, true, 0]);
  });
});
