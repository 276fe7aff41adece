import { Constants, RawTexture, Texture } from 'babylonjs';
import type { Scope } from '../stage/scope.ts';

/** Three rows of a turn, each ending in its offset. It moves a part from where it rests in the model. */
export const MOVE_LENGTH = 12;
export const POSE_TEXELS_ACROSS = 768;
/** Room for 32,768 moves. Only the rows in use are sent to the graphics card. */
const TEXELS_DOWN = 128;

/** The moves of every posed part in the frame, in a texture, so that posed ships need no draw calls of their own. */
export class PoseTable {
  readonly texture: RawTexture;
  private readonly values = new Float32Array(POSE_TEXELS_ACROSS * TEXELS_DOWN * 4);
  private used = 0;

  constructor(scope: Scope) {
    const { scene, engine } = scope.stage;
    this.texture = scope.own(
      RawTexture.CreateRGBATexture(
        this.values,
        POSE_TEXELS_ACROSS,
        TEXELS_DOWN,
        scene,
        false,
        false,
        Texture.NEAREST_SAMPLINGMODE,
        Constants.TEXTURETYPE_FLOAT,
      ),
    );
    const uploading = scene.onBeforeRenderObservable.add(() => {
      const rows = Math.ceil(this.used / (POSE_TEXELS_ACROSS * 4));
      const held = this.texture.getInternalTexture();
      if (rows > 0 && held) engine.updateTextureData(held, this.values, 0, 0, POSE_TEXELS_ACROSS, rows);
      this.used = 0;
    });
    scope.onDispose(() => uploading.remove());
  }

  /** Returns the index of the first move, or -1 once the table is full. */
  add(moves: Float32Array): number {
    if (this.used + moves.length > this.values.length) return -1;
    this.values.set(moves, this.used);
    this.used += moves.length;
    return (this.used - moves.length) / MOVE_LENGTH;
  }
}
