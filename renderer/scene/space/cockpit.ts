import type { Mat3 } from '../../../sim/math/matrix.ts';
import { fromAngles, mat3, multiply, rotate, setIdentity, transpose } from '../../../sim/math/matrix.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { add, set, subtract, vec3 } from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { ShipModel } from '../ships/fleet.ts';
import { HullFlag } from '../ships/hull-shaders.ts';
import { createPlacement, writeMove } from '../ships/placement.ts';
import { MOVE_LENGTH } from '../ships/pose-table.ts';
import type { SceneTools } from '../tools.ts';
import type { Shake } from './shake.ts';

export interface Handling {
  /** Pitch, yaw and roll as shares of the ship's best rates, and its speed as a share of its cruise. */
  turning: ReadonlyTriple;
  speed: number;
  redAlert: boolean;
}

/** Only these two parts are drawn, whatever else the model holds. */
const FRAME = 0;
const HANDS = 1;
/** Radians at a full rate of turn. */
const SWAY = { pitch: -0.1, yaw: -0.15, roll: -0.1 };
const STICK = { pitch: 0.15, roll: 0.2 };
const SLIDE_AT_CRUISE = 50;
const KICK = { distance: 30, decayPerTick: 0.031 };
const JITTER_RADIANS = 0.05;

const turn = mat3();
const ahead = mat3();
const point = vec3();
const moved = vec3();

/** The cockpit's model, which hangs from the camera and sways against a turn. */
export class Cockpit {
  private readonly placement = createPlacement();
  private readonly moves: Float32Array;
  private firedAt = -Infinity;

  constructor(
    private readonly tools: SceneTools,
    private readonly model: ShipModel,
  ) {
    this.moves = new Float32Array(model.meshes.parts.length * MOVE_LENGTH);
    this.placement.moves = this.moves;
  }

  /** The guns kick the pilot's hands back. */
  kick(tick: number): void {
    this.firedAt = tick;
  }

  /** `head` is how the camera is turned from the nose. The cockpit stays with the ship. */
  draw({ turning: [pitch, yaw, roll], speed, redAlert }: Handling, shake: Shake, head: Mat3): void {
    const { placement, moves } = this;
    const { camera, tick, shadows, settings } = this.tools.stage;
    const { eye, centre, parts, middle, radius } = this.model.meshes;
    const { origin, orientation } = placement;
    multiply(ahead, camera.orientation, transpose(ahead, head));
    multiply(orientation, ahead, fromAngles(turn, pitch * SWAY.pitch, yaw * SWAY.yaw, roll * SWAY.roll));
    shake.turn(orientation, tick, 0, JITTER_RADIANS, JITTER_RADIANS);
    // It sways about its centre of mass, which stands the eye point's length from the camera.
    set(point, -eye[0], -eye[1], SLIDE_AT_CRUISE * clamp(speed, -1, 1) - eye[2]);
    add(origin, camera.position, rotate(point, ahead, point));
    subtract(origin, origin, rotate(point, orientation, set(point, ...centre)));

    writeMove(moves, FRAME, setIdentity(turn), point, point);
    if (parts.length > HANDS) {
      const kick = tick < this.firedAt ? 0 : Math.exp(-KICK.decayPerTick * (tick - this.firedAt));
      add(point, set(point, ...parts[HANDS].origin), set(moved, ...parts[HANDS].mount));
      set(moved, point.x, point.y, point.z - KICK.distance * kick);
      writeMove(
        moves,
        HANDS,
        fromAngles(turn, pitch * STICK.pitch, 0, (roll + yaw) * STICK.roll),
        point,
        moved,
      );
    }
    placement.flags = (redAlert ? HullFlag.redAlert : 0) | (settings.flashes ? HullFlag.throbbing : 0);
    this.tools.fleet.draw(this.model, placement);
    shadows.focus(add(point, origin, rotate(point, orientation, set(point, ...middle))), radius * 1.1);
  }
}
