import { lookAlong, mat3 } from '../../../sim/math/matrix.ts';
import { subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';

/** The original sees five eighths of a unit up and down at a depth of one. */
export const ORIGINAL_FOV_RADIANS = 2 * Math.atan(5 / 8);

/**
 * There is no far plane. With this near plane, 24 bits of depth resolve less than a pixel's width out to
 * about a million units. The cockpit has a depth range of its own, and the sky lies at infinity.
 */
export const NEAR_PLANE = 60;

const toward = vec3();

/** Everything is drawn relative to `position`, subtracted in doubles, so nothing shimmers far out. */
export class SceneCamera {
  readonly position = vec3();
  readonly orientation = mat3();
  verticalFovRadians = ORIGINAL_FOV_RADIANS;
  /** Half the view's width and height, and one pixel, at a depth of one. */
  halfWidth = 1;
  halfHeight = 1;
  pixel = 1;
  private widthSlant = 1;
  private heightSlant = 1;

  lookAt(target: Vec3, belly?: Vec3): void {
    lookAlong(this.orientation, subtract(toward, target, this.position), belly);
  }

  /** Call once the camera is placed, before anything is drawn. */
  fit(widthPixels: number, heightPixels: number): void {
    this.halfHeight = Math.tan(this.verticalFovRadians / 2);
    this.halfWidth = (this.halfHeight * widthPixels) / heightPixels;
    this.pixel = (2 * this.halfHeight) / heightPixels;
    this.widthSlant = Math.hypot(1, this.halfWidth);
    this.heightSlant = Math.hypot(1, this.halfHeight);
  }

  /** Whether any of a sphere in the world is in view. */
  sees(centre: Vec3, radius: number): boolean {
    const m = this.orientation;
    const { x, y, z } = subtract(toward, centre, this.position);
    const depth = m[2] * x + m[5] * y + m[8] * z;
    return (
      depth > -radius &&
      Math.abs(m[0] * x + m[3] * y + m[6] * z) < depth * this.halfWidth + radius * this.widthSlant &&
      Math.abs(m[1] * x + m[4] * y + m[7] * z) < depth * this.halfHeight + radius * this.heightSlant
    );
  }

  /** The one place where the game's frame (Y down, Z forward) becomes the screen's. Column-major. */
  writeProjection(out: Float32Array): void {
    const m = this.orientation;
    for (let axis = 0; axis < 3; axis++) {
      out[axis * 4] = m[axis * 3] / this.halfWidth;
      out[axis * 4 + 1] = -m[axis * 3 + 1] / this.halfHeight;
      out[axis * 4 + 2] = out[axis * 4 + 3] = m[axis * 3 + 2];
    }
    out.set([0, 0, -2 * NEAR_PLANE, 0], 12);
  }
}
