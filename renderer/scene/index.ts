import { SceneInstrumentation } from 'babylonjs';
import type { Settings } from '../../electron/protocol.ts';
import type { Presenter } from '../presenter.ts';
import { FlightView } from './flight-view.ts';
import { Hangar } from './hangar/hangar.ts';
import { createKit, type Kit } from './kit.ts';
import { Stage } from './stage/stage.ts';

export type { Exhibit, Hangar } from './hangar/hangar.ts';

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
  /** Takes the canvas over until it is closed. Opening another, or loading a flight, closes it. */
  openHangar(): Hangar;
  counters(): SceneCounters;
}

/** The canvas is drawn at the size that its style gives it. Throws a message for the player without WebGL 2. */
export function createScene(canvas: HTMLCanvasElement, settings: Settings): GameScene {
  const stage = new Stage(canvas, settings);
  const instrumentation = new SceneInstrumentation(stage.scene);
  let kit: Kit | null = null;
  let view: FlightView | null = null;
  let hangar: Hangar | null = null;
  let scriptMs = 0;

  const unload = (): void => {
    hangar?.close();
    kit?.scope.dispose();
    kit = view = hangar = null;
  };

  return {
    async load(flight, progress) {
      unload();
      const loading = createKit(stage);
      kit = loading;
      const loaded = await FlightView.load(loading, flight, progress);
      if (kit === loading) view = loaded;
    },
    present: (event, frame) => view?.present(event, frame),
    draw(frame) {
      const startMs = performance.now();
      view?.draw(frame);
      scriptMs = performance.now() - startMs;
    },
    reset: () => view?.reset(),
    applySettings: (changed) => stage.applySettings(changed),
    unload,
    openHangar() {
      unload();
      hangar = new Hangar(stage);
      return hangar;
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
