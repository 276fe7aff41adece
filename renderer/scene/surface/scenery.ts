import { lerp } from '../../../sim/math/scalar.ts';
import { set, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude, isOverPad } from '../../../sim/surface/landscape.ts';
import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import {
  groundDistance,
  isWreck,
  type ObjectKind,
  objectKind,
  PAD_ALTITUDE,
  PAD_CENTRE,
  PAD_TILES,
  SEA_LEVEL,
  type Site,
  unpackObject,
} from '../../../sim/surface/types.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { CURVE_TILES, VIEW_TILES } from './air-glsl.ts';
import type { Brushes } from './brushes.ts';
import { TILE, tileNoise, toStage } from './scale.ts';

const SITE_LIGHT: Colour = [1, 0.7, 0.2];
const STONES: readonly Colour[] = [
  [0.58, 0.54, 0.5],
  [0.5, 0.49, 0.5],
  [0.6, 0.5, 0.42],
];
const MINERALS: Partial<Record<ObjectKind, readonly Colour[]>> = {
  shrub: STONES,
  tree: STONES,
  fir: [
    [0.42, 0.66, 0.8],
    [0.5, 0.62, 0.82],
  ],
};
/** The height of the lamp that an object carries, in tiles. */
const LAMP_HEIGHTS: Partial<Record<ObjectKind, number>> = { gazebo: 0.62, building: 0.5 };
const LAMPLIGHT: Colour = [1, 0.68, 0.32];
const LAMPLIGHT_ON_GROUND: Colour = [0.24, 0.15, 0.05];
const CLASSIC_LEAVES: Partial<Record<ObjectKind, readonly Colour[]>> = {
  shrub: [
    [1, 0.62, 0.26],
    [0.62, 0.8, 0.36],
    [0.98, 0.46, 0.4],
  ],
  tree: [
    [1, 0.55, 0.62],
    [1, 0.8, 0.34],
    [0.74, 0.56, 0.95],
  ],
  fir: [
    [0.18, 0.52, 0.48],
    [0.24, 0.46, 0.56],
  ],
};
const TUFT: Colour = [0.62, 0.78, 0.46];
const STONE: Colour = [0.56, 0.53, 0.52];
const PAD_LIGHT: Colour = [0.3, 1, 0.6];

/** In tiles. */
const SHADOW_RANGE = 45;
const CLUTTER_RANGE = 20;
const CLUTTER_FADE = 5;
const BEACH_HEIGHT = 0.25;
const PAD_BEAM_HEIGHT = 22;
/** The beam over the pad fades in between these distances, so that it never hides a landing. */
const PAD_BEAM_RANGE = [14, 34] as const;
const CLUTTER_SHARE = { tuft: 0.22, stone: 0.34 };

const spot = vec3();
const top = vec3();

function drawObjects({ tools, props, marks }: Brushes, objects: Uint32Array): void {
  const { camera, lighting, quality } = tools.stage;
  const sun = lighting.sunDirection;
  const stretch = { times: 2, bearing: Math.atan2(-sun.x, -sun.z) };
  for (const entry of objects) {
    const { x: tileX, y: tileY, type } = unpackObject(entry);
    const [x, z] = [tileX + 0.5, tileY + 0.5];
    const away = groundDistance(camera.position.x / TILE, camera.position.z / TILE, x, z);
    if (away > VIEW_TILES) continue;
    const kind = objectKind(type);
    const wrecked = isWreck(type);
    const tints = (quality.original ? CLASSIC_LEAVES : MINERALS)[kind];
    const ground = groundAltitude(x, z);
    const shown = props.add(wrecked ? `${kind}Wreck` : kind, x, ground, z, {
      castsShadow: away < SHADOW_RANGE * quality.levelReach ** 0.5,
      turn: tileNoise(tileX, tileY, 2) * 2 * Math.PI,
      size: tints ? lerp(0.9, 1.12, tileNoise(tileX, tileY, 3)) : 1,
      tint: tints?.[Math.floor(tileNoise(tileX, tileY, 4) * tints.length)],
    });
    const lamp = shown && !wrecked && !quality.original && LAMP_HEIGHTS[kind];
    if (lamp) {
      toStage(spot, camera, x, ground - lamp, z);
      if (away < CURVE_TILES) tools.sprites.point(SpriteShape.glow, spot, 1.1 * TILE, LAMPLIGHT, 0.3);
      if (away < SHADOW_RANGE) marks.add(x, z, { radius: 1.5, light: LAMPLIGHT_ON_GROUND, blur: 1 });
    }
    if (!shown || away > SHADOW_RANGE) continue;
    if (wrecked) marks.add(x, z, { radius: 0.95, darkness: 0.7, blur: 0.7 });
    else if (quality.original) {
      const [shadowX, shadowZ] = [x + Math.sin(stretch.bearing) * 0.6, z + Math.cos(stretch.bearing) * 0.6];
      marks.add(shadowX, shadowZ, {
        radius: 0.52,
        darkness: 0.4 * Math.min(1, 3 - (3 * away) / SHADOW_RANGE),
        stretch,
      });
    }
  }
}

