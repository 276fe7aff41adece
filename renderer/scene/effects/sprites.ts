import type { RawTexture } from 'babylonjs';
import { set, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Batch } from '../stage/batch.ts';
import type { SceneCamera } from '../stage/camera.ts';
import type { Colour } from '../stage/lighting.ts';
import { DrawOrder, type Geometry, type Scope } from '../stage/scope.ts';
import { cloudPicture } from './noise.ts';
import { SPRITE_FRAGMENT_GLSL, SPRITE_VERTEX_GLSL, SpriteShape } from './sprite-shaders.ts';

const CAPSULE: Geometry = {
  attributes: {
    position: Float32Array.from(
      [
        [-1, 0],
        [0, 0],
        [0, 1],
        [1, 1],
      ].flatMap(([cap, end]) => [-1, cap, end, 1, cap, end]),
    ),
  },
  indices: Uint16Array.from([0, 2, 4].flatMap((row) => [row, row + 1, row + 2, row + 1, row + 3, row + 2])),
};

/** All that a sprite can be. `Sprites` has short forms for the usual ones. */
export interface Sprite {
  shape: SpriteShape;
  position: Vec3;
  /** From `position` to the tail; zero for a round sprite. A ring's is its normal. */
  axis: Vec3;
  radius: number;
  colour: Colour;
  brightness: number;
  /** 0 adds to what is behind it, and 1 hides it. */
  opacity: number;
  /** From 0 to 1: makes one cloud differ from the next. */
  seed: number;
  /** From 0 to 1: how far through its life it is. */
  phase: number;
  /** It is drawn as if this much nearer, so that the hull it sits on does not cut it. */
  nearer: number;
}

export function blankSprite(): Sprite {
  const [position, axis] = [vec3(), vec3()];
  const colour: Colour = [0, 0, 0];
  return {
    shape: SpriteShape.glow,
    position,
    axis,
    radius: 0,
    colour,
    brightness: 1,
    opacity: 0,
    seed: 0,
    phase: 0,
    nearer: 0,
  };
}

/** Every glow, tracer, flame and cloud of a frame, in two draw calls. Positions are in the world. */
export class Sprites {
  /** Tiling noise, for other shaders too. */
  readonly clouds: RawTexture;
  private readonly covering: Batch;
  private readonly added: Batch;
  private readonly camera: SceneCamera;
  private readonly simple = blankSprite();

  constructor(scope: Scope) {
    this.camera = scope.stage.camera;
    this.clouds = scope.texture(cloudPicture());
    const material = scope.material('sprites', {
      vertex: SPRITE_VERTEX_GLSL,
      fragment: SPRITE_FRAGMENT_GLSL,
      textures: { clouds: this.clouds },
      blend: 'premultiplied',
      twoSided: true,
    });
    this.covering = scope.batch('smoke', { geometry: CAPSULE, material, order: DrawOrder.smoke });
    this.added = scope.batch('glows', { geometry: CAPSULE, material, order: DrawOrder.glow });
  }

  add(sprite: Sprite): void {
    const { position, axis, colour, brightness } = sprite;
    const batch = sprite.opacity > 0 ? this.covering : this.added;
    const eye = this.camera.position;
    const at = batch.add();
    const { data } = batch;
    data[at] = position.x - eye.x;
    data[at + 1] = position.y - eye.y;
    data[at + 2] = position.z - eye.z;
    data[at + 3] = sprite.radius;
    data[at + 4] = axis.x;
    data[at + 5] = axis.y;
    data[at + 6] = axis.z;
    data[at + 7] = sprite.nearer;
    data[at + 8] = colour[0] * brightness;
    data[at + 9] = colour[1] * brightness;
    data[at + 10] = colour[2] * brightness;
    data[at + 11] = sprite.opacity;
    data[at + 12] = sprite.shape;
    data[at + 13] = sprite.seed;
    data[at + 14] = sprite.phase;
  }

  /** A round light. */
  point(shape: SpriteShape, position: Vec3, radius: number, colour: Colour, brightness: number): void {
    set(this.simple.axis, 0, 0, 0);
    this.addSimple(shape, position, radius, colour, brightness, radius * 0.5);
  }

  /** A light drawn out from its head to its tail. */
  streak(
    shape: SpriteShape,
    head: Vec3,
    tail: Vec3,
    radius: number,
    colour: Colour,
    brightness: number,
  ): void {
    subtract(this.simple.axis, tail, head);
    this.addSimple(shape, head, radius, colour, brightness, 0);
  }

  /** A flat shockwave. `normal` is a unit vector. */
  ring(position: Vec3, normal: Vec3, radius: number, colour: Colour, brightness: number): void {
    set(this.simple.axis, normal.x, normal.y, normal.z);
    this.addSimple(SpriteShape.ring, position, radius, colour, brightness, 0);
  }

  private addSimple(
    shape: SpriteShape,
    position: Vec3,
    radius: number,
    colour: Colour,
    brightness: number,
    nearer: number,
  ): void {
    const { simple } = this;
    simple.shape = shape;
    simple.position = position;
    simple.radius = radius;
    simple.colour = colour;
    simple.brightness = brightness;
    simple.nearer = nearer;
    this.add(simple);
  }
}
