import { type AbstractEngine, UniformBuffer } from 'babylonjs';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import type { Vec3 } from '../../../sim/math/vector.ts';
import type { SceneCamera } from './camera.ts';
import { type Colour, type Lighting, MAX_POINT_LIGHTS } from './lighting.ts';

const MATRIX = 16;
const VECTORS_AT = 2 * MATRIX;
const PLACES_AT = VECTORS_AT + 9 * 4;
const COLOURS_AT = PLACES_AT + MAX_POINT_LIGHTS * 4;
const LENGTH = COLOURS_AT + MAX_POINT_LIGHTS * 4;
/** The shaders' clock wraps, so that a float still holds it finely after hours of flight. */
const CLOCK_SECONDS = 600;

/** The `Frame` block of `COMMON_GLSL`: uploaded once a frame, and read by every shader. */
export class FrameUniforms {
  readonly buffer: UniformBuffer;
  private readonly values = new Float32Array(LENGTH);
  readonly shadowProjection = this.values.subarray(MATRIX, VECTORS_AT);
  shadowTexelSize = 0;

  constructor(engine: AbstractEngine) {
    this.buffer = new UniformBuffer(engine, undefined, true, 'frame');
    this.buffer.addUniform('values', 4, LENGTH / 4);
    this.buffer.create();
  }

  upload(camera: SceneCamera, lighting: Lighting, tick: number, mostLights: number): void {
    const { values } = this;
    const m = camera.orientation;
    let count = 0;
    for (; count < mostLights && lighting.points[count].importance > 0; count++) {
      const { position, colour, brightness, reach } = lighting.points[count];
      const { x, y, z } = camera.position;
      values.set([position.x - x, position.y - y, position.z - z, reach], PLACES_AT + count * 4);
      for (let at = 0; at < 3; at++) values[COLOURS_AT + count * 4 + at] = colour[at] * brightness;
    }
    const direction = ({ x, y, z }: Vec3): Colour => [x, y, z];
    const vectors = [
      [m[0], m[3], m[6]],
      [m[1], m[4], m[7]],
      [m[2], m[5], m[8]],
      [(tick / TICKS_PER_SECOND) % CLOCK_SECONDS, camera.pixel, count, this.shadowTexelSize],
      direction(lighting.sunDirection),
      lighting.sunColour,
      direction(lighting.fillDirection),
      lighting.fillColour,
      lighting.ambientColour,
    ];
    for (const [index, vector] of vectors.entries()) values.set(vector, VECTORS_AT + index * 4);
    camera.writeProjection(values);
    this.buffer.updateFloatArray('values', values);
    this.buffer.update();
  }
}
