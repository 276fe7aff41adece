// A game between two ticks, exact. It lives only as long as its rules and its data.

import { crc32 } from 'node:zlib';
import { writeFileSync } from 'atomically';
import { Encoder } from 'cbor-x';
import { z } from 'zod';
import { onDisk, readLimited } from '../../assets/library/disk.ts';
import { loadGameData } from '../../assets/library/game-data.ts';
import type { Library } from '../../assets/library/library.ts';
import { DataError } from '../../sim/data-error.ts';
import { restoreGame } from '../../sim/game.ts';
import type { GameState } from '../../sim/game-state.ts';
import { RULES_VERSION } from '../../sim/types.ts';
import type { LoadedGame } from './launch.ts';
import { launch } from './launch.ts';
import type { RunPlan } from './recording.ts';
import { runPlan } from './recording.ts';

/** A melee of 4,000 ships takes under a tenth of this. */
const SAVE_LIMIT_BYTES = 128 * 1024 * 1024;
const SIGNATURE = Buffer.from('MAYDAY SAVE\n');
const HEAD_BYTES = SIGNATURE.length + 4;

// Whole numbers are kept as floats, or -0 would come back as 0.
const cbor = new Encoder({ useRecords: true, alwaysUseFloat: true, copyBuffers: true });

const contents = z.object({
  rules: z.int(),
  /** A digest of the models and stats that the simulation read. */
  data: z.string(),
  plan: z.unknown(),
  state: z.unknown(),
});

/** The signature, a CRC-32 of the rest, and the rest as CBOR. */
export function encodeSave({ plan, fingerprint, game }: LoadedGame): Buffer {
  const body = cbor.encode({ rules: RULES_VERSION, data: fingerprint, plan, state: game.state });
  const head = Buffer.alloc(HEAD_BYTES);
  head.writeUInt32LE(crc32(body), SIGNATURE.copy(head));
  return Buffer.concat([head, body]);
}

export function decodeSave(bytes: Buffer, file: string): { data: string; plan: RunPlan; state: GameState } {
  if (!SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length)))
    throw new DataError(file, 'it is not a saved game');
  const body = bytes.subarray(HEAD_BYTES);
  if (body.length === 0 || bytes.readUInt32LE(SIGNATURE.length) !== crc32(body)) {
    throw new DataError(file, 'the saved game is damaged or cut short');
  }
  const { rules, data, plan, state } = contents.parse(cbor.decode(body));
  if (rules !== RULES_VERSION) {
    throw new DataError(
      file,
      `it was saved under rules ${rules}, and this version of the game has rules ${RULES_VERSION}`,
    );
  }
  return { data, plan: runPlan.parse(plan), state: state as GameState };
}

export function writeSave(file: string, launched: LoadedGame): void {
  onDisk(file, () => writeFileSync(file, encodeSave(launched)));
}

export function resumeSave(library: Library, file: string): LoadedGame {
  const { data, plan, state } = decodeSave(Buffer.from(readLimited(file, SAVE_LIMIT_BYTES)), file);
  // The data is compared first, since a state makes no sense among other models.
  const fresh = launch(library, plan);
  if (fresh.fingerprint !== data) throw new DataError(file, 'it was saved with other game data or mods');
  return {
    ...fresh,
    game: restoreGame({ ...plan, sortie: fresh.sortie, data: loadGameData(library) }, state),
  };
}
