import type { Cone, EngineSound, Mood, SoundDefinition } from './sound-types.ts';

const LOUDEST = 127;

function cone(inner: number, outer: number, outerVolume: number): Cone {
  return { inner, outer, outerVolume: outerVolume / LOUDEST };
}

const AHEAD = cone(90, 210, 100);
const MUZZLE = cone(120, 210, 100);
const IMPACT = cone(120, 250, 100);
const NOZZLE = cone(90, 150, 85);

/** A 3D sound that stays where it began. */
function at(entry: number, minDistance: number, maxDistance: number, facing?: Cone): SoundDefinition {
  return { bank: 'smp3d', entry, placing: { follows: false, minDistance, maxDistance, cone: facing } };
}

/** A 3D sound that moves with its object. */
function on(entry: number, minDistance: number, maxDistance: number, facing?: Cone): SoundDefinition {
  return { bank: 'smp3d', entry, placing: { follows: true, minDistance, maxDistance, cone: facing } };
}

function gun(entry: number): SoundDefinition {
  return at(entry, 10_000, 200_000, MUZZLE);
}

function missile(entry: number): SoundDefinition {
  return at(entry, 2000, 60_000);
}

function engine(entry: number): SoundDefinition {
  return { ...on(entry, 5000, 25_000, NOZZLE), loops: true };
}

/**
 * The original's 76 3D sounds, in the order of their numbers. A sound's number is not its entry in
 * `smp3d.fat`. A cone that is as loud behind as ahead is left out.
 */
export const SPACE_SOUNDS = {
  GUN01: gun(67),
  GUN02: gun(68),
  GUN03: gun(69),
  GUN04: gun(70),
  GUN05: gun(71),
  GUN06: gun(72),
  GUN07: gun(73),
  GUN08: gun(74),
  GUN09: gun(75),
  GUN10: at(0, 5000, 300_000),
  FLAK01: at(66, 20_000, 150_000),
  EXPLOSION01: at(62, 150_000, 200_000),
  EXPLOSION02: at(63, 150_000, 200_000),
  SHIELD01: at(64, 1000, 14_000, IMPACT),
  ARMOUR01: at(65, 1000, 14_000, IMPACT),
  MISSILE01: missile(52),
  MISSILE02: missile(53),
  MISSILE03: missile(54),
  MISSILE04: missile(55),
  MISSILE05: missile(56),
  MISSILE06: missile(57),
  MISSILE07: missile(58),
  MISSILE08: missile(59),
  MISSILE09: missile(60),
  MISSILE10: on(61, 80_000, 160_000),
  JUMPOUT: on(47, 45_000, 250_000, AHEAD),
  JUMPIN: on(48, 45_000, 250_000, AHEAD),
  WARPOUT: on(50, 35_000, 150_000, AHEAD),
  WARPIN: on(51, 35_000, 150_000, AHEAD),
  JUMPONLINE: on(46, 45_000, 250_000),
  WARPPROJECT: on(49, 35_000, 100_000),
  PSHIP01: engine(32),
  PSHIP02: engine(33),
  PSHIP03: engine(34),
  PSHIP04: engine(35),
  PSHIP05: engine(36),
  PSHIP06: engine(37),
  PSHIP07: engine(38),
  PSHIP08: engine(39),
  PSHIP09: engine(40),
  PSHIP10: engine(41),
  PSHIP11: engine(42),
  PSHIP12: engine(43),
  CLOAK01: on(44, 1000, 40_000, cone(90, 150, 90)),
  BURNER01: { ...on(45, 5000, 25_000), loops: true },
  NANNY01: on(29, 25_000, 100_000, AHEAD),
  NANNY02: at(30, 5000, 50_000, AHEAD),
  NANNY03: on(31, 100_000, 100_000, AHEAD),
  EJECT01: { ...on(28, 15_000, 300_000, AHEAD), caption: 'Ejection charge fires' },
  GATEOPEN: on(12, 200_000, 600_000),
  GATECLOS: on(13, 200_000, 600_000),
  ESCAPE: on(14, 15_000, 150_000, AHEAD),
  PLATEOFF: at(15, 20_000, 50_000),
  DOOROPEN: { ...at(16, 15_000, 155_000), caption: 'Bay doors open' },
  DOORCLOS: { ...at(17, 15_000, 155_000), caption: 'Bay doors close' },
  DOCK: on(18, 15_000, 150_000),
  UNDOCK: on(19, 15_000, 150_000),
  SHLDDOWN: at(20, 25_000, 150_000, AHEAD),
  ICHARGE: on(21, 800_000, 800_000),
  ILASER: on(22, 800_000, 800_000),
  RIPGRAB: on(23, 4000, 30_000, AHEAD),
  TRACTOR: on(24, 4000, 30_000, AHEAD),
  SHIPLAND: on(25, 25_000, 150_000, AHEAD),
  SHIPPASS: at(26, 25_000, 150_000, AHEAD),
  BIGON: at(27, 25_000, 300_000, AHEAD),
  CAPEXP: on(6, 200_000, 700_000),
  UBEREXP: on(7, 100_000, 400_000, AHEAD),
  DMSPAWN1: on(8, 4000, 30_000, AHEAD),
  DMSPAWN2: on(9, 4000, 20_000, AHEAD),
  DMDROP: on(10, 4000, 20_000, AHEAD),
  DMPICKUP: on(11, 4000, 20_000, AHEAD),
  COLL02: { ...at(5, 15_000, 60_000), caption: 'Collision' },
  PASS01: on(3, 5000, 30_000, AHEAD),
  PASS02: on(4, 5000, 30_000, AHEAD),
  PLAYERHIT: on(2, 4000, 14_000),
  MISSILESELECT: on(1, 200, 4000, AHEAD),
} satisfies Record<string, SoundDefinition>;

