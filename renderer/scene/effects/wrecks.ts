import { type ModelMeshes, SHARDS_PER_PART } from '../../../assets/media/mesh-types.ts';
import { fromAngles, mat3, rotate } from '../../../sim/math/matrix.ts';
import {
  add,
  addScaled,
  copy,
  fromTriple,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { ShipModel } from '../ships/fleet.ts';
import { HullFlag } from '../ships/hull-shaders.ts';
import { createPlacement, isPresent, type Placement, writeMove } from '../ships/placement.ts';
import { MOVE_LENGTH } from '../ships/pose-table.ts';
import type { SceneTools } from '../tools.ts';
import { FIRELIGHT, FLAME } from './kinds.ts';
import type { Pulse } from './pulse.ts';

interface Shard {
  index: number;
  /** In the model's frame: its middle, units a tick, and radians a tick. */
  middle: Vec3;
  velocity: Vec3;
  spin: Vec3;
}

interface Wreck {
  model: ShipModel;
  /** Of what blew up: the ship, or one of its components. */
  radius: number;
  birth: number;
  lifeTicks: number;
  start: Vec3;
  velocity: Vec3;
  placement: Placement;
  moves: Float32Array;
  shards: Shard[];
}

const MAX_WRECKS = 16;
/** For a fighter. A larger ship comes apart more slowly, by the square root of its size. */
const FIGHTER_RADIUS = 700;
const LIFE_TICKS = 420;
const SHARD_SPEED = [4, 11] as const;
const SHARD_SPIN = 0.03;
/** So many shards of each wreck trail flames, for this share of its life. */
const BURNING = { shards: 4, share: 0.45, everyTicks: 5, size: 0.17 };

const GLOW = { brightness: 2, reachRadii: 14 };

const turn = mat3();
const point = vec3();

/** The middle of each shard that has any vertices, by its index. */
function shardMiddles({ levels }: ModelMeshes): Map<number, Vec3> {
  const sums = new Map<number, { sum: Vec3; count: number }>();
  for (const { positions, pieces } of levels[0]?.batches ?? []) {
    for (let vertex = 0; vertex < positions.length / 3; vertex++) {
      const index = pieces[vertex * 4] * SHARDS_PER_PART + pieces[vertex * 4 + 1];
      const shard = sums.get(index) ?? { sum: vec3(), count: 0 };
      sums.set(index, shard);
      shard.sum.x += positions[vertex * 3];
      shard.sum.y += positions[vertex * 3 + 1];
      shard.sum.z += positions[vertex * 3 + 2];
      shard.count++;
    }
  }
  return new Map([...sums].map(([index, { sum, count }]) => [index, scale(sum, sum, 1 / count)]));
}

/** Ships that have blown up: their parts fly apart in pieces, and burn away. */
export class Wrecks {
  private wrecks: Wreck[] = [];
  private readonly middles = new Map<ShipModel, Map<number, Vec3>>();

  constructor(private readonly tools: SceneTools) {}

  clear(): void {
    this.wrecks = [];
  }

  /** `last` is how the ship last stood, and `velocity` what its pieces carry on with, in units a tick. */
  add(
    model: ShipModel,
    last: Placement,
    velocity: Vec3,
    birth: number,
    only?: { parts: readonly number[]; radius: number },
  ): void {
    const { meshes } = model;
    const { particles } = this.tools;
    const middles = this.middles.get(model) ?? shardMiddles(meshes);
    this.middles.set(model, middles);
    const { radius } = only ?? meshes;
    const flies = (part: number): boolean =>
      only?.parts.includes(part) ?? isPresent(last, meshes.parts, part);
    const bulk = Math.sqrt(Math.max(1, radius / FIGHTER_RADIUS));
    const shards = [...middles]
      .filter(([index]) => flies(Math.floor(index / SHARDS_PER_PART)))
      .map(([index, middle]): Shard => {
        const outward = subtract(vec3(), middle, fromTriple(meshes.middle));
        addScaled(outward, outward, particles.anyDirection(point), 0.7 * length(outward) + 1);
        scale(outward, normalize(outward, outward), particles.random.between(...SHARD_SPEED) * bulk);
        return {
          index,
          middle,
          velocity: outward,
          spin: scale(vec3(), particles.anyDirection(point), SHARD_SPIN / bulk ** 2),
        };
      });
    const moves = new Float32Array(meshes.parts.length * SHARDS_PER_PART * MOVE_LENGTH);
    const placement = { ...createPlacement(), moves, flags: HullFlag.shattered | last.flags };
    placement.orientation.set(last.orientation);
    const start = copy(vec3(), last.origin);
    this.wrecks.push({
      model,
      radius,
      birth,
      lifeTicks: LIFE_TICKS * bulk,
      start,
      velocity: copy(vec3(), velocity),
      placement,
      moves,
      shards,
    });
    if (this.wrecks.length > MAX_WRECKS) this.wrecks.shift();
  }

  draw(pulse: Pulse): void {
    const { stage, fleet, particles } = this.tools;
    this.wrecks = this.wrecks.filter(({ birth, lifeTicks }) => stage.tick < birth + lifeTicks);
    for (const { model, radius, birth, lifeTicks, start, velocity, placement, moves, shards } of this
      .wrecks) {
      const age = Math.max(0, stage.tick - birth);
      addScaled(placement.origin, start, velocity, age);
      placement.burnt = Math.max(age / lifeTicks, Number.EPSILON);
      for (const { index, middle, velocity: away, spin } of shards) {
        fromAngles(turn, spin.x * age, spin.y * age, spin.z * age);
        writeMove(moves, index, turn, middle, addScaled(point, middle, away, age));
      }
      fleet.draw(model, placement, SHARD_SPEED[1] * age * (lifeTicks / LIFE_TICKS));
      const { brightness, reachRadii } = GLOW;
      stage.lighting.add(
        placement.origin,
        FIRELIGHT,
        brightness * (1 - placement.burnt) ** 2,
        radius * reachRadii,
      );
      if (placement.burnt > BURNING.share) continue;
      for (const tick of pulse.beats(BURNING.everyTicks).filter((beat) => beat >= birth)) {
        for (const { middle, velocity: away } of shards.slice(0, BURNING.shards)) {
          rotate(point, placement.orientation, addScaled(point, middle, away, tick - birth));
          addScaled(point, add(point, point, start), velocity, tick - birth);
          particles.emit(
            FLAME,
            tick,
            point,
            undefined,
            radius * BURNING.size * (1 - placement.burnt),
            velocity,
          );
        }
      }
    }
  }
}
