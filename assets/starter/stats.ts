import type { GunStats, MissileStats, PilotStats, ShipStats } from '../../sim/world/types.ts';
import {
  type Named,
  writeGunStats,
  writeMissileStats,
  writePilotStats,
  writeShipStats,
} from '../formats/stats.ts';
import { SHIP_ROWS } from '../tables/ship-rows.ts';

const FIGHTER: ShipStats = {
  maxSpeed: 300,
  inertia: 0.92,
  yawRate: 0.055,
  yawInertia: 0.82,
  pitchRate: 0.065,
  pitchInertia: 0.82,
  rollRate: 0.12,
  rollInertia: 0.8,
  shieldPower: 15,
  armourClass: 18,
  afterburnerSeconds: 100,
  shieldRechargeSeconds: 17,
  gunEnergy: 160,
  gunRechargeSeconds: 7,
  rounds: 0,
};

function turning(pitchRate: number, inertia: number): Partial<ShipStats> {
  return {
    pitchRate,
    yawRate: pitchRate * 0.85,
    rollRate: pitchRate * 1.8,
    pitchInertia: inertia,
    yawInertia: inertia,
    rollInertia: inertia,
  };
}

const LARGE_SHIP: ShipStats = {
  ...FIGHTER,
  // A token, as in the original: a large ship's armour is in its parts.
  armourClass: 2,
  afterburnerSeconds: 0,
  shieldRechargeSeconds: 60,
  gunEnergy: 1000,
};
/** Fast enough to reach the pod, and draw it in, well inside the pickup's 1200 ticks. */
const TENDER: ShipStats = { ...LARGE_SHIP, ...turning(0.02, 0.85), maxSpeed: 260, inertia: 0.9 };

/** A rock, a wreck or the hangar. */
const SCENERY: ShipStats = {
  ...LARGE_SHIP,
  ...turning(0.002, 0.95),
  maxSpeed: 1,
  shieldPower: 0,
  armourClass: 5000,
};

// biome-ignore format: one ship a line
const BOMBER: ShipStats = { ...FIGHTER, ...turning(0.03, 0.88), maxSpeed: 190, inertia: 0.95, shieldPower: 20, armourClass: 32, afterburnerSeconds: 30 };
/** Slower than any fighter, and down in a few hits. */
// biome-ignore format: one ship a line
const TORPEDO: ShipStats = { ...LARGE_SHIP, ...turning(0.02, 0.85), maxSpeed: 140, shieldPower: 0, armourClass: 5 };

/** By the names of the ship table, or by the model's for a type that has none. */
// biome-ignore format: one ship a line
const SHIP_STATS: Record<string, ShipStats> = {
  Predator: FIGHTER,
  Naginata: { ...FIGHTER, ...turning(0.08, 0.76), maxSpeed: 360, inertia: 0.89, shieldPower: 13, armourClass: 13, afterburnerSeconds: 140, gunEnergy: 130, gunRechargeSeconds: 5 },
  Grendel: { ...FIGHTER, ...turning(0.048, 0.87), maxSpeed: 250, inertia: 0.945, shieldPower: 20, armourClass: 27, afterburnerSeconds: 70, gunEnergy: 260, gunRechargeSeconds: 9 },
  Sabre: { ...FIGHTER, ...turning(0.058, 0.82), maxSpeed: 290, shieldPower: 10, armourClass: 14, afterburnerSeconds: 50 },
  Lagg: { ...FIGHTER, ...turning(0.044, 0.86), maxSpeed: 240, inertia: 0.94, shieldPower: 16, armourClass: 24, afterburnerSeconds: 40, gunEnergy: 200 },
  Kamov: BOMBER,
  Hades: BOMBER,
  Phoenix: { ...FIGHTER, ...turning(0.06, 0.83), maxSpeed: 320, shieldPower: 18, armourClass: 21, gunEnergy: 220, rounds: 1500 },
  Torpedo: TORPEDO,
  torpedo: TORPEDO,
  Nanny: { ...TENDER, shieldPower: 120 },
  Antanov: { ...TENDER, shieldPower: 120 },
  Mammoth: { ...LARGE_SHIP, ...turning(0.006, 0.92), maxSpeed: 80, inertia: 0.97, shieldPower: 100 },
  Kurgan: { ...LARGE_SHIP, ...turning(0.008, 0.92), maxSpeed: 90, inertia: 0.97, shieldPower: 90 },
  Reliant: { ...LARGE_SHIP, ...turning(0.002, 0.95), maxSpeed: 40, inertia: 0.98, shieldPower: 900 },
  Badanov: { ...LARGE_SHIP, ...turning(0.003, 0.95), maxSpeed: 55, inertia: 0.98, shieldPower: 600 },
  'Fort Sherman': { ...SCENERY, shieldPower: 900, armourClass: LARGE_SHIP.armourClass },
};

type GunRow = [
  name: string,
  lifeTicks: number,
  speed: number,
  shield: number,
  hull: number,
  intervalTicks: number,
  energy: number,
];

