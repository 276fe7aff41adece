// Twenty of the starter set's warships among two hundred fighters, all fighting.

import { StreamEncoder } from '../../electron/stream/stream.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { designOfType } from '../../sim/world/design.ts';
import { assemblyOf } from '../../sim/world/layout.ts';
import { ShipType } from '../../sim/world/types.ts';
import { objectsOf } from '../../sim/world/world.ts';
import { installedData, sortieWith, testGame } from '../support/game.ts';
import { cpuSeconds, report } from './bench.ts';

const WARM_UP_SECONDS = 10;
const SECONDS = 30;
const WARSHIPS_A_SIDE = 10;
const TURRETS_A_SHIP = 20;
const FIGHTERS_A_SIDE = 100;

const starter = installedData();

/** The starter set's ship with its turrets repeated, each copy a little farther aft, until it has twenty. */
function upgunned(type) {
  const ship = starter.ship(type);
  const parts = [...ship.model.parts];
  const { turrets, missileTurrets } = designOfType(starter, type);
  for (const { slots } of turrets.slice(-(TURRETS_A_SHIP - turrets.length - missileTurrets.length))) {
    const members = assemblyOf(ship.model, slots[0]);
    const first = parts.length;
    for (const {
      origin: [x, y, z],
      parent,
      ...part
    } of members.map((member) => ship.model.parts[member])) {
      parts.push({
        ...part,
        origin: [x, y, z - 1000],
        assembly: 1000 + first,
        parent: members.includes(parent) ? first + members.indexOf(parent) : parent,
      });
    }
  }
  return { ...ship, model: { ...ship.model, parts } };
}

const ships = new Map([ShipType.reliant, ShipType.badanov].map((type) => [type, upgunned(type)]));
const data = { ...starter, ship: (type) => ships.get(type) ?? starter.ship(type) };

/** Nothing can be destroyed, so the whole fight lasts for the whole measurement. */
function battle(withTurrets) {
  const side = (warship, fighter, way) => {
    const common = { facing: [0, 0, way], order: { attack: 'anyone' } };
    const line = Array.from({ length: WARSHIPS_A_SIDE }, (_, place) => [
      `${fighter}-warship-${place}`,
      {
        ...common,
        type: warship,
        at: [((place % 5) - 2) * 60_000, (place < 5 ? -20_000 : 30_000) + way * 4000, -way * 30_000],
      },
    ]);
    return {
      ...Object.fromEntries(line),
      [fighter]: {
        ...common,
        type: fighter,
        count: FIGHTERS_A_SIDE,
        at: [0, 0, -way * 10_000],
        scatter: 100_000,
      },
    };
  };
  const flights = { ...side(ShipType.reliant, 'predator', 1), ...side(ShipType.badanov, 'sabre', -1) };
  const { game, world } = testGame({ data, sortie: sortieWith({ flights }) });
  let turrets = 0;
  for (const ship of objectsOf(world)) {
    ship.defences.invulnerability = 'full';
    if (ship.structure && !withTurrets) ship.arms = null;
    turrets += (ship.arms?.turrets.length ?? 0) + (ship.arms?.missileTurrets.length ?? 0);
  }
  const run = (seconds, afterMove = (_events) => {}) => {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
      const events = game.step([]);
      if (game.moved) afterMove(events);
    }
  };
  run(WARM_UP_SECONDS);
  const speed = SECONDS / cpuSeconds(() => run(SECONDS));
  const encoder = new StreamEncoder();
  let bytes = 0;
  run(WARM_UP_SECONDS, (events) => {
    bytes += encoder.encode({ snapshot: game.snapshot(), events }).length;
  });
  return { turrets, speed, kilobytes: bytes / WARM_UP_SECONDS / 1024 };
}

const [armed, unarmed] = [battle(true), battle(false)];
report({
  name: `20 warships with ${armed.turrets} turrets among 200 fighters`,
  measured: `${armed.speed.toFixed(1)} times real time`,
  baseline: `${unarmed.speed.toFixed(1)} times with the warships unarmed`,
  target: '10 times or better',
  met: armed.speed >= 10,
});
report({
  name: 'their snapshots, as the window is sent them',
  measured: `${armed.kilobytes.toFixed(0)} kB a second`,
  baseline: `${unarmed.kilobytes.toFixed(0)} kB with the warships unarmed`,
  target: 'at most twice that',
  met: armed.kilobytes <= 2 * unarmed.kilobytes,
});
