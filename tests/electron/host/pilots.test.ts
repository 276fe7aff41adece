import { expect, test } from 'vitest';
import { withEntry } from '../../../electron/host/pilots.ts';
import { startHost } from '../../support/host.ts';

async function withPilots(...callSigns) {
  const game = startHost();
  for (const callSign of callSigns) await game.ask('newPilot', callSign);
  const saved = async () => {
    const { current, pilots } = (await startHost({ userData: game.userData }).ask('hello')).state.roster;
    return { flying: pilots[current].callSign, all: pilots.map(({ callSign }) => callSign) };
  };
  return { ...game, saved };
}

test.each(['Zoë', ' zOË ', 'Zoe\u0308'])('no second pilot can be called %j', async (callSign) => {
  const { ask, saved } = await withPilots('Zoë', 'Magpie');
  await expect(ask('newPilot', callSign)).rejects.toThrow('already a pilot called');
  await expect(ask('renamePilot', callSign)).rejects.toThrow('already a pilot called');
  expect((await saved()).all).toEqual(['Rookie', 'Zoë', 'Magpie']);
});

test('a pilot may change the case of their own call sign', async () => {
  const { ask, saved } = await withPilots();
  await ask('renamePilot', 'ROOKIE');
  expect((await saved()).all).toEqual(['ROOKIE']);
});

test.each([
  [0, { flying: 'Kestrel', all: ['Kestrel', 'Magpie'] }],
  [1, { flying: 'Rookie', all: ['Rookie', 'Magpie'] }],
  [2, { flying: 'Kestrel', all: ['Rookie', 'Kestrel'] }],
])('deleting pilot %i keeps the one who is flying, or picks a neighbour', async (index, expected) => {
  const { ask, saved } = await withPilots('Kestrel', 'Magpie');
  await ask('choosePilot', 1);
  await ask('deletePilot', index);
  expect(await saved()).toEqual(expected);
});

test('deleting the only pilot leaves a new one, and there is no deleting one who is not there', async () => {
  const { ask, saved } = await withPilots();
  await ask('renamePilot', 'Kestrel');
  await expect(ask('deletePilot', 1)).rejects.toThrow('no such pilot');
  await ask('deletePilot', 0);
  expect(await saved()).toEqual({ flying: 'Rookie', all: ['Rookie'] });
});

test.each([
  [['Rookie'], 'Rookie 2'],
  [['Rookie', 'Rookie 2'], 'Rookie 3'],
  [['x'.repeat(32)], `${'x'.repeat(30)} 2`],
])('after the grounding of %j, the new career is that of %s', (callSigns, expected) => {
  const pilots = callSigns.map((callSign) => ({ callSign, grounded: true, log: [] }));
  const after = withEntry({ current: pilots.length - 1, pilots }, { ending: 'won' });
  expect(after.pilots[after.current].callSign).toBe(expected);
});
