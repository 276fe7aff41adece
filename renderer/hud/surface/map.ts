import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import type { TeamsSnapshot } from '../../../sim/surface/teams/snapshot.ts';
import {
  type Area,
  isIntact,
  type Tile,
  unpackObject,
  WORLD_TILES,
  wrappedDelta,
} from '../../../sim/surface/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import { type Pen, TextSize } from '../pen.ts';
import { SearchChart } from './chart.ts';
import { NameStack } from './name-stack.ts';

export const SMALL_MAP_SIDE = 132;
/** From the middle of the small map to its edge, in tiles. */
const SMALL_MAP_REACH = 30;
const WHOLE_MOON: Area = {
  x: -WORLD_TILES / 2,
  y: -WORLD_TILES / 2,
  width: WORLD_TILES,
  height: WORLD_TILES,
};
/** The large map keeps this clear of the window's top and bottom. */
const LARGE_MAP_MARGIN = 56;
const SHROUD = [2, 5, 12, 150];
const TICKS_PER_SHROUD = 25;

/** Redraws the picture of the shroud a few times a second. */
function shroudPainter(): (teams: TeamsSnapshot, clock: number) => OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1);
  let painted = Number.NEGATIVE_INFINITY;
  return ({ area, explored }, clock) => {
    if (clock < painted + TICKS_PER_SHROUD) return canvas;
    painted = clock;
    const picture = new ImageData(area.width, area.height);
    for (const [cell, lifted] of explored.entries()) if (!lifted) picture.data.set(SHROUD, cell * 4);
    Object.assign(canvas, { width: area.width, height: area.height });
    canvas.getContext('2d')?.putImageData(picture, 0, 0);
    return canvas;
  };
}

/** The pod's place, by the one of its wrapped names that is nearest to an area. */
function podWithin({ pod }: SurfaceSnapshot, area: Area): Tile {
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  return [x + wrappedDelta(x, pod.position[0]), y + wrappedDelta(y, pod.position[2])];
}

function drawMarks(
  pen: Pen,
  chart: SearchChart,
  { teams, armoury, tunnels }: SurfaceSnapshot,
  named: boolean,
): void {
  const { palette } = pen;
  chart.drawPad(palette.goal);
  chart.drawTunnels(tunnels, palette.neutral);
  for (const { tile, kind } of armoury?.crates ?? []) {
    const [x, y] = chart.tile(tile);
    pen.box(x - 2, y - 2, 4, 4, kind === 'fuel' ? palette.caution : palette.neutral);
  }
  const labelled = new Set<string>();
  const names = new NameStack(TextSize.label);
  for (const unit of teams?.units.filter(({ seen }) => seen) ?? []) {
    const colour = unit.side === 'friend' ? palette.friendly : palette.hostile;
    const [x, y] = chart.place(unit.x, unit.y);
    if (unit.side === 'friend') pen.dot(x, y, 2.6, colour);
    else pen.shape([x, y - 4, x + 4, y, x, y + 4, x - 4, y], colour);
    if (!named || labelled.has(unit.team)) continue;
    labelled.add(unit.team);
    const width = pen.measure(unit.team.toUpperCase(), { size: TextSize.label });
    pen.label(unit.team, x, names.place(x, y - 11, width), { colour, align: 'center', shadow: true });
  }
}

/** A small map that turns with the pod, and at a key the whole search area. */
export function createMap(flight: LoadedFlight): Instrument {
  const paintShroud = shroudPainter();
  let large = false;

  function drawChart(chart: SearchChart, surface: SurfaceSnapshot, shown: Area): void {
    const { teams, clock } = surface;
    chart.drawTerrain(shown);
    if (!teams) return;
    const { x, y, width, height } = teams.area;
    chart.inTiles((context) => context.drawImage(paintShroud(teams, clock), x, y, width, height));
  }

  function drawSmall(pen: Pen, surface: SurfaceSnapshot): void {
    const { context, layout, palette } = pen;
    const radius = SMALL_MAP_SIDE / 2;
    const [x, y] = [layout.left + radius, layout.bottom - radius];
    const [podX, podY] = podWithin(surface, surface.teams?.area ?? WHOLE_MOON);
    const chart = new SearchChart(context, x, y, [podX, podY], radius / SMALL_MAP_REACH, surface.pod.heading);
    context.save();
    pen.dot(x, y, radius, palette.glass);
    context.clip();
    const side = SMALL_MAP_REACH * 2;
    drawChart(chart, surface, { x: podX - side / 2, y: podY - side / 2, width: side, height: side });
    for (const entry of surface.downed ? [] : surface.objects) {
      const object = unpackObject(entry);
      const [east, north] = [wrappedDelta(podX, object.x), wrappedDelta(podY, object.y)];
      if (Math.hypot(east, north) > SMALL_MAP_REACH || !isIntact(object.type)) continue;
      chart.drawDot([podX + east, podY + north], 1.2, palette.bright);
    }
    drawMarks(pen, chart, surface, false);
    context.restore();
    pen.ring(x, y, radius, palette.dim);
    pen.arrow(x, y - 6, -Math.PI / 2, 11, palette.bright);
    pen.label(`${flight.keyLabel('map')} map`, layout.left, y - radius - 4, { shadow: true });
  }

  function drawLarge(pen: Pen, surface: SurfaceSnapshot): void {
    const { context, layout, palette } = pen;
    const area = surface.teams?.area ?? WHOLE_MOON;
    const side = layout.height - 2 * LARGE_MAP_MARGIN;
    const box = { x: layout.centreX - side / 2, y: LARGE_MAP_MARGIN, width: side, height: side };
    const chart = SearchChart.fitting(context, area, box);
    pen.panel(box.x - 8, box.y - 8, side + 16, side + 16);
    pen.faded(0.92, () => drawChart(chart, surface, area));
    drawMarks(pen, chart, surface, true);
    const [x, y] = chart.place(...podWithin(surface, area));
    const angle = surface.pod.heading - Math.PI / 2;
    pen.ring(x, y, 10, surface.downed?.beacon ? palette.goal : palette.dim);
    pen.arrow(x + Math.cos(angle) * 7, y + Math.sin(angle) * 7, angle, 12, palette.bright);
  }

  return {
    control(control) {
      if (control === 'map') large = !large;
    },
    draw(pen, { current: { surface } }) {
      if (!surface) return;
      drawSmall(pen, surface);
      if (large) drawLarge(pen, surface);
    },
  };
}
