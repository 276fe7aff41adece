import { expect, test } from 'vitest';
import { canBeAimedAt } from '../../../../sim/world/space-object.ts';
import { missionGame } from '../../../support/missions.ts';
import { TYPE } from '../../../support/space.ts';
import { orderOf, withRaiders } from './support.ts';

const give = (ship, order, target = 'pushNull') => `$${ship} $${order} 1 ${target} SetAI `;
const NANNY = { Nanny: { type: TYPE.nanny, position: [10_000, 0, -30_000] } };

test.each([
  ['Abandoned', 'destroyed', 200, 200],
  ['EjectPlayer', 'destroyed', 400, 600],
  ['EjectSpin', 'ejected', 200, 200],
])("%s ends with the computer's ship %s", (order, event, first, last) => {
  const { run, ticksOf } = missionGame(give('First', order));
  run(last + 1);
  expect(ticksOf(event)[0]).toBeGreaterThanOrEqual(first);
});

test('EjectPlayer leaves a player time to eject', () => {
  const { run, press, player } = missionGame(give('Player', 'EjectPlayer'));
  run(300);
  expect(orderOf(player)).toBe('eject-player');
  press('eject');
  expect(player.status.pod).toBe(true);
});

test('EjectSpin ejects a player, who is picked up', () => {
  const { runToEnd, game } = missionGame(`100 0 0 SetRescueProbabilities ${give('Player', 'EjectSpin')}`);
  runToEnd();
  expect(game.ending).toBe('rescued');
});

test('EjectFighterAttack shoots a pod down', () => {
  const code = give('Wingman', 'Eject') + give('Sabre', 'EjectFighterAttack', '$Wingman');
  const { runUntil, ship } = withRaiders(code, { Sabre: { position: [10_000, 0, -60_000] } });
  const pod = ship('Wingman');
  runUntil(() => pod.status.exploding);
  expect(pod.defences.lastAttacker).toBe(ship('Sabre').id);
});

test.each(['ScoopUp', 'FindScoopUp'])(
  '%s takes a whole ship aboard, but not the player, and ends',
  (order) => {
    const { runUntil, ship, eventsOf } = withRaiders(give('Nanny', order, '$Alpha'), NANNY);
    runUntil(() => orderOf(ship('Nanny')) === 'idle');
    expect(eventsOf('scooped')).toMatchObject([{ pod: 1 }]);
  },
);

test('WillsBlag lets a pod be aimed at, and count as destroyed a second time', () => {
  const triggers = [
    { subject: 'First', condition: 'Destroyed', repeat: 'always', code: '"lost" PrintDebugMessage' },
  ];
  const code = `$First 3 SetInvulnerability  0 Wait ${give('First', 'Eject')} 1 Wait  $First WillsBlag`;
  const { run, ship, said, finishOff } = missionGame(code, { source: { triggers } });
  run(400);
  const pod = ship('First');
  expect(canBeAimedAt(pod)).toBe(true);
  finishOff(pod);
  run(2);
  expect([said(), pod.status.exploding]).toEqual([['lost', 'lost'], true]);
});
