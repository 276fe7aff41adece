import { describe, expect, it } from 'vitest';
import { openLibrary } from '../../../../assets/library/library.ts';
import { CAMPAIGN_PIECES } from '../../../../assets/starter/sound/campaign-music.ts';
import { RADIO_LINES } from '../../../../assets/tables/radio-lines.ts';
import { MUSIC, SOUNDS, SPACE_SOUNDS } from '../../../../assets/tables/sounds.ts';
import { EJECTION_LINES } from '../../../../sim/mission/lines.ts';
import { REMARK_LINES } from '../../../../sim/mission/remarks.ts';
import { STARTER_DIR } from '../../../support/shared.ts';

const FULL_SCALE = 32_768;
const library = openLibrary({ starterDir: STARTER_DIR, warn: (message) => expect.fail(message) });

/** The left channel of everything that the built set holds, read as the game reads it. */
const recordings = [
  ...Object.entries(SOUNDS).map(([name, { bank, entry, loops }]) => [
    name,
    library.sound(bank, entry),
    loops,
  ]),
  ...Object.keys(CAMPAIGN_PIECES).map((name) => [name, library.music(name), true]),
  ...Object.entries(MUSIC).map(([mood, name]) => [name, library.music(name), !/victory|defeat/.test(mood)]),
].map(([name, coded, loops]) => {
  const { samples, channels } = coded.decode();
  const left = Float32Array.from(
    { length: samples.length / channels },
    (_, i) => samples[i * channels] / FULL_SCALE,
  );
  return { name, loops, left };
});

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const namesWhere = (faulty) => recordings.filter(faulty).map(({ name }) => name);

describe("the starter set's sounds and music", () => {
  it('can all be heard, and none clips', () => {
    expect(namesWhere(({ left }) => peakOf(left) < 0.05 || peakOf(left) > 0.95)).toEqual([]);
  });

  it('carry no steady offset, which would click as they stop', () => {
    const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
    expect(namesWhere(({ left }) => Math.abs(mean(left)) > 0.003)).toEqual([]);
  });

  it('begin and end in silence if they play once', () => {
    expect(namesWhere(({ left, loops }) => !loops && peakOf([left[0], left.at(-1)]) > 0.004)).toEqual([]);
  });

  it('bend no more sharply at the seam than elsewhere if they loop', () => {
    const clicks = ({ left, loops }) => {
      const bend = (i) => Math.abs(left.at(i - 2) - 2 * left.at(i - 1) + left[i]);
      if (!loops) return false;
      const bends = left.map((_, i) => bend(i)).sort();
      return Math.max(bend(0), bend(1)) > bends[Math.floor(bends.length * 0.99)];
    };
    expect(namesWhere(clicks)).toEqual([]);
  });

  it("have the campaign's music within 3 dB of the game's own", () => {
    const decibels = (piece) => {
      const { left } = recordings.find(({ name }) => name === piece);
      return 10 * Math.log10(left.reduce((sum, sample) => sum + sample * sample, 0) / left.length);
    };
    for (const piece of Object.keys(CAMPAIGN_PIECES))
      expect(Math.abs(decibels(piece) - decibels(MUSIC.patrol))).toBeLessThan(3);
  });
});

describe('the tables', () => {
  it("give the original's 76 sounds its 76 entries, one each", () => {
    const entries = Object.values(SPACE_SOUNDS).map(({ entry }) => entry);
    expect(entries.sort((a, b) => a - b)).toEqual(Array.from({ length: 76 }, (_, entry) => entry));
    expect([SOUNDS.EJECT01, SOUNDS.DOOROPEN, SOUNDS.DOORCLOS].map(({ entry }) => entry)).toEqual([
      28, 16, 17,
    ]);
  });

  it("have words for the ejection's 16 lines and for every remark", () => {
    const ejection = Object.values(EJECTION_LINES).flat();
    expect(ejection).toHaveLength(16);
    expect([...ejection, ...REMARK_LINES].filter((line) => !RADIO_LINES[line]?.words)).toEqual([]);
  });
});
