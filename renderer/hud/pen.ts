import type { SpriteName } from '../../assets/media/types.ts';
import type { Settings } from '../../electron/protocol.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { type Layout, layoutFor } from './layout.ts';
import type { OriginalArt } from './original-art.ts';
import { type HudColours, paletteFor } from './palette.ts';

export const FONT_FAMILY = 'Oxanium, Bahnschrift, "DIN Alternate", "Liberation Sans", sans-serif';

/** Sizes of text, in units. */
export const TextSize = { label: 10, body: 13, figure: 16, banner: 22 } as const;

export interface TextStyle {
  colour?: string;
  size?: number;
  align?: 'left' | 'center' | 'right';
  bold?: boolean;
  /** For text that stands over the scene rather than on a panel. */
  shadow?: boolean;
  /** Longer text is squeezed to fit. */
  maxWidth?: number;
}

const FULL_TURN = 2 * Math.PI;
const CHAMFER = 8;
const PANEL_GAP = 6;
const LINE_WIDTH = 1.25;
const FAINTEST_ALPHA = 1 / 255;

/** Draws in the display's one style and in the layout's units. Angles are radians clockwise from 3 o'clock. */
export class Pen {
  layout: Layout = layoutFor(1, 1, 1);
  palette: HudColours;
  installedArt: OriginalArt | null = null;
  /** Setting a canvas's font parses it, so it is set only when it changes. */
  private font = '';
  /** How much of the right edge this frame's panels have taken, from the top. */
  private stackedAtRight = 0;

  constructor(
    readonly context: CanvasRenderingContext2D,
    public settings: Settings,
  ) {
    this.palette = paletteFor(settings);
  }

  /** Clears the canvas for a new frame, at its present size and settings. */
  begin(): void {
    const { context } = this;
    const { width, height } = context.canvas;
    this.layout = layoutFor(width, height, this.settings.displayScale);
    this.palette = paletteFor(this.settings);
    this.font = '';
    this.stackedAtRight = 0;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    // Chromium may drop a clear that no drawing follows, which would leave the instruments over a cutaway.
    context.globalAlpha = FAINTEST_ALPHA;
    context.fillRect(0, 0, 1, 1);
    context.scale(this.layout.pixelsPerUnit, this.layout.pixelsPerUnit);
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.globalAlpha = 1;
  }

  /** Takes room at the right edge, under what has been put there in this frame, and returns its top. */
  stackAtRight(height: number): number {
    const top = this.layout.top + this.stackedAtRight;
    this.stackedAtRight += height + PANEL_GAP;
    return top;
  }

  private get art(): OriginalArt | null {
    return this.settings.original ? this.installedArt : null;
  }

  /** With the original's look, centres the install's sprite there. False means that the caller must draw its own. */
  sprite(name: SpriteName, x: number, y: number, frame = 0, size?: [width: number, height: number]): boolean {
    const picture = this.art?.sprite(name, frame);
    if (!picture) return false;
    const [width, height] = size ?? [picture.width, picture.height];
    this.context.drawImage(picture, x - width / 2, y - height / 2, width, height);
    return true;
  }

  /** Whether something that flashes is lit now. With flashes off it always is. */
  lit(tick: number, periodTicks = 100): boolean {
    return !this.settings.flashes || tick % periodTicks < periodTicks / 2;
  }

