import { isDeepStrictEqual } from 'node:util';
import { DataError } from '../../sim/data-error.ts';
import type { ScriptFile } from '../../sim/types.ts';
import { compileScripts } from '../../sim/weapons/language/compiler.ts';
import { packagePath } from '../package-files.ts';
import { readLimitedText } from './disk.ts';
import { attempt } from './memo.ts';
import { type ModSources, type TextFile, textFilesIn, textFilesOf } from './mods.ts';
import { goingOnWithout } from './words.ts';

/** Over a hundred times the longest script that comes with the game. */
const MAX_FILE_BYTES = 1 << 20;
/** Every block of a script opens so, which tells a script saved as `.txt` from a note. */
const BLOCK_START = /^[^;\n\r]*\bBegin\s+[A-Z]/m;

export const NOT_A_SCRIPT = 'it is not a weapon script';

/** Hears why a mod's script is not used. */
type LeftOut = (fault: DataError) => void;

function warningOf({ warn }: ModSources): LeftOut {
  return (fault) => warn?.(goingOnWithout(fault));
}

/** Reads a weapon script or a range map. */
export function readTextFile(file: string): ScriptFile {
  return { file, text: readLimitedText(file, MAX_FILE_BYTES) };
}

function readScript({ file, read }: TextFile): ScriptFile {
  const text = read(MAX_FILE_BYTES);
  if (/\.txt$/i.test(file) && !BLOCK_START.test(text)) throw new DataError(file, NOT_A_SCRIPT);
  return { file, text };
}

function ownScripts(): ScriptFile[] {
  return textFilesIn(packagePath('assets/weapons'), 'weapons').map(readScript);
}

/** The mod that wins comes last. */
function modScripts({ modPaths = [] }: ModSources, leftOut: LeftOut): ScriptFile[] {
  const files = modPaths.toReversed().flatMap((mod) => textFilesOf(mod, 'weapons'));
  return files.flatMap((file) => {
    const script = attempt(() => readScript(file));
    if (!(script instanceof DataError)) return [script];
    leftOut(script);
    return [];
  });
}

/** Leaves out each of the mods' scripts that keeps the whole from compiling. */
function withoutBroken(own: ScriptFile[], modded: ScriptFile[], leftOut: LeftOut): ScriptFile[] {
  const compile = (scripts: ScriptFile[]): unknown => attempt(() => compileScripts([...own, ...scripts]));
  let kept = modded;
  const without = (script: ScriptFile): ScriptFile[] => kept.filter((other) => other !== script);
  while (kept.length > 0) {
    const fault = compile(kept);
    if (!(fault instanceof DataError)) break;
    const named = kept.find(({ file }) => fault.place.startsWith(`${file}:`));
    // A script that replaces a macro or a base can make the mistake show in one of the game's own.
    const broken =
      named ?? kept.findLast((script) => !(compile(without(script)) instanceof DataError)) ?? kept[0];
    leftOut(named ? fault : new DataError(broken.file, `it breaks ${fault.message}`));
    kept = without(broken);
  }
  return kept;
}

/** The game's own scripts, then the mods'. A mod's stray or broken file is left out with a warning. */
export function readWeaponScripts(sources: ModSources = {}, leftOut = warningOf(sources)): ScriptFile[] {
  const own = ownScripts();
  return [...own, ...withoutBroken(own, modScripts(sources, leftOut), leftOut)];
}

/**
 * Gives a way to read the scripts again during a flight. A script with a new mistake is passed on,
 * for the display to show it. One that was broken from the start stays out until it is saved again.
 */
export function weaponScriptReader(sources: ModSources): () => ScriptFile[] {
  const leftOut = warningOf(sources);
  const atStart = modScripts(sources, leftOut);
  const working = withoutBroken(ownScripts(), atStart, leftOut);
  const broken = atStart.filter((script) => !working.includes(script));
  const isNew = (script: ScriptFile): boolean => !broken.some((known) => isDeepStrictEqual(known, script));
  return () => [...ownScripts(), ...modScripts(sources, leftOut).filter(isNew)];
}
