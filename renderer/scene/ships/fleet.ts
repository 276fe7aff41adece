import type { BaseTexture, ShaderMaterial } from 'babylonjs';
import type { Finish, MeshBatch, ModelMeshes } from '../../../assets/media/mesh-types.ts';
import { rotate } from '../../../sim/math/matrix.ts';
import { add, distance, set, vec3 } from '../../../sim/math/vector.ts';
import { fetchAsset } from '../../assets.ts';
import type { Sprites } from '../effects/sprites.ts';
import type { Batch } from '../stage/batch.ts';
import { DrawLayer, DrawOrder, type MeshSpec, type Scope } from '../stage/scope.ts';
import { drawLamps, drawPlumes } from './fittings.ts';
import { CASTING_FRAGMENT_GLSL, HULL_FRAGMENT_GLSL, HULL_VERTEX_GLSL, HullFlag } from './hull-shaders.ts';
import type { Placement } from './placement.ts';
import { MOVE_LENGTH, PoseTable } from './pose-table.ts';

export interface ShipModel {
  meshes: ModelMeshes;
  /** By level of detail. */
  levels: Batch[];
  /** For a hull that is cloaking or burning. Its shader discards pixels, which would slow all the rest. */
  fading: Batch | null;
  /** Room for one ship's moves, which each ship of the model uses in turn. */
  moves: Float32Array;
}

type Use = 'hull' | 'cockpit' | 'fading';

const ATTRIBUTES = ['normal', 'uv', 'baked', 'highlight', 'piece'];
/** Radii in pixels, below which a ship's lamps, then its plumes, then the ship itself are left out. */
const LEAST_PIXELS = { lamps: 5, plumes: 1.5, hull: 0.5 };
/** Below this radius in pixels a ship takes its coarsest level, whatever distances its file gives. */
const COARSEST_PIXELS = 8;

const middle = vec3();

/** Loads models, and draws any number of each in a few draw calls. */
export class Fleet {
  private readonly models = new Map<string, Promise<ShipModel>>();
  private readonly materials = new Map<string, Promise<ShaderMaterial>>();
  private readonly poses: PoseTable;
  private readonly casting: ShaderMaterial;

  constructor(
    private readonly scope: Scope,
    private readonly sprites: Sprites,
  ) {
    this.poses = new PoseTable(scope);
    this.casting = scope.material('casting', {
      vertex: HULL_VERTEX_GLSL,
      fragment: CASTING_FRAGMENT_GLSL,
      attributes: ATTRIBUTES,
      textures: { poses: this.poses.texture },
      defines: ['CASTING'],
      twoSided: true,
    });
  }

  /** A cockpit is drawn over the world, at its finest level. */
  load(file: string, use: 'hull' | 'cockpit' = 'hull'): Promise<ShipModel> {
    const key = `${use} ${file}`;
    const loading = this.models.get(key) ?? this.build(file, use);
    this.models.set(key, loading);
    return loading;
  }

  private async build(file: string, use: Use): Promise<ShipModel> {
    const meshes = await fetchAsset<ModelMeshes>('model', file);
    const batchOf = async (level: number, batchUse: Use): Promise<Batch> => {
      const specs = meshes.levels[level].batches.map((batch) => this.meshSpec(batch, batchUse, level === 0));
      return this.scope.batch(file, ...(await Promise.all(specs)));
    };
    const kept = use === 'cockpit' ? meshes.levels.slice(0, 1) : meshes.levels;
    const levels = await Promise.all(kept.map((_, level) => batchOf(level, use)));
    const fading = use === 'hull' && kept.length > 0 ? await batchOf(0, 'fading') : null;
    return { meshes, levels, fading, moves: new Float32Array(meshes.parts.length * MOVE_LENGTH) };
  }

  private async meshSpec(batch: MeshBatch, use: Use, finest: boolean): Promise<MeshSpec> {
    const { finish, positions, normals, uvs, baked, highlights, pieces, tints, glows, indices } = batch;
    const key = use + JSON.stringify(finish);
    const material = this.materials.get(key) ?? this.material(finish, use);
    this.materials.set(key, material);
    const solid = finish.blend === 'opaque';
    return {
      geometry: {
        attributes: {
          position: positions,
          normal: normals,
          uv: uvs,
          baked,
          highlight: highlights,
          piece: pieces,
          ...(tints && glows && { tint: tints, glow: glows }),
        },
        indices,
      },
      material: await material,
      layer: use === 'cockpit' ? DrawLayer.cockpit : DrawLayer.world,
      order: solid ? 0 : DrawOrder.glass,
      shadowMaterial: finest && solid && !finish.lines && use !== 'fading' ? this.casting : undefined,
    };
  }

