import type { JSX } from 'preact';
import { MAP_HEIGHT, type MapMark } from '../../../assets/campaign/squadron-types.ts';

/** The drawing's units. */
const WIDTH = 600;
const HEIGHT = WIDTH * MAP_HEIGHT;
const GRID = 48;
const LABEL = { height: 14, letterWidth: 8.5, row: 17 };
const LABEL_ROWS = [1, -1, 2, -2, 3, -3];
const SYMBOL_REACH = 14;
const LONE_ROCK_RADIUS = 7;
const SYMBOLS: Partial<Record<MapMark['kind'], string>> = {
  start: 'M11 0 L-8 -8 L-4 0 L-8 8 Z',
  point: 'M0 -7 L7 0 L0 7 L-7 0 Z',
  fighters: 'M0 -7 L7 6 L-7 6 Z',
  large: 'M-14 -5 H8 L15 0 L8 5 H-14 Z',
};

/** Something a line of text high, by its middle and half its width. */
interface Box {
  x: number;
  y: number;
  reach: number;
}

/** Each label goes under or over its mark, in the nearest row that has no symbol or other label in the way. */
function labelPlaces(marks: readonly MapMark[]): Box[] {
  const taken = marks.flatMap(({ kind, places: [[x, y]] }): Box[] =>
    SYMBOLS[kind] ? [{ x: x * WIDTH, y: y * WIDTH, reach: SYMBOL_REACH }] : [],
  );
  const isFree = ({ x, y, reach }: Box): boolean =>
    y > LABEL.height &&
    y < HEIGHT - LABEL.height &&
    taken.every(
      (other) => Math.abs(other.x - x) >= other.reach + reach || Math.abs(other.y - y) >= LABEL.height,
    );
  return marks.map(({ label, places, radius }) => {
    const [across, down] = places[Math.floor(places.length / 2)];
    const reach = (label.length * LABEL.letterWidth) / 2;
    const x = Math.min(WIDTH - reach, Math.max(reach, across * WIDTH));
    const boxes = LABEL_ROWS.map((row) => ({
      x,
      y: (down + Math.sign(row) * radius) * WIDTH + row * LABEL.row,
      reach,
    }));
    const box = boxes.find(isFree) ?? boxes[0];
    if (label) taken.push(box);
    return box;
  });
}

export function BriefingMap({ marks }: { marks: MapMark[] }): JSX.Element {
  const labels = labelPlaces(marks);
  return (
    <svg class="briefing-map" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Map">
      <pattern id="map-grid" width={GRID} height={GRID} patternUnits="userSpaceOnUse">
        <path d={`M0 ${GRID} V0 H${GRID}`} />
      </pattern>
      <rect width={WIDTH} height={HEIGHT} fill="url(#map-grid)" />
      {[...marks.entries()].map(([index, { kind, side, label, places, radius }]) => {
        const points = places.map(([x, y]) => [x * WIDTH, y * WIDTH]);
        const [[x, y]] = points;
        return (
          <g key={index} class={`${kind} ${side}`}>
            {kind === 'area' && <circle cx={x} cy={y} r={radius * WIDTH} />}
            {kind === 'rocks' && <circle cx={x} cy={y} r={Math.max(LONE_ROCK_RADIUS, radius * WIDTH)} />}
            {kind === 'route' && <polyline points={points.join(' ')} />}
            {SYMBOLS[kind] && <path d={SYMBOLS[kind]} transform={`translate(${x} ${y})`} />}
            <text x={labels[index].x} y={labels[index].y}>
              {label}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
