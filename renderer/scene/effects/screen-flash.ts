import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import { DrawLayer, type Scope } from '../stage/scope.ts';
import { SQUARE } from '../stage/shapes.ts';

const FADE_PER_TICK = 0.012;

const VARYINGS = /* glsl */ `
varying vec2 vAt;
varying vec3 vColour;
`;

const VERTEX = /* glsl */ `${VARYINGS}
void main() {
  vAt = position.xy;
  vColour = world0.rgb;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
`;

/** Strongest at the edges, so that the middle of the view stays clear to aim by. */
const FRAGMENT = /* glsl */ `${VARYINGS}
void main() { gl_FragColor = vec4(vColour * (0.2 + 0.5 * dot(vAt, vAt)), 0.0); }
`;

/** A wash of light over the whole view, for a blow or a blast close by. */
export class ScreenFlash {
  private readonly batch: Batch;
  private colour: Colour = [0, 0, 0];
  private strength = 0;

  constructor(private readonly scope: Scope) {
    const material = scope.material('flash', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      blend: 'added',
      twoSided: true,
    });
    this.batch = scope.batch('flash', { geometry: SQUARE, material, layer: DrawLayer.overlay });
  }

  start(colour: Colour, strength: number): void {
    if (!this.scope.stage.settings.flashes || strength < this.strength) return;
    this.colour = colour;
    this.strength = strength;
  }

  stop(): void {
    this.strength = 0;
  }

  draw(elapsedTicks: number): void {
    this.strength = Math.max(0, this.strength - FADE_PER_TICK * elapsedTicks);
    if (this.strength > 0) this.batch.push(...this.colour.map((channel) => channel * this.strength));
  }
}
