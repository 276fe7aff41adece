import { decode, Encoder } from 'cbor-x/index-no-eval';
import { readMission } from '../../../../assets/formats/dte.ts';
import { assembleMission } from '../../../../assets/formats/dte-source.ts';
import { writeMission } from '../../../../assets/formats/dte-writer.ts';
import { postEvent } from '../../../../sim/script/original/events.ts';
import { newScriptState, startScript, stepScript } from '../../../../sim/script/original/machine.ts';
import { compile } from '../../../../sim/script/original/program.ts';

export const PLAYERS_VARIABLE = 15;
const cbor = new Encoder({ useRecords: false });

/** A mission's script with a game that only takes notes. `commands` answers any command by name. */
export function scriptOf(mission, commands = {}) {
  const program = compile(mission);
  const game = {
    tick: 0,
    roll: 0,
    says: [],
    calls: [],
    warnings: [],
    damage: {},
    places: {},
    variables: { [PLAYERS_VARIABLE]: 1 },
    said: () => game.says.map(([text]) => text),
    post: (condition, index, more = {}) =>
      postEvent(game.machine, { condition, ...more, ship: { index, component: more.component } }),
    start() {
      startScript(game.machine);
      return game;
    },
    run(ticks = 1) {
      for (const end = game.tick + ticks; game.tick < end; ) {
        game.tick++;
        stepScript(game.machine);
      }
      return game;
    },
    saveAndRestore() {
      game.machine = { program, state: decode(cbor.encode(game.machine.state)), host };
    },
  };
  const host = {
    run({ name, args }) {
      if (name === 'PrintDebugMessage') game.says.push([args[0], game.tick]);
      else game.calls.push([name, ...args]);
      return commands[name]?.(...args);
    },
    tick: () => game.tick,
    randomBelow: () => game.roll,
    playerCount: () => 1,
    sphereOf: (ship) =>
      game.places[ship]
        ? {
            centre: { x: game.places[ship][0], y: game.places[ship][1], z: game.places[ship][2] },
            radius: 100,
          }
        : null,
    damagePercent: ({ index }) => game.damage[index] ?? 0,
    variable: (index) => game.variables[index] ?? 0,
    setVariable(index, value) {
      game.variables[index] = value;
    },
    fired: () => {},
    warn: (message) => game.warnings.push(message),
  };
  game.machine = { program, state: newScriptState(program), host };
  return game;
}

export const [PLAYER, WINGMAN, FIRST, SECOND, POINT] = [0, 1, 2, 3, 4];

/** A small mission with the changes given, by way of its file. */
export function missionOf(source) {
  const mission = assembleMission({
    groups: { Alpha: {}, Raiders: {} },
    ships: {
      Player: { group: 'Alpha' },
      Wingman: { group: 'Alpha' },
      First: { group: 'Raiders' },
      Second: { group: 'Raiders' },
      Point: { type: 999 },
    },
    globals: { x: 0 },
    parts: {},
    ...source,
  });
  return readMission(writeMission(mission), 'test.dte');
}

export const started = (source, commands) => scriptOf(missionOf(source), commands).start();
export const say = (text) => `"${text}" PrintDebugMessage `;
