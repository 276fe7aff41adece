// The blocks that say how a weapon looks and sounds.
import { SHAPES } from '../types.ts';
import { fail, unknownName } from './diagnostics.ts';
import type { Block } from './parser.ts';
import type { Animation, WeaponSound } from './program.ts';
import { decimal, idOf, required, whole } from './properties.ts';

const WHITE = 0xffffff;

export function readAnimation(block: Block): Animation {
  const { text, place } = required(block, 'Shape', 'word');
  const colour = whole(block, 'Colour', 0, WHITE) ?? WHITE;
  return {
    is: 'animation',
    id: idOf(block),
    ticks: whole(block, 'Ticks', 1, 1000) ?? 20,
    speed: decimal(block, 'Speed', 1, 1000),
    look: {
      shape: SHAPES.find((shape) => shape === text) ?? fail(place, unknownName('shape', text, SHAPES)),
      colour,
      endColour: whole(block, 'EndColour', 0, WHITE) ?? colour,
      size: decimal(block, 'Size', 0.01, 16) ?? 0.5,
      count: whole(block, 'Count', 1, 64) ?? 1,
      spread: decimal(block, 'Spread', 0, 16) ?? 0,
      rise: decimal(block, 'Rise', 0, 16) ?? 0,
    },
  };
}

export function readSound(block: Block): WeaponSound {
  return {
    is: 'sound',
    id: idOf(block),
    sample: required(block, 'Sample', 'string').text.toUpperCase(),
    pitch: decimal(block, 'Pitch', 0.5, 4) ?? 1,
  };
}
