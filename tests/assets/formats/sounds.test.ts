import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unscramble } from '../../../assets/formats/bytes.ts';
import { readBank, writeBank } from '../../../assets/formats/fat.ts';
import { openSpeech } from '../../../assets/formats/speech.ts';
import { openWav, readWav, writeAdpcmWav, writeWav } from '../../../assets/formats/wav.ts';
import { describeShared, sharedPath } from '../../support/shared.ts';
import { click, patched, SEEDED, survivesDamage } from '../fixtures.ts';

const vector = (path) => readFileSync(sharedPath('vectors', path));
const worstDifference = (a, b) =>
  a.reduce((worst, sample, index) => Math.max(worst, Math.abs(sample - b[index])), 0);
const speak = (bytes, place = 'line') => openSpeech(bytes, place).decode();
const tone = (frames, channels) => ({
  rate: 22050,
  channels,
  samples: Int16Array.from(
    { length: frames * channels },
    (_, at) => 9000 * Math.sin(Math.floor(at / channels) / (20 + 9 * (at % channels))),
  ),
});

describeShared("sound from other people's encoders", () => {
  it.each([
    ['ffmpeg-stereo-22050', 2, 54_918],
    ['sox-mono-11025', 1, 16_538],
  ])('decodes %s exactly, to the length in its fact chunk', (name, channels, length) => {
    const sound = readWav(vector(`adpcm/${name}.wav`), name);
    const expected = new Int16Array(new Uint8Array(vector(`adpcm/${name}.expected.s16le`)).buffer);
    expect([sound.channels, sound.samples.length]).toEqual([channels, length]);
    expect(worstDifference(sound.samples, expected)).toBe(0);
  });

  it.each(['branches', 'underlag', 'male-default', 'female-fullband'])(
    'decodes the speech %s to within 1',
    (name) => {
      const sound = speak(vector(`speech/${name}.ut`));
      const expected = readWav(vector(`speech/${name}.expected.wav`), name);
      expect([sound.rate, sound.samples.length]).toEqual([22050, expected.samples.length]);
      expect(worstDifference(sound.samples, expected.samples)).toBeLessThanOrEqual(1);
    },
  );

  it('plays a line whatever its tag, and one that the original has unscrambled', () => {
    const line = vector('speech/branches.ut');
    const marked = Buffer.concat([
      Buffer.from('man\0CB97'),
      line.subarray(8, 12),
      unscramble(line.subarray(12), [0xab, 0x2d, 0x9a, 0xaa]),
    ]);
    expect(speak(marked)).toEqual(speak(line));
  });
});

describe('a radio line', () => {
  const line = (samples, stream) =>
    patched(Buffer.concat([Buffer.from('....CB00....'), Buffer.from(stream)]), (view) => {
      view.setUint32(0, view.byteLength - 4, true);
      view.setUint32(8, 2 * samples, true);
    });
  const NOISE = Uint8Array.from({ length: 200 }, (_, index) => index * index * 37);

  it('reads zeros where its stream runs out early', () => {
    expect(speak(line(864, NOISE.subarray(0, 20))).samples).toHaveLength(864);
  });

  it('knows its length without being decoded', () => {
    expect(openSpeech(line(2205, NOISE), 'line').seconds).toBe(0.1);
  });

  it("reads the Russian release's companded bytes at half the rate, clipping the loudest", () => {
    const sound = speak(line(14, [...Buffer.from('DDeM'), 0, 43, 44, 119, 127, 256 - 46, 256 - 127]));
    expect([sound.rate, ...sound.samples]).toEqual([11025, 0, 43, 47, 32589, 32767, -56, -32767]);
  });

  it('may be a WAV file', () => {
    expect([...speak(click(5)).samples]).toEqual([5]);
  });

  it('says when it is cut short, or claims more than it can hold', () => {
    expect(() => speak(line(432, NOISE).subarray(0, 99))).toThrow('line: the file is cut short');
    expect(() => speak(line(2_000_000_000, NOISE))).toThrow('line: 200 bytes of speech cannot hold');
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(line(864, NOISE), speak);
  });
});

