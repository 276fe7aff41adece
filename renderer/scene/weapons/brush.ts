import { lerp } from '../../../sim/math/scalar.ts';
import { copy, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Look } from '../../../sim/weapons/types.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import { blankSprite } from '../effects/sprites.ts';
import { TILE, toStage } from '../surface/scale.ts';
import type { SceneTools } from '../tools.ts';

const UP = vec3(0, -1, 0);
/** Light that only adds is lost on sunlit ground, so a stroke also hides this much of what is behind it. */
const BODY_OPACITY = 0.85;

/** Draws in tiles, in the colour that it was last dipped in. */
export class Brush {
  private readonly colour: [number, number, number] = [0, 0, 0];
  private readonly sprite = blankSprite();
  private readonly place = vec3();

  constructor(private readonly tools: SceneTools) {
    this.sprite.colour = this.colour;
  }

  dip({ colour, endColour }: Look, phase: number): void {
    for (const [channel, shift] of [16, 8, 0].entries()) {
      this.colour[channel] = lerp((colour >> shift) & 0xff, (endColour >> shift) & 0xff, phase) / 0xff;
    }
  }

  point(shape: SpriteShape, at: Vec3, size: number, brightness: number): void {
    this.tools.sprites.point(shape, this.staged(at), size * TILE, this.colour, brightness);
  }

  /** Even from end to end, with a white core. */
  line(from: Vec3, to: Vec3, size: number, brightness: number): void {
    this.capsule(SpriteShape.glow, from, to, size * 1.5, brightness, BODY_OPACITY * Math.min(brightness, 1));
    this.capsule(SpriteShape.spark, from, to, size * 0.6, brightness, 0);
    this.capsule(SpriteShape.spark, to, from, size * 0.6, brightness, 0);
  }

  /** Bright at its head, and fading to its tail. */
  streak(head: Vec3, tail: Vec3, size: number, brightness: number): void {
    this.capsule(SpriteShape.glow, head, tail, size, brightness, BODY_OPACITY * brightness);
    this.capsule(SpriteShape.spark, head, tail, size * 0.7, brightness, 0);
  }

  /** A ball of fire, which cools to soot as its age goes from 0 to 1. */
  billow(at: Vec3, size: number, seed: number, age: number): void {
    this.sprite.seed = seed;
    this.sprite.phase = age;
    this.capsule(SpriteShape.fire, at, at, size, 1, BODY_OPACITY);
  }

  ring(at: Vec3, size: number, brightness: number): void {
    this.tools.sprites.ring(this.staged(at), UP, size * TILE, this.colour, brightness);
  }

  light(at: Vec3, reach: number, brightness: number): void {
    this.tools.stage.lighting.add(this.staged(at), this.colour, brightness, reach * TILE);
  }

  private capsule(
    shape: SpriteShape,
    head: Vec3,
    tail: Vec3,
    size: number,
    brightness: number,
    opacity: number,
  ): void {
    const { sprite } = this;
    copy(sprite.position, this.staged(head));
    subtract(sprite.axis, this.staged(tail), sprite.position);
    sprite.shape = shape;
    sprite.radius = size * TILE;
    sprite.nearer = sprite.radius * 0.6;
    sprite.brightness = brightness;
    sprite.opacity = opacity;
    this.tools.sprites.add(sprite);
  }

  private staged({ x, y, z }: Vec3): Vec3 {
    return toStage(this.place, this.tools.stage.camera, x, y, z);
  }
}
