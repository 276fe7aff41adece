import { decode } from 'cbor-x/index-no-eval';

/** Such as `assetUrl('sound', 'EJECT01')`. A name is one segment, whatever characters it holds. */
export function assetUrl(...segments: string[]): string {
  return `asset/${segments.map(encodeURIComponent).join('/')}`;
}

/** Fetches a record that the main process decoded, or null where the data has no such thing. */
export async function fetchOptionalAsset<T>(...segments: string[]): Promise<T | null> {
  const response = await fetch(assetUrl(...segments));
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(await response.text());
  return decode(new Uint8Array(await response.arrayBuffer()));
}

export async function fetchAsset<T>(...segments: string[]): Promise<T> {
  const asset = await fetchOptionalAsset<T>(...segments);
  if (asset === null) throw new Error(`The game's data has no ${segments.join(' ')}.`);
  return asset;
}
