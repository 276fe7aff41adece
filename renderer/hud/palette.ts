import type { Settings } from '../../electron/protocol.ts';

/** The display's colours, by what they mean. */
export interface HudColours {
  /** Figures and whatever matters now. */
  readonly bright: string;
  /** Lines, gauges and ordinary text. */
  readonly ink: string;
  /** Labels and what is switched off. */
  readonly dim: string;
  /** The empty part of a gauge, and rules. */
  readonly faint: string;
  /** Behind a panel, so that it reads against a sun or a planet. */
  readonly glass: string;
  readonly shadow: string;
  readonly friendly: string;
  readonly hostile: string;
  readonly neutral: string;
  /** Where the player is asked to go. */
  readonly goal: string;
  readonly caution: string;
  readonly danger: string;
}

const STANDARD: HudColours = {
  bright: '#f2fbff',
  ink: '#8fdcf2',
  dim: 'rgba(160, 214, 232, 0.72)',
  faint: 'rgba(143, 220, 242, 0.2)',
  glass: 'rgba(4, 11, 18, 0.84)',
  shadow: 'rgba(0, 5, 10, 0.75)',
  friendly: '#62f0a0',
  hostile: '#ff5a4d',
  neutral: '#c9d2d8',
  goal: '#ffd966',
  caution: '#ffb340',
  danger: '#ff5a4d',
};

/** Blue against orange survives every common kind of colour blindness, where green against red does not. */
const COLOUR_BLIND_SAFE: HudColours = {
  ...STANDARD,
  friendly: '#56a8ff',
  hostile: '#ff8a1f',
  goal: '#ffffff',
  caution: '#ffe94d',
  danger: '#ff8a1f',
};

export function paletteFor(settings: Pick<Settings, 'colourBlindSafe'>): HudColours {
  return settings.colourBlindSafe ? COLOUR_BLIND_SAFE : STANDARD;
}

const DANGER_BELOW = 0.25;
const CAUTION_BELOW = 0.5;

/** The colour of a gauge that has `share` left. */
export function gaugeColour(palette: HudColours, share: number, healthy = palette.ink): string {
  return share < DANGER_BELOW ? palette.danger : share < CAUTION_BELOW ? palette.caution : healthy;
}
