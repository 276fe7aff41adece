import type { SkyPictures } from '../../../assets/media/types.ts';
import { downOf, rotate, unrotate } from '../../../sim/math/matrix.ts';
import { set, vec3 } from '../../../sim/math/vector.ts';
import { DrawOrder, type Scope } from '../stage/scope.ts';
import { SkyCard } from './sky-card.ts';

/** Draws the sun for one frame. The original leaves its flares out of the cockpit's view. */
export type Sun = (flares: boolean) => void;

const CORONA_HALF_WIDTH = 0.3;

/** The disc is brighter than anything else drawn, which is how the flare knows that it shows. */
const PAINTED_SUN = /* glsl */ `
void main() {
  float away = length(vAt);
  float corona = (0.05 / (away + 0.012) + 0.12) * squared(saturated(1.0 - away));
#ifdef FINE
  float angle = atan(vAt.y, vAt.x);
  corona *= 1.0 + 0.22 * sin(angle * 7.0 + 1.0) * sin(angle * 12.0) * smoothstep(0.04, 0.3, away);
#endif
  gl_FragColor = vec4(vec3(1.0, 0.8, 0.56) * corona + vec3(8.0, 7.6, 7.0) * smoothstep(0.045, 0.036, away), 0.0);
}
`;

/** A sprite of the original's reaches its picture's width over this, at a distance of one. */
const TEXELS_PER_UNIT = 768;
/** Which flare picture, and how far along the line from the view's middle to the sun. */
const FLARES = [
  [1, 0.5],
  [0, 0.33],
  [2, 0.2],
  [1, -0.2],
  [2, -0.6],
  [3, -0.5],
] as const;

interface Sprite {
  card: SkyCard;
  halfWidth: number;
}

async function loadSprite(scope: Scope, name: string | undefined): Promise<Sprite | null> {
  const face = name === undefined ? null : await scope.fetchTexture(name);
  if (!face) return null;
  const card = new SkyCard(scope, 'sun', { face, blend: 'added', order: DrawOrder.stars });
  return { card, halfWidth: face.getSize().width / TEXELS_PER_UNIT };
}

/** The install's sun and flares where it has them, and otherwise our own. */
export async function loadSun(scope: Scope, { sunLayers, sunFlares }: SkyPictures): Promise<Sun> {
  const { camera, lighting } = scope.stage;
  const [disc, outer, inner] = await Promise.all(sunLayers.map((name) => loadSprite(scope, name)));
  if (!disc) {
    const card = new SkyCard(scope, 'sun', { face: PAINTED_SUN, blend: 'added', order: DrawOrder.stars });
    return () => card.draw(lighting.sunDirection, CORONA_HALF_WIDTH);
  }
  const ghosts = await Promise.all(sunFlares.map((name) => loadSprite(scope, name)));
  const [inView, toward, down] = [vec3(), vec3(), vec3()];
  return (flares) => {
    const { x, y, z } = unrotate(inView, camera.orientation, lighting.sunDirection);
    const centred = z > 0 ? Math.max(0, 1 - Math.hypot(x, y) / z) : 0;
    downOf(down, camera.orientation);
    disc.card.draw(lighting.sunDirection, disc.halfWidth / 2, 1, down);
    inner?.card.draw(
      lighting.sunDirection,
      inner.halfWidth * 2,
      centred < 0.8 ? 0.15 * centred + 0.1 : 0.3 * centred,
      down,
    );
    if (centred === 0) return;
    outer?.card.draw(lighting.sunDirection, outer.halfWidth * 2, Math.min(2 * centred, 1), down);
    for (const [picture, share] of flares ? FLARES : []) {
      const ghost = ghosts[picture];
      ghost?.card.draw(
        rotate(toward, camera.orientation, set(toward, x * share, y * share, z)),
        ghost.halfWidth,
        centred,
        down,
      );
    }
  };
}
