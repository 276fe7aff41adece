import { expect, test } from 'vitest';
import { explode } from '../../../sim/orders/explode.ts';
import { Order, Priority } from '../../../sim/orders/order.ts';
import type { SpaceObject } from '../../../sim/world/space-object.ts';
import { TYPE, testSpace } from '../../support/space.ts';

/** Waits ten ticks in each stage. */
class Probe extends Order<'first' | 'second'> {
  readonly stages = ['first', 'second'] as const;

  constructor(
    ship: SpaceObject,
    readonly name: string,
    private readonly log: string[] = [],
    override readonly priority: number = Priority.none,
  ) {
    super(ship);
  }

  protected override begin(): void {
    this.log.push(`begin ${this.name}`);
  }

  tick(): void {
    if (this.stageTicks < 10) return;
    if (this.stage === 'first') this.enter('second');
    else this.finish();
  }

  override end(): void {
    this.log.push(`end ${this.name}`);
  }
}

function withShip() {
  const space = testSpace();
  return { ...space, ship: space.world.spawn({ type: TYPE.sabre }) };
}

test('an order is reported as it begins and at each new stage, on the very tick', () => {
  const { ship, run, eventsOf } = withShip();
  ship.orders.push(new Probe(ship, 'probe'));
  run(30);
  expect(eventsOf('order')).toMatchObject([
    { tick: 0, order: 'probe', stage: 0, stageName: 'first', object: ship.slot },
    { tick: 10, order: 'probe', stage: 1, stageName: 'second' },
  ]);
  expect(ship.orders.current).toBeNull();
});

test('a covered order ends, and begins again once the one over it is done', () => {
  const { ship, run } = withShip();
  const log: string[] = [];
  ship.orders.push(new Probe(ship, 'under', log));
  ship.orders.push(new Probe(ship, 'over', log));
  run(25);
  expect(log).toEqual(['begin under', 'end under', 'begin over', 'end over', 'begin under']);
});

test('an order with a priority gives way only to a higher one', () => {
  const { ship } = withShip();
  const push = (priority: number) => ship.orders.push(new Probe(ship, 'probe', [], priority));
  expect([Priority.ejectPlayer, Priority.none, Priority.ejectPlayer, Priority.eject].map(push)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('an ejected ship takes no order but Explode', () => {
  const { ship } = withShip();
  ship.ejected = true;
  expect(ship.orders.push(new Probe(ship, 'probe', [], Priority.eject))).toBe(false);
  explode(ship);
  expect(ship.orders.current?.name).toBe('explode');
});

test('a stack holds twenty orders', () => {
  const { ship } = withShip();
  const taken = Array.from({ length: 25 }, () => ship.orders.push(new Probe(ship, 'probe')));
  expect(taken.filter(Boolean)).toHaveLength(20);
});

test('retiring an object ends its order', () => {
  const { world, ship } = withShip();
  const log: string[] = [];
  ship.orders.push(new Probe(ship, 'probe', log));
  world.retire(ship);
  expect(log).toEqual(['begin probe', 'end probe']);
});
