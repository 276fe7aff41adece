import { fileURLToPath } from 'node:url';

/**
 * A file or folder that ships with the game, such as `dist/starter`. The build puts this module's
 * code in `dist`, as deep as `assets` is, so the same path holds in the source and in the bundle.
 */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url));
}
