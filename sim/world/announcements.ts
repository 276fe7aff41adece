import type { ObjectId } from './ids.ts';
import type { SpaceObject } from './space-object.ts';

/** What a mission's triggers can wait for, by the original's names. `sim/script/vocabulary/` says when each comes. */
export const CONDITION_NAMES = [
  'ShotAt',
  'Destroyed',
  'Launched',
  'CameraReached',
  'ShipReached',
  'CloseProximity',
  'Proximity',
  'ObjectScooped',
  'PlayerReadyToJump',
  'JumpedIn',
  'FixedGateJumpedIn',
  'PlayerReadyToWarp',
  'JumpedThroughHoop',
  'PlayerWantsBackup',
  'RipperGrabbedObject',
  'RipperDroppedObject',
  'Cloaked',
  'Decloaked',
  'Targetted',
  'PlayerL1DoubleTap',
  'PlayerL2DoubleTap',
  'PlayerR1DoubleTap',
  'PlayerR2DoubleTap',
  'PlayerL1L2R1R2Pressed',
  'PlayerL1R1Pressed',
  'GameTimerExpired',
  'TractorBeamLocked',
  'TractorBeamBroken',
  'InsideObject',
  'OutsideObject',
  'Docked',
  'UnDocked',
  'BeingChased',
  'PlayerCallReinforcements',
  'ExplosionShip',
] as const;
export type ConditionName = (typeof CONDITION_NAMES)[number];

/** Something that has happened to an object. The script hears of it within the tick, so none is ever saved. */
export interface Announcement {
  condition: ConditionName;
  /** It may have left the world. */
  object: Pick<SpaceObject, 'id' | 'flight'>;
  /** The attacker, the pod and so on, where the condition has one. */
  other: ObjectId | null;
  /** Null for the whole object. */
  component: number | null;
}

/** Tells the mission's script, whether that is a sortie file's or an original mission's. */
export function announce(
  world: { announcements: Announcement[] },
  condition: ConditionName,
  object: Announcement['object'],
  other: ObjectId | null = null,
  component: number | null = null,
): void {
  world.announcements.push({ condition, object, other, component });
}
