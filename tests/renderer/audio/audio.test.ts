import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { MUSIC } from '../../../assets/tables/sounds.ts';
import { Audio } from '../../../renderer/audio/audio.ts';
import { installedData, sortieWith } from '../../support/game.ts';
import { missionGame } from '../../support/missions.ts';
import { installedCatalogue, presenting, settingsWith } from '../../support/presenting.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';
import { fakeOutput } from './fake-output.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function listening(setup = {}, settings = {}) {
  const output = fakeOutput();
  const audio = new Audio(output, settingsWith(settings));
  return { output, audio, ...(await presenting(audio, { odds: [1, 0, 0], ...setup })) };
}

const hold = (action) => [{ action, value: 1 }];

describe('a rescue', () => {
  it('is heard in order: the charge, the call, the nanny ship, its doors and its beams', async () => {
    const { output, fly, press } = await listening();
    fly(100);
    press('eject');
    fly(2000);
    const story = output.started().filter((name) => /EJECT01|^ejt|^nanpkup|DOOR|TRACTOR/.test(name));
    expect(story.map((name) => name.replace(/_\d+$/, ''))).toEqual([
      'EJECT01',
      'ejt',
      'nanpkup',
      'DOOROPEN',
      'TRACTOR_HUM',
      'DOORCLOS',
    ]);
  });

  it('leaves the pod with no engine and no music until its fate is known', async () => {
    const { output, fly, press } = await listening();
    fly(100);
    expect(output.playing().map(({ name }) => name)).toEqual(
      expect.arrayContaining(['PSHIP01', MUSIC.patrol]),
    );
    press('eject');
    fly(100);
    expect(output.playing().map(({ name }) => name)).toEqual(['EJECT01']);
    fly(700);
    expect(output.playing(MUSIC.victory)).toHaveLength(1);
  });

  it("falls silent at the sortie's end", async () => {
    const { output, game, fly, press, draw } = await listening();
    press('eject');
    fly(2000);
    draw();
    expect(game.ending).toBe('rescued');
    expect(output.playing()).toEqual([]);
  });
});

describe('in the cockpit', () => {
  it('the engine rises with the throttle, and the afterburner roars over it', async () => {
    const { output, fly, step } = await listening();
    fly(100);
    const [engine] = output.playing('PSHIP01');
    expect(engine.rate).toBeCloseTo(15_000 / 22_050);
    const idling = engine.volume;
    step(hold('full-throttle'));
    fly(200);
    expect(engine.rate).toBeCloseTo(30_000 / 22_050);
    expect(engine.volume / idling).toBeCloseTo(50 / 30);
    expect(output.playing('BURNER01')).toEqual([]);
    step(hold('afterburner'));
    fly(20);
    expect(output.playing('BURNER01')).toHaveLength(1);
  });

  it('the klaxon sounds from the moment the ship is doomed until the pilot leaves', async () => {
    const { finishOff, output, player, fly, press } = await listening();
    fly(20);
    finishOff(player);
    fly(50);
    expect(output.playing('EJECT_ALARM')).toHaveLength(1);
    press('eject');
    fly(50);
    expect(output.playing('EJECT_ALARM')).toEqual([]);
  });

  it('a real fight is heard only through sounds that were loaded', async () => {
    const { output, game, step, draw } = await listening({
      sortie: loadSortie('skirmish'),
      data: installedData(),
    });
    for (let move = 0; move < 1500 && !game.ending; move++) {
      for (let tick = 0; tick < 4 && !game.ending; tick++) step(game.autopilot());
      draw();
    }
    expect(output.started()).toEqual(
      expect.arrayContaining([MUSIC.battle, 'skirmish_start', 'EXPLOSION01', expect.stringMatching(/^GUN/)]),
    );
    expect(output.channels.filter(({ wasLoaded }) => !wasLoaded)).toEqual([]);
  });
});

describe("a sortie's own music", () => {
  const music = { calm: 'All-Present-Calm', combat: 'absent', pod: 'all-present-pod' };
  const piecesIn = (output) => output.started().filter((name) => /^(new_|all-)/.test(name));

  it('plays in the calm and in a played pod', async () => {
    const { output, fly, press } = await listening({ sortie: sortieWith({ fate: 'played' }, { music }) });
    fly(100);
    press('eject');
    fly(900);
    expect(piecesIn(output)).toEqual(['all-present-calm', 'all-present-pod']);
  });

  it("gives way to the game's where nothing holds the piece", async () => {
    const flights = { foes: { type: 'sabre', at: [0, 0, 30_000] } };
    const { output, fly } = await listening({ sortie: sortieWith({ flights }, { music }) });
    fly(100);
    expect(piecesIn(output).at(-1)).toBe(MUSIC.battle);
  });
});

describe('on the surface', () => {
  it('the thruster is heard while it burns, and the wind rises as the pod gathers speed', async () => {
    const { output, fly, step } = await listening({ sortie: loadSortie('lander') });
    fly(20);
    const [wind] = output.playing('WIND');
    expect([wind.volume, output.playing('THRUSTER')]).toEqual([0, []]);
    step(hold('thrust'));
    fly(60);
    expect(wind.volume).toBeGreaterThan(0.05);
    expect(output.playing('THRUSTER')).toHaveLength(1);
  });
});