describe('a WAV file', () => {
  const wav = (encoding, bits, data, { extra = [], before = [] } = {}) => {
    const chunk = (id, bytes) =>
      Buffer.concat([Buffer.from(id), Buffer.from(Uint32Array.of(bytes.length).buffer), Buffer.from(bytes)]);
    const format = new Uint8Array(
      Uint16Array.of(encoding, 1, 44100, 0, 0, 0, bits / 8, bits, ...extra).buffer,
    );
    return Buffer.concat([
      Buffer.from('RIFF....WAVE'),
      chunk('fmt ', format),
      Buffer.from(before),
      chunk('data', data),
    ]);
  };
  const samplesOf = (bytes) => [...readWav(bytes, 'a.wav').samples];

  it('reads back the PCM that it writes', () => {
    const property = fc.property(fc.int16Array(), fc.integer({ min: 8000, max: 96_000 }), (samples, rate) => {
      expect(readWav(writeWav({ rate, channels: 1, samples }), 'a.wav')).toEqual({
        rate,
        channels: 1,
        samples,
      });
    });
    fc.assert(property, SEEDED);
  });

  it('reads back the ADPCM that it writes, at its exact length and close to its samples', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 3000 }),
      fc.constantFrom(1, 2),
      (frames, channels) => {
        const { samples } = tone(frames, channels);
        const decoded = readWav(writeAdpcmWav(tone(frames, channels)), 'a.wav').samples;
        expect(decoded).toHaveLength(samples.length);
        expect(worstDifference(decoded, samples)).toBeLessThan(100);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('decodes a long sound in pieces that join up to the whole', () => {
    for (const write of [writeWav, writeAdpcmWav]) {
      const sound = openWav(write(tone(150_000, 2)), 'a.wav');
      const pieces = [...sound.pieces()];
      expect(pieces).toHaveLength(3);
      expect(Buffer.compare(writeWav(...pieces), writeWav(sound.decode()))).toBe(0);
    }
  });

  it('reads the depths that sound editors save', () => {
    expect(samplesOf(wav(1, 8, [0, 128, 129]))).toEqual([-32768, 0, 256]);
    expect(samplesOf(wav(0xfffe, 24, [9, 2, 1], { extra: [22, 24, 0, 0, 1] }))).toEqual([258]);
    expect(samplesOf(wav(3, 32, new Uint8Array(Float32Array.of(0.5, 7).buffer)))).toEqual([16384, 32767]);
  });

  it('passes over other chunks and their padding, and takes a size that a pipe left unknown', () => {
    expect(samplesOf(wav(1, 16, [5, 0], { before: Buffer.from('LIST\x01\0\0\0x\0') }))).toEqual([5]);
    expect(samplesOf(patched(click(5), (view) => view.setUint32(40, 0xffffffff)))).toEqual([5]);
  });

  it('says what to do with an encoding that it cannot read', () => {
    expect(() => samplesOf(wav(0x55, 0, [0]))).toThrow(
      'a.wav: WAV encoding 85 at 0 bits cannot be read: save it as PCM',
    );
    expect(() => samplesOf(click(5, 9).subarray(0, 50))).toThrow('a.wav: the file is cut short');
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(writeWav(tone(9, 2)), readWav);
    survivesDamage(writeAdpcmWav(tone(9, 2)), readWav, 70);
  });
});

describe('a sound bank', () => {
  it('reads back what it writes', () => {
    const property = fc.property(fc.array(fc.uint8Array()), (wavs) => {
      expect(readBank(writeBank(wavs), 'a.fat').map((wav) => [...wav])).toEqual(wavs.map((wav) => [...wav]));
    });
    fc.assert(property, SEEDED);
  });

  it("refuses another game's version, and a count that lies", () => {
    expect(() => readBank(Buffer.from('1.00\0\0\0\0'), 'a.fat')).toThrow('a.fat: not a sound bank');
    expect(() => readBank(Buffer.from('2.00zzzz'), 'a.fat')).toThrow('a.fat: the file is cut short');
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(writeBank([click(1), undefined, click(2)]), readBank, 44);
  });
});
