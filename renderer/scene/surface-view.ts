import type { GameEvent } from '../../sim/events.ts';
import type { Vec3 } from '../../sim/math/vector.ts';
import type { Frame } from '../presenter.ts';

/**
 * The moon's surface, drawn on the same stage as space. It works in the stage's units, which are the
 * ships' (about a centimetre), and makes its meshes with the `SceneTools` that it was loaded with.
 */
export interface SurfaceView {
  /** Places `stage.camera`, and fills `frame.viewpoint`. Not called during a pickup. */
  aim(frame: Frame): void;
  /** Adds this frame's instances. During a pickup the ship and the pod are drawn from space's snapshot. */
  draw(frame: Frame): void;
  /** Where, among the terrain, the pod stands as the pickup's cutaway begins. */
  pickupSite(frame: Frame): Vec3;
  present(event: GameEvent, frame: Frame): void;
  reset(): void;
}
