import { describe, expect, it } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { RADIO_LINES } from '../../../assets/tables/radio-lines.ts';
import { layoutFor } from '../../../renderer/hud/layout.ts';
import { paletteFor } from '../../../renderer/hud/palette.ts';
import { reportDestroyed } from '../../../sim/combat/kills.ts';
import { DISRUPTED } from '../../../sim/orders/disrupted.ts';
import { newOrder, pushOrder } from '../../../sim/orders/stack.ts';
import { shipsOf } from '../../../sim/world/flights.ts';
import { installedData, sortieWith } from '../../support/game.ts';
import { installedCatalogue } from '../../support/presenting.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';
import { watching } from './fake-canvas.ts';

const sortie = (name, more = {}) => ({ sortie: loadSortie(name), data: installedData(), ...more });
const standard = paletteFor({ colourBlindSafe: false });

describe('the display', () => {
  it("shows the target's name and range, the wing and the objectives", async () => {
    const { text, press, draw, fly, game } = await watching(sortie('lifeguard'));
    fly(20);
    expect(text()).toContain('NO TARGET');
    press('nearest-friend');
    draw();
    const { space, mission } = game.snapshot();
    const { target, wing } = space.player;
    expect(text()).toContain(`${(target.distance / 1000).toFixed(1)}k`);
    expect(wing.length).toBeGreaterThan(0);
    for (const words of [
      target.callsign || target.name,
      ...wing.map(({ callsign }) => callsign),
      mission.objectives[0].text,
    ]) {
      expect(text()).toContain(words);
    }
  });

  it("calls a target, and its loss, by its flight's own name for the type", async () => {
    const mines = { type: 'sabre', typeName: 'Mine layer', at: [0, 0, 9000], order: { hold: true } };
    const { text, press, draw, fly, game, player } = await watching({
      sortie: sortieWith({ flights: { mines } }),
    });
    press('nearest-enemy');
    draw();
    expect(text()).toContain('Mine layer');
    const { world } = game.mission;
    const [mine] = shipsOf(world, 'mines');
    mine.defences.lastAttacker = player.id;
    reportDestroyed(world, mine);
    fly(8);
    expect(text()).toContain('MINE LAYER DESTROYED');
  });

  it("flashes the eject marker, with the player's own key, once the ship is doomed", async () => {
    const { finishOff, text, drawn, player, fly } = await watching();
    fly(8);
    expect(text()).not.toContain('EJECT');
    finishOff(player);
    fly(20);
    expect(text()).toContain('Press <eject>');
    const lit = drawn.colours;
    fly(50);
    expect(drawn.colours).not.toEqual(lit);
  });

  it('holds the eject marker steady with flashes off', async () => {
    const { finishOff, drawn, player, fly } = await watching({}, { flashes: false });
    finishOff(player);
    fly(128);
    const first = drawn.colours;
    fly(50);
    expect(drawn.colours).toEqual(first);
  });

  it('says why the Kamov cannot eject', async () => {
    const { text, press, fly } = await watching({ ship: 0x2d });
    press('eject');
    fly(8);
    expect(text()).toContain('THE KAMOV HAS NO POD');
  });

  it('says why a disrupted ship cannot eject', async () => {
    const { world, text, press, fly, player } = await watching();
    fly(4);
    pushOrder(world, player, newOrder(DISRUPTED));
    press('eject');
    fly(8);
    expect(text()).toContain('CANNOT EJECT UNTIL THE POWER IS BACK');
  });

  it('answers each order to the wing, even while the radio is busy', async () => {
    const { text, press, fly, game } = await watching(sortie('escort'));
    fly(120);
    expect(game.snapshot().mission.radio).not.toBeNull();
    for (const [order, answer] of [
      ['back-off', 'WING: BACKING OFF'],
      ['attack-my-target', 'WING: NO ENEMY TARGETED'],
      ['help-me', 'WING: NOBODY IS ATTACKING YOU'],
    ]) {
      press(order);
      fly(8);
      expect(text()).toContain(answer);
    }
  });

  it('says so when there is no wing to order', async () => {
    const { text, press, fly } = await watching();
    press('back-off');
    fly(8);
    expect(text()).toContain('NO WINGMAN TO ANSWER');
  });

  it.each([
    ['raid', /Kurgan +\d+k/],
    ['escort', /Convoy +[\d.]+k/],
  ])('points the way in %s', async (name, marker) => {
    const { text, fly } = await watching(sortie(name));
    fly(120);
    expect(text()).toMatch(marker);
  });

  it('shows nothing in a cutaway but the subtitles', async () => {
    const { drawn, text, game, press, fly } = await watching();
    press('eject');
    fly(100);
    expect(drawn.texts).toEqual([]);
    fly(150);
    expect(text()).toContain(RADIO_LINES[game.snapshot().mission.radio.line].words);
  });

  it('leaves the words out with subtitles off, and still names the speaker', async () => {
    const { finishOff, text, player, game, fly } = await watching({}, { subtitles: false });
    finishOff(player);
    fly(50);
    expect(text()).toContain('MOOSE');
    expect(text()).not.toContain(RADIO_LINES[game.snapshot().mission.radio.line].words);
  });

  it.each([true, false])('captions the alarms only if asked to: %s', async (captions) => {
    const { finishOff, text, player, fly } = await watching({}, { captions });
    finishOff(player);
    fly(20);
    expect(text().includes('[Klaxon')).toBe(captions);
  });

  it.each([true, false])('uses neither red nor green if colour-blind-safe: %s', async (colourBlindSafe) => {
    const { drawn, fly } = await watching(sortie('melee', { ships: 20 }), { colourBlindSafe });
    fly(8);
    for (const colour of [standard.friendly, standard.hostile]) {
      expect(drawn.colours.includes(colour)).toBe(!colourBlindSafe);
    }
  });

  it("puts the player's own keys in a hint, and leaves other braces as they are", async () => {
    const { text, fly } = await watching({
      sortie: sortieWith({ triggers: [{ do: [{ Hint: 'Steer with {pitch}, then {eject}. {Luck}' }] }] }),
    });
    fly(20);
    expect(text()).toContain('Steer with <pitch-> <pitch+> , then <eject> . {Luck}');
  });

  it('does no more drawing for 1000 ships than for 100', async () => {
    const callsFor = async (ships) => {
      const { drawn, fly } = await watching(sortie('melee', { ships }));
      fly(4);
      return drawn.calls;
    };
    expect(await callsFor(1000)).toBeLessThan(1.2 * (await callsFor(100)));
  });
});

