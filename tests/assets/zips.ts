import { zipSync } from 'fflate';

/** A zip by another library than the one that the game reads with. A file is text, bytes or `[bytes, options]`. */
export const zipOf = (files, options = {}) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, is]) => [name, typeof is === 'string' ? Buffer.from(is) : is]),
      ),
      options,
    ),
  );
