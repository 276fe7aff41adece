import { fly } from '../../orders/fly.ts';
import { pushOnce } from '../../orders/stack.ts';
import { designOf } from '../../world/world.ts';
import type { Subject } from './types.ts';

/** Flying where the script says, and moving parts. */
export const FLYING: Subject = {
  commands: {
    Fly: {
      does: 'Gives the order Fly at a speed, or at full throttle for 0.',
      run({ world }, ships, goal, speed) {
        for (const { object } of ships) {
          if (object.crew.seat !== null) continue;
          const throttle = speed > 0 ? Math.min(1, speed / designOf(world, object).stats.maxSpeed) : 1;
          pushOnce(world, object, fly(goal?.object ?? null, throttle), `Fly ${goal?.object.id} ${speed}`);
        }
      },
    },
    SetPatrolRoute: { missing: 'Not built yet.' },
    ShipFollowCurve: { missing: 'Not built yet.' },
    MovingShipFollowCurve: { missing: 'Not built yet.' },
    MovingShipBackupCurve: { missing: 'Not built yet.' },
    PositionRelative: { missing: 'Not built yet.' },
    SnapToPoint: { missing: 'Not built yet.' },
    DarrensNaughtyBlag: { missing: 'Not built yet.' },
    ReplaceSubObject: { missing: 'Not built yet.' },
    StartShipAnimation: { missing: 'Not built yet.' },
    StartShipAnimationReverse: { missing: 'Not built yet.' },
    StopShipAnimation: { missing: 'Not built yet.' },
    DisableLights: { missing: 'Not built yet.' },
  },
  orders: {
    Fly: {
      does: 'Flies to the target and stops, or straight on without one.',
      lacks: 'Moving an object that has no engines.',
      make: (_mission, _ship, target) => fly(target?.pieces[0]?.object ?? null),
    },
    FlyAimlessly: { missing: 'Not built yet.' },
    RunAway: { missing: 'Not built yet.' },
    Escort: { missing: 'Not built yet.' },
    RipperGrab: { missing: 'Not built yet.' },
    ObjectAttach: { missing: 'Not built yet.' },
    FormationRegroup: { missing: 'Not built yet.' },
    PatrolRoute: { missing: 'Not built yet.' },
    FollowCurve: { missing: 'Not built yet.' },
    SlowRotate: { missing: 'Not built yet.' },
    RandomSpinSlow: { missing: 'Not built yet.' },
    RandomSpinMedium: { missing: 'Not built yet.' },
    RandomSpinFast: { missing: 'Not built yet.' },
    Formation: { missing: 'Not built yet.' },
    MatchSpeed: { missing: 'Not built yet.' },
    LightsOn: { missing: 'Not built yet.' },
    BoridinBreakAway: { missing: 'Not built yet.' },
    BoridinRotateProjector: { missing: 'Not built yet.' },
    BoridinProjectWarp: { missing: 'Not built yet.' },
    RipperDrop: { missing: 'Not built yet.' },
    LightsOff: { missing: 'Not built yet.' },
    StopDead: { missing: 'Not built yet.' },
    FlyBackwards: { missing: 'Not built yet.' },
    RipperEndDrop: { missing: 'Not built yet.' },
    RipperFitPod: { missing: 'Not built yet.' },
    FollowCurveBackwards: { missing: 'Not built yet.' },
  },
  conditions: {
    ShipReached: {
      does: 'A ship is near a waypoint or a nav point.',
      lacks: 'Reaching the points of a curve.',
      inMachine: true,
    },
    CloseProximity: { does: 'A ship is within 20 radii.', inMachine: true },
    Proximity: { does: 'A ship is within so many radii.', inMachine: true },
    JumpedThroughHoop: { missing: 'Not built yet.' },
    RipperGrabbedObject: { missing: 'Not built yet.' },
    RipperDroppedObject: { missing: 'Not built yet.' },
  },
};
