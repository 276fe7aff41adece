// Each player draws from their own data. These compare a guest's with the host's by names and digests alone.
import { shipTypesWith } from '../../assets/definitions/ship-types.ts';
import { loadGameData } from '../../assets/library/game-data.ts';
import type { Library } from '../../assets/library/library.ts';
import { attempt, memo } from '../../assets/library/memo.ts';
import { modsInUse } from '../../assets/library/mods-in-use.ts';
import { nameAFew } from '../../assets/library/words.ts';
import { installDigest } from '../host/recording.ts';
import { type Holdings, MOST_MODS } from './messages.ts';

const MOD_LABEL_LENGTH = 100;

/** Answers for any list of ship types, and reads each ship once. */
export function holdingsIn(library: Library): (types: readonly number[]) => Holdings {
  const data = loadGameData(library);
  const install = installDigest(library.gameDir);
  const mods = modsInUse(library)
    .slice(0, MOST_MODS)
    .map(({ title, version }) => (version ? `${title} ${version}` : title).slice(0, MOD_LABEL_LENGTH));
  const digestOf = memo((type: number) => {
    const digest = attempt(() => data.fingerprint([type]));
    return typeof digest === 'string' ? digest : null;
  });
  // A host may ask about any number, and only those that are ships are remembered.
  const known = shipTypesWith(library.definitions);
  return (types) => ({
    install,
    mods,
    ships: types.map((type) => ({ type, digest: known.has(type) ? digestOf(type) : null })),
  });
}

/** A mod that changes only sounds and pictures makes no difference that matters, and is not named. */
export function mismatchesOf(guest: Holdings, host: Holdings, nameOf: (type: number) => string): string[] {
  const theirs = new Map(guest.ships.map(({ type, digest }) => [type, digest]));
  const unlike = host.ships.filter(({ type, digest }) => theirs.has(type) && theirs.get(type) !== digest);
  const names = (lacked: boolean): string[] => [
    ...new Set(
      unlike.filter(({ type }) => (theirs.get(type) === null) === lacked).map(({ type }) => nameOf(type)),
    ),
  ];
  const alone = (own: Holdings, other: Holdings): string[] =>
    unlike.length > 0 ? own.mods.filter((mod) => !other.mods.includes(mod)) : [];
  const say = (list: string[], sentence: (few: string) => string): string[] =>
    list.length > 0 ? [sentence(nameAFew(list))] : [];
  return [
    ...installMismatch(guest.install, host.install, unlike.length > 0),
    ...say(names(true), (few) => `Cannot fly this sortie without these ships: ${few}.`),
    ...say(names(false), (few) => `Has other models or figures for these ships: ${few}.`),
    ...say(alone(host, guest), (few) => `Lacks these mods of the host's: ${few}.`),
    ...say(alone(guest, host), (few) => `Has mods that the host lacks: ${few}.`),
  ];
}

function installMismatch(guest: string | null, host: string | null, shipsDiffer: boolean): string[] {
  if (guest === host) return [];
  if (guest === null) return ['Plays from the starter set, and the host from StarLancer.'];
  if (host === null) return ['Plays from StarLancer, and the host from the starter set.'];
  return shipsDiffer ? ["Has another edition of StarLancer than the host's."] : [];
}
