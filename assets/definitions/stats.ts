// Lays a file's fields over the stats that the simulation reads.

import type { GunStats, MissileStats, PilotStats, ShipStats } from '../../sim/world/types.ts';
import type { DefinitionKind, FieldsByKind } from './fields.ts';

export interface StatsByKind {
  ship: ShipStats;
  gun: GunStats;
  missile: MissileStats;
  pilot: PilotStats;
}

/** The field that sets each stat. The type lets no stat go without one. */
export const FIELD_OF_STAT: {
  [Kind in DefinitionKind]: Record<keyof StatsByKind[Kind], keyof FieldsByKind[Kind]>;
} = {
  ship: {
    maxSpeed: 'speedMetresPerSecond',
    inertia: 'inertia',
    yawRate: 'yawRadiansPerSecond',
    yawInertia: 'yawInertia',
    pitchRate: 'pitchRadiansPerSecond',
    pitchInertia: 'pitchInertia',
    rollRate: 'rollRadiansPerSecond',
    rollInertia: 'rollInertia',
    shieldPower: 'shieldPower',
    armourClass: 'armourClass',
    afterburnerSeconds: 'afterburnerSeconds',
    shieldRechargeSeconds: 'shieldRechargeSeconds',
    gunEnergy: 'gunEnergy',
    gunRechargeSeconds: 'gunRechargeSeconds',
    rounds: 'rounds',
  },
  gun: {
    name: 'name',
    lifeTicks: 'flightSeconds',
    speed: 'speedMetresPerSecond',
    shieldDamage: 'shieldDamage',
    hullDamage: 'hullDamage',
    intervalTicks: 'reloadSeconds',
    shotEnergy: 'shotEnergy',
  },
  missile: {
    name: 'name',
    speed: 'speedMetresPerSecond',
    turnRate: 'turnRadiansPerSecond',
    flightTicks: 'flightSeconds',
    shieldDamage: 'shieldDamage',
    hullDamage: 'hullDamage',
    componentDamage: 'componentDamage',
    lockTicks: 'lockSeconds',
    decoyPercent: 'decoyPercent',
    lockRange: 'lockRangeMetres',
  },
  pilot: { triggerTier: 'trigger', aimTier: 'aim', steeringTier: 'steering', skill: 'skill' },
};

/** The stats that `fields` set, and no others. */
export function statsIn<Kind extends DefinitionKind>(
  kind: Kind,
  fields: FieldsByKind[Kind] = {},
): Partial<StatsByKind[Kind]> {
  const pairs = Object.entries<keyof FieldsByKind[Kind]>(FIELD_OF_STAT[kind]);
  return Object.fromEntries(
    pairs.filter(([, field]) => fields[field] !== undefined).map(([stat, field]) => [stat, fields[field]]),
  ) as Partial<StatsByKind[Kind]>;
}
