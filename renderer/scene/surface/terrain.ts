import type { Picture } from '../../../assets/media/types.ts';
import { set, vec3 } from '../../../sim/math/vector.ts';
import { rawAltitude } from '../../../sim/surface/landscape.ts';
import { PAD_ALTITUDE, PAD_TILES, SEA_LEVEL, WORLD_TILES, wrap } from '../../../sim/surface/types.ts';
import type { Batch } from '../stage/batch.ts';
import type { Geometry } from '../stage/scope.ts';
import type { SceneTools } from '../tools.ts';
import { VIEW_TILES } from './air-glsl.ts';
import { CLASSIC_FRAGMENT_GLSL, CLASSIC_VERTEX_GLSL } from './classic-terrain-shaders.ts';
import type { GroundTextures } from './ground-glsl.ts';
import { ALTITUDE_RANGE } from './ground-pictures.ts';
import { TILE, tileNoise } from './scale.ts';
import { SHIFT_STEPS, TERRAIN_FRAGMENT_GLSL, TERRAIN_VERTEX_GLSL } from './terrain-shaders.ts';

const PATCH_TILES = 8;
const PATCH_RADIUS = PATCH_TILES * 0.85;
/** Corners stray this far from the grid, in tiles, so that the facets do not line up. */
const STRAY = 0.3;
/** The ground under the pad lies this far below its deck. */
const PAD_BED = 0.3;

/** The outermost corners under the pad move out to its edge, which cuts the bank square. */
const towardPadEdge = (corner: number): number => (corner === 1 ? -1 : corner === PAD_TILES - 1 ? 1 : 0);

function corner(x: number, z: number): { altitude: number; shift: number[] } {
  if (Math.min(x, z) > 0 && Math.max(x, z) < PAD_TILES) {
    return { altitude: PAD_ALTITUDE + PAD_BED, shift: [x, z].map(towardPadEdge) };
  }
  const stray = Math.max(x, z) <= PAD_TILES ? 0 : STRAY;
  const shift = [0, 1].map((axis) => (tileNoise(x, z, axis) * 2 - 1) * stray);
  return { altitude: rawAltitude(x + shift[0], z + shift[1]), shift };
}

function cornerPicture(): Picture {
  const rgba = new Uint8Array(WORLD_TILES * WORLD_TILES * 4);
  for (let index = 0; index < WORLD_TILES * WORLD_TILES; index++) {
    const { altitude, shift } = corner(index % WORLD_TILES, Math.floor(index / WORLD_TILES));
    const level = Math.max(0, Math.round((altitude / ALTITUDE_RANGE) * 0x10000));
    rgba.set([level >> 8, level & 0xff, ...shift.map((by) => 128 + Math.round(by * SHIFT_STEPS))], index * 4);
  }
  return { width: WORLD_TILES, height: WORLD_TILES, rgba };
}

function patchGeometry(): Geometry {
  const row = PATCH_TILES + 1;
  const position: number[] = [];
  const indices: number[] = [];
  for (let z = 0; z < row; z++) {
    for (let x = 0; x < row; x++) {
      const at = z * row + x;
      position.push(x, 0, z);
      // A facet takes its colour from its last corner, so neighbours end on different ones.
      if (x < PATCH_TILES && z < PATCH_TILES)
        indices.push(at + 1, at + row, at, at + row, at + 1, at + row + 1);
    }
  }
  return { attributes: { position: Float32Array.from(position) }, indices: Uint16Array.from(indices) };
}

const middle = vec3();

/** The land and the sea, in one draw call: one patch, repeated round the camera and shaped by the shader. */
export class Terrain {
  private readonly patches: Batch;
  private readonly classicPatches: Batch;

  constructor(
    private readonly tools: SceneTools,
    ground: GroundTextures,
  ) {
    const { scope } = tools;
    const textures = { ...ground, corners: scope.texture(cornerPicture()) };
    const batch = (vertex: string, fragment: string): Batch =>
      scope.batch('terrain', {
        geometry: patchGeometry(),
        material: scope.material('terrain', { vertex, fragment, textures, twoSided: true }),
      });
    this.patches = batch(TERRAIN_VERTEX_GLSL, TERRAIN_FRAGMENT_GLSL);
    this.classicPatches = batch(CLASSIC_VERTEX_GLSL, CLASSIC_FRAGMENT_GLSL);
  }

  draw(): void {
    const { camera, quality } = this.tools.stage;
    const patches = quality.original ? this.classicPatches : this.patches;
    const eye = camera.position;
    const [eyeX, eyeZ] = [eye.x, eye.z].map((units) => Math.floor(units / TILE / PATCH_TILES));
    const reach = Math.ceil(VIEW_TILES / PATCH_TILES);
    for (let row = eyeZ - reach; row <= eyeZ + reach; row++) {
      for (let column = eyeX - reach; column <= eyeX + reach; column++) {
        const x = column * PATCH_TILES;
        const z = row * PATCH_TILES;
        set(middle, (x + PATCH_TILES / 2) * TILE, (SEA_LEVEL / 2) * TILE, (z + PATCH_TILES / 2) * TILE);
        const away = Math.hypot(middle.x - eye.x, middle.z - eye.z) / TILE;
        if (away > VIEW_TILES + PATCH_RADIUS || !camera.sees(middle, PATCH_RADIUS * TILE)) continue;
        patches.push(x * TILE - eye.x, -eye.y, z * TILE - eye.z, 0, wrap(x), wrap(z));
      }
    }
  }
}
