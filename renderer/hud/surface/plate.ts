import { type Pen, TextSize, type TextStyle } from '../pen.ts';
import type { Patch } from './patch.ts';

const PADDING = 4;
const SHARE_LEFT_OF_X = { left: 0, center: 0.5, right: 1 };

/** The room that a centred plate of this text takes. */
export function platePatch(pen: Pen, text: string, x: number, y: number, style: TextStyle): Patch {
  const sized = { size: TextSize.label, ...style };
  return { x, y, halfWidth: pen.measure(text, sized) / 2 + PADDING, halfHeight: (sized.size + PADDING) / 2 };
}

/** Text on a strip of the panels' glass, since the sunlit ground is as bright as the display. */
export function drawPlate(pen: Pen, text: string, x: number, y: number, style: TextStyle): void {
  const sized = { size: TextSize.label, ...style };
  const width = pen.measure(text, sized);
  const left = x - width * SHARE_LEFT_OF_X[style.align ?? 'left'] - PADDING;
  const height = sized.size + PADDING;
  pen.faded(0.85, () => pen.box(left, y - height / 2 - 1, width + 2 * PADDING, height, pen.palette.glass));
  pen.text(text, x, y, sized);
}