  faded(alpha: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * clamp(alpha, 0, 1);
    draw();
    this.context.globalAlpha = before;
  }

  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { context } = this;
    this.useFont(style);
    context.textAlign = style.align ?? 'left';
    if (style.shadow) {
      context.fillStyle = this.palette.shadow;
      this.write(text, x + 0.8, y + 1, style);
    }
    context.fillStyle = style.colour ?? this.palette.ink;
    this.write(text, x, y, style);
  }

  /** Small dim capitals that name a gauge or a panel. */
  label(text: string, x: number, y: number, style: TextStyle = {}): void {
    this.text(text.toUpperCase(), x, y, { colour: this.palette.dim, size: TextSize.label, ...style });
  }

  measure(text: string, style: TextStyle = {}): number {
    this.useFont(style);
    const { art, context } = this;
    return art?.hasFont
      ? art.measure(context, text, style.size ?? TextSize.body)
      : context.measureText(text).width;
  }

  /** Breaks text at its spaces into lines that fit `width`. */
  wrap(text: string, width: number, style: TextStyle = {}): string[] {
    const lines: string[] = [];
    for (const word of text.split(/\s+/)) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.measure(joined, style) <= width) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    return lines;
  }

  /** Through `points`, given as x, y, x, y and so on. */
  line(points: readonly number[], colour: string, width = LINE_WIDTH): void {
    this.trace(points);
    this.stroke(colour, width);
  }

  outline(points: readonly number[], colour: string, width = LINE_WIDTH): void {
    this.trace(points);
    this.context.closePath();
    this.stroke(colour, width);
  }

  shape(points: readonly number[], colour: string): void {
    this.trace(points);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  arc(
    x: number,
    y: number,
    radius: number,
    from: number,
    to: number,
    colour: string,
    width = LINE_WIDTH,
  ): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, from, to, to < from);
    this.stroke(colour, width);
  }

  ring(x: number, y: number, radius: number, colour: string, width = LINE_WIDTH): void {
    this.arc(x, y, radius, 0, FULL_TURN, colour, width);
  }

  dot(x: number, y: number, radius: number, colour: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, FULL_TURN);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** A gauge that fills from the left. */
  bar(x: number, y: number, width: number, share: number, colour: string, height = 4): void {
    this.box(x, y - height / 2, width, height, this.palette.faint);
    this.box(x, y - height / 2, width * clamp(share, 0, 1), height, colour);
  }

  /** Dark glass with one corner cut, and a rule along its top. */
  panel(x: number, y: number, width: number, height: number, accent = this.palette.ink): void {
    const right = x + width;
    const bottom = y + height;
    this.shape(
      [x, y, right, y, right, bottom - CHAMFER, right - CHAMFER, bottom, x, bottom],
      this.palette.glass,
    );
    this.box(x, y, width, 1, this.palette.faint);
    this.box(x, y, 28, 1.5, accent);
  }

  /** An arrowhead whose tip is at `x`, `y`. */
  arrow(x: number, y: number, angle: number, size: number, colour: string): void {
    const alongX = Math.cos(angle) * size;
    const alongY = Math.sin(angle) * size;
    const wing = (side: number): number[] => [x - alongX - alongY * side, y - alongY + alongX * side];
    this.shape([x, y, ...wing(0.6), x - alongX * 0.7, y - alongY * 0.7, ...wing(-0.6)], colour);
  }

  /** The four corners of a square that reaches `reach` each way from its middle. */
  brackets(x: number, y: number, reach: number, colour: string, width = 1.75): void {
    const { context } = this;
    const arm = clamp(reach * 0.45, 4, 16);
    context.beginPath();
    for (const across of [-1, 1]) {
      for (const down of [-1, 1]) {
        context.moveTo(x + across * (reach - arm), y + down * reach);
        context.lineTo(x + across * reach, y + down * reach);
        context.lineTo(x + across * reach, y + down * (reach - arm));
      }
    }
    this.stroke(colour, width);
  }

  private write(text: string, x: number, y: number, { size = TextSize.body, maxWidth }: TextStyle): void {
    const { art, context } = this;
    if (art?.hasFont) art.write(context, text, x, y, size, maxWidth);
    else context.fillText(text, x, y, maxWidth);
  }

  private useFont({ size = TextSize.body, bold = false }: TextStyle): void {
    const font = `${bold ? 700 : 500} ${size}px ${FONT_FAMILY}`;
    if (font !== this.font) this.context.font = this.font = font;
  }

  private trace(points: readonly number[]): void {
    this.context.beginPath();
    for (let i = 0; i < points.length; i += 2) this.context.lineTo(points[i], points[i + 1]);
  }

  private stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
