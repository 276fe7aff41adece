import { AXIS_WAYS, HINT_KEYS, STICK_AXES } from '../../../sim/actions.ts';
import type { MissionSnapshot } from '../../../sim/mission/snapshot.ts';
import { CONTROLS } from '../../input/controls.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { nextStep } from '../surface/next-step.ts';
import { RADIO_WIDTH } from './radio-window.ts';

/** A word, or a key to be drawn as a cap. */
interface HintPart {
  text: string;
  isKey: boolean;
}

const GREATEST_WIDTH = 500;
const PADDING = 14;
const LINE_HEIGHT = 24;
const SPACE = 5;
const CAP_PADDING = 6;
const WORD_STYLE = { size: 14 };
const KEY_STYLE = { size: 12, bold: true };

/** `{eject}` and the like become the player's own keys. An axis has two, and `{pitch+}` is one of them. */
function hintParts(hint: string, keyLabel: LoadedFlight['keyLabel']): HintPart[] {
  return (hint.match(/\{[\w+-]+\}|[^\s{]+|\{/g) ?? []).flatMap((word): HintPart[] => {
    const way = AXIS_WAYS.find((name) => word === `{${name}}`);
    if (way) return [{ text: keyLabel(way), isKey: true }];
    const action = HINT_KEYS.find((name) => word === `{${name}}`);
    if (!action) return [{ text: word, isKey: false }];
    const axis = STICK_AXES.find((name) => name === action);
    const keys = axis ? [keyLabel(`${axis}-`), keyLabel(`${axis}+`)] : [keyLabel(action)];
    return [...new Set(keys)].map((text) => ({ text, isKey: true }));
  });
}

type Row = { part: HintPart; x: number; width: number }[];

function arrange(pen: Pen, parts: HintPart[], room: number): Row[] {
  const rows: Row[] = [[]];
  let end = -SPACE;
  for (const part of parts) {
    const width = part.isKey
      ? pen.measure(part.text, KEY_STYLE) + 2 * CAP_PADDING
      : pen.measure(part.text, WORD_STYLE);
    const isPunctuation = !part.isKey && /^[.,;:!?]/.test(part.text);
    let x = end + (isPunctuation ? 1 : SPACE);
    if (x + width > room && x > 0 && !isPunctuation) {
      rows.push([]);
      x = 0;
    }
    rows[rows.length - 1].push({ part, x, width });
    end = x + width;
  }
  return rows;
}

function widthOf(row: Row): number {
  return Math.max(0, ...row.map(({ x, width }) => x + width));
}

/** The font has no arrows, so these keys' are drawn. They are a quarter turn apart, clockwise. */
const ARROW_KEYS = ['→', '↓', '←', '↑'];

function drawCap(pen: Pen, key: string, x: number, y: number, width: number): void {
  const { goal, glass } = pen.palette;
  pen.box(x, y - 10, width, 18, goal);
  const angle = (ARROW_KEYS.indexOf(key) * Math.PI) / 2;
  if (angle < 0) pen.text(key, x + CAP_PADDING, y, { ...KEY_STYLE, colour: glass });
  else pen.arrow(x + width / 2 + 5 * Math.cos(angle), y - 1 + 5 * Math.sin(angle), angle, 10, glass);
}

const PROMPTS: Record<NonNullable<MissionSnapshot['prompt']>, string> = {
  jump: 'Jump ready: press {jump}',
  warp: 'Warp ready: press {jump}',
  land: 'Press {land} to ask to land',
  landing: 'Cleared to land: stand by',
};
const NANNY_PROMPTS: Record<NonNullable<MissionSnapshot['nanny']>, string> = {
  offered: 'A pod is adrift. Cover it, or press {fly-nanny} to fly the nanny ship',
  fetching: 'Fly the nanny ship to the pod. {fly-nanny} goes back to your fighter',
  'in-reach': 'Press {fire} to scoop the pod up',
  scooping: 'Scooping the pod up. {fly-nanny} goes back to your fighter',
  ferrying: 'Fly to the carrier, or press {fly-nanny} to go back to your fighter',
};
const PANEL_GAP = 6;

/** The sortie's advice, at the top between the radio and the objectives, and under it what to press to move on. */
export function createHint(flight: LoadedFlight): Instrument {
  return {
    draw(pen, { current }) {
      const { prompt, awaitedControl, stage, nanny } = current.mission;
      const isGuided = stage === 'surface' && !pen.settings.original;
      const hint = current.mission.hint ?? (isGuided && current.surface && nextStep(current.surface));
      let { top } = pen.layout;
      const prompts = [prompt && PROMPTS[prompt], nanny && NANNY_PROMPTS[nanny]];
      for (const text of [hint, ...prompts, awaitedControl && keyPrompt(awaitedControl)]) {
        if (text) top += drawPanel(pen, hintParts(text, flight.keyLabel), top) + PANEL_GAP;
      }
    },
  };
}

function keyPrompt(control: string): string {
  return `${CONTROLS.find(({ id }) => id === control)?.label}: press {${control}}`;
}

/** Returns its height. */
function drawPanel(pen: Pen, parts: HintPart[], top: number): number {
  const { palette, layout } = pen;
  const room = Math.min(GREATEST_WIDTH, 2 * (layout.centreX - layout.left - RADIO_WIDTH - 8 - PADDING));
  const rows = arrange(pen, parts, room);
  const reach = Math.max(...rows.map(widthOf)) / 2 + PADDING;
  const height = rows.length * LINE_HEIGHT + PADDING;
  pen.panel(layout.centreX - reach, top, 2 * reach, height, palette.goal);
  rows.forEach((row, index) => {
    const left = layout.centreX - widthOf(row) / 2;
    const y = top + PADDING / 2 + (index + 0.5) * LINE_HEIGHT + 1;
    for (const { part, x, width } of row) {
      if (part.isKey) drawCap(pen, part.text, left + x, y, width);
      else pen.text(part.text, left + x, y, { ...WORD_STYLE, colour: palette.bright });
    }
  });
  return height;
}