function betty(entry: number, caption: string): SoundDefinition {
  return { bank: 'betty', entry, caption };
}

/** The ship's computer. The starter set's Betty says each caption aloud. */
export const BETTY_SOUNDS = {
  BETTY_MISSILES_GONE: betty(0, 'Missiles depleted'),
  BETTY_ARMOUR_FAILING: betty(1, 'Warning, armour failing'),
  BETTY_COUNTERMEASURES_LOW: betty(13, 'Countermeasures low'),
  BETTY_COUNTERMEASURES_GONE: betty(15, 'Countermeasures depleted'),
  BETTY_CLOAK_ON: betty(16, 'Cloak engaged'),
  BETTY_CLOAK_OFF: betty(17, 'Cloak released'),
} satisfies Record<string, SoundDefinition>;

/** The display's sounds, which the menus use too. */
export const DISPLAY_SOUNDS = {
  ENEMY_LOCK: { bank: 'stdsmp', entry: 0, loops: true, caption: 'Enemy lock warning' },
  HUD_KEY: { bank: 'stdsmp', entry: 15 },
  HUD_OPEN: { bank: 'stdsmp', entry: 16 },
  HUD_CLOSE: { bank: 'stdsmp', entry: 17 },
  HUD_REFUSE: { bank: 'stdsmp', entry: 18 },
  HUD_ON: { bank: 'stdsmp', entry: 19 },
  HUD_OFF: { bank: 'stdsmp', entry: 20 },
} satisfies Record<string, SoundDefinition>;

/** The original's other sounds in `stdsmp.fat`. It has only numbers for them. */
export const STANDARD_SOUNDS = {
  LAUNCH_DOORS: { bank: 'stdsmp', entry: 5, caption: 'Launch tube opens' },
  LAUNCH_CLAMPS: { bank: 'stdsmp', entry: 6 },
  SCANNER: { bank: 'stdsmp', entry: 7, caption: 'Scanner beeps' },
  NOVA_BLAST: { ...on(13, 20_000, 200_000), bank: 'stdsmp' },
} satisfies Record<string, SoundDefinition>;

function cockpit(entry: number, more: Partial<SoundDefinition> = {}): SoundDefinition {
  return { bank: 'mayday', entry, ...more };
}

/** A sound on the surface, whose distances are in tiles. */
function ground(entry: number, minDistance: number, maxDistance: number): SoundDefinition {
  return { bank: 'mayday', entry, placing: { follows: false, minDistance, maxDistance } };
}

