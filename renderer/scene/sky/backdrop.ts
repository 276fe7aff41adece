import type { SkyPictures } from '../../../assets/media/types.ts';
import { addScaled, fromTriple, normalize, scale, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Sky } from '../../../sim/mission/types.ts';
import { fetchPicture } from '../../pictures.ts';
import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import { DrawOrder, type Scope } from '../stage/scope.ts';
import { SQUARE } from '../stage/shapes.ts';
import { OCTAHEDRON_GLSL } from './bake.ts';
import { iceFieldDrawer } from './ice-field.ts';
import { installedNebula, NEBULAE, paintNebula } from './nebula.ts';
import { paintPlanet } from './planet.ts';
import { SkyCard } from './sky-card.ts';
import { SkyElement } from './sky-element.ts';
import { mappedStars, randomStars, starBatch } from './stars.ts';
import { loadSun } from './sun.ts';

export interface Backdrop {
  /** Draws the sky, and sets the sun's and the nebula's light. Without `sky`, it is the one that was loaded. */
  draw(flares: boolean, sky?: Sky): void;
  /** Draws the sky that was loaded for the moon's surface instead, which has no nebula. */
  drawFromMoon(): void;
}

const STARS = 9000;
const UP = vec3(0, -1, 0);
const ORIGINAL_LIGHT = { sun: [1, 1, 0.8], fill: 0.7, ambient: [0.13, 0.13, 0.13] } as const;
const LIGHT = { sun: [2.3, 2.05, 1.7], fill: 0.45, ambient: [0.05, 0.052, 0.065] } as const;
/** The original's fill lights are pure enough to dye a hull, so ours are mixed with this much white. */
const FILL_WHITE = 0.3;

const VERTEX = /* glsl */ `
varying vec3 vDirection;
void main() {
  vec3 right = cameraRight.xyz / project(cameraRight.xyz).x;
  vec3 up = cameraDown.xyz / project(cameraDown.xyz).y;
  vDirection = cameraAhead.xyz + right * position.x + up * position.y;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
varying vec3 vDirection;
uniform sampler2D picture;
${OCTAHEDRON_GLSL}
void main() { gl_FragColor = textureLod(picture, skyUv(vDirection), 0.0); }
`;

async function nebulaDrawer(scope: Scope, sky: Sky, pictures: SkyPictures): Promise<() => void> {
  const [dome, cloud] = await Promise.all(
    [pictures.dome, pictures.nebulae[sky.nebula]].map((name) => (name ? scope.fetchTexture(name) : null)),
  );
  const picture = dome && cloud ? installedNebula(scope, sky, dome, cloud) : paintNebula(scope, sky.nebula);
  const material = scope.material('sky', {
    vertex: VERTEX,
    fragment: FRAGMENT,
    textures: { picture },
    twoSided: true,
  });
  material.disableDepthWrite = true;
  const nebula = scope.batch('sky', { geometry: SQUARE, material, order: DrawOrder.sky });
  return () => nebula.push();
}

async function loadStars(scope: Scope, name: string | undefined): Promise<Batch> {
  const map = name ? await fetchPicture('texture', name) : null;
  const mapped = map ? mappedStars(map) : [];
  const count = Math.round(STARS * scope.stage.quality.particleShare);
  return starBatch(scope, mapped.length > 0 ? mapped : randomStars(count));
}

function planetDrawer(scope: Scope, sky: Sky): (() => void) | null {
  if (!sky.planet) return null;
  const { picture, halfWidth } = paintPlanet(scope, sky.planet, normalize(vec3(), fromTriple(sky.sun)));
  const card = new SkyCard(scope, 'planet', {
    face: picture,
    blend: 'premultiplied',
    order: DrawOrder.planet,
  });
  const toward = fromTriple(sky.planet.toward);
  return () => card.draw(toward, halfWidth);
}

/** The fill comes from the nebula's marker, or else from opposite the sun and a little above, where a viewer expects light. */
function aimFill(out: Vec3, { nebulaAxes }: Sky, sunDirection: Vec3): void {
  if (nebulaAxes) set(out, nebulaAxes[2], nebulaAxes[5], nebulaAxes[8]);
  else normalize(out, addScaled(out, scale(out, sunDirection, -1), UP, 0.3));
}

function fillOf(nebula: number, white: number, strength: number): Colour {
  const [red, green, blue] = NEBULAE[nebula].fill.map((pure) => (pure + (1 - pure) * white) * strength);
  return [red, green, blue];
}

/** Each element comes from the install's pictures where `pictures` names them, and is otherwise painted. */
export async function loadBackdrop(
  scope: Scope,
  first: Sky,
  pictures: SkyPictures,
  fromMoon?: Sky,
): Promise<Backdrop> {
  const { stage } = scope;
  const elements = [
    new SkyElement(
      scope,
      ({ nebula, nebulaAxes, domeAxes }) => [nebula, pictures.dome && [nebulaAxes, domeAxes]],
      (own, sky) => nebulaDrawer(own, sky, pictures),
    ),
    new SkyElement(scope, ({ planet, sun }) => [planet, planet && sun], planetDrawer),
    new SkyElement(
      scope,
      ({ iceField = false }) => [iceField],
      (own, sky) => (sky.iceField ? iceFieldDrawer(own) : null),
    ),
  ];
  const [stars, drawSun] = await Promise.all([
    loadStars(scope, pictures.stars),
    loadSun(scope, pictures),
    ...elements.map((element) => element.follow(first)),
  ]);

  const drawPlanetFromMoon = fromMoon && planetDrawer(scope, fromMoon);

  function drawLights(flares: boolean, sky: Sky): void {
    const { lighting, quality } = stage;
    const light = quality.original ? ORIGINAL_LIGHT : LIGHT;
    normalize(lighting.sunDirection, fromTriple(sky.sun));
    aimFill(lighting.fillDirection, sky, lighting.sunDirection);
    lighting.sunColour = light.sun;
    lighting.ambientColour = light.ambient;
    lighting.fillColour = fillOf(sky.nebula, quality.original ? 0 : FILL_WHITE, light.fill);
    stars.push();
    drawSun(flares);
  }

  return {
    drawFromMoon() {
      drawLights(true, fromMoon ?? first);
      drawPlanetFromMoon?.();
    },
    draw(flares, sky = first) {
      drawLights(flares, sky);
      for (const element of elements) {
        void element.follow(sky);
        element.draw();
      }
    },
  };
}