describe('the mix', () => {
  const talking = {
    sortie: sortieWith(
      { triggers: [{ when: { Time: 2 }, do: [{ Say: 'first_smell' }] }] },
      { lines: { first_smell: { speaker: 'moose', text: 'Hello there.' } } },
    ),
  };

  it('ducks the engine and the music under the radio, and lets them back after it', async () => {
    const { output, fly } = await listening(talking);
    const levels = () => ['PSHIP01', MUSIC.patrol].map((name) => output.playing(name)[0].volume);
    fly(150);
    const before = levels();
    fly(100);
    for (const [index, level] of levels().entries()) expect(level).toBeLessThanOrEqual(before[index] / 2);
    output.playing('first_smell')[0].stop();
    fly(100);
    expect(levels()).toEqual(before);
  });

  it('has four volumes, each applied at once to its own sounds', async () => {
    const { output, audio, fly } = await listening(talking);
    fly(300);
    const audible = (settings) => {
      audio.applySettings(settingsWith(settings));
      fly(4);
      return ['PSHIP01', 'first_smell', MUSIC.patrol].map((name) => output.playing(name)[0].volume > 0);
    };
    expect(audible({ effectsVolume: 0 })).toEqual([false, true, true]);
    expect(audible({ speechVolume: 0 })).toEqual([true, false, true]);
    expect(audible({ musicVolume: 0, masterVolume: 0.25 })).toEqual([true, true, false]);
    expect(output.volume).toBe(0.25);
  });

  it('pauses everything with the game, and resumes it', async () => {
    const { output, audio, fly } = await listening(talking);
    fly(250);
    audio.setPaused(true);
    expect(output.playing().map(({ paused }) => paused)).toEqual([true, true, true]);
    audio.setPaused(false);
    expect(output.playing().map(({ paused }) => paused)).toEqual([false, false, false]);
  });

  it('holds as many sounds after twenty restarts as after the first', async () => {
    const { output, audio, flight, fly } = await listening();
    fly(8);
    const held = output.loaded.size;
    for (let restart = 0; restart < 20; restart++) {
      fly(8);
      audio.unload();
      expect(output.playing()).toEqual([]);
      await audio.load(flight, () => {});
    }
    expect(output.loaded.size).toBe(held);
  });

  it("forgets one install's sounds when the player chooses another", async () => {
    const { output, audio } = await listening();
    audio.unload();
    audio.applySettings(settingsWith({ gameDir: 'elsewhere' }));
    expect([...output.loaded].filter((url) => !url.includes('HUD_'))).toEqual([]);
  });

  it("starts the menu's music as soon as the browser allows it", async () => {
    const { output, audio, flight } = await listening();
    audio.unload();
    output.hasDevice = false;
    audio.playMenuMusic(flight.catalogue);
    output.hasDevice = true;
    vi.advanceTimersByTime(1000);
    expect(output.started()).toEqual([MUSIC.menu]);
  });
});

describeShared('on an install that has Moose and no instructor', () => {
  it("plays none of the starter set's Moose, and all of its instructor", async () => {
    const output = fakeOutput();
    const lines = {
      first_smell: { speaker: 'moose', text: 'Smoke.' },
      first_hold: { speaker: 'instructor', text: 'Stop.' },
    };
    const sortie = sortieWith(
      { triggers: [{ do: [{ Say: 'first_smell' }, { Say: 'first_hold' }] }] },
      { lines },
    );
    const audio = new Audio(output, settingsWith());
    const { fly, press } = await presenting(audio, { sortie }, installedCatalogue(STANDIN_DIR));
    fly(900);
    press('eject');
    fly(300);
    const spoken = output.started().filter((name) => /^first|^ejt/.test(name));
    expect(spoken).toEqual(['first_hold', expect.stringMatching(/^ejt_01[56]/)]);
  });
});

describe("a mission's script", () => {
  async function hearing(code) {
    const output = fakeOutput();
    const catalogue = installedCatalogue();
    catalogue.pieces.push('first', 'second');
    const flown = await presenting(new Audio(output, settingsWith()), {}, catalogue, missionGame(code));
    const music = () =>
      output
        .playing()
        .map(({ name }) => name)
        .filter((name) => catalogue.pieces.includes(name));
    return { output, music, ...flown };
  }

  it('plays its music at once or after the fade, and keeps only the latest loaded', async () => {
    const { output, music, fly } = await hearing('"first.wav" 1 PlayMusic 0 Wait "second.wav" 0 PlayMusic');
    const heardAfter = (ticks, milliseconds) => {
      fly(ticks);
      vi.advanceTimersByTime(milliseconds);
      return music();
    };
    expect([heardAfter(8, 1), heardAfter(100, 1000), heardAfter(0, 300)]).toEqual([
      ['first'],
      [],
      ['second'],
    ]);
    expect(output.loaded.has('asset/music/first')).toBe(false);
  });

  it('has other music in place of a piece that nothing holds, and a scanner that beeps', async () => {
    const { output, music, fly } = await hearing('"gone.wav" 1 PlayMusic $Point Scanner');
    fly(100);
    expect([music(), output.started().includes('SCANNER')]).toEqual([[MUSIC.patrol], true]);
  });
});
