import { loadGameData } from '../../assets/library/game-data.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { loadSortie, parseSortie } from '../../assets/library/sorties.ts';
import { strike } from '../../sim/combat/damage.ts';
import { createGame } from '../../sim/game.ts';
import { answerIncidents } from '../../sim/mission/step.ts';
import { shipsOf } from '../../sim/world/flights.ts';
import { STARTER_DIR } from './shared.ts';
import { boxData } from './space.ts';

export const installedData = (gameDir = undefined) =>
  loadGameData(openLibrary({ starterDir: STARTER_DIR, gameDir, warn: () => {} }));

/** A sortie with this as its `space` part. JSON is YAML, so it goes through the real reader. */
export const sortieWith = (space, more = {}) =>
  parseSortie({
    file: 'test.yaml',
    text: JSON.stringify({ title: 'Test', briefing: 'Go.', space, ...more }),
  });

/** A game with its trace kept. Unless `setup` says otherwise it is the drill, flown in box ships. */
export function testGame(setup = {}) {
  const game = createGame({
    sortie: setup.sortie ?? loadSortie('drill'),
    data: setup.data ?? boxData(),
    seed: 1,
    difficulty: 'medium',
    weapons: [],
    ...setup,
  });
  const { world } = game.mission;
  const trace = [];
  const step = (inputs = []) => void trace.push(...game.step(inputs));
  const eventsOf = (name, fields = {}) =>
    trace.filter(
      (event) => event.event === name && Object.entries(fields).every(([key, is]) => event[key] === is),
    );
  /** Fails if `done` does not come within `limit` ticks. */
  function runUntil(done, limit = 10_000) {
    for (const end = game.tick + limit; !done(); step()) {
      if (game.tick >= end || game.ending) throw new Error(`still waiting at tick ${game.tick}`);
    }
  }
  return {
    game,
    trace,
    world,
    seat: game.mission.seats[0],
    player: world.state.objects[0],
    step,
    runUntil,
    eventsOf,
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) step();
    },
    runToEnd: (limit = 10_000) => runUntil(() => game.ending, limit),
    /** Presses and releases a button, and runs that tick. */
    press: (action) => step([1, 0].map((value) => ({ action, value }))),
    ticksOf: (name, fields = {}) => eventsOf(name, fields).map(({ tick }) => tick),
    flight: (name) => shipsOf(world, name),
    /** Takes the last of a ship's armour with one blow. */
    finishOff(ship, { blow = 10, by = null } = {}) {
      ship.defences.shields.fill(0);
      ship.defences.armour.fill(0);
      strike(
        world,
        ship,
        ship.body.position,
        { shieldDamage: blow, hullDamage: blow },
        'shot',
        by?.id ?? null,
      );
      answerIncidents(game.mission);
      game.script.listen();
    },
    mission: () => game.snapshot().mission,
  };
}
