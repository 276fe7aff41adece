import { fromAngles, type Mat3, mat3, multiply, rotate, transpose } from '../math/matrix.ts';
import {
  add,
  addScaled,
  copy,
  fromTriple,
  mix,
  scale,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../math/vector.ts';
import { type ModelData, type PartData, type Track, TrackMode } from './types.ts';

/** How far a track moves on in a move, unless its starter says otherwise. */
const TRACK_SPEED = 4;

interface Playback {
  track: Track;
  mode: number;
  time: number;
  speed: number;
}

/** One part of one object, placed in its model's frame. */
export interface Part {
  readonly data: PartData;
  present: boolean;
  /** The part that it moves with, or null once it hangs from the object itself. */
  carrier: Part | null;
  readonly position: Vec3;
  readonly turn: Mat3;
  playback: Playback | null;
}

export interface Bulk {
  centre: Vec3;
  mass: number;
  radius: number;
}

const angles = vec3();
const offset = vec3();
const point = vec3();
const spin = mat3();
const frame = mat3();

/** The parts of one object, which hang from each other and play their animation tracks. */
export class PartTree {
  readonly all: readonly Part[];

  constructor(model: ModelData) {
    this.all = model.parts.map((data) => ({
      data,
      present: !data.damagedModel,
      carrier: null,
      position: fromTriple(data.origin),
      turn: mat3(),
      playback: null,
    }));
    for (const part of this.all) {
      const carrier = this.all[part.data.parent] ?? null;
      if (!carries(part, carrier)) part.carrier = carrier;
    }
  }

  named(name: string): Part | undefined {
    return this.all.find((part) => part.data.name.toLowerCase() === name.toLowerCase());
  }

  /**
   * Plays a part's track in its own mode, from `from` or else from where it stands. A negative
   * speed plays it back. A part without the track stays as it is.
   */
  play(part: Part, name: string, options: { speed?: number; from?: number; mode?: number } = {}): void {
    const track = part.data.tracks.findLast((each) => each.name.toLowerCase() === name);
    if (!track) return;
    const { speed = TRACK_SPEED, from = part.playback?.time ?? 0, mode = track.mode } = options;
    part.playback = { track, mode, time: from, speed };
  }

  /** Moves every playing track on by some moves. */
  advance(moves: number): void {
    let moved = false;
    for (const part of this.all)
      moved = (part.playback !== null && advanceTrack(part.playback, moves)) || moved;
    if (moved) for (const part of this.all) if (!part.carrier) this.place(part);
  }

  /** Takes each part's pose from `other` and hangs it from the object itself, where it stands. */
  rehangAs(other: PartTree): void {
    this.all.forEach((part, index) => {
      copy(part.position, other.all[index].position);
      part.turn.set(other.all[index].turn);
      part.carrier = null;
      part.playback = null;
    });
  }

  /** The centre of mass of the parts present, and the farthest vertex from it. */
  measure(): Bulk {
    const parts = this.all.filter((part) => part.present);
    const centre = vec3();
    let mass = 0;
    for (const { data, position, turn } of parts) {
      addScaled(point, rotate(point, turn, fromTriple(data.firstMoment)), position, data.volume);
      addScaled(centre, centre, point, data.density);
      mass += data.volume * data.density;
    }
    const vertices = parts.flatMap(placedVertices);
    if (mass > 0) scale(centre, centre, 1 / mass);
    else meanOf(centre, vertices);
    let farthest = 1;
    for (const vertex of vertices) {
      subtract(point, vertex, centre);
      farthest = Math.max(farthest, point.x * point.x + point.y * point.y + point.z * point.z);
    }
    const radius = Math.sqrt(farthest);
    return { centre, radius, mass: mass > 0 ? mass : radius * farthest };
  }

  private place(part: Part): void {
    const { data, carrier, position, turn } = part;
    poseAt(part.playback);
    const [lockX, lockY, lockZ] = data.lockedAxes;
    // A track turns about X, then Y, then Z, in the part's own axes.
    fromAngles(spin, 0, lockY ? 0 : angles.y, lockZ ? 0 : angles.z);
    multiply(spin, fromAngles(frame, lockX ? 0 : angles.x, 0, 0), spin);
    frame.set(data.axes);
    multiply(spin, spin, frame);
    multiply(turn, transpose(frame, frame), spin);

    set(point, ...data.mount);
    add(position, add(position, set(position, ...data.origin), offset), point);
    subtract(position, position, rotate(point, turn, point));
    if (carrier) {
      subtract(position, position, set(point, ...carrier.data.origin));
      toModel(position, carrier, position);
      multiply(turn, carrier.turn, turn);
    }
    for (const other of this.all) if (other.carrier === part) this.place(other);
  }
}

/** From a part's frame to its model's. */
export function toModel(out: Vec3, part: Part, local: Vec3): Vec3 {
  return add(out, rotate(out, part.turn, local), part.position);
}

function carries(part: Part, other: Part | null): boolean {
  return other !== null && (other === part || carries(part, other.carrier));
}

function placedVertices(part: Part): Vec3[] {
  const { vertices } = part.data;
  return Array.from({ length: vertices.length / 3 }, (_, index) =>
    toModel(vec3(), part, set(point, vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2])),
  );
}

function meanOf(out: Vec3, points: readonly Vec3[]): void {
  set(out, 0, 0, 0);
  for (const each of points) addScaled(out, out, each, 1 / points.length);
}

function advanceTrack(playback: Playback, moves: number): boolean {
  const { length } = playback.track;
  if (playback.speed === 0 || playback.mode === TrackMode.stopped || length <= 0) return false;
  playback.time += playback.speed * moves;
  if (playback.mode !== TrackMode.once) {
    const period = playback.mode === TrackMode.loop ? length : 2 * length;
    playback.time -= period * Math.floor(playback.time / period);
  } else if (playback.time >= length || playback.time <= 0) {
    playback.time = playback.time > 0 ? length : 0;
    playback.speed = 0;
  }
  return true;
}

/** Leaves the track's pose in `angles` and `offset`. Before the first keyframe it grows from no pose. */
function poseAt(playback: Playback | null): void {
  set(angles, 0, 0, 0);
  set(offset, 0, 0, 0);
  if (!playback) return;
  const { length, keyframes } = playback.track;
  const time = playback.time > length ? 2 * length - playback.time : playback.time;
  let before = 0;
  for (const keyframe of keyframes) {
    const share = keyframe.time <= time ? 1 : (time - before) / (keyframe.time - before);
    mix(angles, angles, set(point, ...keyframe.angles), share);
    mix(offset, offset, set(point, ...keyframe.offset), share);
    if (keyframe.time > time) return;
    before = keyframe.time;
  }
}
