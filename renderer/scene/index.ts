import { SceneInstrumentation } from 'babylonjs';
import type { Settings } from '../../electron/protocol.ts';
import type { Frame, Presenter } from '../presenter.ts';
import { FlightView } from './flight-view.ts';
import { Hangar } from './hangar/hangar.ts';
import { Stage } from './stage/stage.ts';
import { createSceneTools, type SceneTools } from './tools.ts';

export interface SceneCounters {
  /** Of the last frame drawn. */
  drawCalls: number;
  scriptMs: number;
  /** What is held now. */
  meshes: number;
  materials: number;
  textures: number;
}

export interface GameScene extends Presenter {
  /** The menus' backdrop. Showing a model takes the canvas from a flight, and loading one takes it back. */
  hangar: Pick<Hangar, 'show' | 'orbit'>;
  counters(): SceneCounters;
}

function stillOf({ tick, freeCamera, pointer, click }: Frame, canvas: HTMLCanvasElement): string {
  return JSON.stringify([tick, freeCamera, pointer, click, canvas.clientWidth, canvas.clientHeight]);
}

/** The canvas is drawn at the size that its style gives it. Throws a message for the player without WebGL 2. */
export function createScene(canvas: HTMLCanvasElement, settings: Settings): GameScene {
  const stage = new Stage(canvas, settings);
  const instrumentation = new SceneInstrumentation(stage.scene);
  let tools: SceneTools | null = null;
  let view: FlightView | null = null;
  let hangar: Hangar | null = null;
  let scriptMs = 0;
  let shownStill: string | null = null;
  stage.engine.onContextRestoredObservable.add(() => {
    shownStill = null;
  });

  const unload = (): void => {
    tools?.scope.dispose();
    tools = view = shownStill = null;
  };

  return {
    async load(flight, progress) {
      unload();
      hangar?.close();
      hangar = null;
      const loading = createSceneTools(stage);
      tools = loading;
      const loaded = await FlightView.load(loading, flight, progress);
      if (tools === loading) view = loaded;
    },
    present: (event, frame) => view?.present(event, frame),
    draw(frame) {
      // A paused picture stays on the canvas, so it is drawn again only when something about it changes.
      const still = frame.elapsedTicks === 0 ? stillOf(frame, canvas) : null;
      if (still !== null && still === shownStill) return;
      shownStill = still !== null && stage.isReady() ? still : null;
      const startMs = performance.now();
      view?.draw(frame);
      scriptMs = performance.now() - startMs;
    },
    reset: () => view?.reset(),
    applySettings(changed) {
      stage.applySettings(changed);
      shownStill = null;
    },
    unload,
    hangar: {
      show(...exhibit) {
        unload();
        hangar ??= new Hangar(stage);
        return hangar.show(...exhibit);
      },
      orbit: (...change) => hangar?.orbit(...change),
    },
    counters: () => ({
      drawCalls: instrumentation.drawCallsCounter.current,
      scriptMs,
      meshes: stage.scene.meshes.length,
      materials: stage.scene.materials.length,
      textures: stage.engine.getLoadedTexturesCache().length,
    }),
  };
}
