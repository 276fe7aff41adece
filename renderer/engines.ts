import type { Settings } from '../electron/protocol.ts';
import { createAudio } from './audio/index.ts';
import { createHud } from './hud/index.ts';
import { createScene } from './scene/index.ts';

export interface Engines {
  scene: ReturnType<typeof createScene>;
  hud: ReturnType<typeof createHud>;
  audio: ReturnType<typeof createAudio>;
}

function canvas(id: string): HTMLCanvasElement {
  return document.getElementById(id) as HTMLCanvasElement;
}

/** This module brings in Babylon.js, so the page loads it only once the menu is up. */
export function startEngines(settings: Settings): Engines {
  return {
    scene: createScene(canvas('scene'), settings),
    hud: createHud(canvas('hud'), settings),
    audio: createAudio(settings),
  };
}
