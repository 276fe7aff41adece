import type { Film } from '../../../assets/media/types.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { fetchOptionalAsset } from '../../assets.ts';

/** The films of an install's speakers, each fetched when its speaker is first heard. */
export class Faces {
  private readonly films = new Map<string, Film | null>();
  private readonly screen = new OffscreenCanvas(1, 1);

  constructor(private readonly available: readonly string[]) {}

  /** The picture to show `ticks` into a line, or null while there is none. The film loops. */
  picture(face: string | undefined, ticks: number): OffscreenCanvas | null {
    const name = face?.toLowerCase();
    if (!name || !this.available.includes(name)) return null;
    if (!this.films.has(name)) {
      this.films.set(name, null);
      // The host reports a damaged film. Here it only means that the drawn portrait stays.
      fetchOptionalAsset<Film>('face', name).then(
        (film) => this.films.set(name, film),
        () => null,
      );
    }
    const film = this.films.get(name);
    if (!film?.frames.length) return null;
    const index = Math.floor((Math.max(ticks, 0) * film.framesPerSecond) / TICKS_PER_SECOND);
    const { width, height, rgba } = film.frames[index % film.frames.length];
    this.screen.width = width;
    this.screen.height = height;
    this.screen
      .getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    return this.screen;
  }
}
