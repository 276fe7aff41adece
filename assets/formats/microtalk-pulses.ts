/** The two codes for MicroTalk's pulses. Each fills every `stride`th place from `start` up to `end`. */
import type { BitReader } from './bytes.ts';

const LARGEST_CODED = 6;
const SHORTEST_SILENCE = 7;

/** 0 is no pulse; 1 is a pulse of two, and its sign follows. */
export function readPlainPulses(
  bits: BitReader,
  pulses: Float32Array,
  start: number,
  end: number,
  stride: number,
): void {
  for (let at = start; at < end; at += stride) pulses[at] = bits.read(1) ? signed(2, bits) : 0;
}

/**
 * A pulse's size is a run of ones, and after a pulse of two or more the run is one shorter. The run
 * for seven goes on without limit, and the next longer one starts a silence.
 */
export function readVariablePulses(
  bits: BitReader,
  pulses: Float32Array,
  start: number,
  end: number,
  stride: number,
): void {
  let afterLoud = false;
  for (let at = start; at < end; at += stride) {
    const ahead = bits.peek(8);
    const ones = 31 - Math.clz32(~ahead & (ahead + 1));
    const size = afterLoud ? ones + 1 : ones;
    let pulse = 0;
    if (ones === 0) {
      bits.skip(2);
      if (ahead & 2) pulse = afterLoud ? signed(1, bits) : -1;
    } else if (size <= LARGEST_CODED) {
      bits.skip(ones + 1);
      pulse = size === 1 ? 1 : signed(size, bits);
    } else {
      bits.skip(afterLoud ? 7 : 8);
      if (size === LARGEST_CODED + 1) {
        pulse = size;
        while (bits.read(1)) pulse++;
        pulse = signed(pulse, bits);
      } else {
        // The caller has zeroed the places.
        at += (SHORTEST_SILENCE + bits.read(6) - 1) * stride;
        afterLoud = false;
        continue;
      }
    }
    pulses[at] = pulse;
    afterLoud = Math.abs(pulse) >= 2;
  }
}

function signed(size: number, bits: BitReader): number {
  return bits.read(1) ? size : -size;
}
