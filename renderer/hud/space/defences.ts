import type { ShipStatus, TargetStatus } from '../../../sim/world/snapshot.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';

/** Where the left, right, fore and aft quadrants lie, seen from above with the nose up. */
export const QUADRANT_ANGLES = [Math.PI, 0, -Math.PI / 2, Math.PI / 2];
const QUADRANT_REACH = 0.68;
const ARMOUR_PLATES = 5;
const PLATE_GAP = 0.05;
/** The right half of a fighter from above, nose first, within a unit circle. */
const HALF_FIGHTER = [0, -1, 0.13, -0.55, 0.2, -0.12, 0.86, 0.42, 0.86, 0.62, 0.28, 0.5, 0.26, 0.8, 0, 0.68];
const HALF_WARSHIP = [
  0, -1.1, 0.2, -0.9, 0.24, -0.2, 0.42, -0.05, 0.42, 0.7, 0.26, 0.78, 0.26, 1.05, 0, 1.05,
];

/** A ship inside two rings of four arcs: its armour in plates, and its shields outside. */
export function drawDefences(
  pen: Pen,
  ship: ShipStatus & Pick<TargetStatus, 'components'>,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  const { palette } = pen;
  const plateAngle = (2 * QUADRANT_REACH + PLATE_GAP) / ARMOUR_PLATES;
  QUADRANT_ANGLES.forEach((middle, quadrant) => {
    const shield = QUADRANT_REACH * ship.shields[quadrant];
    pen.arc(x, y, radius, middle - QUADRANT_REACH, middle + QUADRANT_REACH, palette.faint, 3);
    pen.arc(x, y, radius, middle - shield, middle + shield, palette.ink, 3);
    const armour = ship.armour[quadrant];
    for (let plate = 0; plate < ARMOUR_PLATES; plate++) {
      const from = middle - QUADRANT_REACH + plate * plateAngle;
      const shade =
        plate < armour * ARMOUR_PLATES ? gaugeColour(palette, armour, palette.bright) : palette.faint;
      pen.arc(x, y, radius - 8, from, from + plateAngle - PLATE_GAP, shade, 4.5);
    }
  });
  const size = radius * 0.48;
  for (const hand of [-1, 1]) {
    const half = (ship.components ? HALF_WARSHIP : HALF_FIGHTER).map((value, index) =>
      index % 2 === 0 ? x + value * hand * size : y + value * size,
    );
    pen.faded(hand === 1 ? 0.95 : 0.65, () => pen.shape(half, colour));
  }
}
