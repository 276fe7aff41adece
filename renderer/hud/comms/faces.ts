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

/** The original's film of a dead channel. */
const STATIC = 'static';

/** The films of an install's speakers. The usual ones are fetched at once, and a script's as they first speak. */
class Faces {
  private readonly films = new Map<string, Film | null>();
  private readonly screen = new OffscreenCanvas(1, 1);

  constructor(private readonly catalogue: Catalogue) {
    for (const { face, dyingFace } of Object.values(catalogue.speakers))
      for (const each of [face, dyingFace]) this.film(each);
  }

  /** Null until it has come. */
  private film(face: string | undefined): Film | null {
    if (face === undefined) return null;
    if (!this.films.has(face)) {
      this.films.set(face, null);
      if (!this.catalogue.faces.includes(face.toLowerCase())) return null;
      // The host reports a damaged film. Here it only means that the drawn portrait stays.
      void fetchOptionalAsset<Film>('face', face)
        .catch(() => null)
        .then((film) => this.films.set(face, film));
    }
    return this.films.get(face) ?? null;
  }

  /** As `picture`, for a film that plays once and gives way to static. */
  pictureOnce(face: string | undefined, ticks: number): OffscreenCanvas | null {
    const film = this.film(face);
    const hasStatic = this.film(STATIC) !== null;
    const isOver = film !== null && ticks * film.framesPerSecond >= film.frames.length * TICKS_PER_SECOND;
    return isOver && hasStatic ? this.picture(STATIC, ticks) : this.picture(face, ticks, false);
  }

  /** The picture to show `ticks` into a line, or null where there is none. */
  picture(face: string | undefined, ticks: number, loops = true): OffscreenCanvas | null {
    const film = this.film(face);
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
