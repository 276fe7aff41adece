import type { Settings } from '../../electron/protocol.ts';
import { Audio } from './audio.ts';
import { createHowlerOutput } from './howler-output.ts';

export function createAudio(settings: Settings): Audio {
  return new Audio(createHowlerOutput(), settings);
}
