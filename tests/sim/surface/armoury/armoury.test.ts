import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../../assets/library/sorties.ts';
import { readWeaponScripts } from '../../../../assets/library/weapons.ts';
import { reloadMoonWeapons } from '../../../../sim/surface/moon.ts';
import { hurtUnit } from '../../../../sim/surface/teams/teams.ts';
import { tempFolder } from '../../../support/folders.ts';
import { testGame } from '../../../support/game.ts';
import { BUILT_IN, probe, withBuiltIn } from '../../weapons/support.ts';
import { moon } from '../support.ts';

const BUILDING = 8;
const PAD = { x: 0, y: 0, width: 8, height: 8 };

/** The pod rests on the pad at 4,4 and faces +Y. */
function armed(armoury, { crawlers = [], weapons = BUILT_IN } = {}) {
  const teams = crawlers.map(({ at, script = [['guard', 3600]], ...member }, index) => ({
    name: `crawler ${index}`,
    house: 'red',
    at,
    seeksPod: false,
    members: [{ kind: 'crawler', ...member }],
    script,
  }));
  const game = moon({ playable: PAD, armoury, search: { houses: { red: 'enemy' }, teams } }, { weapons });
  const tap = (action) => {
    game.set(action, 1);
    game.set(action, 0);
    game.ticks(1);
  };
  const fireAt = ([x, y]) => {
    tap('use-weapon');
    game.set('aim-x', x);
    game.set('aim-y', y);
    tap('use-weapon');
  };
  const said = () => game.all('message').map(({ text }) => text);
  return { ...game, tap, fireAt, said, state: () => game.snapshot().armoury };
}

test('the pod takes weapons, reloads and fuel from the crates that it is over, and from no others', () => {
  const crates = [
    { at: [4, 4], item: 'shotgun' },
    { at: [4, 5], reloads: 2 },
    { at: [3, 4], fuel: 100 },
    { at: [4, 7], item: 'cutter' },
  ];
  const { ticks, state, all } = armed({ crates });
  ticks(5);
  expect(all('crate-opened').map(({ kind }) => kind)).toEqual(['weapon', 'reload', 'fuel']);
  expect(state()).toMatchObject({ items: [{ id: 'shotgun' }], reloads: 2, crates: [{ label: 'Cutter' }] });
});

test('a sortie that names an item that no script defines is refused, with a suggestion', () => {
  expect(() => armed({ crates: [{ at: [0, 0], item: 'shotgnu' }] })).toThrow('did you mean "shotgun"');
});

describe('picking a tile', () => {
  test('time waits, and goes on once the player has chosen or cancelled', () => {
    const { tap, ticks, state, surface } = armed({ carried: ['shotgun'] });
    tap('use-weapon');
    const { clock } = surface.state;
    ticks(50);
    expect(surface.state.clock).toBe(clock);
    tap('cancel-aim');
    ticks(50);
    expect(surface.state.clock).toBe(clock + 50);
    expect(state()).toMatchObject({ aim: null, actionPoints: 10, items: [{ attributes: { charge: 6 } }] });
  });

  test('the choices are the tiles that are visible and in range, occupied or not', () => {
    const { tap, state, map } = armed({ carried: ['cutter'] });
    map.setObject(5, 4, BUILDING);
    tap('use-weapon');
    const offered = (tile) => state().aim.tiles.some((each) => each.join() === tile);
    expect(['4,7', '5,4', '6,4', '4,-1', '4,-2'].map(offered)).toEqual([true, true, false, true, false]);
  });

  test('a hidden tile is refused, and the choice stays open', () => {
    const { fireAt, state, map, all } = armed({ carried: ['cutter'] });
    map.setObject(5, 4, BUILDING);
    fireAt([6, 4]);
    expect(all('target-refused')).toHaveLength(1);
    expect(state().aim).not.toBeNull();
  });

  test('the cursor starts on the nearest enemy, and next-weapon steps through the others', () => {
    const { tap, state } = armed({ carried: ['shotgun'] }, { crawlers: [{ at: [0, 0] }, { at: [6, 4] }] });
    tap('use-weapon');
    expect(state().aim.cursor).toEqual([6, 4]);
    tap('next-weapon');
    expect(state().aim.cursor).toEqual([0, 0]);
  });

  test('the stick moves the cursor a tile a push, the way the pod faces, and repeats when held', () => {
    const { tap, set, ticks, state } = armed({ carried: ['laser_carbine'] });
    const push = (axis, value, length) => {
      set(axis, value);
      ticks(length);
      set(axis, 0);
      ticks(1);
      return state().aim.cursor;
    };
    tap('use-weapon');
    ticks(1);
    expect([push('pitch', -1, 10), push('yaw', 1, 10), push('pitch', 1, 45)]).toEqual([
      [4, 8],
      [5, 8],
      [5, 5],
    ]);
  });
});

