import {
  fromAngles,
  mat3,
  multiply,
  noseOf,
  orthonormalize,
  rightOf,
  rotate,
  setIdentity,
  unrotate,
} from '../../../sim/math/matrix.ts';
import {
  add,
  addScaled,
  distance,
  normalize,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { MissionSnapshot, ViewSnapshot } from '../../../sim/mission/snapshot.ts';
import { CUTAWAY, cutawayPlace, View } from '../../../sim/mission/types.ts';
import { baseType } from '../../../sim/world/types.ts';
import { ORBIT_START } from '../../input/look.ts';
import { ownSeat } from '../../own-seat.ts';
import type { FreeCamera } from '../../presenter.ts';
import type { SceneCamera } from '../stage/camera.ts';
import { type Bodies, createBody, type DrawnBody } from './bodies.ts';
import { chaseDistance, type Flying, KAMOV, ShipChaseCamera } from './chase.ts';
import { placeDirectorCamera } from './director-camera.ts';
import { cutawayFovRadians } from './lenses.ts';
import { placePassageCamera } from './passage-camera.ts';

/** What the camera needs to know of one frame. */
export interface Take extends Flying {
  view: ViewSnapshot;
  anchor: MissionSnapshot['anchor'];
  /** The last snapshot's, unless there has been a cut since. */
  anchorBefore?: MissionSnapshot['anchor'];
  bodies: Bodies;
  tick: number;
  elapsedTicks: number;
  freeCamera: FreeCamera | null;
  look: FreeCamera | null;
  /** The pilot's eye, from the player's ship's centre and in its frame. */
  eye: Vec3;
  fieldOfViewRadians: number;
}

const HEAD_TURNS: Partial<Record<View, number>> = {
  [View.Cockpit]: 0,
  [View.Left]: -Math.PI / 2,
  [View.Right]: Math.PI / 2,
  [View.Rear]: Math.PI,
};
const FLYING_VIEWS: readonly View[] = [View.Chase, View.Target, View.External];

const KAMOV_REAR_EYE = vec3(0, 0, 1500);
/** An orbit starts this far round from its subject's tail. */
const ORBIT_FIRST_YAW = 2.5;
const STRAIGHT: FreeCamera = { yawRadians: 0, pitchRadians: 0, zoom: 1 };
/** A script may chase a ship of any size. */
const CHASING_ANOTHER = { radii: 2.5, pitch: -0.25 };
const FLYBY = { radiiBelow: 1, radiiAhead: 4, farthest: 23000 };
const EJECT = { distance: 5000, turnPerTick: 0.005 };
const DEATH = { distance: 3000, awayPerTick: 10, turnPerTick: 0.005 };
const WATCH = { leastRadii: 3, drift: 0.6 };
const PICKUP = {
  turnPerTick: 0.002,
  distance: 10000,
  inPerTick: 2,
  nearest: 1000,
};
const POD_SHOT = { distance: 1000, awayPerTick: 20 };
/** How far along the way to the pod the camera's pivot lies, and how the camera is first turned. */
const ORIGINAL_PICKUP_FRAMING = { share: 0.5, tilt: 0, turn: Math.PI / 4 };
/** Departures from the original: a pickup looks into the bay from a little above, and the pod does not hide the Sabre. */
const PICKUP_FRAMING = { share: 0.37, tilt: -0.14, turn: 1.35 };
const POD_SHOT_ASIDE = vec3(-340, -110, 0);

const turn = mat3();
const scratch = vec3();

/** Places the camera for each of the original's views. */
export class CameraPlacer {
  /** What the view shows. An object that is gone stays where it was last seen. */
  readonly subject = createBody();
  readonly player = createBody();
  /** How the pilot's head is turned in the cockpit. */
  readonly head = mat3();
  private readonly chase = new ShipChaseCamera();
  /** Worked out at the cut: a direction or a place, by the view. */
  private readonly mark = vec3();
  private shown: { view: View; subject: number } | null = null;

  constructor(private readonly camera: SceneCamera) {}

  /** The next frame is a cut, whatever its view. */
  reset(): void {
    this.shown = null;
  }

  /** Returns whether the camera is in the player's cockpit. */
  place(take: Take): boolean {
    const { camera, subject, player } = this;
    const { view } = take.view;
    const cut = this.shown?.view !== view || this.shown.subject !== take.view.subject;
    if (cut) this.shown = { view, subject: take.view.subject };
    if (take.bodies.read(player, ownSeat())) orthonormalize(player.orientation);
    if (take.bodies.read(subject, take.view.subject)) orthonormalize(subject.orientation);
    else if (view === View.WatchBurst)
      addScaled(subject.position, subject.position, subject.velocity, WATCH.drift * take.elapsedTicks);

    const { yawRadians: lookYaw, pitchRadians: lookPitch } = take.look ?? STRAIGHT;
    const headTurn = HEAD_TURNS[view];
    camera.verticalFovRadians = take.fieldOfViewRadians;
    if (take.freeCamera) {
      const { pitchRadians, yawRadians, zoom } = take.freeCamera;
      this.circle(
        player.position,
        player.orientation,
        pitchRadians,
        yawRadians,
        zoom * chaseDistance(player),
      );
      this.shown = null;
    } else if (headTurn !== undefined) {
      multiply(camera.orientation, player.orientation, fromAngles(turn, 0, headTurn, 0));
      const eye = view === View.Rear && baseType(player.type) === KAMOV ? KAMOV_REAR_EYE : take.eye;
      add(camera.position, player.position, rotate(scratch, camera.orientation, eye));
      multiply(camera.orientation, camera.orientation, fromAngles(this.head, lookPitch, lookYaw, 0));
      return true;
    } else if (!placeDirectorCamera(camera, take) && !placePassageCamera(camera, take, subject)) {
      const ticks = Math.max(0, take.tick - take.view.since);
      this.placeOutside(take, cut, ticks);
      if (FLYING_VIEWS.includes(view)) return false;
      const subjectRadians = subject.radius / distance(camera.position, subject.position);
      camera.verticalFovRadians = cutawayFovRadians(view, ticks, subjectRadians, take.original);
    }
    return false;
  }

  private placeOutside(take: Take, cut: boolean, ticks: number): void {
    const { camera, subject, mark } = this;
    switch (take.view.view) {
      case View.Chase:
        if (take.view.subject !== ownSeat()) {
          const away = Math.max(chaseDistance(subject), CHASING_ANOTHER.radii * subject.radius);
          this.circle(subject.position, subject.orientation, CHASING_ANOTHER.pitch, 0, away);
          break;
        }
        if (cut) this.chase.cut(subject, take);
        this.chase.place(camera, subject, take, cut ? 0 : take.elapsedTicks);
        if (take.look) this.swingRound(subject.position, take.look);
        break;
      case View.Target:
      case View.External:
        if (cut) noseOf(mark, subject.orientation);
        this.orbit(Math.atan2(mark.x, mark.z) + ORBIT_FIRST_YAW, take.look ?? STRAIGHT);
        break;
      case View.Flyby:
        this.flyby(cut);
        break;
      case View.Eject:
        if (cut) rightOf(mark, subject.orientation);
        rotate(scratch, fromAngles(turn, 0, EJECT.turnPerTick * ticks, 0), mark);
        addScaled(camera.position, subject.position, scratch, EJECT.distance);
        camera.lookAt(subject.position);
        break;
      case View.Death:
        this.circle(
          subject.position,
          subject.orientation,
          0,
          DEATH.turnPerTick * ticks,
          DEATH.distance + DEATH.awayPerTick * ticks,
        );
        break;
      case View.Pickup:
        this.pickup(ticks, take.original);
        break;
      case View.PodShot:
        this.podShot(ticks, take.original);
        break;
      default:
        this.watch(subject, take.original ? 0 : WATCH.leastRadii);
    }
  }

  /** Looks at `centre` from `away`, turned from the given axes. */
  private circle(centre: Vec3, axes: Float64Array, pitch: number, yaw: number, away: number): void {
    const { camera } = this;
    multiply(camera.orientation, axes, fromAngles(turn, pitch, yaw, 0));
    addScaled(camera.position, centre, noseOf(scratch, camera.orientation), -away);
  }

  /** In the world's axes, so that the subject turns under a still camera. */
  private orbit(firstYaw: number, { yawRadians, pitchRadians, zoom }: FreeCamera): void {
    const { camera, subject } = this;
    const pitch = ORBIT_START.pitchRadians + pitchRadians;
    const away = subject.radius * ORBIT_START.radii * zoom;
    this.circle(subject.position, setIdentity(camera.orientation), pitch, firstYaw + yawRadians, away);
  }

  /** Turns the camera about `centre`, which keeps its place on the screen. */
  private swingRound(centre: Vec3, { yawRadians, pitchRadians }: FreeCamera): void {
    const { position, orientation } = this.camera;
    unrotate(scratch, orientation, subtract(scratch, position, centre));
    multiply(orientation, orientation, fromAngles(turn, pitchRadians, yawRadians, 0));
    add(position, centre, rotate(scratch, orientation, scratch));
  }

  private flyby(cut: boolean): void {
    const { camera, subject } = this;
    if (cut || distance(camera.position, subject.position) > FLYBY.farthest) {
      rotate(scratch, subject.orientation, set(scratch, 0, FLYBY.radiiBelow, FLYBY.radiiAhead));
      addScaled(camera.position, subject.position, scratch, subject.radius);
    }
    this.watch(subject, 1);
  }

  /** Stays where it is, unless that is too near. */
  private watch(body: DrawnBody, leastRadii: number): void {
    const { camera } = this;
    const least = body.radius * leastRadii;
    if (distance(camera.position, body.position) < least) {
      normalize(scratch, subtract(scratch, camera.position, body.position));
      addScaled(camera.position, body.position, scratch, least);
    }
    camera.lookAt(body.position);
  }

  /** The pivot is set at the cut, and then travels with the ship. */
  private pickup(ticks: number, original: boolean): void {
    const { subject: ship, mark } = this;
    const { share, tilt, turn: firstTurn } = original ? ORIGINAL_PICKUP_FRAMING : PICKUP_FRAMING;
    const away = Math.max(PICKUP.distance - PICKUP.inPerTick * ticks, PICKUP.nearest);
    addScaled(mark, ship.position, CUTAWAY.scooper, -share);
    this.circle(mark, ship.orientation, tilt, firstTurn + PICKUP.turnPerTick * ticks, away);
  }

  private podShot(ticks: number, original: boolean): void {
    const { camera, subject } = this;
    // The cutaway is always laid out alike, so a seek to after the pod has gone still finds the place.
    const pod = cutawayPlace(ownSeat());
    const { sabre } = CUTAWAY;
    const toSabre = normalize(scratch, sabre);
    addScaled(camera.position, pod, toSabre, -POD_SHOT.distance - POD_SHOT.awayPerTick * ticks);
    if (!original) {
      camera.lookAt(pod);
      add(camera.position, camera.position, rotate(scratch, camera.orientation, POD_SHOT_ASIDE));
    }
    camera.lookAt(subject.position);
  }
}
