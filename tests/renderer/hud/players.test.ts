import { afterEach, expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { network } from '../../../renderer/network-state.ts';
import { tap } from '../../../sim/actions.ts';
import { installedData, sortieWith } from '../../support/game.ts';
import { watching } from './fake-canvas.ts';

const player = (seat, name, more = {}) => ({ seat, name, presence: 'flying', delayMs: 0, ...more });
const PLAYERS = [
  player(0, 'Ann'),
  player(1, '<b>Bo</b>', { delayMs: 84 }),
  player(2, 'Cy', { presence: 'away' }),
];

function inGame(setup, ...rest) {
  network.value = { seat: 0, lobby: { players: PLAYERS } };
  return watching({ seats: 4, network: true, ...setup }, ...rest);
}

afterEach(() => {
  network.value = null;
});

test('the list gives each player a delay, or says that the computer flies for them', async () => {
  const { text, step, fly } = await inGame({});
  step([2, 3].map((seat) => ({ seat, action: 'vacant', value: 1 })));
  step(tap('eject').map((input) => ({ ...input, seat: 1 })));
  fly(8);
  expect(text()).toContain('Ann FLYING 0 ms <b>Bo</b> IN A POD 84 ms Cy FLYING Away Shrike FLYING Computer');
  expect(text()).toContain('WING <b>Bo</b> IN A POD Cy Shrike');
});

test("a friend's ping names them, and the target panel names a player", async () => {
  const { text, step, fly, press } = await inGame({ seats: 2 });
  press('nearest-friend');
  step(tap('ping').map((input) => ({ ...input, seat: 1 })));
  fly(8);
  expect(text()).toContain('Ping: <b>Bo</b>');
  expect(text()).toContain('<b>Bo</b> FRIENDLY');
});

test('a deathmatch shows the scores, who shot whom, and the wait in a pod', async () => {
  const { text, world, finishOff, fly, press } = await inGame({
    sortie: sortieWith({ deathmatch: { teams: true } }),
  });
  finishOff(world.state.objects[0], { by: world.state.objects[1] });
  press('eject');
  fly(250);
  expect(text()).toContain('FIRST TO 5 0 : 0.5 7:58');
  expect(text()).toContain('<b>Bo</b> shot you down  +0.5');
  expect(text()).toContain('Fetched in 6');
  expect(text()).not.toContain('ARMOUR CRITICAL');
});

test.each([
  [640, 360, 1],
  [1920, 1080, 1.5],
])('eight players leave the panels clear of each other at %i by %i', async (width, height, displayScale) => {
  const setup = { sortie: loadSortie('lifeguard'), data: installedData(), seats: 8 };
  const { drawn, press, fly } = await inGame(setup, { displayScale }, [width, height]);
  press('nearest-friend');
  fly(8);
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(drawn.texts).toContain('PLAYERS');
  for (const [index, panel] of drawn.panels.entries())
    expect(drawn.panels.slice(index + 1).filter((other) => overlap(panel, other))).toEqual([]);
});
