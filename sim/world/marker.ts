import type { ShipData } from './types.ts';
import { ShipClass, Side } from './types.ts';

/** A nav point, a waypoint or any other place that a script names. It is never seen, struck or aimed at. */
export const MARKER: ShipData = {
  type: 1000,
  name: 'Marker',
  class: ShipClass.fixture,
  side: Side.neutral,
  targetable: false,
  turnsFlat: true,
  builtInShieldGenerator: false,
  turretsAttackWarships: false,
  stats: {
    maxSpeed: 0,
    inertia: 0,
    yawRate: 0,
    yawInertia: 0,
    pitchRate: 0,
    pitchInertia: 0,
    rollRate: 0,
    rollInertia: 0,
    shieldPower: 0,
    armourClass: 0,
    afterburnerSeconds: 0,
    shieldRechargeSeconds: 10,
    gunEnergy: 0,
    gunRechargeSeconds: 0,
    rounds: 0,
  },
  model: { hasComponents: false, canCloak: false, parts: [], firingArcs: [] },
};

/** What the conditions of nearness measure by. Its body has no radius, which keeps it out of the grid. */
export const MARKER_RADIUS = 4000;

export function isMarker({ type }: { type: number }): boolean {
  return type === MARKER.type;
}
