import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Film } from '../../../assets/media/types.ts';
import { useApp } from '../../app.ts';
import { fetchOptionalAsset } from '../../assets.ts';
import { FACE_FRAME } from '../../faces/brush.ts';
import { lookOf, paintFace } from '../../faces/paint-face.ts';
import type { Look } from '../../faces/people.ts';
import { HELMET, PORTRAIT, SUIT, VISOR } from '../../hud/comms/portrait.ts';

/** It is painted at the size that it is shown, so that it is sharp in a list and on a card alike. */
function DrawnFace({ look }: { look: Look }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return;
    const observer = new ResizeObserver(() => {
      element.width = Math.ceil(element.clientWidth * devicePixelRatio);
      element.height = (element.width * FACE_FRAME.height) / FACE_FRAME.width;
      paintFace(context, look, element.width);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [look]);
  return <canvas ref={canvas} class="face drawn" />;
}

/** The first picture of a speaker's film, or else their drawn face, or the radio's helmet for one who has neither. */
export function Face({ face }: { face: string }): JSX.Element {
  const hasFilm = useApp().catalogue.value?.faces.includes(face);
  const [still, setStill] = useState<{ face: string; picture?: Film['frames'][number] } | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = still?.face === face ? still.picture : undefined;
  useEffect(() => {
    let wanted = true;
    if (hasFilm)
      void fetchOptionalAsset<Film>('face', face).then(
        (film) => wanted && setStill({ face, picture: film?.frames[0] }),
      );
    return () => {
      wanted = false;
    };
  }, [face, hasFilm]);
  useEffect(() => {
    if (!picture) return;
    const { rgba, width, height } = picture;
    canvas.current
      ?.getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  }, [picture]);
  if (picture) return <canvas ref={canvas} class="face" width={picture.width} height={picture.height} />;
  const look = lookOf(face);
  if (look) return <DrawnFace look={look} />;
  return (
    <svg class="face" viewBox={`-8 0 ${PORTRAIT.width} ${PORTRAIT.height}`} aria-hidden="true">
      <path d={SUIT} opacity="0.3" />
      <path d={HELMET} opacity="0.75" />
      <path d={VISOR} class="visor" />
    </svg>
  );
}
