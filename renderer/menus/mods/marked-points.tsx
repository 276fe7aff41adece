import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MARKED_KINDS, type MarkedPoint } from '../../../assets/media/mesh-types.ts';
import { fetchOptionalAsset } from '../../assets.ts';
import type { Exhibit } from '../../scene/hangar/types.ts';

/** With more of one kind than this, their names would hide the ship, and the colour tells them. */
const MOST_NAMED = 4;

/** The points of the model on show. They come again with each new `exhibit`. */
export function useMarkedPoints(model: string | undefined, exhibit: Exhibit | null): MarkedPoint[] {
  const [known, setKnown] = useState<{ exhibit: Exhibit; points: MarkedPoint[] } | null>(null);
  useEffect(() => {
    if (model === undefined || !exhibit) return;
    let wanted = true;
    void fetchOptionalAsset<MarkedPoint[]>('points', model).then(
      (points) => wanted && setKnown({ exhibit, points: points ?? [] }),
    );
    return () => {
      wanted = false;
    };
  }, [model, exhibit]);
  return known && known.exhibit === exhibit ? known.points : [];
}

const countOf = (points: readonly MarkedPoint[], wanted: string): number =>
  points.filter(({ kind }) => kind === wanted).length;

/** A dot over each point, which follows the model as it turns. */
export function PointMarks({ points, exhibit }: { points: MarkedPoint[]; exhibit: Exhibit }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let request = 0;
    const place = (): void => {
      request = requestAnimationFrame(place);
      for (const [index, mark] of layer.current?.querySelectorAll('span').entries() ?? []) {
        const seen = points[index] && exhibit.onScreen(points[index].position);
        mark.style.visibility = seen ? 'visible' : 'hidden';
        if (seen) mark.style.translate = `${100 * seen.across}vw ${100 * seen.down}vh`;
      }
    };
    place();
    return () => cancelAnimationFrame(request);
  }, [points, exhibit]);
  return (
    <div ref={layer} class="point-marks" aria-hidden="true">
      {[...points.entries()].map(([index, { kind, name }]) => (
        <span key={index} class={`point ${kind}`}>
          {countOf(points, kind) <= MOST_NAMED && name}
        </span>
      ))}
    </div>
  );
}

export function PointLegend({ points }: { points: MarkedPoint[] }): JSX.Element {
  return (
    <ul class="point-legend">
      {MARKED_KINDS.filter((kind) => countOf(points, kind) > 0).map((kind) => (
        <li key={kind} class={`point ${kind}`}>
          {countOf(points, kind)} {countOf(points, kind) > 1 ? `${kind}s` : kind}
        </li>
      ))}
    </ul>
  );
}
