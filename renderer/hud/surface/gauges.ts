import { clamp } from '../../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import type { SurfacePodSnapshot } from '../../../sim/surface/snapshot.ts';
import {
  type FlightAid,
  type Footing,
  FRAME_TICKS,
  isSafeFooting,
  LANDING_SPEED,
  SAFE_HEIGHT,
} from '../../../sim/surface/types.ts';
import type { Instrument } from '../instrument.ts';
import type { Layout } from '../layout.ts';
import { type Pen, TextSize } from '../pen.ts';
import type { Patch } from './patch.ts';
import { drawPlate } from './plate.ts';

/** The two tapes stand this far either side of the pod, where the pilot's eyes already are. */
const SPREAD = 215;
const TAPE_HEIGHT = 150;
const TAPE_WIDTH = 5;
const TOP_CLEARANCE = 25;
/** The speed tape runs to this many times the landing limit. */
const TOP_SPEED_LIMITS = 6;
const DRIFT_RADIUS = 18;
/** A tape with its name, figure and dial: how far its middle is below the window's, and its reach. */
const TAPE_ROOM = { drop: 43, halfWidth: 58, halfHeight: 109 };
const FRAMES_PER_SECOND = TICKS_PER_SECOND / FRAME_TICKS;

const FOOTINGS: Record<Footing, string> = {
  pad: 'Pad',
  land: 'Open land',
  steep: 'Too steep',
  object: 'Obstacle',
  sea: 'Sea',
};

const AID_NAMES: Record<FlightAid, string> = { hold: 'Height held', land: 'Landing' };

interface Tape {
  side: -1 | 1;
  name: string;
  value: number;
  top: number;
  /** The value that matters, and what it is called. */
  mark: [value: number, name: string];
  figure: string;
  colour: string;
}

export function gaugePatches({ centreX, centreY }: Layout): Patch[] {
  const { drop, ...reach } = TAPE_ROOM;
  return [-1, 1].map((side) => ({ x: centreX + side * SPREAD, y: centreY + drop, ...reach }));
}

function drawTape(pen: Pen, { side, name, value, top, mark, figure, colour }: Tape): void {
  const { layout, palette } = pen;
  const x = layout.centreX + side * SPREAD;
  const foot = layout.centreY + TAPE_HEIGHT * 0.7;
  // A square root spreads out the low end, where a landing is decided.
  const level = (of: number): number => foot - TAPE_HEIGHT * Math.sqrt(clamp(of / top, 0, 1));
  const [outward, inward] = side < 0 ? (['right', 'left'] as const) : (['left', 'right'] as const);
  pen.faded(0.85, () =>
    pen.box(x - TAPE_WIDTH / 2 - 1, foot - TAPE_HEIGHT - 1, TAPE_WIDTH + 2, TAPE_HEIGHT + 2, palette.glass),
  );
  pen.box(x - TAPE_WIDTH / 2, level(value), TAPE_WIDTH, foot - level(value), colour);
  pen.line([x - 7, level(mark[0]), x + 7, level(mark[0])], palette.bright, 1.5);
  const small = { colour: palette.ink };
  drawPlate(pen, mark[1].toUpperCase(), x - side * 13, level(mark[0]), { ...small, align: inward });
  drawPlate(pen, name.toUpperCase(), x, foot - TAPE_HEIGHT - 12, { ...small, align: 'center' });
  drawPlate(pen, figure, x + side * 13, level(value), {
    colour,
    size: TextSize.figure,
    bold: true,
    align: outward,
  });
}

/** Which way the pod slides, with its nose up the screen. The ring is the landing limit. */
function drawDrift(
  pen: Pen,
  { velocity: [east, , north], heading }: SurfacePodSnapshot,
  colour: string,
): void {
  const x = pen.layout.centreX + SPREAD;
  const y = pen.layout.centreY + TAPE_HEIGHT * 0.7 + DRIFT_RADIUS + 10;
  const reach = Math.min(Math.hypot(east, north) / LANDING_SPEED, 1.3) * DRIFT_RADIUS;
  const bearing = Math.atan2(east, north) - heading;
  const tip = [x + Math.sin(bearing) * reach, y - Math.cos(bearing) * reach] as const;
  pen.dot(x, y, DRIFT_RADIUS, pen.palette.glass);
  pen.ring(x, y, DRIFT_RADIUS, pen.palette.dim, 1);
  pen.line([x, y, ...tip], colour, 2);
  pen.dot(...tip, 3, colour);
}

/** Height, speed against the landing limit, drift, and what lies below. */
export function createGauges(): Instrument {
  return {
    draw(pen, { current: { surface } }) {
      if (!surface?.pod.alive || surface.armoury?.aim) return;
      const { pod } = surface;
      const { palette, layout } = pen;
      const speed = pod.velocity.reduce((sum, part) => sum + Math.abs(part), 0);
      const low = pod.clearance < SAFE_HEIGHT;
      const speedColour =
        speed < LANDING_SPEED
          ? palette.friendly
          : low
            ? palette.danger
            : surface.aid
              ? palette.ink
              : palette.caution;
      const safe = isSafeFooting(pod.footing, surface.downed !== null);
      const footingColour = safe ? palette.friendly : low ? palette.danger : palette.bright;
      drawTape(pen, {
        side: -1,
        name: surface.aid ? AID_NAMES[surface.aid] : 'Height',
        value: pod.clearance,
        top: TOP_CLEARANCE,
        mark: [SAFE_HEIGHT, 'Trees'],
        figure: pod.clearance.toFixed(1),
        colour: footingColour,
      });
      drawTape(pen, {
        side: 1,
        name: 'Speed',
        value: speed,
        top: LANDING_SPEED * TOP_SPEED_LIMITS,
        mark: [LANDING_SPEED, 'Limit'],
        figure: (speed * FRAMES_PER_SECOND).toFixed(1),
        colour: speedColour,
      });
      drawDrift(pen, pod, speedColour);
      const below = pod.footing === 'land' && !safe ? 'No landing' : FOOTINGS[pod.footing];
      const place = [layout.centreX - SPREAD, layout.centreY + TAPE_HEIGHT * 0.7 + 20] as const;
      drawPlate(pen, below, ...place, {
        colour: footingColour,
        size: TextSize.body,
        align: 'center',
        bold: true,
      });
    },
  };
}
