import { loadSortie } from '../../assets/library/sorties.ts';
import { copy, distance, vec3 } from '../../sim/math/vector.ts';
import { currentOrder } from '../../sim/orders/stack.ts';
import { objectsOf } from '../../sim/world/world.ts';
import { testGame } from './game.ts';

/** An hour. */
const TICK_LIMIT = 360_000;
/** A ship that should be flying counts as stuck if it has stayed within this far of one place for this long. */
const STUCK = { within: 2000, ticks: 2000 };
const CHECK_TICKS = 100;
const FLYING_ORDERS = [
  'fight',
  'find-target',
  'fly-to',
  'scoop-up',
  'eject-fighter-attack',
  'player-control',
];
const KEPT_EVENTS = new Set(['order', 'ejected', 'scooped', 'objective', 'end']);

/** Lets the autopilot fly a sortie in space to its end, and watches for NaN and for stuck ships. */
export function flyByAutopilot(name, setup) {
  const { game, world, player } = testGame({ sortie: setup.sortie ?? loadSortie(name), ...setup });
  const seenAt = new WeakMap();
  const faults = new Set();
  const trace = [];

  function check(ship) {
    const order = currentOrder(ship)?.name;
    const who = `type ${ship.type} in slot ${ship.slot}, under ${order}`;
    const numbers = [
      ...Object.values(ship.body.position),
      ...ship.body.orientation,
      ...ship.defences.armour,
      ...ship.defences.shields,
    ];
    if (!numbers.every(Number.isFinite)) faults.add(`NaN: ${who}`);
    const seen = seenAt.get(ship);
    const task = `${order} ${order === 'scoop-up' ? currentOrder(ship).stage : ''}`;
    if (
      seen?.task !== task ||
      !FLYING_ORDERS.includes(order) ||
      ship.defences.enginesLeft < 1 ||
      distance(seen.position, ship.body.position) > STUCK.within
    ) {
      seenAt.set(ship, { position: copy(vec3(), ship.body.position), tick: game.tick, task });
    } else if (game.tick - seen.tick > STUCK.ticks) faults.add(`stuck: ${who}`);
  }

  while (!game.ending && game.tick < TICK_LIMIT) {
    trace.push(...game.step(game.autopilot()).filter(({ event }) => KEPT_EVENTS.has(event)));
    if (game.tick % CHECK_TICKS === 0) objectsOf(world).forEach(check);
  }
  if (!game.ending) faults.add('no ending');
  const warned = trace.some(({ order }) => order === 'eject-player');
  if (warned && game.report().ejectedAt === null) faults.add('did not eject when doomed');
  return { ...game.report(), faults: [...faults], trace, player };
}
