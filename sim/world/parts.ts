import type { Mat3 } from '../math/matrix.ts';
import { fromAngles, mat3, multiply, rotate, transpose } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, copy, mix, set, setTriple, subtract, vec3 } from '../math/vector.ts';
import type { ModelData, PartData, Track } from './model-types.ts';
import { TrackMode } from './model-types.ts';

/** How far a track moves on in a move, unless its starter says otherwise. */
export const TRACK_SPEED = 4;
const NO_CARRIER = -1;
/** Radians. A smaller turn cannot be seen, and is left out so that it costs a recording nothing. */
const LEAST_SWIVEL = 0.01;

interface Playback {
  /** A place in the part's `tracks`. */
  track: number;
  mode: number;
  time: number;
  speed: number;
}

/** One part of one object, placed in its model's frame. It is the one at the same place in the model's `parts`. */
export interface Part {
  present: boolean;
  readonly position: Vec3;
  readonly turn: Mat3;
  playback: Playback | null;
  /** How far its turret has turned it about its own X and Y, in radians. */
  swivelX: number;
  swivelY: number;
}

export interface PlayOptions {
  /** A negative speed plays the track back. */
  speed?: number;
  /** Without it, the track goes on from where it stands. */
  from?: number;
  /** Without it, the track's own. */
  mode?: number;
}

/** How a model's parts hang from each other, by their places. */
interface Rig {
  carriers: number[];
  carried: number[][];
}

const rigs = new WeakMap<ModelData, Rig>();
const angles = vec3();
const offset = vec3();
const point = vec3();
const spin = mat3();
const frame = mat3();

/** A model's parts as a new ship has them, each in its rest pose. */
export function createParts(model: ModelData): Part[] {
  const parts = model.parts.map(
    (data): Part => ({
      present: !data.damagedModel,
      position: vec3(),
      turn: mat3(),
      playback: null,
      swivelX: 0,
      swivelY: 0,
    }),
  );
  for (const [index, carrier] of rigOf(model).carriers.entries()) {
    if (carrier === NO_CARRIER) placePart(model, parts, index);
  }
  return parts;
}

/** A copy that stays where the part stands, whatever it was playing. */
export function loosePart({ position, turn }: Part, present: boolean): Part {
  return {
    present,
    position: copy(vec3(), position),
    turn: turn.slice(),
    playback: null,
    swivelX: 0,
    swivelY: 0,
  };
}

/** The place of the first part of that name, or -1. */
export function partNamed(model: ModelData, name: string): number {
  return model.parts.findIndex((part) => part.name.toLowerCase() === name.toLowerCase());
}

/** The part that this one moves with, or -1. */
export function carrierOf(model: ModelData, index: number): number {
  return rigOf(model).carriers[index];
}

/** A part without the track stays as it is. */
export function playTrack(
  model: ModelData,
  parts: Part[],
  index: number,
  name: string,
  options: PlayOptions = {},
): void {
  const { tracks } = model.parts[index];
  const track = tracks.findLastIndex((each) => each.name.toLowerCase() === name);
  if (track < 0) return;
  const part = parts[index];
  const { speed = TRACK_SPEED, from = part.playback?.time ?? 0, mode = tracks[track].mode } = options;
  part.playback = { track, mode, time: from, speed };
}

/** Turns a turret's part from its pose, with all that it carries. */
export function swivelPart(model: ModelData, parts: Part[], index: number, x: number, y: number): void {
  const part = parts[index];
  if (Math.abs(part.swivelX - x) + Math.abs(part.swivelY - y) < LEAST_SWIVEL) return;
  part.swivelX = x;
  part.swivelY = y;
  placePart(model, parts, index);
}

/** As `swivelPart` about its Y alone, for a part so slow that none of its steps may be left out. */
export function turnPart(model: ModelData, parts: Part[], index: number, y: number): void {
  parts[index].swivelY = y;
  placePart(model, parts, index);
}

