import { mat3, unrotate } from '../../../sim/math/matrix.ts';
import { fromTriple, length, scale, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { steeredSlot } from '../../own-seat.ts';
import { drawnPosition, playerOrientation } from '../../whereabouts.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { contactsOf, drawSideMark, SENSOR_RANGE, sideColour } from './contacts.ts';

const RANGES = [90_000, 150_000, SENSOR_RANGE];
/** The disc is seen from above and behind, so it is wider than it is deep. Heights stand up from it. */
const HALF_WIDTH = 108;
const HALF_DEPTH = 48;
const HALF_HEIGHT = 40;
const RINGS = [1 / 3, 2 / 3];
const VIEW_HALF_ANGLE = 0.62;

/** Where a contact shows, from the disc's middle: `foot` on the disc, and `y` above or below it. */
export interface Blip {
  x: number;
  foot: number;
  y: number;
}

const onDisc = vec3();

/**
 * `offset` is in the ship's frame. Improvement: distance is drawn by its square root, so that a
 * dogfight spreads over the disc instead of huddling at its middle.
 */
export function blipFor(offset: Vec3, range: number): Blip {
  const away = Math.max(length(offset), 1);
  scale(onDisc, offset, Math.sqrt(Math.min(away / range, 1)) / away);
  const foot = -onDisc.z * HALF_DEPTH;
  return { x: onDisc.x * HALF_WIDTH, foot, y: foot + onDisc.y * HALF_HEIGHT };
}

const orientation = mat3();
const ship = vec3();
const place = vec3();

export function createRadar(): Instrument {
  let rangeIndex = 0;
  return {
    control(control) {
      if (control === 'radar-range') rangeIndex = (rangeIndex + 1) % RANGES.length;
    },
    draw(pen, frame) {
      const { space, mission } = frame.current;
      if (!space?.player || !drawnPosition(ship, frame, steeredSlot(space))) return;
      const { palette } = pen;
      const range = RANGES[rangeIndex];
      const x = pen.layout.centreX;
      const y = pen.layout.bottom - HALF_DEPTH - 8;
      playerOrientation(orientation, frame);
      const locate = (point: Vec3): Blip =>
        blipFor(unrotate(place, orientation, subtract(place, point, ship)), range);

      drawDisc(pen, x, y, rangeIndex);
      pen.label(`${range / 1000}k`, x + HALF_WIDTH, y + HALF_DEPTH + 2, { align: 'right', shadow: true });
      for (const contact of contactsOf(space).toReversed()) {
        const targeted = contact.slot === space.player.target?.slot;
        if ((contact.distance > range && !targeted) || !drawnPosition(place, frame, contact.slot)) continue;
        const blip = locate(place);
        const colour = sideColour(palette, contact.side);
        pen.faded(0.5, () => pen.box(x + blip.x - 0.5, y + blip.foot, 1, blip.y - blip.foot, colour));
        if (contact.pod) pen.ring(x + blip.x, y + blip.y, 2.5, colour);
        else drawSideMark(pen, contact.side, x + blip.x, y + blip.y, contact.large ? 3.6 : 2.2);
        if (targeted) pen.brackets(x + blip.x, y + blip.y, 6, palette.bright, 1);
        else if (contact.slot === mission.radio?.object) pen.ring(x + blip.x, y + blip.y, 6, palette.ink, 1);
      }
      if (mission.waypoint) {
        const blip = locate(fromTriple(mission.waypoint.position));
        pen.arrow(x + blip.x, y + blip.y + 4, Math.PI / 2, 7, palette.goal);
      }
    },
  };
}

function drawDisc(pen: Pen, x: number, y: number, rangeIndex: number): void {
  const { context, palette } = pen;
  const trace = (share: number, from = 0, to = 2 * Math.PI): void => {
    context.beginPath();
    context.ellipse(x, y, HALF_WIDTH * share, HALF_DEPTH * share, 0, from, to);
  };
  context.lineWidth = 1;
  trace(1);
  context.fillStyle = palette.glass;
  context.fill();
  if (pen.sprite('radar-rings', x, y, rangeIndex, [2 * HALF_WIDTH, 2 * HALF_DEPTH])) return;
  context.strokeStyle = palette.dim;
  context.stroke();
  context.strokeStyle = palette.faint;
  for (const share of RINGS) {
    trace(share);
    context.stroke();
  }
  trace(1, -Math.PI / 2 - VIEW_HALF_ANGLE, -Math.PI / 2 + VIEW_HALF_ANGLE);
  context.lineTo(x, y);
  context.fillStyle = palette.faint;
  pen.faded(0.6, () => context.fill());
  pen.line([x - HALF_WIDTH, y, x + HALF_WIDTH, y], palette.faint, 1);
  pen.arrow(x, y - 4, -Math.PI / 2, 7, palette.bright);
}
