// The look of a huge explosion: a lilac flash with two rings, and then a ball of fire that swallows the view.

import { clamp } from '../../../sim/math/scalar.ts';
import { addScaled, distance, fromTriple, normalize, set, vec3 } from '../../../sim/math/vector.ts';
import type { HugeExplosionSnapshot } from '../../../sim/world/snapshot.ts';
import type { ScreenFlash } from '../effects/screen-flash.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import { blankSprite } from '../effects/sprites.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import type { Shake } from './shake.ts';

const LILAC: Colour = [0.7, 0.5, 1];
const RED: Colour = [0.75, 0.16, 0.04];
const WHITE: Colour = [1, 1, 1];

/** Times are shares of the whole explosion. */
const CORE = { radius: 65_000, fullAt: 0.05, fadesFrom: 0.3, goneAt: 0.5, lightReach: 1_000_000 };
const RINGS = [
  { radius: 800_000, goneAt: 0.25, normal: normalize(vec3(), vec3(0.1, 1, 0.25)) },
  { radius: 300_000, goneAt: 0.5, normal: normalize(vec3(), vec3(0.6, 0.5, 0.6)) },
];
/** Its clouds are `cloudRadii` of it across, and cool as far as `lastPhase`. */
const BALL = { clouds: 28, cloudRadii: 0.5, lastPhase: 0.3, fadesFrom: 0.93 };
const FLASH_SHARE = 0.05;
const GOLDEN_ANGLE = 2.39996;
/** Beyond this it neither shakes the view nor lights it. */
const FELT_WITHIN = 1_500_000;

const cloud = { ...blankSprite(), shape: SpriteShape.fire, colour: WHITE };
const outward = vec3();

export function drawHugeExplosion(
  tools: SceneTools,
  explosion: HugeExplosionSnapshot,
  flash: ScreenFlash,
  shake: Shake,
): void {
  const { sprites, stage } = tools;
  const { share, radius } = explosion;
  const centre = fromTriple(explosion.position);
  const core = Math.min(ramp(share, 0, CORE.fullAt), ramp(share, CORE.goneAt, CORE.fadesFrom));
  sprites.point(SpriteShape.glow, centre, CORE.radius * (1 + 2 * share), LILAC, 1.5 * core);
  sprites.point(SpriteShape.star, centre, 3 * CORE.radius, LILAC, 1.5 * core);
  stage.lighting.add(centre, radius > 0 ? RED : LILAC, 2 * Math.max(core, share), CORE.lightReach);
  for (const ring of RINGS) {
    const age = share / ring.goneAt;
    if (age < 1) sprites.ring(centre, ring.normal, ring.radius * age, LILAC, 2 * (1 - age));
  }
  if (radius > 0) drawBall(tools, explosion);

  const nearness = ramp(distance(centre, stage.camera.position), FELT_WITHIN, 0);
  flash.start(WHITE, nearness * Math.max(ramp(share, FLASH_SHARE, 0), ramp(share, 1 - FLASH_SHARE, 1)));
  shake.atLeast(2 * nearness * ramp(share, CORE.fadesFrom, 1));
}

/** Clouds of fire spread evenly over a sphere. They hide nothing, so a player inside it can still fly. */
function drawBall({ sprites }: SceneTools, { position, share, radius }: HugeExplosionSnapshot): void {
  const centre = fromTriple(position);
  const brightness = ramp(share, 1, BALL.fadesFrom);
  sprites.point(SpriteShape.glow, centre, 2 * radius, RED, 0.6 * brightness);
  for (let index = 0; index < BALL.clouds; index++) {
    const height = (2 * index + 1) / BALL.clouds - 1;
    const girth = Math.sqrt(1 - height * height);
    set(outward, girth * Math.cos(index * GOLDEN_ANGLE), height, girth * Math.sin(index * GOLDEN_ANGLE));
    addScaled(cloud.position, centre, outward, radius * (1 - BALL.cloudRadii / 2));
    cloud.radius = radius * BALL.cloudRadii;
    // A seed that is a whole number of sevenths would speckle the cloud.
    cloud.seed = (index + 0.5) / BALL.clouds;
    cloud.phase = BALL.lastPhase * share;
    cloud.brightness = 0.4 * brightness;
    sprites.add(cloud);
  }
}

/** 0 at `none` and 1 at `full`, whichever is the greater. */
function ramp(value: number, none: number, full: number): number {
  return clamp((value - none) / (full - none), 0, 1);
}
