import type { SurfacePodSnapshot, SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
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
import { SearchChart, SHROUD } from './chart.ts';
import { enemiesToClear } from './goals.ts';
import { drawLegend, LEGEND_WIDTH, MAP_MARKS } from './map-marks.ts';
import { NameStack } from './name-stack.ts';
import { drawPlate } from './plate.ts';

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
const LARGE_MAP_MARGIN = { top: 100, bottom: 56 };
const NAME_GAP = 8;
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

/** A pod's place, by the one of its wrapped names that is nearest to the search area. */
function podPlace({ position }: SurfacePodSnapshot, { teams }: SurfaceSnapshot): Tile {
  const area = teams?.area ?? WHOLE_MOON;
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  return [x + wrappedDelta(x, position[0]), y + wrappedDelta(y, position[2])];
}

function drawMarks(pen: Pen, chart: SearchChart, surface: SurfaceSnapshot, named: boolean): void {
  const { teams, armoury, tunnels, others, goal } = surface;
  const { palette } = pen;
  const labelled = new Set<string>();
  const names = new NameStack(TextSize.label + NAME_GAP / 2);
  const label = (name: string, [x, y]: [number, number], colour: string): void => {
    if (!named || labelled.has(name)) return;
    labelled.add(name);
    const width = pen.measure(name.toUpperCase(), { size: TextSize.label });
    drawPlate(pen, name.toUpperCase(), x, names.place(x, y - 15, width + NAME_GAP), {
      colour,
      align: 'center',
    });
  };
  chart.drawPad(palette.goal);
  chart.drawTunnels(tunnels, palette.neutral);
  for (const { tile, kind } of armoury?.crates ?? []) {
    MAP_MARKS[kind === 'fuel' ? 'fuel' : 'weapon'](pen, ...chart.tile(tile));
  }
  if (goal?.site) {
    pen.ring(...chart.tile(goal.site.at), 7, palette.goal, 2);
    label(goal.label, chart.tile(goal.site.at), palette.goal);
  }
  const wanted = pen.settings.original ? [] : enemiesToClear(surface);
  for (const { x, y, side, team } of teams?.units.filter((unit) => unit.seen || wanted.includes(unit)) ??
    []) {
    MAP_MARKS[side](pen, ...chart.place(x, y));
    label(team, chart.place(x, y), side === 'friend' ? palette.friendly : palette.hostile);
  }
  const [ownX, ownY] = podPlace(surface.pod, surface);
  for (const { pod, seat, beacon } of others ?? []) {
    const [x, y] = podPlace(pod, surface);
    // The small map is centred on the viewer's pod, and shows another across the world's seam too.
    const at = named
      ? chart.place(x, y)
      : chart.place(ownX + wrappedDelta(ownX, x), ownY + wrappedDelta(ownY, y));
    MAP_MARKS.pod(pen, ...at);
    if (beacon) pen.ring(...at, 10, palette.goal);
    label(`Pilot ${seat + 1}`, at, palette.ink);
  }
}

/** A small map that turns with the pod, and at a key the whole search area. */
export function createMap(flight: LoadedFlight): Instrument {
  const paintShroud = shroudPainter();
  let large = false;

  function drawChart(pen: Pen, chart: SearchChart, surface: SurfaceSnapshot, shown: Area): void {
    const { teams, clock } = surface;
    chart.drawTerrain(shown, pen.settings.original);
    if (!teams) return;
    const { x, y, width, height } = teams.area;
    chart.inTiles((context) => context.drawImage(paintShroud(teams, clock), x, y, width, height));
  }

  function drawSmall(pen: Pen, surface: SurfaceSnapshot): void {
    const { context, layout, palette } = pen;
    const radius = SMALL_MAP_SIDE / 2;
    const [x, y] = [layout.left + radius, layout.bottom - radius];
    const [podX, podY] = podPlace(surface.pod, surface);
    const chart = new SearchChart(context, x, y, [podX, podY], radius / SMALL_MAP_REACH, surface.pod.heading);
    context.save();
    pen.dot(x, y, radius, palette.glass);
    context.clip();
    const side = SMALL_MAP_REACH * 2;
    drawChart(pen, chart, surface, { x: podX - side / 2, y: podY - side / 2, width: side, height: side });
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
    drawPlate(pen, `${flight.keyLabel('map')} map`.toUpperCase(), layout.left + 4, y - radius - 6, {});
  }

  function drawLarge(pen: Pen, surface: SurfaceSnapshot): void {
    const { context, layout, palette } = pen;
    const area = surface.teams?.area ?? WHOLE_MOON;
    const side = layout.height - LARGE_MAP_MARGIN.top - LARGE_MAP_MARGIN.bottom;
    const box = { x: layout.centreX - side / 2, y: LARGE_MAP_MARGIN.top, width: side, height: side };
    const chart = SearchChart.fitting(context, area, box);
    pen.panel(box.x - 8, box.y - 8, side + 16, side + 16);
    pen.faded(0.92, () => drawChart(pen, chart, surface, area));
    drawLegend(pen, surface, box.x - 14 - LEGEND_WIDTH, layout.centreY - 20);
    const [x, y] = chart.place(...podPlace(surface.pod, surface));
    const home = chart.place(...chart.padCentre());
    pen.faded(0.5, () => pen.line([x, y, ...home], palette.goal, 1));
    pen.label('Pad', ...home, { colour: palette.bright, align: 'center', bold: true, shadow: true });
    drawMarks(pen, chart, surface, true);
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