describe('action points', () => {
  test('a use costs them, too few refuse it, and they come back with time', () => {
    const { fireAt, tap, ticks, state, said } = armed({ carried: ['grenade_launcher'] });
    fireAt([4, 0]);
    expect(state().actionPoints).toBe(2);
    ticks(100);
    tap('use-weapon');
    expect(said().at(-1)).toBe('Not enough action points');
    ticks(200);
    expect(state().actionPoints).toBe(10);
  });

  test("Wait holds the user's next action, and not the world", () => {
    const { fireAt, tap, ticks, state, surface } = armed({ carried: ['shotgun'] });
    fireAt([4, 7]);
    const { clock } = surface.state;
    tap('use-weapon');
    expect(state()).toMatchObject({ held: true, aim: null });
    ticks(60);
    expect(surface.state.clock).toBe(clock + 61);
    tap('use-weapon');
    expect(state().aim).not.toBeNull();
  });
});

test('a reload fills the weapon in hand, and is not spent on a full one', () => {
  const { fireAt, tap, ticks, state } = armed({ carried: ['shotgun'], reloads: 2 });
  tap('reload');
  expect(state().reloads).toBe(2);
  fireAt([4, 7]);
  ticks(60);
  tap('reload');
  expect(state()).toMatchObject({ reloads: 1, items: [{ attributes: { charge: 6 } }] });
});

test('a reload never takes charges away from a weapon that holds more than its maxCharge', () => {
  const weapons = withBuiltIn(
    'Begin Item ID = dart Base = $game.item.ranged_weapon_base Begin Attribute ID = charge Value = 3 End End',
  );
  const { tap, state } = armed({ carried: ['dart'], reloads: 1 }, { weapons });
  tap('reload');
  expect(state()).toMatchObject({ reloads: 1, items: [{ attributes: { charge: 3 } }] });
});

test('blows wear a crawler down and destroy it', () => {
  const { fireAt, ticks, all } = armed({ carried: ['shotgun'] }, { crawlers: [{ at: [4, 7], health: 40 }] });
  const destroyedAfterShot = () => {
    fireAt([4, 7]);
    ticks(60);
    return all('unit-destroyed').length;
  };
  expect([destroyedAfterShot(), destroyedAfterShot()]).toEqual([0, 1]);
});

test('a building shelters what is behind it, even from the blast that fells it', () => {
  const { fireAt, ticks, all, map } = armed(
    { carried: ['grenade_launcher'] },
    { crawlers: [{ at: [2, 0] }, { at: [6, 0] }] },
  );
  map.setObject(5, 0, BUILDING);
  fireAt([4, 0]);
  ticks(100);
  expect(
    all('hit')
      .map(({ tile }) => tile.join())
      .sort(),
  ).toEqual(['2,0', '5,0']);
  expect(all('object-destroyed')).toMatchObject([{ tile: [5, 0], by: 'weapon' }]);
});

test('a ridge hides what lies behind it', () => {
  const { tap, state, map } = armed({ carried: ['laser_carbine'] });
  tap('use-weapon');
  const offered = (tile) => state().aim.tiles.some((each) => each.join() === tile);
  expect(map.altitude(-1, 6)).toBeLessThan(map.altitude(4, 4));
  expect(['-1,6', '-4,7', '12,7'].map(offered)).toEqual([true, false, true]);
});

test('a crawler fires back through the same scripts, reloads, and can take a life', () => {
  const { ticks, all, said } = armed({}, { crawlers: [{ at: [4, 0], weapon: 'grenade_launcher' }] });
  ticks(3000);
  expect(all('hit')[0]).toMatchObject({ tile: [4, 4], actor: 1, item: 'grenade_launcher', strength: 40 });
  expect(all('life-lost')[0].cause).toBe('shot');
  expect(all('needs-reload')).toHaveLength(1);
  expect(all('item-used').length).toBeGreaterThan(3);
  expect(said()).toEqual([]);
});

test('a runaway script stops that weapon, and the sortie and the other weapons go on', () => {
  const { tap, fireAt, state, all } = armed(
    { carried: ['probe', 'shotgun'] },
    { weapons: withBuiltIn(probe('Label top Goto top')) },
  );
  tap('use-weapon');
  tap('next-weapon');
  fireAt([4, 7]);
  expect(all('script-error')).toHaveLength(1);
  expect(state().items).toMatchObject([{ jammed: true }, { jammed: false, attributes: { charge: 5 } }]);
});

