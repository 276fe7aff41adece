import { fromAngles } from '../../../sim/math/matrix.ts';
import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { copy, scale, set, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import { groundDistance, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Frame } from '../../presenter.ts';
import { ORIGINAL_FOV_RADIANS, type SceneCamera } from '../stage/camera.ts';
import { blendAngle, type Moment } from './moment.ts';
import { TILE } from './scale.ts';

/** How far off the camera stands, in tiles; how far above the pod, and how far over it it looks, in radians. */
type Framing = [distance: number, elevation: number, lift: number];

const LOW: Framing = [4.8, 0.46, 0.16];
/** From high up it stands back and looks down, to keep the shadow and the horizon both in view. */
const HIGH: Framing = [9.5, 0.52, 0.05];
const HIGH_CLEARANCE = 7;
const UNDER_CHUTE: Framing = [7, 0.3, 0];
/** While a weapon is aimed it looks down from far enough to show every tile in reach. */
const AIMING = { distance: 5, perTile: 1.4, elevation: 1 };
const WRECKED: Framing = [10, 0.5, 0.1];
/** Ticks in which it closes most of the gap to its heading and to its framing. */
const TURN_LAG = 22;
const FRAMING_LAG = 35;
const LEAST_HEIGHT = 0.6;

function framingFor({ current, clearance }: Moment): Framing {
  if (!current.pod.alive) return WRECKED;
  const aim = current.armoury?.aim;
  if (aim) {
    const reach = Math.max(1, ...aim.tiles.map((tile) => groundDistance(...aim.origin, ...tile)));
    return [AIMING.distance + AIMING.perTile * reach + clearance, AIMING.elevation, 0];
  }
  const share = Math.min(clearance / HIGH_CLEARANCE, 1);
  const high = current.downed?.chute && clearance > HIGH_CLEARANCE ? UNDER_CHUTE : HIGH;
  return [lerp(LOW[0], high[0], share), lerp(LOW[1], high[1], share), lerp(LOW[2], high[2], share)];
}

/** Follows the pod from behind. It never rolls, so the horizon shows how the pod leans. */
export class PodChaseCamera {
  /** The pod's place without the wrap, so that crossing the seam moves nothing on the stage. */
  private readonly focus = vec3();
  private heading = 0;
  private framing: number[] | null = null;

  constructor(private readonly camera: SceneCamera) {}

  reset(): void {
    this.framing = null;
  }

  aim(frame: Frame, moment: Moment): void {
    const { camera, focus } = this;
    const { position } = moment;
    const wanted = framingFor(moment);
    const closing = (lag: number): number => (this.framing ? 1 - Math.exp(-frame.elapsedTicks / lag) : 1);
    set(
      focus,
      focus.x + wrappedDelta(focus.x, position.x),
      position.y,
      focus.z + wrappedDelta(focus.z, position.z),
    );
    this.heading = blendAngle(this.heading, moment.heading, closing(TURN_LAG));
    this.framing = wanted.map((value, at) => lerp(this.framing?.[at] ?? value, value, closing(FRAMING_LAG)));

    const { yawRadians = 0, pitchRadians = 0, zoom = 1 } = frame.freeCamera ?? {};
    const heading = this.heading + yawRadians;
    const distance = this.framing[0] * zoom;
    const elevation = clamp(this.framing[1] + pitchRadians, -1.5, 1.5);
    const back = distance * Math.cos(elevation);
    const x = focus.x - Math.sin(heading) * back;
    const z = focus.z - Math.cos(heading) * back;
    const y = Math.min(focus.y - distance * Math.sin(elevation), groundAltitude(x, z) - LEAST_HEIGHT);

    const { viewpoint } = frame;
    scale(camera.position, copy(viewpoint.position, vec3(x, y, z)), TILE);
    fromAngles(camera.orientation, this.framing[2] - Math.atan2(focus.y - y, back), heading, 0);
    viewpoint.orientation.set(camera.orientation);
    viewpoint.verticalFovRadians = camera.verticalFovRadians = ORIGINAL_FOV_RADIANS;
    viewpoint.inCockpit = false;
  }
}
