// A capital ship's turrets are models of their own, which the game mounts on it.

import type { Triple } from '../../../sim/math/vector.ts';
import { GunType } from '../../../sim/world/types.ts';
import { ShpAttachmentKind } from '../../formats/shp-types.ts';
import { MOUNTS } from '../../tables/mounts.ts';
import type { Assembly, Blueprint } from '../kit/blueprint.ts';
import { sized, upright } from '../kit/fittings.ts';
import { SECTIONS, type Section } from '../kit/hull.ts';
import { carrying, placed, type Shape, type Turn } from '../kit/shape.ts';
import { lathe } from '../kit/solids.ts';
import { gunTurret, missileTurret, type TurretPlan } from '../kit/turrets.ts';
import { ALLIANCE, COALITION, type Livery, Stock } from '../paint/liveries.ts';

const SIZES = { lasers: 420, flak: 400, missiles: 440, capitalGun: 950 };
type Weapon = keyof typeof SIZES;

/** One side's turrets. */
export interface TurretSet {
  livery: Livery;
  section: Section;
  capitalGunType: number;
  /** The original's number for each model. */
  ids: Record<Weapon, number>;
}

export const ALLIANCE_BATTERY: TurretSet = {
  livery: ALLIANCE,
  section: SECTIONS.crate,
  capitalGunType: GunType.alliedCapitalGun,
  ids: { lasers: 12, flak: 13, missiles: 14, capitalGun: 16 },
};

export const COALITION_BATTERY: TurretSet = {
  livery: COALITION,
  section: SECTIONS.octagon,
  capitalGunType: GunType.coalitionCapitalGun,
  ids: { lasers: 8, flak: 9, missiles: 15, capitalGun: 17 },
};

const TURRET_ARMOUR = 100;
const CAPITAL_GUN_ARMOUR = 300;

/** By file name. They share one texture. */
export function turretModels({ livery, section, capitalGunType, ids }: TurretSet): Record<string, Blueprint> {
  const stock = new Stock(livery, 330);
  const plan = (name: string, weapon: Weapon, armour = TURRET_ARMOUR): TurretPlan => ({
    name,
    size: SIZES[weapon],
    armour,
    section,
  });
  // biome-ignore format: one turret a line
  const turrets: [Weapon, Assembly][] = [
    ['lasers', gunTurret(stock, plan('Laser Turret', 'lasers'), { gunType: GunType.turretLasers, intervalTicks: 140, barrels: [-0.22, 0.22], length: 2.3, bore: 0.085 })],
    ['flak', gunTurret(stock, plan('Flak Turret', 'flak'), { gunType: GunType.turretFlak, intervalTicks: 160, barrels: [-0.24, 0.24], length: 1.15, bore: 0.13 })],
    ['missiles', missileTurret(stock, plan('Missile Turret', 'missiles'))],
    ['capitalGun', gunTurret(stock, plan('Capital Gun', 'capitalGun', CAPITAL_GUN_ARMOUR), { gunType: capitalGunType, intervalTicks: 600, barrels: [0], length: 2.7, bore: 0.15 })],
  ];
  return Object.fromEntries(
    turrets.map(([weapon, turret]): [string, Blueprint] => [
      MOUNTS[ShpAttachmentKind.gun][ids[weapon]].replace('.shp', ''),
      { atlas: [1024, 1024], isLargeHull: true, parts: [turret] },
    ]),
  );
}

export const HANGING: Turn = { roll: 180 };

/** Returns what draws a drum on the deck at `at`, on which the game mounts one of the battery's turrets. */
export function turretMounts(
  stock: Stock,
  { ids }: TurretSet,
): (weapon: Weapon, at: Triple, turn?: Turn) => Shape {
  return (weapon, at, turn) => {
    const size = SIZES[weapon];
    // biome-ignore format: one profile
    const drum = upright(lathe(sized([[-0.5, 1.3], [0.1, 1.3], [0.3, 1.08]], size), stock.armour(), 8));
    return placed(carrying(drum, { role: 'turret', id: ids[weapon] }, [0, size * 0.3, 0]), at, turn);
  };
}
