import { Random } from '../../../sim/math/random.ts';
import { hold, settle, strike, type Varying } from './curves.ts';
import { layer, SAMPLE_RATE, Signal, sampleCount, sampleCurve } from './signal.ts';

/** Noise repeats this often, so a loop of this length joins up however it is filtered. */
export const LOOP_SECONDS = 2;

const noiseRandom = new Random(1);
const NOISE = Float32Array.from({ length: sampleCount(LOOP_SECONDS) }, () => noiseRandom.spread(1));
/** Each take starts this far on in the noise, so that layers do not cancel each other. */
const TAKE_SAMPLES = 4099;

export function noise(seconds: number, take = 0): Signal {
  const out = new Float32Array(sampleCount(seconds));
  for (let i = 0; i < out.length; i++) out[i] = NOISE[(i + take * TAKE_SAMPLES) % NOISE.length];
  return new Signal(out);
}

export function sine(seconds: number, hertz: Varying): Signal {
  const out = sampleCurve(hertz, sampleCount(seconds));
  for (let i = 0, phase = 0; i < out.length; i++) {
    const step = out[i] / SAMPLE_RATE;
    out[i] = Math.sin(2 * Math.PI * phase);
    phase = phase + step >= 1 ? phase + step - 1 : phase + step;
  }
  return new Signal(out);
}

export function saw(seconds: number, hertz: Varying): Signal {
  const out = sampleCurve(hertz, sampleCount(seconds));
  for (let i = 0, phase = 0.5; i < out.length; i++) {
    const step = out[i] / SAMPLE_RATE;
    // Rounding the sample either side of the drop keeps its overtones from folding back as whistles.
    const after = Math.max(0, 1 - phase / step);
    const before = Math.max(0, 1 - (1 - phase) / step);
    out[i] = 2 * phase - 1 + after * after - before * before;
    phase = phase + step >= 1 ? phase + step - 1 : phase + step;
  }
  return new Signal(out);
}

/** A tone shaken by another at `ratio` times its pitch. Ratios that are not whole sound like metal. */
export function fm(seconds: number, hertz: Varying, ratio: number, depth: Varying): Signal {
  const out = sampleCurve(hertz, sampleCount(seconds));
  const depths = sampleCurve(depth, out.length);
  for (let i = 0, angle = 0; i < out.length; i++) {
    const step = (2 * Math.PI * out[i]) / SAMPLE_RATE;
    out[i] = Math.sin(angle + depths[i] * Math.sin(angle * ratio));
    angle += step;
  }
  return new Signal(out);
}

/** Pops at random, as of fire, sparks or falling debris. */
export function crackle(seconds: number, perSecond: number, take = 0): Signal {
  const { samples } = noise(seconds, take);
  const threshold = 1 - (2 * perSecond) / SAMPLE_RATE;
  let level = 0;
  for (let i = 0; i < samples.length; i++) {
    level = samples[i] > threshold ? 0.4 + 0.6 * Math.abs(NOISE[i % NOISE.length]) : level * 0.985;
    samples[i] *= level;
  }
  return new Signal(samples);
}

/** After this many half-lives a sound is too quiet for its end to be heard. */
const HALF_LIVES = 8;

/** Strikes whatever `source` makes, and lets it die away to silence. */
export function struck(halfLife: number, source: (seconds: number) => Signal, attack = 0.002): Signal {
  const seconds = attack + halfLife * HALF_LIVES;
  return source(seconds)
    .gain(strike(halfLife, attack))
    .gain(hold(attack, halfLife, seconds));
}

/** The weight of a blow: a low tone that drops in pitch as it dies. */
export function thump(hertz: number, halfLife: number): Signal {
  return struck(halfLife, (seconds) => sine(seconds, settle(hertz * 3, hertz, halfLife / 3)));
}

/** The crack of a blow: noise round one pitch. */
export function crack(hertz: number, halfLife: number, take = 0): Signal {
  return struck(halfLife, (seconds) => noise(seconds, take).bandpass(hertz, 0.7), 0.001).withPeak(1);
}

/** Noise that darkens as it dies, which is most of any explosion. */
export function rumble(from: number, to: number, halfLife: number, take = 0): Signal {
  return struck(halfLife, (seconds) =>
    noise(seconds, take)
      .lowpass(settle(from, to, halfLife / 2))
      .gain(settle(1, 4, halfLife)),
  ).withPeak(1);
}

/** The pitches at which a plate rings, over its lowest. */
const PLATE_PARTIALS = [1, 1.59, 2.14, 2.92, 4.06, 5.41];

export function clang(hertz: number, halfLife: number): Signal {
  return layer(
    ...PLATE_PARTIALS.map((ratio) =>
      struck(halfLife / Math.sqrt(ratio), (seconds) => sine(seconds, hertz * ratio)).gain(
        1 / Math.sqrt(ratio),
      ),
    ),
  ).withPeak(1);
}

/** Soft bell notes, one after another. */
export function chime(pitches: readonly number[], gap: number, halfLife: number): Signal {
  return layer(
    ...pitches.map((hertz, index) =>
      struck(halfLife, (seconds) => fm(seconds, hertz, 2, settle(1.1, 0.1, halfLife)), 0.004).after(
        index * gap,
      ),
    ),
  );
}
