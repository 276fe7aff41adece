import { copy, distance, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { SceneCamera } from './camera.ts';

/** Red, green and blue as the screen shows them. Above 1 blooms. */
export type Colour = readonly [number, number, number];

export const MAX_POINT_LIGHTS = 8;

interface PointLight {
  position: Vec3;
  colour: Colour;
  brightness: number;
  reach: number;
  importance: number;
}

/** The lights of one frame. The sky sets the sun and the fill; effects add point lights. */
export class Lighting {
  /** Unit vectors toward the lights. Their colours are amounts of light, which add up linearly. */
  readonly sunDirection = vec3(0, -1, 0);
  readonly fillDirection = vec3(0, 1, 0);
  sunColour: Colour = [1, 1, 1];
  fillColour: Colour = [0, 0, 0];
  ambientColour: Colour = [0, 0, 0];
  /** The most important first. */
  readonly points: PointLight[] = Array.from({ length: MAX_POINT_LIGHTS }, () => ({
    position: vec3(),
    colour: [0, 0, 0],
    brightness: 0,
    reach: 1,
    importance: 0,
  }));

  constructor(private readonly camera: SceneCamera) {}

  clear(): void {
    for (const light of this.points) light.importance = 0;
  }

  /** A light for this frame. Only those that look largest from the camera are kept. */
  add(position: Vec3, colour: Colour, brightness: number, reach: number): void {
    const importance = (brightness * reach) / (reach + distance(position, this.camera.position));
    const { points } = this;
    let at = points.length - 1;
    const light = points[at];
    if (!(importance > light.importance)) return;
    for (; at > 0 && points[at - 1].importance < importance; at--) points[at] = points[at - 1];
    points[at] = light;
    copy(light.position, position);
    light.colour = colour;
    light.brightness = brightness;
    light.reach = reach;
    light.importance = importance;
  }
}
