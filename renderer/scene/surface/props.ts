import { fromAngles, type Mat3, mat3 } from '../../../sim/math/matrix.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { wrap } from '../../../sim/surface/types.ts';
import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Scope } from '../stage/scope.ts';
import type { GroundTextures } from './ground-glsl.ts';
import { MODELS, type ModelName } from './models/index.ts';
import { Sculpt } from './models/sculpt.ts';
import { PROP_FRAGMENT_GLSL, PROP_VERTEX_GLSL } from './prop-shaders.ts';
import { TILE, toStage } from './scale.ts';

export interface PropPose {
  /** A heading in radians, or a whole orientation. */
  turn?: number | Mat3;
  size?: number;
  tint?: Colour;
  castsShadow?: boolean;
}

/** A shadow reaches this many of its model's radii, so a model just out of view still casts one. */
const SHADOW_RADII = 4;
const UNTINTED: Colour = [1, 1, 1];
const upright = mat3();
const place = vec3();

/** Every model that stands on the moon or flies over it, each kind in one draw call. */
export class Props {
  private readonly models = new Map<string, { batch: Batch; classicBatch: Batch; radius: number }>();

  constructor(
    private readonly scope: Scope,
    textures: GroundTextures,
  ) {
    const material = scope.material('props', {
      vertex: PROP_VERTEX_GLSL,
      fragment: PROP_FRAGMENT_GLSL,
      textures,
      attributes: ['paint', 'finish'],
      twoSided: true,
    });
    for (const [name, build] of Object.entries(MODELS)) {
      const [sculpt, classic] = [new Sculpt(false), new Sculpt(true)];
      build(sculpt);
      build(classic);
      this.models.set(name, {
        batch: scope.batch(name, { geometry: sculpt.geometry(), material }),
        classicBatch: scope.batch(name, { geometry: classic.geometry(), material }),
        radius: sculpt.radius,
      });
    }
  }

  /** The place is in tiles. Returns whether the model is in view. */
  add(name: ModelName, x: number, y: number, z: number, pose: PropPose = {}): boolean {
    const { turn = 0, size = 1, tint = UNTINTED } = pose;
    const { camera, quality } = this.scope.stage;
    const model = this.models.get(name);
    if (!model) return false;
    const castsShadow = pose.castsShadow && !quality.original;
    const reach = model.radius * size * TILE * (castsShadow ? SHADOW_RADII : 1);
    if (!camera.sees(toStage(place, camera, x, y, z), reach)) return false;
    const orientation = typeof turn === 'number' ? fromAngles(upright, 0, turn, 0) : turn;
    const batch = quality.original ? model.classicBatch : model.batch;
    const eye = camera.position;
    const at = batch.add();
    const { data } = batch;
    for (let cell = 0; cell < 9; cell++)
      data[at + cell + Math.floor(cell / 3)] = orientation[cell] * size * TILE;
    data[at + 3] = place.x - eye.x;
    data[at + 7] = place.y - eye.y;
    data[at + 11] = place.z - eye.z;
    data.set(tint, at + 12);
    data[at + 15] = 0;
    if (!castsShadow) return true;
    const shadow = batch.add();
    batch.data.copyWithin(shadow, at, at + 12);
    batch.data.set([wrap(eye.x / TILE), eye.y / TILE, wrap(eye.z / TILE), 1], shadow + 12);
    return true;
  }
}
