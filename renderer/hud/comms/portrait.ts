import { paintFace } from '../../faces/paint-face.ts';
import type { Look } from '../../faces/people.ts';
import type { Pen } from '../pen.ts';

/** The original's films are 120 by 100. */
export const PORTRAIT = { width: 84, height: 70 };

// A pilot in profile, facing right, as path data within the portrait.
export const SUIT = 'M6 70 C8 59 16 55 24 52 L27 45 L45 49 L45 55 C53 58 57 63 58 70 Z';
export const HELMET =
  'M16 30 C14 14 25 6 37 6 C48 6 55 12 57 20 L55 38 L58 43 L52 52 C42 53 34 49 27 46 C21 43 17 37 16 30 Z';
export const VISOR = 'M37 21 C44 18 52 18 58 19 C61 25 61 32 58 38 C51 39 43 37 39 33 C36 30 35 24 37 21 Z';
const GLINT = 'M49 21 L56 21.5 C58 25 58 28 57.5 31 C56 26 53 23 49 21 Z';
const SEAMS = 'M21 19 C26 12 36 10 47 13 M31 36 C36 43 44 45 52 45';
const EARPIECE = { x: 28, y: 31, radius: 5 };
const MOUTH = { x: 58, y: 46 };
const WAVE_RADII = [8, 14, 20];
const WAVE_REACH = 0.55;

/** A face is some hundred shapes, so each of its mouth's few positions is painted only once. */
const MOUTH_OPENINGS = [0, 0.3, 0.6];
/** Enough for the largest display on a dense screen. */
const FACE_PIXELS = { width: 240, height: 200 };
const painted = new Map<Look, OffscreenCanvas[]>();

function paintFrames(look: Look): OffscreenCanvas[] {
  return MOUTH_OPENINGS.map((opening) => {
    const frame = new OffscreenCanvas(FACE_PIXELS.width, FACE_PIXELS.height);
    const context = frame.getContext('2d');
    if (context) paintFace(context, look, frame.width, opening);
    return frame;
  });
}

/** For a speaker who has no film, and a drawn face. Its mouth moves as they talk. */
export function drawFace({ context }: Pen, left: number, top: number, look: Look, tick: number): void {
  const frames = painted.get(look) ?? paintFrames(look);
  painted.set(look, frames);
  const loudness = Math.abs(Math.sin(tick * 0.13) * (0.7 + 0.29 * Math.sin(tick * 0.047)));
  context.save();
  context.imageSmoothingQuality = 'high';
  context.drawImage(frames[Math.floor(loudness * frames.length)], left, top, PORTRAIT.width, PORTRAIT.height);
  context.restore();
}

/** For one who has neither. Waves leave the microphone as they talk. */
export function drawPortrait(pen: Pen, left: number, top: number, colour: string, tick: number): void {
  const { context, palette } = pen;
  const fill = (path: string, shade: string, alpha: number): void => {
    context.fillStyle = shade;
    pen.faded(alpha, () => context.fill(new Path2D(path)));
  };
  context.translate(left, top);
  pen.faded(0.1, () => pen.box(0, 0, PORTRAIT.width, PORTRAIT.height, colour));
  fill(SUIT, colour, 0.3);
  fill(HELMET, colour, 0.75);
  fill(VISOR, palette.glass, 1);
  fill(GLINT, palette.bright, 0.8);
  pen.ring(EARPIECE.x, EARPIECE.y, EARPIECE.radius, palette.shadow, 1.5);
  context.stroke(new Path2D(SEAMS));
  for (const radius of WAVE_RADII) {
    const loudness = Math.abs(Math.sin(tick * 0.11 - radius * 0.2) * Math.sin(tick * 0.043));
    pen.faded(0.2 + loudness, () => pen.arc(MOUTH.x, MOUTH.y, radius, -WAVE_REACH, WAVE_REACH, colour, 1.5));
  }
  context.translate(-left, -top);
}