describe('the panels', () => {
  const SIZES = [
    [1280, 720],
    [1280, 1024],
    [1920, 1080],
    [3440, 1440],
    [5120, 1440],
  ];
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  it.each(SIZES)(
    'stay on a screen of %i by %i and clear of each other, at any scale',
    async (width, height) => {
      for (const displayScale of [0.75, 1, 1.5]) {
        const { drawn, press, fly, draw } = await watching(sortie('lifeguard'), { displayScale }, [
          width,
          height,
        ]);
        press('nearest-friend');
        fly(200);
        draw((snapshot) => {
          snapshot.mission.hint = 'Keep a target ahead until the lock closes, and {fire} launches a missile.';
        });
        const screen = layoutFor(width, height, displayScale);
        // The stores, the power, the target, the wing, the objectives, the hint and the radio.
        expect(drawn.panels).toHaveLength(7);
        for (const [index, panel] of drawn.panels.entries()) {
          expect(
            Math.min(panel.left, panel.top, screen.width - panel.right, screen.height - panel.bottom),
          ).toBeGreaterThan(0);
          expect(drawn.panels.slice(index + 1).filter((other) => overlap(panel, other))).toEqual([]);
        }
      }
    },
  );
});

describeShared('on an install', () => {
  it("a line that the speaker's actor never recorded is shown, even with subtitles off", async () => {
    const lines = { first_smell: { speaker: 'moose', text: 'Smoke.' } };
    const sortie = sortieWith({ triggers: [{ do: [{ Say: 'first_smell' }] }] }, { lines });
    const { text, fly } = await watching(
      { sortie },
      { subtitles: false },
      undefined,
      installedCatalogue(STANDIN_DIR),
    );
    fly(50);
    expect(text()).toContain('Smoke.');
  });

  it('a subtitle names the speaker and what the line means, not our words', async () => {
    const { text, press, fly } = await watching({}, {}, undefined, installedCatalogue(STANDIN_DIR));
    press('eject');
    fly(250);
    expect(text()).toContain('MOOSE');
    expect(text()).toContain('[calls for a pickup]');
    expect(text()).not.toContain('Mayday');
  });
});