/** From gun type 1. Types 8 and up fire rounds, and so take no energy. */
const GUNS: GunRow[] = [
  ['Laser Cannon', 130, 1600, 8, 8, 20, 3],
  ['Pulse Cannon', 120, 1500, 11, 8, 28, 4],
  ['Messon Blaster', 100, 1800, 6, 8, 16, 2],
  ['Proton Cannon', 130, 1400, 20, 22, 40, 7],
  ['Gattling Lasers', 110, 1600, 6, 6, 12, 2],
  ['Tachyon Cannon', 140, 1700, 16, 18, 24, 4],
  ['Neutron Particle Gun', 120, 1300, 22, 34, 56, 11],
  ['Collapser Guns', 110, 1400, 30, 18, 36, 0],
  ['Gattling Plasma Cannon', 100, 1500, 9, 10, 12, 0],
  ['Vulcan Battery', 100, 1700, 6, 12, 12, 0],
  ['Nova Cannon', 150, 2400, 160, 160, 300, 0],
  ['Turret Flak', 160, 1100, 12, 12, 80, 0],
  ['Turret Lasers', 170, 1500, 22, 22, 60, 0],
  ['Allied Huge Gun', 500, 700, 400, 400, 600, 0],
  ['Coalition Huge Gun', 500, 700, 400, 400, 600, 0],
];

const GUN_STATS: GunStats[] = GUNS.map(
  ([name, lifeTicks, speed, shieldDamage, hullDamage, intervalTicks, shotEnergy]) => ({
    name,
    lifeTicks,
    speed,
    shieldDamage,
    hullDamage,
    intervalTicks,
    shotEnergy,
  }),
);

const HOMING: Omit<MissileStats, 'name'> = {
  speed: 620,
  turnRate: 0.11,
  flightTicks: 900,
  shieldDamage: 120,
  hullDamage: 110,
  componentDamage: 160,
  lockTicks: 150,
  decoyPercent: 55,
  lockRange: 90_000,
};

/** By missile type. */
// biome-ignore format: one missile a line
const MISSILE_STATS: MissileStats[] = [
  { ...HOMING, name: 'Screamer', speed: 900, flightTicks: 350, shieldDamage: 36, hullDamage: 36, componentDamage: 50, lockTicks: 0 },
  { ...HOMING, name: 'Raptor' },
  { ...HOMING, name: 'Havoc', shieldDamage: 40, hullDamage: 20, lockTicks: 250 },
  { ...HOMING, name: 'Jack Hammer', speed: 420, turnRate: 0.05, flightTicks: 1500, shieldDamage: 320, hullDamage: 320, componentDamage: 600, lockTicks: 300, decoyPercent: 75 },
  { ...HOMING, name: 'Bandit', speed: 680, turnRate: 0.14, shieldDamage: 150, hullDamage: 150, lockTicks: 200, decoyPercent: 45 },
  { ...HOMING, name: 'Vagabond', shieldDamage: 120, hullDamage: 110, lockTicks: 250, decoyPercent: 25 },
  { ...HOMING, name: 'Solomon', shieldDamage: 70, hullDamage: 60, lockTicks: 0 },
  { ...HOMING, name: 'Imp', shieldDamage: 200, hullDamage: 0, lockTicks: 250 },
  { ...HOMING, name: 'Hawk', speed: 760, shieldDamage: 70, hullDamage: 70, lockTicks: 100 },
  { ...HOMING, name: 'Torpedo', speed: 120, turnRate: 0.02, flightTicks: 12_000, shieldDamage: 900, hullDamage: 900, componentDamage: 1500 },
  { ...HOMING, name: 'Fuel Pod', speed: 0, turnRate: 0, shieldDamage: 0, hullDamage: 0, componentDamage: 0 },
];

const PILOT_RECORDS = 124;
const PILOT_GRADES = [
  { name: 'Regular', tier: 1 },
  { name: 'Rookie', tier: 0 },
  { name: 'Ace', tier: 2 },
];

/** The grades in turn, so that pilots 0 and 66, whom the original gives each side by default, are regulars. */
const PILOT_STATS: Named<PilotStats>[] = Array.from({ length: PILOT_RECORDS }, (_, pilot) => {
  const { name, tier } = PILOT_GRADES[pilot % PILOT_GRADES.length];
  return { name, triggerTier: tier, aimTier: tier, steeringTier: tier, skill: tier };
});

const SCENERY_MODELS = /^(ast_\d|reliant_(hang|destback)|cs_baddead|mamdest2|rus_kurgan_dest|shell)$/;

function shipRecords(): (Named<ShipStats> | undefined)[] {
  const records: (Named<ShipStats> | undefined)[] = [];
  for (const [type, [model, , , name = model]] of Object.entries(SHIP_ROWS)) {
    const stats = SCENERY_MODELS.test(model) ? SCENERY : SHIP_STATS[name];
    if (stats) records[Number(type)] = { ...stats, name };
  }
  return records;
}

/** The four stat tables, by file name. */
export function statTables(): Map<string, Uint8Array> {
  return new Map([
    ['shipstats.bin', writeShipStats(shipRecords())],
    ['gunstats.bin', writeGunStats(GUN_STATS)],
    ['missilestats.bin', writeMissileStats(MISSILE_STATS)],
    ['pilotstats.bin', writePilotStats(PILOT_STATS)],
  ]);
}
