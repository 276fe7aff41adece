import type { CompressedPicture, Picture } from '../assets/media/types.ts';
import { fetchOptionalAsset } from './assets.ts';

/** Null where the data has no such picture, or a JPEG or WebP proves damaged, which the player is told. */
export async function fetchPicture(kind: 'texture' | 'small', name: string): Promise<Picture | null> {
  const picture = await fetchOptionalAsset<Picture | CompressedPicture>(kind, name);
  if (picture === null || 'rgba' in picture) return picture;
  return decodePicture(picture).catch(() => {
    reportError(new Error(`A mod's picture ${name} is damaged. The game goes on without it.`));
    return null;
  });
}

async function decodePicture({ width, height, bytes }: CompressedPicture): Promise<Picture> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
    colorSpaceConversion: 'none',
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'medium',
  });
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}
