export interface ScriptFile {
  file: string;
  text: string;
}

export const MAX_ACTION_POINTS = 10;

export const SHAPES = ['flash', 'bolt', 'beam', 'lightning', 'burst', 'ring', 'plume', 'swipe'] as const;
export type EffectShape = (typeof SHAPES)[number];

/** How an animation is drawn. Every figure is the script's. */
export interface Look {
  shape: EffectShape;
  /** 0xRRGGBB, at the start and at the end. */
  colour: number;
  endColour: number;
  /** In tiles. */
  size: number;
  /** How many pieces fly. */
  count: number;
  /** How far the pieces stray, in tiles. */
  spread: number;
  /** How high a bolt is lobbed, or a plume rises, in tiles. */
  rise: number;
}

export const HIT_TYPES = ['projectile', 'energy', 'fire', 'blast', 'melee'] as const;
export type HitType = (typeof HIT_TYPES)[number];
