import type { JSX } from 'preact';
import { MAP_HEIGHT, type MapMark } from '../../../assets/campaign/squadron-types.ts';

/** The drawing's units. */
const WIDTH = 600;
const HEIGHT = WIDTH * MAP_HEIGHT;
const GRID = 48;
const LABEL = { height: 16, letterWidth: 9, below: 24 };
const SYMBOLS: Partial<Record<MapMark['kind'], string>> = {
  start: 'M11 0 L-8 -8 L-4 0 L-8 8 Z',
  point: 'M0 -7 L7 0 L0 7 L-7 0 Z',
  fighters: 'M0 -7 L7 6 L-7 6 Z',
  large: 'M-14 -5 H8 L15 0 L8 5 H-14 Z',
};

/** Each label goes under its mark, and further down where another is in the way. */
function labelPlaces(marks: readonly MapMark[]): { x: number; y: number }[] {
  const placed: { x: number; y: number; reach: number }[] = [];
  for (const { label, places, radius } of marks) {
    const [across, down] = places[Math.floor(places.length / 2)];
    const reach = (label.length * LABEL.letterWidth) / 2;
    const x = Math.min(WIDTH - reach, Math.max(reach, across * WIDTH));
    let y = Math.min(HEIGHT - LABEL.height, (down + radius) * WIDTH + LABEL.below);
    const crowds = (other: (typeof placed)[number]): boolean =>
      Math.abs(other.x - x) < other.reach + reach && Math.abs(other.y - y) < LABEL.height;
    while (placed.some(crowds)) y += LABEL.height;
    placed.push({ x, y, reach });
  }
  return placed;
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
