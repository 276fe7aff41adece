import { mat3, rotate, unrotate } from '../../../sim/math/matrix.ts';
import { add, normalize, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { Side } from '../../../sim/world/types.ts';
import { rowOf, vectorAt } from '../../whereabouts.ts';
import type { Bubbles } from '../effects/bubbles.ts';
import { FLAME, IMPACT, SHIELD_SPARK, SPARK } from '../effects/kinds.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';

/** Something that shows for a moment at a point fixed to a ship. */
interface Mark {
  slot: number;
  birth: number;
  /** In the ship's own frame. */
  point: Vec3;
}

const SHIELD = { radii: 1.1, lifeTicks: 55, most: 48 };
const MUZZLE = { lifeTicks: 7, radius: 150, lightBrightness: 2.5, lightReach: 1300, most: 96 };
const SPARKS = { count: 12, speed: [8, 30], size: 13 } as const;
const IMPACT_SIZE = 600;

const body = createBody();
const point = vec3();
const axes = mat3();

/** The light of guns firing and of shots landing. */
export class Hits {
  private ripples: (Mark & { friendly: boolean })[] = [];
  private muzzles: (Mark & { colour: Colour })[] = [];

  constructor(
    private readonly tools: SceneTools,
    private readonly bubbles: Bubbles,
  ) {}

  clear(): void {
    this.ripples = [];
    this.muzzles = [];
  }

  /** An event on the tick of a snapshot saw its ship as that snapshot has it; an earlier one, as the last did. */
  private mark(bodies: Bodies, slot: number, birth: number, position: Vec3, afterMove: boolean): Mark | null {
    const { objects } = afterMove ? bodies.now : bodies.before;
    const row = rowOf(objects, slot);
    if (row < 0) return null;
    axes.set(objects.orientation.subarray(row * 9, row * 9 + 9));
    return {
      slot,
      birth,
      point: unrotate(vec3(), axes, subtract(point, position, vectorAt(point, objects.position, row))),
    };
  }

  fire(bodies: Bodies, slot: number, tick: number, position: Vec3, afterMove: boolean, colour: Colour): void {
    const mark = this.mark(bodies, slot, tick, position, afterMove);
    if (mark && this.muzzles.length < MUZZLE.most) this.muzzles.push({ ...mark, colour });
  }

  strikeShield(
    bodies: Bodies,
    slot: number,
    tick: number,
    position: Vec3,
    afterMove: boolean,
    sparks: boolean,
  ): void {
    const row = rowOf(bodies.objects, slot);
    const mark = this.mark(bodies, slot, tick, position, afterMove);
    if (!mark || !bodies.read(body, slot)) return;
    if (sparks)
      this.tools.particles.burst(SHIELD_SPARK, tick, position, { ...SPARKS, carried: body.velocity });
    if (bodies.objects.flags[row] & SnapshotFlag.large) {
      this.tools.particles.emit(IMPACT, tick, position, undefined, IMPACT_SIZE * 2, body.velocity);
    } else if (this.ripples.length < SHIELD.most && bodies.objects.cloak[row] === 0) {
      this.ripples.push({ ...mark, friendly: bodies.objects.side[row] === Side.friendly });
    }
  }

  strikeHull(bodies: Bodies, slot: number, tick: number, position: Vec3): void {
    const { particles, stage } = this.tools;
    if (!bodies.read(body, slot)) return;
    particles.burst(SPARK, tick, position, { ...SPARKS, carried: body.velocity });
    if (stage.quality.original) return;
    particles.emit(IMPACT, tick, position, undefined, IMPACT_SIZE, body.velocity);
    particles.emit(FLAME, tick, position, undefined, IMPACT_SIZE / 4, body.velocity);
  }

  /** The ship that the camera sits in shows no shield. */
  draw(bodies: Bodies, hiddenSlot: number): void {
    const { stage, sprites } = this.tools;
    this.ripples = this.ripples.filter(({ birth }) => stage.tick < birth + SHIELD.lifeTicks);
    for (const { slot, birth, point: struck, friendly } of this.ripples) {
      if (slot === hiddenSlot || stage.tick < birth || !bodies.read(body, slot)) continue;
      normalize(point, rotate(point, body.orientation, struck));
      this.bubbles.shield(
        body.position,
        body.orientation,
        body.radius * SHIELD.radii,
        point,
        stage.tick - birth,
        friendly,
      );
    }
    this.muzzles = this.muzzles.filter(({ birth }) => stage.tick < birth + MUZZLE.lifeTicks);
    for (const { slot, birth, point: muzzle, colour } of this.muzzles) {
      if (!bodies.read(body, slot)) continue;
      const left = Math.min(1, 1 - (stage.tick - birth) / MUZZLE.lifeTicks);
      add(point, body.position, rotate(point, body.orientation, muzzle));
      if (slot !== hiddenSlot) sprites.point(SpriteShape.star, point, MUZZLE.radius, colour, 2 * left);
      if (stage.settings.flashes && !stage.quality.original) {
        stage.lighting.add(point, colour, MUZZLE.lightBrightness * left, MUZZLE.lightReach);
      }
    }
  }
}
