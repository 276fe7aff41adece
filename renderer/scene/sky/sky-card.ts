import type { BaseTexture } from 'babylonjs';
import { lookAlong, mat3 } from '../../../sim/math/matrix.ts';
import type { Vec3 } from '../../../sim/math/vector.ts';
import type { Batch } from '../stage/batch.ts';
import type { MaterialSpec, Scope } from '../stage/scope.ts';
import { SQUARE } from '../stage/shapes.ts';

const VARYINGS = /* glsl */ `
varying vec2 vAt;
varying float vBrightness;
`;

const VERTEX = /* glsl */ `${VARYINGS}
void main() {
  vAt = position.xy;
  vBrightness = world0.w;
  gl_Position = projectToSky(world0.xyz + world1.xyz * position.x + world2.xyz * position.y);
}
`;

const PICTURE_FRAGMENT = /* glsl */ `
uniform sampler2D picture;
void main() { gl_FragColor = texture2D(picture, vAt * 0.5 + 0.5) * vBrightness; }
`;

export interface CardSpec {
  /** A picture, or a fragment shader that reads `vAt`, from -1 to 1, and `vBrightness`. */
  face: BaseTexture | string;
  blend: MaterialSpec['blend'];
  order: number;
}

const facing = mat3();

/** A square at infinity, which everything in the world hides. */
export class SkyCard {
  private readonly batch: Batch;

  constructor(scope: Scope, name: string, { face, blend, order }: CardSpec) {
    const painted = typeof face === 'string';
    const material = scope.material(name, {
      vertex: VERTEX,
      fragment: VARYINGS + (painted ? face : PICTURE_FRAGMENT),
      textures: painted ? {} : { picture: face },
      blend,
      twoSided: true,
    });
    this.batch = scope.batch(name, { geometry: SQUARE, material, order });
  }

  /** `halfWidth` is at a distance of one. Its foot points as near to `down` as it can. */
  draw(direction: Vec3, halfWidth: number, brightness = 1, down?: Vec3): void {
    const m = lookAlong(facing, direction, down);
    const edge = (column: number): number[] => [
      m[column] * halfWidth,
      m[3 + column] * halfWidth,
      m[6 + column] * halfWidth,
      0,
    ];
    this.batch.push(m[2], m[5], m[8], brightness, ...edge(0), ...edge(1));
  }
}
