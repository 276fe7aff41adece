import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readMission } from '../../../../assets/formats/dte.ts';
import { hashOf } from '../../../../sim/math/hash.ts';
import { ORDERS } from '../../../../sim/script/original/catalogue.ts';
import { shipsOf } from '../../../../sim/script/original/program.ts';
import { describeShared, sharedPath } from '../../../support/shared.ts';
import { PLAYER, scriptOf } from './support.ts';

const JUMP_READY = 0;
/** How long the double takes over each of these. */
const TICKS = { launch: 800, jump: 600, fight: 2000, scoop: 1000, fly: 1000 };

/** Stands in for the game: each order ends as it should after a fixed time, and the player jumps when able. */
function fly(name, { ticks, eject = [] }, eachTick = () => {}) {
  const mission = readMission(readFileSync(sharedPath('missions', 'files', `${name}.dte`)), name);
  const due = [];
  const after = (delay, happen) => due.push({ tick: game.tick + delay, happen });
  const launching = new Set();
  let ejectDisabled = false;
  const orders = {
    Explode: (ship, target) => game.post('Destroyed', ship, { component: target?.component }),
    Eject: (ship) => game.post('Destroyed', ship),
    JumpOut: (ship) => after(TICKS.jump, () => game.post('JumpedIn', ship)),
    FindScoopUp: (ship, pod) =>
      after(TICKS.scoop, () => game.post('ObjectScooped', ship, { other: pod.index })),
    FindNewTarget(ship, target) {
      if (mission.ships[ship].group !== mission.ships[PLAYER].group) return;
      for (const { index } of shipsOf(game.machine.program, target))
        after(TICKS.fight, () => game.post('Destroyed', index, { other: ship }));
    },
  };
  const game = scriptOf(mission, {
    CreateFlightGroup(group) {
      for (const index of game.machine.program.groupShips[group])
        game.places[index] = mission.ships[index].position;
    },
    DestroyFlightGroup(group) {
      for (const index of game.machine.program.groupShips[group]) game.places[index] = undefined;
    },
    IsShipThisPlayer: (ship) => (ship.index === PLAYER ? 1 : 2),
    DisableEject(_, disabled) {
      ejectDisabled = disabled;
    },
    SetAI(ships, order, _, target) {
      for (const { index } of ships) orders[ORDERS[order]](index, target);
    },
    Fly([ship], point) {
      after(TICKS.fly, () => Object.assign(game.places, { [ship.index]: game.places[point.index] }));
    },
    StartLaunch(ships) {
      for (const { index } of ships) {
        launching.add(index);
        after(TICKS.launch, () => {
          launching.delete(index);
          game.post('Launched', index);
        });
      }
    },
    WaitForJumpOrLaunch: (ships) => (ships.some(({ index }) => launching.has(index)) ? 'wait' : undefined),
  });
  game.start();
  while (game.tick < ticks) {
    for (const { tick, happen } of due) if (tick === game.tick) happen();
    if (eject.includes(game.tick) && !ejectDisabled) game.post('Destroyed', PLAYER);
    if (game.variables[JUMP_READY]) {
      game.variables[JUMP_READY] = 0;
      game.post('PlayerReadyToJump', PLAYER);
    }
    eachTick(game);
    game.run();
  }
  return game;
}

describeShared('the script of a mission from another writer', () => {
  const NAMES = ['language', 'threads', 'events', 'rescue', 'components', 'patrol'];
  const expectedOf = (name) =>
    JSON.parse(readFileSync(sharedPath('missions', 'files', 'expected.json'), 'utf8'))[name];

  it.each(NAMES)('%s prints each message in its time, and no other', (name) => {
    const expected = expectedOf(name);
    const game = fly(name, expected);
    expect(game.said().sort()).toEqual(expected.says.map(([text]) => text).sort());
    const inTime = ([text, first, last]) =>
      game.says.some(([said, tick]) => said === text && tick >= first && tick <= last);
    expect(expected.says.filter((message) => !inTime(message))).toEqual([]);
    expect(game.warnings).toEqual([]);
  });

  it.each(NAMES)('%s goes the same way when saved and restored as it runs', (name) => {
    const plain = fly(name, expectedOf(name));
    const restored = fly(name, expectedOf(name), (game) => {
      if (game.tick % 37 === 0 || game.machine.state.events.length > 0) game.saveAndRestore();
    });
    expect([restored.says, hashOf(restored.machine.state)]).toEqual([
      plain.says,
      hashOf(plain.machine.state),
    ]);
  });
});