function drawClutter({ tools, props }: Brushes): void {
  const { camera, quality } = tools.stage;
  const eye = camera.position;
  const [eyeX, eyeZ] = [eye.x / TILE, eye.z / TILE];
  for (let row = Math.floor(eyeZ - CLUTTER_RANGE); row < eyeZ + CLUTTER_RANGE; row++) {
    for (let column = Math.floor(eyeX - CLUTTER_RANGE); column < eyeX + CLUTTER_RANGE; column++) {
      const chance = tileNoise(column, row, 5);
      if (chance > CLUTTER_SHARE.stone) continue;
      const x = column + tileNoise(column, row, 6);
      const z = row + tileNoise(column, row, 7);
      const grown = Math.min(1, (CLUTTER_RANGE - Math.hypot(x - eyeX, z - eyeZ)) / CLUTTER_FADE);
      if (grown <= 0 || isOverPad(x, z)) continue;
      const ground = groundAltitude(x, z);
      if (ground === SEA_LEVEL) continue;
      const size = grown * lerp(0.6, 1.3, tileNoise(column, row, 8));
      const turn = chance * 1000;
      if (quality.original && chance < CLUTTER_SHARE.tuft && ground < SEA_LEVEL - BEACH_HEIGHT) {
        props.add('tuft', x, ground, z, { turn, size, tint: TUFT });
      } else props.add('stone', x, ground, z, { turn, size: size * 0.2, tint: STONE, castsShadow: true });
    }
  }
}

/** A row of lamps along each edge, with a pulse that runs round them. */
function drawPadLamps({ sprites, stage }: SceneTools): void {
  for (let along = 1; along < PAD_TILES; along++) {
    const brightness = 0.7 + 0.5 * Math.sin(stage.tick / 25 - along);
    for (const [x, z] of [
      [along, 0],
      [PAD_TILES, along],
      [PAD_TILES - along, PAD_TILES],
      [0, PAD_TILES - along],
    ]) {
      toStage(spot, stage.camera, x, PAD_ALTITUDE - 0.08, z);
      sprites.point(SpriteShape.spark, spot, 0.13 * TILE, LAMPLIGHT, brightness);
    }
  }
}

function drawPad({ tools, props }: Brushes): void {
  const { camera, tick, quality } = tools.stage;
  props.add('pad', PAD_CENTRE, PAD_ALTITUDE, PAD_CENTRE);
  const pulse = 0.8 + 0.3 * Math.sin(tick / 30);
  for (const x of [0.2, PAD_TILES - 0.2]) {
    for (const z of [0.2, PAD_TILES - 0.2]) {
      tools.sprites.point(
        SpriteShape.spark,
        toStage(spot, camera, x, PAD_ALTITUDE - 0.1, z),
        0.2 * TILE,
        PAD_LIGHT,
        pulse,
      );
    }
  }
  if (!quality.original) drawPadLamps(tools);
  toStage(spot, camera, PAD_CENTRE, PAD_ALTITUDE, PAD_CENTRE);
  const away = Math.hypot(spot.x - camera.position.x, spot.z - camera.position.z) / TILE;
  const [near, far] = PAD_BEAM_RANGE;
  const strength = Math.min((away - near) / (far - near), 1, (VIEW_TILES + near - away) / near);
  set(top, spot.x, spot.y - PAD_BEAM_HEIGHT * TILE, spot.z);
  if (strength > 0) tools.sprites.streak(SpriteShape.glow, spot, top, 0.8 * TILE, PAD_LIGHT, 0.6 * strength);
}

/** A ring on the ground, with a beam over it. */
function drawSite({ tools, marks }: Brushes, { at, radius }: Site): void {
  const [x, z] = [at[0] + 0.5, at[1] + 0.5];
  marks.add(x, z, { radius, light: SITE_LIGHT, ring: 0.05, blur: 0.03 });
  toStage(spot, tools.stage.camera, x, groundAltitude(x, z), z);
  set(top, spot.x, spot.y - PAD_BEAM_HEIGHT * TILE, spot.z);
  tools.sprites.streak(SpriteShape.glow, spot, top, 0.4 * TILE, SITE_LIGHT, 0.5);
}

/** All that stands still: the pad, the objects and their wrecks, the tunnels' mouths and the ground cover. */
export function drawScenery(brushes: Brushes, surface: SurfaceSnapshot): void {
  drawPad(brushes);
  if (surface.goal?.site) drawSite(brushes, surface.goal.site);
  drawObjects(brushes, surface.objects);
  drawClutter(brushes);
  for (const { from, to } of surface.tunnels) {
    for (const [[x, y], [otherX, otherY]] of [
      [from, to],
      [to, from],
    ]) {
      const turn = Math.atan2(x - otherX, y - otherY);
      brushes.props.add('tunnel', x + 0.5, groundAltitude(x + 0.5, y + 0.5), y + 0.5, { turn });
    }
  }
}
