import type { Lamp, ModelMeshes } from '../../../assets/media/mesh-types.ts';
import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Sprites } from '../effects/sprites.ts';
import type { Stage } from '../stage/stage.ts';
import { isPresent, type Placement, pointOnPart } from './placement.ts';

const LAMP_FADE_TICKS = 20;
/** A lamp's flare grows with its distance up to here, where it reaches so many of the lamp's sizes. */
const FLARE_FULL_DISTANCE = 6000;
const FLARE_SIZES = 7;
/** The flare dims from full at the first distance to a tenth at the second. */
const FLARE_DIMS = [1000, 15000];
/** Improvement: a flare stays this share of its full size from close by, and the bulb is larger. */
const LAMP_LOOK = { leastFlare: 0.3, bulbSizes: 1.3 };
const ORIGINAL_LAMP_LOOK = { leastFlare: 0, bulbSizes: 0.3 };
/** The bulb goes out as soon as the lamp has faded to this, and the flare fades on. */
const BULB_OUT_BELOW = 0.9;
/** A plume this many pixels wide also has a halo, and lights its own hull. */
const PLUME_PIXELS = { halo: 0.7, light: 6 };

const nozzle = vec3();
const tip = vec3();

/** From 0 (out) to 1. */
export function lampBrightness({ onTicks, offTicks, phaseTicks }: Lamp, tick: number): number {
  const period = onTicks + offTicks;
  if (period <= 0) return 1;
  const time = (((tick - phaseTicks) % period) + period) % period;
  return clamp(1 - (time - onTicks) / LAMP_FADE_TICKS, 0, 1);
}

export function drawLamps(
  stage: Stage,
  sprites: Sprites,
  model: ModelMeshes,
  placement: Placement,
  away: number,
): void {
  const { leastFlare, bulbSizes } = stage.quality.original ? ORIGINAL_LAMP_LOOK : LAMP_LOOK;
  const flareSizes = FLARE_SIZES * clamp(away / FLARE_FULL_DISTANCE, leastFlare, 1);
  const flare = 0.5 * lerp(1, 0.1, clamp((away - FLARE_DIMS[0]) / (FLARE_DIMS[1] - FLARE_DIMS[0]), 0, 1));
  for (const lamp of model.lamps) {
    const brightness = lampBrightness(lamp, stage.tick + placement.phaseTicks) * (1 - placement.cloak);
    if (brightness === 0 || !isPresent(placement, model.parts, lamp.part)) continue;
    pointOnPart(nozzle, placement, lamp.part, lamp.position[0], lamp.position[1], lamp.position[2]);
    if (lamp.reach > 0) stage.lighting.add(nozzle, lamp.colour, brightness * lamp.brightness, lamp.reach);
    if (lamp.size === 0) continue;
    sprites.point(SpriteShape.glow, nozzle, lamp.size * flareSizes, lamp.colour, flare * brightness);
    if (brightness >= BULB_OUT_BELOW)
      sprites.point(SpriteShape.spark, nozzle, lamp.size * bulbSizes, lamp.bulbColour, 1);
  }
}

export function drawPlumes(
  stage: Stage,
  sprites: Sprites,
  model: ModelMeshes,
  placement: Placement,
  away: number,
): void {
  const { flame, throttle } = placement;
  const flicker =
    0.93 + 0.07 * Math.sin((stage.tick + placement.phaseTicks) * 1.3) * Math.sin(stage.tick * 0.53);
  const showing = 1 - placement.cloak;
  for (const { part, position, plume, radius, steady } of model.engineGlows) {
    // A plume that reaches forward burns on reverse thrust alone.
    const burn = steady ? 1 : (plume[2] > 0 ? -throttle : throttle) * flicker;
    if (burn <= 0 || !isPresent(placement, model.parts, part)) continue;
    const x = position[0];
    const y = position[1];
    const z = position[2];
    const heat = Math.min(0.6 + 0.7 * burn, 1.7) * showing;
    pointOnPart(nozzle, placement, part, x, y, z);
    pointOnPart(tip, placement, part, x + plume[0] * burn, y + plume[1] * burn, z + plume[2] * burn);
    sprites.streak(SpriteShape.plume, nozzle, tip, radius, flame, heat);
    const pixels = radius / (away * stage.camera.pixel);
    if (stage.quality.original || pixels < PLUME_PIXELS.halo) continue;
    sprites.point(SpriteShape.glow, nozzle, radius * 2.8, flame, 0.25 * heat);
    if (pixels > PLUME_PIXELS.light) stage.lighting.add(tip, flame, 0.4 * heat, radius * 12);
  }
}
