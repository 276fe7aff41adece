import { lookOf } from '../../faces/paint-face.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import { type Pen, TextSize } from '../pen.ts';
import { facesOf } from './faces.ts';
import { drawFace, drawPortrait, PORTRAIT } from './portrait.ts';
import { type Subtitle, subtitleFor } from './subtitle.ts';

export const RADIO_WIDTH = 330;
const PADDING = 8;
const TEXT_INSET = PORTRAIT.width + 2 * PADDING + 2;
const LEAST_TEXT_WIDTH = 100;
const LINE_HEIGHT = 15;
const FADE_TICKS = 12;
/** A subtitle stays a little after its line, for slower readers. */
const LINGER_TICKS = 90;
/** The middle of a cutaway's lower bar, as a share of the height. */
const BAR_MIDDLE = 0.95;

/** Who is speaking and what they say. In a cutaway the words go in the lower bar, as in a film. */
export function createRadioWindow({ catalogue }: LoadedFlight): Instrument {
  const faces = facesOf(catalogue);
  let last: (Subtitle & { startTick: number; endTick: number }) | null = null;
  return {
    draw(pen, { current: { mission }, tick }) {
      const { radio, view } = mission;
      if (radio && radio.startTick !== last?.startTick) last = { ...radio, ...subtitleFor(radio, catalogue) };
      if (!last) return;
      const line = last;
      const alpha = Math.min(tick - line.startTick, line.endTick + LINGER_TICKS - tick) / FADE_TICKS;
      if (alpha <= 0) return;
      const spokenTicks = Math.min(tick, line.endTick) - line.startTick;
      const dyingFace = line.dying ? faces.picture(line.speaker.dyingFace, spokenTicks, false) : null;
      const face = dyingFace ?? faces[line.once ? 'pictureOnce' : 'picture'](line.speaker.face, spokenTicks);
      const top = pen.layout.top + view.bars * pen.layout.height;
      const withWords = line.text !== '' && (pen.settings.subtitles || !line.voiced);
      if (line.faceless && !withWords) return;
      pen.faded(alpha, () => {
        if (view.locked && withWords) drawInBar(pen, line);
        if (view.locked && (!face || line.faceless)) return;
        drawWindow(pen, line, top, withWords && !view.locked);
        const corner = [pen.layout.left + PADDING, top + PADDING] as const;
        const look = lookOf(line.drawnFace);
        if (face) pen.context.drawImage(face, ...corner, PORTRAIT.width, PORTRAIT.height);
        else if (look) drawFace(pen, ...corner, look, tick < line.endTick ? spokenTicks : 0);
        else drawPortrait(pen, ...corner, colourOf(pen, line), spokenTicks);
      });
    },
  };
}

function colourOf({ palette }: Pen, { speaker }: Subtitle): string {
  return palette[speaker.side];
}

function drawWindow(pen: Pen, line: Subtitle, top: number, withWords: boolean): void {
  const { left } = pen.layout;
  const colour = colourOf(pen, line);
  const height = PORTRAIT.height + 2 * PADDING;
  if (!withWords) {
    pen.panel(left, top, PORTRAIT.width + 2 * PADDING, height + 14, colour);
    pen.label(line.speaker.name, left + PADDING, top + height + 3, {
      colour,
      bold: true,
      maxWidth: PORTRAIT.width,
    });
    return;
  }
  const maxWidth = RADIO_WIDTH - TEXT_INSET - PADDING;
  const rows = pen.wrap(line.text, maxWidth);
  const textWidth = Math.max(LEAST_TEXT_WIDTH, ...rows.map((row) => pen.measure(row)));
  const width = Math.min(RADIO_WIDTH, TEXT_INSET + textWidth + 2 * PADDING);
  pen.panel(left, top, width, Math.max(height, 32 + rows.length * LINE_HEIGHT), colour);
  pen.label(line.speaker.name, left + TEXT_INSET, top + 15, { colour, bold: true, maxWidth });
  for (const [row, text] of rows.entries()) {
    pen.text(text, left + TEXT_INSET, top + 33 + row * LINE_HEIGHT, { colour: pen.palette.bright, maxWidth });
  }
}

function drawInBar(pen: Pen, line: Subtitle): void {
  const { centreX, height, left, right } = pen.layout;
  const style = { size: TextSize.figure, shadow: true };
  const name = `${line.speaker.name.toUpperCase()}   `;
  const nameWidth = pen.measure(name, { ...style, bold: true });
  const maxWidth = right - left - nameWidth;
  const start = centreX - (nameWidth + Math.min(pen.measure(line.text, style), maxWidth)) / 2;
  pen.text(name, start, height * BAR_MIDDLE, { ...style, bold: true, colour: colourOf(pen, line) });
  pen.text(line.text, start + nameWidth, height * BAR_MIDDLE, {
    ...style,
    colour: pen.palette.bright,
    maxWidth,
  });
}
