import { expect, test } from 'vitest';
import { strike } from '../../../sim/combat/damage.ts';
import { retire } from '../../../sim/orders/retire.ts';
import { installedData, sortieWith, testGame } from '../../support/game.ts';

const wing = { type: 0, count: 2, wing: true, at: [20_000, 0, 0], order: { hold: true } };
const patrol = (space = {}, more = {}, setup = {}) =>
  testGame({ sortie: sortieWith({ flights: { wing }, ...space }, more), ...setup });

test('Moose warns once the damage passes 800, and at most once in 3000 ticks', () => {
  const { world, player, flight, run, ticksOf, game } = patrol();
  const [friend] = flight('wing');
  friend.defences.invulnerability = 'full';
  for (let hit = 0; hit < 40; hit++) {
    strike(world, friend, friend.body.position, { shieldDamage: 300, hullDamage: 300 }, 'shot', player.id);
    run(100);
  }
  expect(ticksOf('warning', { warning: 'friendly-fire' })).toEqual([200, 3200]);
  expect(ticksOf('radio')).toEqual([200, 3200]);
  expect(game.ending).toBe(null);
});

test('with no carrier, killing a friend loses the sortie where it stands, though the script would win it', () => {
  const triggers = [{ when: { Time: 1 }, do: [{ EndMission: 'won' }] }];
  const debriefing = { lost: 'The convoy is gone.', 'sent-home': 'Hand in your wings.' };
  const { finishOff, flight, player, runToEnd, game, eventsOf } = patrol({ triggers }, { debriefing });
  finishOff(flight('wing')[0], { by: player });
  runToEnd();
  expect(eventsOf('speak')[0].line).toMatch(/^ff_01[34]$/);
  expect(game.report()).toMatchObject({
    ending: 'lost',
    sentHome: true,
    debriefing: 'Hand in your wings.',
    kills: 0,
  });
});

test("a friend killed by another ship or by a homing missile is not the player's fault", () => {
  const { world, finishOff, flight, player, run, eventsOf } = patrol();
  const [one, other] = flight('wing');
  finishOff(one, { by: other });
  strike(
    world,
    other,
    other.body.position,
    { shieldDamage: 1e6, hullDamage: 1e6, guided: true },
    'missile',
    player.id,
  );
  run(10);
  expect(other.status.doomed || other.status.pod).toBe(true);
  expect(eventsOf('sent-home')).toEqual([]);
});

test('only the seat that fired is sent home', () => {
  const { finishOff, flight, world, run, eventsOf, game } = patrol({}, {}, { seats: 2 });
  finishOff(flight('wing')[0], { by: world.state.objects[1] });
  run(600);
  expect(eventsOf('seat-end')).toMatchObject([{ seat: 1, ending: 'lost' }]);
  expect(game.ending).toBe(null);
});

test.each([
  ['lands on the carrier', false],
  ['ends the sortie anyway if the carrier goes', true],
])('a recalled pilot %s', (_, carrierGoes) => {
  const home = { type: 'reliant', at: [0, 0, -200_000], order: { hold: true } };
  const space = { flights: { wing, home } };
  const { finishOff, flight, player, world, run, runToEnd, game, eventsOf } = patrol(
    space,
    {},
    { data: installedData() },
  );
  game.mission.state.carrier = flight('home')[0].id;
  finishOff(flight('wing')[0], { by: player });
  run(100);
  if (carrierGoes) retire(world, flight('home')[0]);
  runToEnd();
  expect(eventsOf('order', { order: 'land', stageName: 'down' })).toHaveLength(carrierGoes ? 0 : 1);
  expect(game.report()).toMatchObject({ ending: 'lost', sentHome: true, debriefing: '' });
});
