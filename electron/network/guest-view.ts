// What the host sends a guest after each move: a snapshot made small, and what prediction needs.
// Each thing is kept only as finely as the guest's screen could show it at its distance.
import { putQuaternion, putRotation } from '../../sim/math/quaternion.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import type { Handling } from '../../sim/prediction/handling.ts';
import type { LanderHandling } from '../../sim/prediction/lone-lander.ts';
import type { Snapshot } from '../../sim/types.ts';
import type { MissileColumns, ObjectColumns, ShotColumns, SpaceSnapshot } from '../../sim/world/snapshot.ts';
import { type Precision, SNAPSHOT_PRECISION, SPACE_PRECISION } from '../stream/precision.ts';

/** A step is at most this share of a thing's distance, so rounding moves it by under half a pixel in 1,080. */
const STEP_PER_DISTANCE = 1 / 1024;
const TURN_STEPS = { fewest: 32, most: 16_384 };
const MISSILE_RADIUS = 128;
/** A shot is a streak some 2,000 long. */
const SHOT_STEP = 64;
/** A velocity only turns smoke and bridges a late packet, so its step is this many of a place's. */
const VELOCITY_STEPS = 4;

type Moving = Pick<ObjectColumns, 'count' | 'position' | 'velocity' | 'orientation'>;

/** Places are in steps of 2 ** `grain`, and `turn` holds a quaternion for each row. */
type Coarse<Columns extends Moving> = Omit<Columns, 'orientation'> & {
  grain: Uint8Array;
  turn: Float32Array;
};

/** A shot flies straight, so where it would have been at tick 0 never changes, and is sent once. */
type CoarseShots = Omit<ShotColumns, 'position'> & { origin: Float64Array };

interface CoarseSpace extends Omit<SpaceSnapshot, 'objects' | 'missiles' | 'shots'> {
  objects: Coarse<ObjectColumns>;
  missiles: Coarse<MissileColumns>;
  shots: CoarseShots;
}

/** What the host tells a guest about that guest's own controls. */
export interface Feedback {
  handling: Handling | null;
  lander: LanderHandling | null;
  /** The tick that the last controls to be applied were meant for. */
  applied: number;
  /** How far the host had got past what the guest was showing, as the latest controls arrived. */
  behindTicks: number;
  /** How many of the flight's events come before the next update's. */
  events: number;
}

export interface GuestView extends Omit<Snapshot, 'space'> {
  space: CoarseSpace | null;
  feedback: Feedback;
}

const steps = { position: 0, velocity: 0, turn: 0 };

export const VIEW_PRECISION: Precision = {
  ...SNAPSHOT_PRECISION,
  space: {
    ...SPACE_PRECISION,
    objects: { ...SPACE_PRECISION.objects, ...steps },
    missiles: steps,
    countermeasures: 0,
    shots: 0,
  },
  feedback: {
    handling: {
      position: 0,
      velocity: 2,
      orientation: 12,
      turnRate: 15,
      targetSpeed: 0,
      guns: 2,
      levers: 10,
    },
  },
};

export function guestViewOf(snapshot: Snapshot, feedback: Feedback): GuestView {
  const { space, tick } = snapshot;
  if (!space) return { ...snapshot, space, feedback };
  const { objects, missiles, shots, player } = space;
  const eyes = eyesOf(snapshot, objects);
  // The display shows the target close up, however far off it is. A Scoop Up must look alike in every window.
  const exact = [player?.target?.slot, ...(space.unpredicted ?? [])];
  const grainAt = (position: Float64Array, row: number, radius: number): number =>
    grainFor(nearest(eyes, position, 3 * row) - radius);
  const coarse: CoarseSpace = {
    ...space,
    objects: coarsen(objects, objects.radius, (row) =>
      exact.includes(objects.slot[row]) ? 0 : grainAt(objects.position, row, objects.radius[row]),
    ),
    missiles: coarsen(missiles, null, (row) => grainAt(missiles.position, row, 0)),
    // A guest who predicts their ship draws its shots too.
    shots: coarsenShots(shots, tick, feedback.handling && player ? player.slot : -1),
  };
  return { ...snapshot, space: coarse, feedback };
}