test("the machine's state is part of the hash", () => {
  const hashAfterShotAt = (tile) => {
    const { fireAt, hash } = armed({ carried: ['shotgun'] });
    fireAt(tile);
    return hash();
  };
  expect(hashAfterShotAt([4, 7])).toBe(hashAfterShotAt([4, 7]));
  expect(hashAfterShotAt([4, 7])).not.toBe(hashAfterShotAt([4, 1]));
});

describe('saved scripts', () => {
  const edited = (from, to) => BUILT_IN.map(({ file, text }) => ({ file, text: text.replace(from, to) }));

  test('take effect at once, and keep the charges that were spent', () => {
    const { fireAt, ticks, state, all, surface } = armed(
      { carried: ['shotgun'] },
      { crawlers: [{ at: [4, 7] }] },
    );
    fireAt([4, 0]);
    reloadMoonWeapons(surface, edited('hit_strength 20', 'hit_strength 33'));
    fireAt([4, 7]);
    ticks(60);
    expect(all('hit')).toMatchObject([{ strength: 33 }]);
    expect(state().items[0].attributes.charge).toBe(4);
  });

  test('with a mistake are turned down, and the old ones stay', () => {
    const { fireAt, ticks, all, surface } = armed({ carried: ['shotgun'] }, { crawlers: [{ at: [4, 7] }] });
    reloadMoonWeapons(surface, edited('hit_strength 20', 'hit_strenth 33'));
    fireAt([4, 7]);
    ticks(60);
    expect(all('script-error')[0].text).toMatch(/shotgun.weapon:\d+:\d+: unknown attribute "hit_strenth"/);
    expect(all('hit')).toMatchObject([{ strength: 20 }]);
  });

  test('take away an item that they no longer define, and put a new one on the rack', () => {
    const { state, surface } = armed({ carried: ['shotgun'], rack: { x: 0, y: 0, width: 8, height: 1 } });
    reloadMoonWeapons(surface, edited(/ID = shotgun(?=\s+Name = ")(.*?)Shotgun/s, 'ID = musket$1Musket'));
    const labels = state().crates.map(({ label }) => label);
    expect([state().items, labels.includes('Shotgun'), labels.includes('Musket')]).toEqual([[], false, true]);
  });
});

describe('the proving ground', () => {
  const fly = (weapons) => {
    const game = moon(loadSortie('proving-ground').surface, { bare: false, weapons });
    game.fly(30_000);
    return game;
  };

  test('has every weapon and crawlers that fire back, and the autopilot wins it', () => {
    const { all, snapshot, outcome } = fly(BUILT_IN);
    expect(outcome()).toBe('won');
    expect(snapshot().armoury.items).toHaveLength(7);
    expect(all('hit').some(({ actor }) => actor !== 0)).toBe(true);
    expect(all('script-error')).toEqual([]);
  });

  test('counts the crawlers that the player destroys as kills, and no others', () => {
    const { game, step } = testGame({ sortie: loadSortie('proving-ground'), weapons: BUILT_IN });
    const { teams } = game.mission.moon;
    hurtUnit(teams, teams.units[0], 1000);
    expect(game.report().kills).toBe(0);
    while (!game.ending) step(game.autopilot());
    expect(game.report()).toMatchObject({ ending: 'won', kills: 5 });
  });

  test("a weapon that is only a mod's text file is picked up and hits", () => {
    const mod = tempFolder();
    mkdirSync(join(mod, 'Weapons'));
    writeFileSync(
      join(mod, 'Weapons', 'Musket.weapon'),
      `Begin Item  ID = musket  Base = $game.item.ranged_weapon_base
         Begin Attribute  ID = charge  Value = 15  End
         Begin Handler  EventID = $game.item.ranged_weapon_base.event.fired
           Begin  *hit_tile !Event:Position #hit_projectile 77  End
         End
       End`,
    );
    const { all } = fly(readWeaponScripts({ modPaths: [mod] }));
    expect(all('hit')).toContainEqual(expect.objectContaining({ item: 'musket', strength: 77 }));
  });
});

describe('a sortie that starts in space', () => {
  const BROKEN = withBuiltIn('Begin Itme End');
  const start = (weapons) => testGame({ sortie: loadSortie('downed-pilot'), weapons });

  test('is refused at once if a script has a mistake', () => {
    expect(() => start(BROKEN)).toThrow('test.weapon:1:7');
  });

  test('keeps its scripts for the surface when a save has a mistake', () => {
    const { game, run, press, runUntil, eventsOf } = start(BUILT_IN);
    game.reloadWeapons(BROKEN);
    run(100);
    press('eject');
    runUntil(() => game.mission.moon);
    expect(eventsOf('script-error')).toHaveLength(1);
    expect(game.snapshot().surface.armoury.items).not.toEqual([]);
  });
});
