import { expect, test } from 'vitest';
import { explode } from '../../../sim/orders/explode.ts';
import { retire } from '../../../sim/orders/retire.ts';
import {
  currentOrder,
  enterStage,
  newOrder,
  Priority,
  popOrder,
  pushOrder,
  stageTicks,
} from '../../../sim/orders/stack.ts';
import { spawn, TYPE, testSpace } from '../../support/space.ts';

/** A ship, and orders that wait ten ticks in each stage. Their names are `under`, `over` and the priorities'. */
function withShip() {
  const log: string[] = [];
  const priorities = { under: undefined, over: undefined, ...Priority };
  const kinds = Object.entries(priorities).map(([name, priority]) => ({
    name: `probe-${name}`,
    stages: ['first', 'second'],
    pace: 'tick',
    priority,
    begin: () => log.push(`begin ${name}`),
    tick(world, ship, order) {
      if (stageTicks(world, order) < 10) return;
      if (order.stage === 'first') enterStage(world, ship, order, 'second');
      else popOrder(world, ship);
    },
    end: () => log.push(`end ${name}`),
  }));
  const space = testSpace({ kinds });
  const ship = spawn(space.world, { type: TYPE.sabre });
  const push = (name) =>
    pushOrder(space.world, ship, newOrder(kinds.find((kind) => kind.name === `probe-${name}`)));
  return { ...space, ship, push, log };
}

test('an order is reported as it begins and at each new stage, on the very tick', () => {
  const { ship, push, run, eventsOf } = withShip();
  push('over');
  run(30);
  expect(eventsOf('order')).toMatchObject([
    { tick: 0, order: 'probe-over', stage: 0, stageName: 'first', object: ship.slot },
    { tick: 10, order: 'probe-over', stage: 1, stageName: 'second' },
  ]);
  expect(ship.orders).toEqual([]);
});

test('a covered order ends, and begins again once the one over it is done', () => {
  const { push, run, log } = withShip();
  push('under');
  push('over');
  run(25);
  expect(log).toEqual(['begin under', 'end under', 'begin over', 'end over', 'begin under']);
});

test('an order with a priority gives way only to a higher one', () => {
  expect(['ejectPlayer', 'over', 'ejectPlayer', 'eject'].map(withShip().push)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('an ejected ship takes no order but Explode', () => {
  const { world, ship, push } = withShip();
  ship.status.ejected = true;
  expect(push('eject')).toBe(false);
  explode(world, ship);
  expect(currentOrder(ship)?.name).toBe('explode');
});

test('a stack holds twenty orders', () => {
  expect(Array(25).fill('over').filter(withShip().push)).toHaveLength(20);
});

test('retiring an object ends its order', () => {
  const { world, ship, push, log } = withShip();
  push('over');
  retire(world, ship);
  expect(log).toEqual(['begin over', 'end over']);
});
