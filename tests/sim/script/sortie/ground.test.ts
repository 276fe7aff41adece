import { describe, expect, test } from 'vitest';
import { readWeaponScripts } from '../../../../assets/library/weapons.ts';
import { enemiesToClear } from '../../../../renderer/hud/surface/goals.ts';
import { nextStep } from '../../../../renderer/hud/surface/next-step.ts';
import { sortieWith, testGame } from '../../../support/game.ts';

const weapons = readWeaponScripts();
const team = (name, house, at, script) => ({ name, house, at, script, late: true, seeksPod: false });
const SURFACE = {
  playable: { x: -8, y: -32, width: 64, height: 48 },
  sites: { well: { at: [30, -4] }, gate: { at: [20, -6] } },
  downed: { dropZones: [[42, -4]], dropHeight: 3, fuel: 900, reserve: 900, leak: 0, maxTiltDegrees: 36 },
  armoury: { carried: ['laser_carbine'] },
  search: {
    houses: { ours: 'friend', theirs: 'enemy' },
    teams: [
      {
        ...team('Post', 'theirs', [30, -8], [['guard', 60]]),
        members: [{ kind: 'crawler', weapon: 'cutter' }],
      },
      { ...team('Truck', 'ours', [30, -4], [['move', [20, -6]]]), members: ['rover'] },
    ],
  },
};
const onMoon = (...steps) => ({ when: { OnMoon: 0 }, do: steps });
const sortieOf = (...triggers) =>
  sortieWith({ triggers: [{ do: [{ DestroyFlightGroup: 'player' }] }, ...triggers] }, { surface: SURFACE });

function flown(...triggers) {
  const test = testGame({ sortie: sortieOf(...triggers), weapons });
  const flyUntil = (done, limit = 12_000) => {
    while (!done() && !test.game.ending && test.game.tick < limit) test.step(test.game.autopilot());
    expect(done()).toBeTruthy();
  };
  const hasFired = (name) => () => test.eventsOf('trigger', { name }).length > 0;
  return { ...test, flyUntil, hasFired, surface: () => test.game.snapshot().surface };
}

describe('work on the moon', () => {
  test('the autopilot sets down in the site that is its goal, and goes home once that is taken back', () => {
    const { game, flyUntil, hasFired, surface, ticksOf } = flown(
      onMoon({ SetGroundGoal: { label: 'Well', site: 'well' } }),
      { name: 'over', when: { OverSite: 'well' }, do: [] },
      { name: 'down', when: { SetDown: 'well' }, do: [{ Wait: 1 }, { SetGroundGoal: null }] },
    );
    flyUntil(hasFired('down'));
    expect(ticksOf('trigger', { name: 'over' })[0]).toBeLessThan(game.tick - 50);
    expect(nextStep(surface())).toBe('Well: stay down here.');
    flyUntil(() => game.ending);
    expect(game.ending).toBe('rescued');
  });

  test('a late team is nowhere until it is created, even in a copy of the game, and can then be the goal', () => {
    const { game, flyUntil, hasFired, surface } = flown(
      {
        name: 'out',
        when: { OnMoon: 2 },
        do: [{ CreateTeam: 'Post' }, { SetGroundGoal: { label: 'Post', destroy: 'Post' } }],
      },
      { name: 'cleared', when: { TeamDestroyed: 'Post' }, do: [] },
    );
    flyUntil(surface);
    expect(surface().teams.units).toEqual([]);
    const copy = game.copy();
    flyUntil(hasFired('out'));
    expect(enemiesToClear(surface()).map(({ team }) => team)).toEqual(['Post']);
    flyUntil(hasFired('cleared'));
    expect(game.report().kills).toBe(1);
    while (copy.tick < game.tick) copy.step(copy.autopilot());
    expect(copy.hash()).toBe(game.hash());
  });

  test('a pilot on the moon hears the sortie and reaches its checkpoints, and can be left there', () => {
    const { game, flyUntil, eventsOf } = flown(
      onMoon(
        { SetGroundGoal: { label: 'Well', site: 'well' } },
        { CreateTeam: 'Truck' },
        { Checkpoint: 'Down' },
        { Talk: { control: 'Hold on.' } },
      ),
      { when: { TeamAt: { team: 'Truck', site: 'gate' } }, do: [{ LeaveOnMoon: 'won' }] },
    );
    flyUntil(() => game.ending);
    expect([eventsOf('checkpoint').length, eventsOf('speak', { text: 'Hold on.' }).length]).toEqual([1, 1]);
    expect(game.report()).toMatchObject({ ending: 'won', pilots: [{ state: 'adrift' }] });
  });

  test.each([
    [{ CreateTeam: 'Trcuk' }, 'no team is named "Trcuk"'],
    [{ WaitFor: { SetDown: 'wel' } }, 'no site is named "wel"'],
    [{ SetGroundGoal: { label: 'Nothing' } }, 'give one of site and destroy'],
  ])('%j is refused', (step, message) => {
    expect(() => sortieOf(onMoon(step))).toThrow(message);
  });
});
