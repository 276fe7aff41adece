import type { Settings } from '../../../electron/protocol.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import type { SearchReport } from '../../../sim/surface/snapshot.ts';
import type { Tile } from '../../../sim/surface/types.ts';
import { paletteFor } from '../palette.ts';
import { FONT_FAMILY } from '../pen.ts';
import { SearchChart } from './chart.ts';
import { NameStack } from './name-stack.ts';

/** The map is laid out on a square of this many units, whatever the canvas's size. */
const SIDE = 440;
const NAME_SIZE = 12;
const NAME_RISE = 8;
const BOTTOM_MARGIN = 4;
/** The terrain is dimmed by this much, so that the trails stand out. */
const VEIL = 'rgba(4, 10, 18, 0.35)';

/** For the debriefing: every team's search over the terrain, and the pod's own way. */
export function drawSearchMap(
  context: CanvasRenderingContext2D,
  search: SearchReport,
  settings: Settings,
): void {
  const palette = paletteFor(settings);
  const { width, height } = context.canvas;
  const scale = Math.min(width, height) / SIDE;
  context.reset();
  context.scale(scale, scale);
  context.lineJoin = context.lineCap = 'round';
  context.font = `700 ${NAME_SIZE}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  const chart = SearchChart.fitting(context, search.area, {
    x: 0,
    y: 0,
    width: width / scale,
    height: height / scale,
  });
  chart.drawTerrain(search.area, settings.original);
  chart.inTiles(() => {
    context.fillStyle = VEIL;
    context.fillRect(search.area.x, search.area.y, search.area.width, search.area.height);
  });
  chart.drawPad(palette.goal);
  chart.drawTunnels(search.tunnels, palette.neutral);

  const ends: { name: string; tile: Tile; colour: string }[] = [];
  for (const { team, side, trail, cells } of search.teams) {
    const colour = side === 'friend' ? palette.friendly : palette.hostile;
    chart.drawPath(trail, colour, 1.4);
    for (const cell of cells) chart.drawDot(cell, 1.8, colour);
    ends.push({ name: team, tile: trail[trail.length - 1], colour });
  }
  const { trail, stops } = search.pod;
  chart.drawPath(trail, palette.bright, 2, [5, 4]);
  for (const stop of stops) chart.drawDot(stop, 3, palette.bright);
  ends.push({ name: 'You', tile: trail[trail.length - 1], colour: palette.bright });
  ends.push({ name: 'Pad', tile: chart.padCentre(), colour: palette.goal });

  for (const { tile, colour } of ends) {
    chart.drawDot(tile, 5, palette.shadow);
    chart.drawDot(tile, 3.5, colour);
  }
  const names = new NameStack(NAME_SIZE);
  context.strokeStyle = palette.shadow;
  context.lineWidth = 3;
  for (const { name, tile, colour } of ends) {
    const [x, y] = chart.tile(tile);
    const half = context.measureText(name).width / 2 + 2;
    const across = clamp(x, half, width / scale - half);
    const line = names.place(across, Math.max(y - NAME_RISE, NAME_SIZE), half * 2);
    const down = Math.min(line, height / scale - BOTTOM_MARGIN);
    context.fillStyle = colour;
    context.strokeText(name, across, down);
    context.fillText(name, across, down);
  }
}
