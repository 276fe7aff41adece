// A glTF model's pictures. They are often large, so they stay as their files have them for the window to decode.

import { createHash } from 'node:crypto';
import { hasPngSignature } from 'fast-png';
import { openCompressedPicture } from '../formats/compressed-picture.ts';
import { requireWithin } from '../formats/limits.ts';
import { pngSize, readPng } from '../formats/png.ts';
import type { CompressedPicture } from '../media/types.ts';
import type { ModelScene, ScenePicture } from './scene-types.ts';

/** A picture is named by its bytes, so a name never means two pictures, whatever mods come and go. */
export const MODEL_PICTURE = /^model_[0-9a-f]{64}$/;
export const pictureNameOf = (bytes: Uint8Array): string =>
  `model_${createHash('sha256').update(bytes).digest('hex')}`;

const placeOf = ({ label }: ScenePicture, model: string): string => `${model}: picture ${label}`;

/** Reads only its header. */
export function openScenePicture(picture: ScenePicture, model: string): CompressedPicture {
  const { bytes } = picture;
  const measure = hasPngSignature(bytes) ? pngSize : openCompressedPicture;
  return { ...measure(bytes, placeOf(picture, model)), bytes };
}

export function checkPictures({ pictures }: ModelScene, model: string): void {
  const sizes = Object.values(pictures).map((picture) => openScenePicture(picture, model));
  const pixels = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  requireWithin(model, "pixels in a glTF model's pictures", pixels);
}

/** Slow, and so only for `mayday check`. Nothing outside the window can decode the other formats. */
export function decodeEachPng({ pictures }: ModelScene, model: string): void {
  for (const picture of Object.values(pictures))
    if (hasPngSignature(picture.bytes)) readPng(picture.bytes, placeOf(picture, model));
}
