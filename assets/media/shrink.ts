import type { CompressedPicture, Picture } from './types.ts';

/** The original's textures are this small already, and would blur. */
const KEPT_WHOLE_TEXELS = 512;

/** A large picture at half its width and height, each pixel the mean of four. */
export function shrink(picture: Picture | CompressedPicture): Picture | CompressedPicture {
  if (Math.min(picture.width, picture.height) <= KEPT_WHOLE_TEXELS) return picture;
  const [width, height] = [picture.width >> 1, picture.height >> 1];
  if ('bytes' in picture) return { ...picture, width, height };
  const source = picture.rgba;
  const rowBytes = 4 * picture.width;
  const rgba = new Uint8Array(4 * width * height);
  let to = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const corner = 2 * y * rowBytes + 8 * x;
      for (let at = corner; at < corner + 4; at++) {
        rgba[to++] =
          (source[at] + source[at + 4] + source[at + rowBytes] + source[at + rowBytes + 4] + 2) >> 2;
      }
    }
  }
  return { width, height, rgba };
}
