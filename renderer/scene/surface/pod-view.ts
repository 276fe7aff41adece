import { downOf, fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { approach } from '../../../sim/math/scalar.ts';
import { addScaled, scale, set, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import type { SurfacePodSnapshot } from '../../../sim/surface/snapshot.ts';
import { FRAME_TICKS, SEA_LEVEL } from '../../../sim/surface/types.ts';
import type { ParticleLook } from '../effects/particles.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Brushes } from './brushes.ts';
import type { MarkLook } from './marks.ts';
import type { PodPose } from './moment.ts';
import { TILE, toStage } from './scale.ts';

const FLAME: Colour = [1.6, 0.72, 0.25];
const FLAME_CORE: Colour = [0.7, 0.9, 1.6];
const BEACON: Colour = [1, 0.75, 0.2];
const UNLIT_BEACON: Colour = [0.45, 0.12, 0.1];
const LANDING_RING: MarkLook = { radius: 0.72, light: [0.16, 0.3, 0.36], ring: 0.05, blur: 0.05 };
const POWER = { none: 0, hover: 0.45, thrust: 1 } as const;
const POWER_PER_TICK = 0.12;
/** In tiles. */
const NOZZLE_DEPTH = 0.25;
const FLAME_LENGTH = 1.5;
const WASH_CLEARANCE = 4;
const PLUMB_LINE_CLEARANCE = 1;
const TICKS_PER_PUFF = 2;
/** After a stall, no more than this many ticks of exhaust are made up. */
const LONGEST_CATCH_UP = 20;
const BEACON_TICKS = 150;

const CINDER: ParticleLook = {
  shape: SpriteShape.spark,
  lifeTicks: [14, 30],
  radius: [0.035 * TILE, 0.03 * TILE, 0],
  colour: [
    [2, 1.4, 0.6],
    [1.6, 0.6, 0.15],
    [0.6, 0.1, 0],
  ],
  streakTicks: 2,
};

const wash = (colour: Colour): ParticleLook => ({
  shape: SpriteShape.smoke,
  lifeTicks: [50, 90],
  radius: [0.1 * TILE, 0.3 * TILE, 0.42 * TILE],
  colour: [colour, colour, colour],
  opacity: [0.3, 0.2, 0],
  drag: 0.03,
});
const DUST = wash([0.68, 0.64, 0.6]);
const SEA_DUST = wash([0.34, 0.38, 0.48]);
const MIST = wash([0.8, 0.92, 1]);

const [nozzle, tip, down, velocity, carried, ground] = Array.from({ length: 6 }, () => vec3());
const sway = mat3();

/** One pod as it is to be drawn. */
export interface ShownPod extends PodPose {
  pod: SurfacePodSnapshot;
  chute: boolean;
  beacon: boolean;
  clock: number;
}

/** A pod, its flame, its chute and its beacon, and the shadow that a pilot judges height by. */
export class PodView {
  private power = 0;
  private nextPuff = 0;

  constructor(private readonly brushes: Brushes) {}

  draw(shown: ShownPod, elapsedTicks: number): void {
    const { pod, chute, beacon } = shown;
    this.power = approach(this.power, POWER[pod.burn], POWER_PER_TICK * elapsedTicks);
    if (!pod.alive) return;
    const { props, tools } = this.brushes;
    const { x, y, z } = shown.position;
    props.add('pod', x, y, z, { turn: shown.orientation, tint: beacon ? BEACON : UNLIT_BEACON });
    if (chute) {
      const swing = (period: number): number => 0.07 * Math.sin(shown.clock / period);
      props.add('chute', x, y, z, { turn: fromAngles(sway, swing(47), shown.heading, swing(61)) });
    }
    toStage(ground, tools.stage.camera, x, groundAltitude(x, z), z);
    downOf(down, shown.orientation);
    addScaled(nozzle, toStage(nozzle, tools.stage.camera, x, y, z), down, NOZZLE_DEPTH * TILE);
    this.drawShadow(shown);
    if (beacon) this.drawBeacon(shown);
    if (this.power > 0) this.drawFlame(shown);
  }

  private drawShadow({ position, clearance, heading }: ShownPod): void {
    const { marks, tools } = this.brushes;
    const blur = Math.min(0.2 + clearance * 0.05, 0.6);
    marks.add(position.x, position.z, {
      radius: 0.5,
      darkness: 0.62,
      blur,
      stretch: { times: 1.25, bearing: heading },
    });
    if (clearance < PLUMB_LINE_CLEARANCE) return;
    // A ring of lamplight shows the place where the ground is too dark for a shadow.
    if (!tools.stage.quality.original) marks.add(position.x, position.z, LANDING_RING);
    // A bead for each tile of height ties the pod to its shadow.
    for (let tiles = 1; tiles < clearance; tiles++) {
      set(tip, ground.x, ground.y - tiles * TILE, ground.z);
      tools.sprites.point(
        SpriteShape.glow,
        tip,
        0.05 * TILE,
        [0.7, 0.9, 1],
        0.6 * Math.min(1, clearance - tiles),
      );
    }
  }

  private drawBeacon({ position, clock }: ShownPod): void {
    const { marks, tools } = this.brushes;
    const phase = (clock % BEACON_TICKS) / BEACON_TICKS;
    const left = (1 - phase) ** 2;
    addScaled(tip, nozzle, down, -0.76 * TILE);
    tools.sprites.point(SpriteShape.star, tip, 0.6 * TILE, BEACON, 1.6 * left);
    tools.stage.lighting.add(tip, BEACON, 2 * left, 6 * TILE);
    const light: Colour = [BEACON[0] * left, BEACON[1] * left, BEACON[2] * left];
    marks.add(position.x, position.z, { radius: 0.5 + phase * 1.6, light, ring: 0.06, blur: 0.05 });
  }

  private drawFlame(shown: ShownPod): void {
    const { sprites, stage } = this.brushes.tools;
    const length = FLAME_LENGTH * this.power * (1 + 0.1 * Math.sin(shown.clock * 1.7)) * TILE;
    sprites.streak(SpriteShape.plume, nozzle, addScaled(tip, nozzle, down, length), 0.17 * TILE, FLAME, 1);
    sprites.streak(
      SpriteShape.plume,
      nozzle,
      addScaled(tip, nozzle, down, length / 2),
      0.1 * TILE,
      FLAME_CORE,
      1,
    );
    sprites.point(SpriteShape.glow, tip, 0.7 * TILE, FLAME, 0.25 * this.power);
    stage.lighting.add(tip, FLAME, 2.2 * this.power, 4.5 * TILE);
    const behind =
      this.nextPuff < stage.tick - LONGEST_CATCH_UP || this.nextPuff > stage.tick + TICKS_PER_PUFF;
    if (behind) this.nextPuff = stage.tick;
    for (; this.nextPuff <= stage.tick; this.nextPuff += TICKS_PER_PUFF) this.puff(shown);
  }

  private puff({ pod, clearance }: ShownPod): void {
    const { particles } = this.brushes.tools;
    scale(carried, set(carried, ...pod.velocity), TILE / FRAME_TICKS);
    addScaled(velocity, down, particles.anyDirection(velocity), 0.25);
    particles.emit(
      CINDER,
      this.nextPuff,
      nozzle,
      scale(velocity, velocity, 0.07 * TILE * this.power),
      1,
      carried,
    );
    if (particles.random.fraction() > this.power * (1 - clearance / WASH_CLEARANCE)) return;
    const bearing = particles.random.spread(Math.PI);
    scale(velocity, set(velocity, Math.sin(bearing), -0.15, Math.cos(bearing)), 0.05 * TILE);
    const overSea = this.brushes.tools.stage.quality.original ? MIST : SEA_DUST;
    particles.emit(ground.y === SEA_LEVEL * TILE ? overSea : DUST, this.nextPuff, ground, velocity);
  }
}
