import { vec3 } from '../../../sim/math/vector.ts';
import type { ContenderSnapshot, PodSnapshot } from '../../../sim/mission/pods/snapshot.ts';
import type { Frame, LoadedFlight } from '../../presenter.ts';
import { drawnPosition } from '../../whereabouts.ts';
import type { Instrument } from '../instrument.ts';
import { type Pen, TextSize } from '../pen.ts';
import { project } from '../projection.ts';
import { contenderNames, fateColour, minutesAndSeconds } from './fates.ts';

/** It stands under the hint, where it hides neither the pod nor the way ahead. */
export const RACE_PANEL = { width: 330, rowHeight: 19, fromTop: 94 };
const { width: WIDTH, rowHeight: ROW_HEIGHT } = RACE_PANEL;
/** A ship's mark runs along its track over so many last seconds. */
const TRACK = { left: 176, width: 100, seconds: 45 };
const POINTER_RADIUS = 120;
/** Where the nose points, and so the way that thrust goes. */
const SIGHT_RADIUS = 4;

const DOING: Record<ContenderSnapshot['doing'], string> = {
  'jumping-in': 'will jump in',
  homing: 'has your signal',
  searching: 'searching',
  scooping: 'has claimed you',
  busy: 'busy',
  unaware: 'unaware of you',
  astray: 'has lost you',
};

const place = vec3();

/** Who is coming for the pod and how soon, or once a ship has it, what happens next. */
export function createRace(flight: LoadedFlight): Instrument {
  const names = contenderNames(flight);
  return {
    draw(pen, frame) {
      const { pod } = frame.current.mission;
      if (!pod) return;
      if (pod.holder && (pod.contenders.length === 0 || pod.holder.hostile))
        drawHeld(pen, pod, pod.holder, flight);
      else {
        for (const contender of pod.contenders) drawPointer(pen, frame, contender, names[contender.fate]);
        drawContenders(pen, pod.contenders, names);
        pen.ring(pen.layout.centreX, pen.layout.centreY, SIGHT_RADIUS, pen.palette.dim);
      }
    },
  };
}

/** Returns its left edge and the middle of its first row. */
export function drawRacePanel(pen: Pen, rows: number, accent: string): [number, number] {
  const { layout } = pen;
  const height = rows * ROW_HEIGHT + 12;
  const [left, top] = [layout.centreX - WIDTH / 2, layout.top + RACE_PANEL.fromTop];
  pen.panel(left, top, WIDTH, height, accent);
  return [left, top + 7 + ROW_HEIGHT / 2];
}

function drawContenders(
  pen: Pen,
  contenders: readonly ContenderSnapshot[],
  names: Record<string, string>,
): void {
  const { palette } = pen;
  const [left, top] = drawRacePanel(pen, Math.max(1, contenders.length), palette.ink);
  if (contenders.length === 0) pen.label('Nobody is coming', left + 10, top, { colour: palette.danger });
  for (const [row, { fate, doing, seconds }] of contenders.entries()) {
    const y = top + row * ROW_HEIGHT;
    const colour = seconds === null ? palette.dim : fateColour(palette, fate);
    pen.text(names[fate], left + 10, y, { bold: true, colour });
    pen.label(DOING[doing], left + 72, y, { maxWidth: TRACK.left - 78 });
    pen.bar(
      left + TRACK.left,
      y - 1,
      TRACK.width,
      seconds === null ? 0 : 1 - seconds / TRACK.seconds,
      colour,
      6,
    );
    const time = seconds === null ? '–' : seconds === 0 ? 'now' : minutesAndSeconds(seconds);
    pen.text(time, left + WIDTH - 12, y, { bold: true, align: 'right', colour });
  }
}

function drawHeld(
  pen: Pen,
  pod: PodSnapshot,
  { hostile, soundness }: NonNullable<PodSnapshot['holder']>,
  { keyLabel }: LoadedFlight,
): void {
  const { palette, layout } = pen;
  const { phase, seconds, cover, spares, pace, canHurry } = pod;
  const time = seconds === null ? '' : ` ${minutesAndSeconds(seconds)}`;
  const hurry = canHurry ? [pace > 1 ? `Time ×${pace}` : `Hold ${keyLabel('hurry')} to pass the time`] : [];
  const standDown = `${keyLabel('stand-down')} to sit the rest out`;
  const [title, ...lines] = {
    adrift: [hostile ? 'The enemy has claimed you' : 'The tractor has you'],
    captive: [seconds === 0 ? 'Captured: it is jumping' : `Captured: it jumps in${time}`],
    ferried: [
      seconds === null ? 'Rescued' : `Rescued: at the carrier in${time}`,
      ...(spares > 0 ? [...hurry, standDown] : []),
    ],
    home: [
      `Press ${keyLabel('relaunch')} to launch again`,
      `Spare fighters: ${spares}. The deck waits${time}`,
      standDown,
    ],
  }[phase];
  if (hostile)
    lines.push(
      cover > 0 ? `${cover} of the wing attacking it` : `${keyLabel('cover-me')} sends the wing after it`,
    );

  const accent = hostile ? palette.danger : palette.friendly;
  const [left, top] = drawRacePanel(pen, 1 + lines.length + Number(hostile), accent);
  pen.text(title, layout.centreX, top, {
    size: TextSize.figure,
    bold: true,
    align: 'center',
    colour: accent,
  });
  for (const [row, line] of lines.entries())
    pen.text(line, layout.centreX, top + (row + 1) * ROW_HEIGHT, { align: 'center', colour: palette.bright });
  if (!hostile) return;
  const y = top + (lines.length + 1) * ROW_HEIGHT;
  pen.label('Crippled', left + 12, y);
  pen.bar(left + 76, y - 1, WIDTH - 90, 1 - soundness, palette.friendly, 6);
}

/** Names the ship where it is seen, and points the way to it where it is not. */
function drawPointer(pen: Pen, frame: Frame, { fate, object }: ContenderSnapshot, name: string): void {
  if (object === null || !drawnPosition(place, frame, object)) return;
  const { centreX, centreY } = pen.layout;
  const { onScreen, x, y, bearing } = project(pen.layout, frame.viewpoint, place);
  const colour = fateColour(pen.palette, fate);
  const style = { align: 'center', bold: true, shadow: true, colour } as const;
  const at = (reach: number): [number, number] => [
    centreX + Math.cos(bearing) * reach,
    centreY + Math.sin(bearing) * reach,
  ];
  if (onScreen) pen.label(name, x, y - 32, style);
  else {
    pen.arrow(...at(POINTER_RADIUS), bearing, 14, colour);
    pen.label(name, ...at(POINTER_RADIUS - 38), style);
  }
}
