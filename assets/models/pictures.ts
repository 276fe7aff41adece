// A glTF model's pictures, which stay as their files have them until they are drawn.

import { hasPngSignature } from 'fast-png';
import { openCompressedPicture } from '../formats/compressed-picture.ts';
import { requireWithin } from '../formats/limits.ts';
import { pngSize, readPng } from '../formats/png.ts';
import type { CompressedPicture, Picture } from '../media/types.ts';
import type { ModelScene, ScenePicture } from './scene-types.ts';

const placeOf = ({ label }: ScenePicture, model: string): string => `${model}: picture ${label}`;

export function openScenePicture(picture: ScenePicture, model: string): Picture | CompressedPicture {
  const open = hasPngSignature(picture.bytes) ? readPng : openCompressedPicture;
  return open(picture.bytes, placeOf(picture, model));
}

/** Goes by the headers alone. */
export function checkPictures({ pictures }: ModelScene, model: string): void {
  let pixels = 0;
  for (const picture of Object.values(pictures)) {
    const measure = hasPngSignature(picture.bytes) ? pngSize : openCompressedPicture;
    const { width, height } = measure(picture.bytes, placeOf(picture, model));
    pixels += width * height;
  }
  requireWithin(model, "pixels in a glTF model's pictures", pixels);
}
