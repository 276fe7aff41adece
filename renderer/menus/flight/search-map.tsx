import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SearchReport } from '../../../sim/surface/snapshot.ts';
import { useApp } from '../../app.ts';
import { drawSearchMap } from '../../hud/surface/search-map.ts';

export function SearchMap({ search }: { search: SearchReport }): JSX.Element {
  const { settings } = useApp().state.value;
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    canvas.width = canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    drawSearchMap(context, search, settings);
  }, [search, settings]);
  return <canvas ref={element} class="search-map" role="img" aria-label="Where each team searched" />;
}