/** Our additions. Mods replace a sound by its entry, so a new one takes the next free entry. */
export const OWN_SOUNDS = {
  EJECT_ALARM: cockpit(0, { loops: true, caption: 'Klaxon: the ship is lost' }),
  MISSILE_ALARM: cockpit(1, { loops: true, caption: 'Missile alarm' }),
  LOCK_SEEKING: cockpit(2, { loops: true }),
  LOCK_HELD: cockpit(3, { loops: true, caption: 'Lock tone' }),
  COUNTERMEASURE: cockpit(4),
  OBJECTIVE: cockpit(5),
  OBJECTIVE_FAILED: cockpit(6),
  TRACTOR_HUM: cockpit(7, { loops: true }),
  THRUSTER: cockpit(8, { loops: true }),
  TOUCHDOWN: cockpit(9),
  REFUEL: cockpit(10),
  FUEL_LOW: cockpit(11, { caption: 'Fuel low' }),
  CRASH: cockpit(12),
  PICKUP: cockpit(13),
  BEACON: cockpit(14, { caption: 'Beacon pings' }),
  RELOAD: cockpit(15),
  CLICK: cockpit(16),
  POD_GUN: cockpit(17),
  SPLASH: ground(18, 4, 40),
  BOOM: ground(19, 8, 80),
  THUD: ground(20, 3, 30),
  ROCK_FALL: { ...ground(21, 30, 90), caption: 'A rock whistles down' },
  // Named for how they sound, since the scripts choose and pitch them for their weapons.
  BUZZ: ground(22, 6, 60),
  ZAP: ground(23, 6, 60),
  STUTTER: ground(24, 6, 60),
  BLAST: ground(25, 6, 60),
  THUMP: ground(26, 6, 60),
  ROAR: ground(27, 6, 60),
  CLANG: ground(28, 4, 40),
  SPLAT: ground(29, 4, 40),
  WIND: cockpit(30, { loops: true }),
  NOVA_CHARGE: cockpit(31),
  TORPEDO_ALARM: cockpit(32, { caption: 'Torpedo alarm' }),
  CAPITAL_GUN: { ...at(33, 40_000, 400_000), bank: 'mayday' },
  HULL_GROAN: { ...on(34, 100_000, 400_000), bank: 'mayday', caption: 'A hull gives way' },
  POD_DARK: cockpit(35),
  POD_LEAK: cockpit(36, { caption: 'Air hisses out' }),
  AIR_ALARM: cockpit(37, { loops: true, caption: 'Air alarm' }),
} satisfies Record<string, SoundDefinition>;

/** Every sound, by the name that a `sound` event carries. */
export const SOUNDS: Readonly<Record<string, SoundDefinition>> = {
  ...SPACE_SOUNDS,
  ...BETTY_SOUNDS,
  ...DISPLAY_SOUNDS,
  ...STANDARD_SOUNDS,
  ...OWN_SOUNDS,
};

function engineSound(
  sound: keyof typeof SPACE_SOUNDS,
  [rate, rateByThrottle]: [number, number],
  [volume, volumeByThrottle]: [number, number],
): EngineSound {
  return { sound, rate, rateByThrottle, volume, volumeByThrottle };
}

/** The engine that the player hears, by ship type. The last row serves every other type. */
export const ENGINE_SOUNDS: readonly EngineSound[] = [
  engineSound('PSHIP01', [15_000, 15_000], [30, 20]),
  engineSound('PSHIP02', [15_000, 15_000], [15, 15]),
  engineSound('PSHIP03', [22_050, 2000], [30, 20]),
  engineSound('PSHIP04', [18_000, 4000], [30, 15]),
  engineSound('PSHIP05', [20_000, 2050], [20, 20]),
  engineSound('PSHIP06', [15_000, 15_000], [30, 20]),
  engineSound('PSHIP07', [20_000, 2050], [30, 20]),
  engineSound('PSHIP08', [20_000, 2050], [30, 20]),
  engineSound('PSHIP09', [20_000, 2050], [30, 20]),
  engineSound('PSHIP10', [20_000, 2050], [30, 20]),
  engineSound('PSHIP11', [15_000, 15_000], [30, 20]),
  engineSound('PSHIP12', [20_000, 5000], [50, 20]),
  engineSound('PSHIP01', [10_000, 1500], [60, 40]),
];

/** The pieces that play, by mood, under the names of their files in an install's `music` folder. */
export const MUSIC: Readonly<Record<Mood, string>> = {
  menu: 'new_pensive',
  patrol: 'new_searching mission 09',
  battle: 'new_mission01',
  victory: 'new_victory',
  defeat: 'new_defeat',
};
