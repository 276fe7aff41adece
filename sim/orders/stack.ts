import { toTriple } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { kindOf } from '../world/world.ts';

const MAX_ORDERS = 20;

/** An order that has one of these gives way only to a higher one. */
export const Priority = { disrupted: 1, passage: 2, ejectPlayer: 97, eject: 98, explode: 99 } as const;

export function currentOrder({ orders }: SpaceObject): Order | undefined {
  return orders.at(-1);
}

/** The ship's current order, if it is of this kind. */
export function orderOfKind<Own extends Order>(ship: SpaceObject, kind: OrderKind<Own>): Own | null {
  const order = currentOrder(ship);
  return order?.name === kind.name ? (order as Own) : null;
}

/** What every order's record starts with. */
export function newOrder<Own extends Order>({ name, stages }: OrderKind<Own>): Order<Own['stage']> {
  return { name, stage: stages[0], stageBeganAt: 0 };
}

/**
 * Begins an order at once, over the current one. It is refused, and false returned, by a full
 * stack, by an order of no lower priority, and by a ship that is exploding or flagged `ejected`.
 */
export function pushOrder(world: World, ship: SpaceObject, order: Order): boolean {
  if (!accepts(world, ship, order) || ship.orders.length >= MAX_ORDERS) return false;
  endTop(world, ship);
  ship.orders.push(order);
  beginTop(world, ship);
  return true;
}

/**
 * As `pushOrderNext`, for a script, which may ask again and again. A request that is under way goes on, and
 * one that lies deeper is dropped.
 */
export function pushOnce(world: World, ship: SpaceObject, order: Order, request: string): void {
  const now = accepts(world, ship, order);
  if (currentOrder(ship)?.request === request || !(now || countPassages(world, ship) > 0)) return;
  const earlier = ship.orders.findIndex((each) => each.request === request);
  if (earlier >= 0) ship.orders.splice(earlier, 1);
  (now ? pushOrder : pushOrderNext)(world, ship, Object.assign(order, { request }));
}

/** As `pushOrder`, but the order becomes the only one. */
export function replaceOrders(world: World, ship: SpaceObject, order: Order): boolean {
  if (!accepts(world, ship, order)) return false;
  clearOrders(world, ship);
  return pushOrder(world, ship, order);
}

/** As `pushOrder`, but it waits its turn behind any launch, jump or landing. */
export function pushOrderNext(world: World, ship: SpaceObject, order: Order): void {
  const passages = countPassages(world, ship);
  if (passages === 0) pushOrder(world, ship, order);
  else if (ship.orders.length < MAX_ORDERS) ship.orders.splice(-passages, 0, order);
}

/** Clears the orders, but lets any launch, jump or landing finish. */
export function clearLaterOrders(world: World, ship: SpaceObject): void {
  const passages = countPassages(world, ship);
  if (passages === 0) clearOrders(world, ship);
  else ship.orders.splice(0, ship.orders.length - passages);
}

/** The current order gives its place to another. */
export function swapOrder(world: World, ship: SpaceObject, order: Order): void {
  endTop(world, ship);
  ship.orders.splice(-1, 1, order);
  beginTop(world, ship);
}

/** Ends the current order, and begins the one below it again. */
export function popOrder(world: World, ship: SpaceObject): void {
  endTop(world, ship);
  ship.orders.pop();
  beginTop(world, ship);
}

/** As `popOrder`, but it lets go of the controls first. */
export function finishOrder(world: World, ship: SpaceObject): void {
  letGo(ship.helm);
  popOrder(world, ship);
}

/** Takes these orders out, wherever they lie. */
export function dropOrders(world: World, ship: SpaceObject, unwanted: (order: Order) => boolean): void {
  const { orders } = ship;
  for (let place = orders.length - 2; place >= 0; place--)
    if (unwanted(orders[place])) orders.splice(place, 1);
  if (orders.some(unwanted)) popOrder(world, ship);
}

export function clearOrders(world: World, ship: SpaceObject): void {
  endTop(world, ship);
  ship.orders.length = 0;
}

export function enterStage<Own extends Order>(
  world: World,
  ship: SpaceObject,
  order: Own,
  stage: Own['stage'],
): void {
  order.stage = stage;
  order.stageBeganAt = world.tick;
  world.emit({
    event: 'order',
    object: ship.slot,
    order: order.name,
    stage: kindOf(world, order).stages.indexOf(stage),
    stageName: stage,
    position: toTriple(ship.body.position),
  });
}

/** How long the order's stage has run. */
export function stageTicks(world: World, order: Order): number {
  return world.tick - order.stageBeganAt;
}

/** Whether it is launching, jumping, docking or landing. */
export function isInPassage(world: World, ship: SpaceObject): boolean {
  return countPassages(world, ship) > 0;
}

/** How many of them lie at the top of the stack. */
function countPassages(world: World, { orders }: SpaceObject): number {
  return (
    orders.length - 1 - orders.findLastIndex((order) => kindOf(world, order).priority !== Priority.passage)
  );
}

function accepts(world: World, { status, slot }: SpaceObject, order: Order): boolean {
  const { priority = 0 } = kindOf(world, order);
  if (status.gone) return false;
  if (priority === Priority.explode) return world.running[slot]?.priority !== Priority.explode;
  if (status.exploding || status.ejected) return false;
  const current = world.running[slot]?.priority;
  return current === undefined || priority > current;
}

function endTop(world: World, ship: SpaceObject): void {
  const order = currentOrder(ship);
  if (!order) return;
  world.running[ship.slot] = null;
  kindOf(world, order).end?.(world, ship, order);
}

function beginTop(world: World, ship: SpaceObject): void {
  const order = currentOrder(ship);
  if (!order) return;
  const kind = kindOf(world, order);
  world.running[ship.slot] = kind;
  enterStage(world, ship, order, kind.firstStage?.(order) ?? kind.stages[0]);
  kind.begin?.(world, ship, order);
}