  private async material(finish: Finish, use: Use): Promise<ShaderMaterial> {
    const [paint, lightMap] = await Promise.all(
      [finish.texture, finish.lightMap].map((name) => (name === null ? null : this.scope.fetchTexture(name))),
    );
    const textures: Record<string, BaseTexture> = { poses: this.poses.texture, clouds: this.sprites.clouds };
    if (paint) textures.paint = paint;
    if (lightMap) textures.lightMap = lightMap;
    const features = {
      TEXTURED: paint,
      LIGHT_MAPPED: lightMap,
      LIT: finish.lit,
      TINTED: finish.tinted,
      OPAQUE: finish.blend === 'opaque',
      [`LEAST_ALPHA ${finish.leastAlpha?.toFixed(3)}`]: finish.leastAlpha,
      COCKPIT: use === 'cockpit',
      FADING: use === 'fading',
    };
    return this.scope.material(finish.texture ?? 'untextured', {
      vertex: HULL_VERTEX_GLSL,
      fragment: HULL_FRAGMENT_GLSL,
      attributes: finish.tinted ? [...ATTRIBUTES, 'tint', 'glow'] : ATTRIBUTES,
      textures,
      defines: Object.entries(features).flatMap(([name, on]) => (on ? [name] : [])),
      blend: finish.blend,
      lines: finish.lines,
      twoSided: use === 'fading',
      shadowed: finish.lit,
    });
  }

  /** Draws the hull with its plumes and lamps, unless it is out of view. `reach` widens its sphere. */
  draw(model: ShipModel, placement: Placement, reach = 0): void {
    const away = this.drawHull(model, placement, reach);
    if (away === null || placement.flags & HullFlag.shattered) return;
    const { stage } = this.scope;
    const { meshes } = model;
    const pixels = meshes.radius / (away * stage.camera.pixel);
    if (pixels > LEAST_PIXELS.plumes) drawPlumes(stage, this.sprites, meshes, placement, away);
    if (pixels > LEAST_PIXELS.lamps && !(placement.flags & HullFlag.lampsOut))
      drawLamps(stage, this.sprites, meshes, placement, away);
  }

  /** Draws the hull alone. Returns how far away it is, or null if it cannot be seen. */
  drawHull(model: ShipModel, placement: Placement, reach = 0): number | null {
    const { stage } = this.scope;
    const { camera } = stage;
    const { meshes, levels } = model;
    set(middle, meshes.middle[0], meshes.middle[1], meshes.middle[2]);
    add(middle, rotate(middle, placement.orientation, middle), placement.origin);
    if (levels.length === 0 || !camera.sees(middle, meshes.radius * 2 + reach)) return null;
    const away = distance(middle, camera.position);
    const pixels = meshes.radius / (away * camera.pixel);
    if (pixels < LEAST_PIXELS.hull) return null;

    let level = levels.length - 1;
    const gap = pixels < COARSEST_PIXELS ? Infinity : (away - meshes.radius) / stage.quality.levelReach;
    while (level > 0 && gap < meshes.levels[level].fromDistance) level--;
    const fading = placement.cloak > 0 || placement.burnt > 0;
    this.addInstance((fading && model.fading) || levels[level], placement);
    return away;
  }

  private addInstance(batch: Batch, placement: Placement): void {
    const { origin, orientation } = placement;
    const eye = this.scope.stage.camera.position;
    const at = batch.add();
    const { data } = batch;
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) data[at + row * 4 + column] = orientation[row * 3 + column];
    }
    data[at + 3] = origin.x - eye.x;
    data[at + 7] = origin.y - eye.y;
    data[at + 11] = origin.z - eye.z;
    data[at + 12] = placement.moves ? this.poses.add(placement.moves) : -1;
    data[at + 13] = placement.flags;
    data[at + 14] = placement.cloak;
    data[at + 15] = placement.burnt;
  }
}
