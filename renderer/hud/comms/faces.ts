import type { Catalogue, Film } from '../../../assets/media/types.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { fetchOptionalAsset } from '../../assets.ts';

const fetched = new WeakMap<Catalogue, Faces>();

/** The same films serve every flight on the same data. */
export function facesOf(catalogue: Catalogue): Faces {
  const faces = fetched.get(catalogue) ?? new Faces(catalogue);
  fetched.set(catalogue, faces);
  return faces;
}

/** The films of an install's speakers. They are fetched at once, so that none is decoded in flight. */
class Faces {
  private readonly films = new Map<string, Film | null>();
  private readonly screen = new OffscreenCanvas(1, 1);

  constructor({ speakers, faces }: Catalogue) {
    for (const face of Object.values(speakers).flatMap((speaker) => [speaker.face, speaker.dyingFace])) {
      if (!face || !faces.includes(face.toLowerCase())) continue;
      // The host reports a damaged film. Here it only means that the drawn portrait stays.
      void fetchOptionalAsset<Film>('face', face)
        .catch(() => null)
        .then((film) => this.films.set(face, film));
    }
  }

  /** The picture to show `ticks` into a line, or null where there is none. */
  picture(face: string | undefined, ticks: number, loops = true): OffscreenCanvas | null {
    const film = face === undefined ? null : this.films.get(face);
    if (!film?.frames.length) return null;
    const index = Math.floor((Math.max(ticks, 0) * film.framesPerSecond) / TICKS_PER_SECOND);
    const { width, height, rgba } =
      film.frames[loops ? index % film.frames.length : Math.min(index, film.frames.length - 1)];
    this.screen.width = width;
    this.screen.height = height;
    this.screen
      .getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    return this.screen;
  }
}
