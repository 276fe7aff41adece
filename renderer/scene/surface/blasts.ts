import type { GameEvent } from '../../../sim/events.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import type { ParticleLook } from '../effects/particles.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { SceneTools } from '../tools.ts';
import type { Moment } from './moment.ts';
import { TILE, toStage } from './scale.ts';

const FIREBALL: ParticleLook = {
  shape: SpriteShape.fire,
  lifeTicks: [45, 90],
  radius: [0.15 * TILE, 0.5 * TILE, 0.6 * TILE],
  colour: [
    [1.3, 1.2, 1],
    [1, 1, 1],
    [0.6, 0.6, 0.6],
  ],
  opacity: [0.5, 0.7, 0],
  drag: 0.05,
};

const FLASH: ParticleLook = {
  shape: SpriteShape.star,
  lifeTicks: [35, 35],
  radius: [1.2 * TILE, 1.5 * TILE, 0.8 * TILE],
  colour: [
    [2, 1.5, 0.9],
    [0.4, 0.2, 0.05],
    [0, 0, 0],
  ],
  light: { colour: [1, 0.55, 0.2], brightness: 7, reach: 6 },
};

const RISE = vec3(0, -0.008 * TILE, 0);
const middle = vec3();

function blast(
  { particles, stage }: SceneTools,
  tick: number,
  x: number,
  y: number,
  z: number,
  size: number,
): void {
  toStage(middle, stage.camera, x, y, z);
  particles.emit(FLASH, tick, middle, undefined, size);
  const speed = [0.01 * TILE * size, 0.04 * TILE * size] as const;
  particles.burst(FIREBALL, tick, middle, { count: 14, speed, size, carried: RISE, delayTicks: 12 });
}

/** The fire and light of an explosion. Its sparks and smoke are the simulation's own. */
export function presentBlast(tools: SceneTools, event: GameEvent, { current }: Moment): void {
  if (event.event === 'life-lost') blast(tools, event.tick, ...current.pod.position, 1.7);
  if (event.event === 'object-destroyed' || event.event === 'unit-destroyed') {
    const [x, z] = [event.tile[0] + 0.5, event.tile[1] + 0.5];
    blast(tools, event.tick, x, groundAltitude(x, z) - 0.5, z, event.event === 'unit-destroyed' ? 0.6 : 1);
  }
}
