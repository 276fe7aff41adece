import { expect, test } from 'vitest';
import { RadioMenu } from '../../../renderer/input/radio-menu.ts';
import { tap } from '../../../sim/actions.ts';
import { sortieWith, testGame } from '../../support/game.ts';

function patrol(triggers = []) {
  const flights = {
    wing: {
      type: 0,
      count: 2,
      wing: true,
      callsigns: ['Bandit', 'Viper'],
      at: [5000, 0, 0],
      order: { hold: true },
    },
    foe: { type: 'sabre', at: [0, 0, 200_000], order: { hold: true } },
    help: { type: 0, at: [0, 0, -50_000], late: true },
  };
  const flown = testGame({ sortie: sortieWith({ flights, triggers }) });
  flown.press('nearest-enemy');
  const menu = new RadioMenu(flown.step);
  return {
    ...flown,
    menu,
    /** Opens the menu, and presses these numbers. */
    call(...numbers) {
      menu.follow(flown.game.snapshot().space.player);
      for (const key of ['menu', ...numbers]) menu.press(`radio-${key}`);
    },
    said: () => flown.eventsOf('radio').map(({ line }) => line),
  };
}

test('a command goes to the one wingman that the menu names, and the next key to the whole wing', () => {
  const { call, press, eventsOf, said, menu } = patrol();
  call(2, 3, 1);
  expect(said()).toEqual(['mphud_001', 'vip_amt_009']);
  expect(menu.shown.value).toBe(null);
  press('attack-my-target');
  expect(eventsOf('wing-command').map(({ obeyed }) => obeyed)).toEqual([[2], [1, 2]]);
});

test.each([
  [1, 'ban_status_019'],
  [0.6, 'ban_status_008'],
  [0.4, 'ban_status_001'],
])('a wingman with %d of its armour reports %s', (share, line) => {
  const { call, flight, said } = patrol();
  const { defences } = flight('wing')[0];
  defences.armour.fill(share * defences.fullArmour);
  call(2, 2, 4);
  expect(said()).toEqual(['mphud_004', line]);
});

test('a taunted fighter turns on the player, and answers only once', () => {
  const { call, flight, player, said } = patrol();
  call(1, 1);
  call(1, 1);
  expect(flight('foe')[0].orders.at(-1)).toMatchObject({ name: 'fight', target: player.id });
  expect(said()).toEqual(['mphud_007', expect.stringMatching(/^rus_res/), 'mphud_007']);
});

test('backup comes once, and only when the sortie has some', () => {
  const { call, run, flight, eventsOf } = patrol([
    { when: { Time: 1 }, do: [{ SetBackupAvailable: true }] },
    { when: { Event: { name: 'PlayerWantsBackup', flight: 'player' } }, do: [{ CreateFlightGroup: 'help' }] },
  ]);
  const ships = [0, 1, 2].map(() => {
    call(3, 2);
    run(200);
    return flight('help').length;
  });
  expect(ships).toEqual([0, 1, 1]);
  expect(eventsOf('backup-requested').map(({ granted }) => granted)).toEqual([false, true, false]);
});

test("a wingman's page shuts as the wingman is lost", () => {
  const { call, finishOff, flight, menu, game } = patrol();
  call(2, 2);
  expect(menu.shown.value.title).toBe('Bandit');
  finishOff(flight('wing')[0]);
  menu.follow(game.snapshot().space.player);
  expect(menu.shown.value).toBe(null);
});

test.each([-1, 0.5, 9999])('a call to slot %d is answered by nobody', (value) => {
  const { step, said } = patrol();
  step([{ action: 'radio-to', value }, ...tap('ask-status'), ...tap('taunt'), ...tap('back-off')]);
  expect(said()).toEqual([]);
});

test('the log keeps the last 40 lines, each from when it was spoken', () => {
  const { call, run, mission, eventsOf } = patrol();
  for (let calls = 0; calls < 25; calls++) {
    call(3, 2);
    run(600);
  }
  const spoken = eventsOf('speak').map(({ line, tick }) => ({ line, startTick: tick }));
  expect(spoken).toHaveLength(50);
  expect(mission().radioLog).toEqual(spoken.slice(-40));
});
