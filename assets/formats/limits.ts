/** The most that the readers accept. None is below the original's own; docs/formats.md compares them. */
import { DataError } from '../../sim/data-error.ts';

const MIB = 1024 * 1024;

export const LIMITS = {
  'bytes in a file': 256 * MIB,
  'bytes in a directory': 8 * MIB,
  'bytes in a model': 32 * MIB,
  'chunks in a file': 100_000,
  'records in a model': 500_000,
  'parts in a model': 2048,
  'levels in a part': 16,
  'levels in a collision tree': 200,
  'units from an origin': 100_000_000,
  'units a move': 100_000,
  'pixels along a side': 8192,
  'bytes of glTF text': 64 * MIB,
  'bytes of glTF data': 512 * MIB,
  'entries in a glTF list': 20_000,
  'triangles in a glTF model': 1_000_000,
  'vertices in a glTF model': 2_000_000,
  'meshes placed in a glTF model': 20_000,
  'textured materials in a glTF model': 64,
  'named parts in a glTF model': 512,
  'markers in a glTF model': 1024,
  "pixels in a glTF model's pictures": 256 * MIB,
  'seconds to read a glTF model': 60,
  'pixels in a film': 32 * MIB,
  'pixels in a sprite': MIB,
  'pixels along a glyph': 256,
  'sounds in a bank': 4096,
  'files in a cabinet': 20_000,
  'bytes in a cabinet': 4096 * MIB,
  'bytes in a zip': 512 * MIB,
  'bytes in an unpacked zip': 1024 * MIB,
  "times a zip's own size": 100,
  'files in a zip': 10_000,
  'bytes in a zipped name': 512,
  'folders around a zipped file': 16,
  'seconds of speech': 900,
  'seconds of compressed sound': 900,
  "units from a mission's origin": 10_000_000_000,
  // The room that the original's mission editor sets aside.
  'ships in a mission': 512,
  'flight groups in a mission': 256,
  'squads in a mission': 128,
  'squad members in a mission': 768,
  'objects in a mission': 896,
  'triggers in a mission': 1024,
  'parts in a mission': 256,
  'globals in a mission': 256,
  'curves in a mission': 256,
  'formations in a mission': 64,
  'formation points in a mission': 512,
} as const;

export function requireWithin(place: string, limit: keyof typeof LIMITS, amount: number): void {
  if (amount > LIMITS[limit]) {
    throw new DataError(place, `${Math.ceil(amount)} is over the limit of ${LIMITS[limit]} ${limit}`);
  }
}

export function requirePictureSize(place: string, width: number, height: number): void {
  if (width === 0 || height === 0)
    throw new DataError(place, `a picture of ${width} by ${height} has no pixels`);
  requireWithin(place, 'pixels along a side', Math.max(width, height));
}
