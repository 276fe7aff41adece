import { fromAngles, type Mat3, mat3 } from '../../../sim/math/matrix.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Scope } from '../stage/scope.ts';
import { AIR_GLSL, DAYLIGHT_GLSL } from './air-glsl.ts';
import { MODELS, type ModelName } from './models/index.ts';
import { Sculpt } from './models/sculpt.ts';
import { TILE, toStage } from './scale.ts';

const VARYINGS = /* glsl */ `${AIR_GLSL}
varying vec3 vPlace;
varying vec4 vHaze;
varying vec4 vPaint;
`;

/** The instance is three rows of its placement, and then its tint. */
const VERTEX_GLSL = /* glsl */ `${VARYINGS}
attribute vec3 paint;
attribute vec2 finish;
void main() {
  vPlace = vec4(position, 1.0) * mat3x4(world0, world1, world2);
  vHaze = hazeAt(vPlace);
  vec3 colour = paint * mix(vec3(1.0), world3.rgb, finish.y);
  vPaint = vec4(colour * colour, finish.x);
  gl_Position = project(vPlace);
}
`;

const FRAGMENT_GLSL = /* glsl */ `${VARYINGS}${DAYLIGHT_GLSL}
void main() {
  vec3 normal = facetNormal(vPlace);
  // A little light from the camera keeps a model's shape readable against the sun.
  vec3 light = daylight(vPlace, normal) + 0.16 * saturated(-dot(normal, normalize(vPlace)));
  gl_FragColor = throughHaze(vPaint.rgb * mix(light, vec3(2.2), vPaint.a), vHaze);
}
`;

export interface PropPose {
  /** A heading in radians, or a whole orientation. */
  turn?: number | Mat3;
  size?: number;
  tint?: Colour;
}

const UNTINTED: Colour = [1, 1, 1];
const upright = mat3();
const place = vec3();

/** Every model that stands on the moon or flies over it, each kind in one draw call. */
export class Props {
  private readonly models = new Map<string, { batch: Batch; radius: number }>();

  constructor(private readonly scope: Scope) {
    const material = scope.material('props', {
      vertex: VERTEX_GLSL,
      fragment: FRAGMENT_GLSL,
      attributes: ['paint', 'finish'],
      twoSided: true,
    });
    for (const [name, build] of Object.entries(MODELS)) {
      const sculpt = new Sculpt();
      build(sculpt);
      this.models.set(name, {
        batch: scope.batch(name, { geometry: sculpt.geometry(), material }),
        radius: sculpt.radius,
      });
    }
  }

  /** The place is in tiles. Returns whether the model is in view. */
  add(name: ModelName, x: number, y: number, z: number, pose: PropPose = {}): boolean {
    const { turn = 0, size = 1, tint = UNTINTED } = pose;
    const { camera } = this.scope.stage;
    const model = this.models.get(name);
    if (!model || !camera.sees(toStage(place, camera, x, y, z), model.radius * size * TILE)) return false;
    const orientation = typeof turn === 'number' ? fromAngles(upright, 0, turn, 0) : turn;
    const at = model.batch.add();
    const { data } = model.batch;
    for (let cell = 0; cell < 9; cell++)
      data[at + cell + Math.floor(cell / 3)] = orientation[cell] * size * TILE;
    data[at + 3] = place.x - camera.position.x;
    data[at + 7] = place.y - camera.position.y;
    data[at + 11] = place.z - camera.position.z;
    data.set(tint, at + 12);
    return true;
  }
}