/** Moves every playing track on by one move. */
export function advanceParts(model: ModelData, parts: Part[]): void {
  for (let index = 0; index < parts.length; index++) {
    const { playback } = parts[index];
    if (playback === null) continue;
    if (advanceTrack(playback, model.parts[index].tracks[playback.track])) placePart(model, parts, index);
  }
}

/** From a part's frame to its model's. */
export function toModel(out: Vec3, part: Part, local: Vec3): Vec3 {
  return add(out, rotate(out, part.turn, local), part.position);
}

/** Works out where a part stands from its pose and its carrier's, and likewise all that it carries. */
function placePart(model: ModelData, parts: Part[], index: number): void {
  const { carriers, carried } = rigOf(model);
  const data = model.parts[index];
  const { position, turn, playback, swivelX, swivelY } = parts[index];
  poseOf(data, playback);
  const locked = data.lockedAxes;
  // A track turns about X, then Y, then Z, in the part's own axes.
  fromAngles(spin, 0, (locked[1] ? 0 : angles.y) + swivelY, locked[2] ? 0 : angles.z);
  multiply(spin, fromAngles(frame, (locked[0] ? 0 : angles.x) + swivelX, 0, 0), spin);
  frame.set(data.axes);
  multiply(spin, spin, frame);
  multiply(turn, transpose(frame, frame), spin);

  // The offset is turned with the part, so a raised barrel recoils along itself.
  subtract(point, setTriple(point, data.mount), offset);
  add(position, add(position, setTriple(position, data.origin), offset), point);
  subtract(position, position, rotate(point, turn, point));
  const carrier = carriers[index];
  if (carrier !== NO_CARRIER) {
    subtract(position, position, setTriple(point, model.parts[carrier].origin));
    toModel(position, parts[carrier], position);
    multiply(turn, parts[carrier].turn, turn);
  }
  for (const other of carried[index]) placePart(model, parts, other);
}

function rigOf(model: ModelData): Rig {
  const known = rigs.get(model);
  if (known) return known;
  const rig: Rig = { carriers: model.parts.map(() => NO_CARRIER), carried: model.parts.map(() => []) };
  const hangsFrom = (part: number, top: number): boolean =>
    part !== NO_CARRIER && (part === top || hangsFrom(rig.carriers[part], top));
  for (const [index, { parent }] of model.parts.entries()) {
    // A damaged model may link its parts in a circle.
    if (!(parent in model.parts) || hangsFrom(parent, index)) continue;
    rig.carriers[index] = parent;
    rig.carried[parent].push(index);
  }
  rigs.set(model, rig);
  return rig;
}

function advanceTrack(playback: Playback, { length }: Track): boolean {
  if (playback.speed === 0 || playback.mode === TrackMode.stopped || length <= 0) return false;
  playback.time += playback.speed;
  if (playback.mode !== TrackMode.once) {
    const period = playback.mode === TrackMode.loop ? length : 2 * length;
    playback.time -= period * Math.floor(playback.time / period);
  } else if (playback.time >= length || playback.time <= 0) {
    playback.time = playback.time > 0 ? length : 0;
    playback.speed = 0;
  }
  return true;
}

/** Leaves the part's pose in `angles` and `offset`. Before a track's first keyframe it grows from no pose. */
function poseOf({ restPose, tracks }: PartData, playback: Playback | null): void {
  if (!playback) {
    setTriple(angles, restPose.angles);
    setTriple(offset, restPose.offset);
    return;
  }
  set(angles, 0, 0, 0);
  set(offset, 0, 0, 0);
  const { length, keyframes } = tracks[playback.track];
  const time = playback.time > length ? 2 * length - playback.time : playback.time;
  let before = 0;
  for (const keyframe of keyframes) {
    const share = keyframe.time <= time ? 1 : (time - before) / (keyframe.time - before);
    mix(angles, angles, setTriple(point, keyframe.angles), share);
    mix(offset, offset, setTriple(point, keyframe.offset), share);
    if (keyframe.time > time) return;
    before = keyframe.time;
  }
}
