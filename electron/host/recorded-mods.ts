import type { Library } from '../../assets/library/library.ts';
import { modsLacking } from '../../assets/library/mods-in-use.ts';
import type { Header } from './recording.ts';

/** Such as "needs the mod Kestrel 1.2, which is switched off". Undefined if all that it needs is here. */
export function whatModsItLacks({ mods = [] }: Header, library: Library): string | undefined {
  const lacking = modsLacking(library, mods);
  return lacking.length > 0 ? `needs the mod ${lacking.join(', and the mod ')}` : undefined;
}
