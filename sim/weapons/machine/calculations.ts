// The instructions that only work on the stack. The value on top is the left-hand one: `Push 1`,
// `Push charge`, `Sub` gives charge - 1.
import { facingOf, offsetLength } from '../../math/tiles/geometry.ts';
import { LineMapEnumerator } from '../../math/tiles/line.ts';
import { octantsFacing } from '../../math/tiles/octant.ts';
import type { Tile } from '../../math/tiles/types.ts';
import { FACING_STEPS } from '../../math/tiles/types.ts';
import { isWall } from './arena.ts';
import type { HandlerRun } from './frame.ts';
import { positionAt, type Value, WeaponFault } from './values.ts';

export type FrameInstruction = (frame: HandlerRun) => void;

function unary(calculate: (top: number) => number | boolean): FrameInstruction {
  return (frame) => frame.push(Number(calculate(frame.pop('number'))));
}

function binary(calculate: (top: number, beneath: number) => number): FrameInstruction {
  return (frame) => frame.push(calculate(frame.pop('number'), frame.pop('number')) | 0);
}

/** Positions are pushed in reading order: from, then to. */
function between(calculate: (from: Tile, to: Tile, frame: HandlerRun) => Value): FrameInstruction {
  return (frame) => {
    const to = frame.pop('position').tile;
    frame.push(calculate(frame.pop('position').tile, to, frame));
  };
}

function divisor(value: number): number {
  if (value === 0) throw new WeaponFault('division by zero');
  return value;
}

export const CALCULATIONS = {
  Pop: (frame) => void frame.popAny(),
  Dup: (frame) => {
    const value = frame.popAny();
    frame.push(value, value);
  },
  Swap: (frame) => frame.push(frame.popAny(), frame.popAny()),
  Add: binary((top, beneath) => top + beneath),
  Sub: binary((top, beneath) => top - beneath),
  Mul: binary(Math.imul),
  Div: binary((top, beneath) => top / divisor(beneath)),
  Mod: binary((top, beneath) => top % divisor(beneath)),
  Cmp: binary((top, beneath) => Math.sign(top - beneath)),
  Equal: unary((comparison) => comparison === 0),
  Less: unary((comparison) => comparison < 0),
  Greater: unary((comparison) => comparison > 0),
  Not: (frame) => frame.push(Number(frame.popAny() === 0)),
  Random: (frame) => frame.push(frame.arena.random.below(Math.max(1, frame.pop('number')))),
  Facing: between((from, to) => facingOf(to[0] - from[0], to[1] - from[1])),
  Distance: between((from, to) => Math.round(offsetLength(to[0] - from[0], to[1] - from[1]))),
  Step: (frame) => {
    const [dx, dy] = FACING_STEPS[frame.pop('number') & 7];
    const [x, y] = frame.pop('position').tile;
    frame.push(positionAt([x + dx, y + dy]));
  },
  Octants: unary(octantsFacing),
  FirstOpen: between((from, to, { arena, run }) => {
    const line = new LineMapEnumerator().init(from, to);
    while (line.next() && isWall(arena, [line.x, line.y])) run.spend('instructions');
    return positionAt([line.x, line.y]);
  }),
} satisfies Record<string, FrameInstruction>;
