// A glTF model's pictures, which stay as their files have them until they are drawn.

import { createHash } from 'node:crypto';
import { hasPngSignature } from 'fast-png';
import { openCompressedPicture } from '../formats/compressed-picture.ts';
import { requireWithin } from '../formats/limits.ts';
import { pngSize, readPng } from '../formats/png.ts';
import type { CompressedPicture, Picture } from '../media/types.ts';
import type { ModelScene, ScenePicture } from './scene-types.ts';

/** A picture is named by its bytes, so a name never means two pictures, whatever mods come and go. */
export const MODEL_PICTURE = /^model_[0-9a-f]{64}$/;
export const pictureNameOf = (bytes: Uint8Array): string =>
  `model_${createHash('sha256').update(bytes).digest('hex')}`;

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
