import { describe, expect, it } from 'vitest';
import { SOUNDS } from '../../../assets/tables/sounds.ts';
import { Mixer, VOICE_LIMIT } from '../../../renderer/audio/mixer.ts';
import { testGame } from '../../support/game.ts';
import { frameOf } from '../../support/presenting.ts';
import { fakeOutput } from './fake-output.ts';

const snapshot = testGame().game.snapshot();

function testMixer() {
  const output = fakeOutput();
  const mixer = new Mixer(output, SOUNDS);
  let tick = 0;
  const play = (cues, loops = []) => {
    tick += 10;
    mixer.update(frameOf(snapshot, { tick, elapsedTicks: 10 }), cues, loops, { effects: 1, speech: 1 });
  };
  return { output, play };
}

/** Sixty loud sounds of ten kinds, from sixty ships. */
const din = (more = {}) =>
  Array.from({ length: 60 }, (_, ship) => ({
    name: `MISSILE${String((ship % 10) + 1).padStart(2, '0')}`,
    object: ship + 1,
    position: [0, 0, 100],
    ...more,
  }));

describe('the mixer', () => {
  it('plays no more sounds at once than it has voices', () => {
    const { output, play } = testMixer();
    play(din());
    play(din());
    expect(output.playing()).toHaveLength(VOICE_LIMIT);
  });

  it("never drops the player's EJECT01, however far off it is and however loud the rest", () => {
    const { output, play } = testMixer();
    const ownDin = din({ object: undefined, position: undefined });
    for (let frame = 0; frame < 5; frame++) play(ownDin);
    expect(output.playing()).toHaveLength(VOICE_LIMIT);
    play([{ name: 'EJECT01', object: 7, position: [0, 0, 200_000], guaranteed: true }]);
    for (let frame = 0; frame < 20; frame++) play(ownDin);
    expect(output.playing('EJECT01')).toHaveLength(1);
  });

  it("drops a distant wingman's EJECT01 when louder sounds have every voice", () => {
    const { output, play } = testMixer();
    play(din());
    play([{ name: 'EJECT01', object: 7, position: [0, 0, 200_000] }]);
    expect(output.started()).not.toContain('EJECT01');
  });

  it("gives the player's guns a voice before anyone else's sound", () => {
    const { output, play } = testMixer();
    play([...din(), { name: 'GUN01', object: 0, volume: 0.1 }]);
    expect(output.playing('GUN01')).toHaveLength(1);
  });

  it('starts nothing beyond its greatest distance', () => {
    const { output, play } = testMixer();
    play([{ name: 'SHIELD01', position: [0, 0, 14_001] }]);
    expect(output.started()).toEqual([]);
  });

  it('hears two barrels as one shot, but two ships as two', () => {
    const { output, play } = testMixer();
    play([1, 1, 2].map((object) => ({ name: 'GUN01', object, position: [0, 0, 500] })));
    expect(output.started()).toEqual(['GUN01', 'GUN01']);
  });

  it("ignores a script's call for a sound that does not exist, or that would never end", () => {
    const { output, play } = testMixer();
    play([{ name: 'KAZOO' }, { name: 'THRUSTER' }]);
    expect(output.started()).toEqual([]);
  });

  it('fades a loop in, keeps its one voice, and fades it out', () => {
    const { output, play } = testMixer();
    const volumeAfter = (loops) => {
      play([], loops);
      return output.playing()[0]?.volume;
    };
    const burning = [{ name: 'THRUSTER', volume: 0.4 }];
    expect([burning, burning, burning, [], []].map(volumeAfter)).toEqual([
      0.2,
      0.4,
      0.4,
      expect.closeTo(0.15),
      undefined,
    ]);
    expect(output.started()).toEqual(['THRUSTER']);
  });
});