export function snapshotOf({ space, feedback: _, ...rest }: GuestView): Snapshot {
  if (!space) return { ...rest, space };
  const { origin, ...shots } = space.shots;
  const position = origin.map((steps, at) => steps * SHOT_STEP + shots.velocity[at] * movesIn(rest.tick));
  const objects = refine<ObjectColumns>(space.objects);
  const missiles = refine<MissileColumns>(space.missiles);
  return { ...rest, space: { ...space, objects, missiles, shots: { ...shots, position } } };
}

const movesIn = (tick: number): number => Math.floor(tick / TICKS_PER_MOVE);
const grainFor = (distance: number): number =>
  Math.floor(Math.log2(Math.max(1, distance * STEP_PER_DISTANCE)));

/** The places that the camera may stand near, three numbers each. */
function eyesOf({ mission, space }: Snapshot, { slot, position }: ObjectColumns): number[] {
  const { view, anchor } = mission;
  const rows = [space?.player?.slot, view.subject, anchor?.object].map((one) => slot.indexOf(one ?? -1));
  const eyes = [...new Set(rows)].flatMap((row) =>
    row < 0 ? [] : [...position.subarray(3 * row, 3 * row + 3)],
  );
  return anchor?.object === null ? [...eyes, ...anchor.position] : eyes;
}

/** Zero where there are no eyes, so that everything is then kept finely. */
function nearest(eyes: readonly number[], position: Float64Array, at: number): number {
  let least = eyes.length > 0 ? Number.POSITIVE_INFINITY : 0;
  for (let eye = 0; eye < eyes.length; eye += 3) {
    const x = position[at] - eyes[eye];
    const y = position[at + 1] - eyes[eye + 1];
    const z = position[at + 2] - eyes[eye + 2];
    least = Math.min(least, x * x + y * y + z * z);
  }
  return Math.sqrt(least);
}

function coarsen<Columns extends Moving>(
  { orientation, ...columns }: Columns,
  radius: Float32Array | null,
  grainOf: (row: number) => number,
): Coarse<Columns> {
  const { count } = columns;
  const grain = new Uint8Array(count);
  const position = new Float64Array(3 * count);
  const velocity = new Float32Array(3 * count);
  const turn = new Float32Array(4 * count);
  for (let row = 0; row < count; row++) {
    grain[row] = grainOf(row);
    const step = 2 ** grain[row];
    for (let at = 3 * row; at < 3 * row + 3; at++) {
      position[at] = columns.position[at] / step;
      velocity[at] = columns.velocity[at] / (VELOCITY_STEPS * step);
    }
    putQuaternion(turn, 4 * row, orientation, 9 * row);
    const turnSteps = clamp(
      (2 * (radius?.[row] ?? MISSILE_RADIUS)) / step,
      TURN_STEPS.fewest,
      TURN_STEPS.most,
    );
    for (let at = 4 * row; at < 4 * row + 4; at++) turn[at] *= turnSteps;
  }
  return { ...columns, grain, position, velocity, turn };
}

function refine<Columns extends Moving>({ grain, turn, ...columns }: Coarse<Moving>): Columns {
  const inUnits = (steps: number, at: number): number => steps * 2 ** grain[Math.floor(at / 3)];
  const orientation = new Float32Array(9 * grain.length);
  for (let row = 0; row < grain.length; row++) putRotation(orientation, 9 * row, turn, 4 * row);
  const motion = {
    position: columns.position.map(inUnits),
    velocity: columns.velocity.map((steps, at) => inUnits(VELOCITY_STEPS * steps, at)),
  };
  // The other columns pass through, which the types of a rest pattern do not say.
  return { ...columns, ...motion, orientation } as Columns;
}

function coarsenShots(shots: ShotColumns, tick: number, leftOutOwner: number): CoarseShots {
  const rows: number[] = [];
  for (let row = 0; row < shots.count; row++) if (shots.owner?.[row] !== leftOutOwner) rows.push(row);
  const count = rows.length;
  const [gunType, side] = [new Uint8Array(count), new Uint8Array(count)];
  const velocity = new Float32Array(3 * count);
  const origin = new Float64Array(3 * count);
  rows.forEach((from, row) => {
    gunType[row] = shots.gunType[from];
    side[row] = shots.side[from];
    for (let axis = 0; axis < 3; axis++) {
      const speed = Math.round(shots.velocity[3 * from + axis]);
      velocity[3 * row + axis] = speed;
      origin[3 * row + axis] = (shots.position[3 * from + axis] - speed * movesIn(tick)) / SHOT_STEP;
    }
  });
  return { count, gunType, side, velocity, origin };
}
