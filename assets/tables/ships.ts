import { FIRST_TWIN, ShipClass, Side } from '../../sim/world/types.ts';
import { SHIP_ROWS, type ShipRow } from './ship-rows.ts';

export interface ShipType {
  type: number;
  name: string;
  model: string;
  class: ShipClass;
  side: Side;
  targetable: boolean;
  turnsFlat: boolean;
  builtInShieldGenerator: boolean;
  turretsAttackWarships: boolean;
  /** The record of `shipstats.bin` that it flies and fights by. */
  statsType: number;
  /** The interior's model, for a ship that the player can fly. */
  cockpit?: string;
}

/** The twelve player ships are types 0 to 11. */
const PLAYER_COCKPITS = [
  'preg',
  'nagg',
  'gre2',
  'cru3',
  'coyg',
  'mirg',
  'temg',
  'pat2',
  'wolv',
  'rea2',
  'shr2',
  'phe2',
];
/** The last twelve types are the same ships again in another squadron's paint. */
const PREDATOR = 0;
const RELIANT = 12;
const NANNY = 24;
const LIMPET_CAR = 29;
const MAMMOTH = 33;
const SABRE = 43;
const KAMOV = 45;
const BADANOV = 55;
const KURGAN = 60;
const VICTORIOUS = 17;
const PROWLER = 30;
const ANTANOV = 70;
const WASHINGTON = 159;
const BANKING_SUPPORT = [NANNY, LIMPET_CAR, KAMOV];
const BUILT_IN_SHIELD_GENERATOR = [VICTORIOUS, KURGAN, WASHINGTON];
const TURRETS_FOR_FIGHTERS_ONLY = [KURGAN, ANTANOV, NANNY, PROWLER];

/** Types that are another ship under a number of their own, by that ship's type. */
const SISTER_SHIPS: Readonly<Record<number, readonly number[]>> = {
  15: [218],
  19: [160],
  33: Array.from({ length: 13 }, (_, index) => 227 + index),
  120: [53, 219, 220],
  176: [161, 162, 226],
  194: [54, 64, 221, 222],
};

/**
 * By a ship's type, the type of the half that its own wreck lacks. The notes give the Mammoth's, the
 * Badanov's and the Kurgan's, and the rest are paired by their models' names.
 */
const OTHER_HALVES: Readonly<Record<number, number>> = {
  ...{ 12: 150, 13: 170, 17: 197, 19: 198, 22: 75, 33: 115, 55: 117, 56: 143, 60: 119, 61: 187, 62: 130 },
  ...{
    67: 191,
    68: 169,
    69: 189,
    71: 107,
    72: 108,
    94: 196,
    129: 183,
    155: 217,
    165: 173,
    176: 186,
    194: 195,
  },
};

/** One of the original's missions puts the player in a Kamov. */
export const PLAYER_TYPES: readonly number[] = [...PLAYER_COCKPITS.keys(), KAMOV];

function describe(type: number, [model, , side, name]: ShipRow): ShipType {
  const statsType = Number(
    Object.entries(SISTER_SHIPS).find(([, sisters]) => sisters.includes(type))?.[0] ?? type,
  );
  const [, shipClass] = SHIP_ROWS[statsType];
  const cockpit = type === KAMOV ? 'kamg' : PLAYER_COCKPITS.at(type);
  return {
    type,
    name: name ?? model,
    model: `${model}.shp`,
    class: shipClass,
    side,
    targetable: name !== undefined,
    turnsFlat: shipClass !== ShipClass.fighter && !BANKING_SUPPORT.includes(type),
    builtInShieldGenerator: BUILT_IN_SHIELD_GENERATOR.includes(type),
    turretsAttackWarships: !TURRETS_FOR_FIGHTERS_ONLY.includes(type),
    statsType,
    cockpit: cockpit && `${cockpit}_frm.shp`,
  };
}

const singles = Object.entries(SHIP_ROWS).map(([type, row]) => describe(Number(type), row));
const twins = singles.slice(0, PLAYER_COCKPITS.length).map((ship) => ({
  ...ship,
  type: FIRST_TWIN + ship.type,
  statsType: FIRST_TWIN + ship.type,
  model: `t_${ship.model}`,
}));

/** Every type that has a model, by its number. */
export const SHIP_TYPES: ReadonlyMap<number, ShipType> = new Map(
  [...singles, ...twins].map((ship) => [ship.type, ship]),
);

export function otherHalfOf({ statsType }: ShipType): ShipType | undefined {
  return SHIP_TYPES.get(OTHER_HALVES[statsType]);
}

/** The starter set's nearest ship, for a type whose own model nothing holds. Scenery has none. */
export function understudyOf({ class: shipClass, side }: ShipType): ShipType | undefined {
  const hostileAndFriendly: Partial<Record<ShipClass, number[]>> = {
    [ShipClass.fighter]: [SABRE, PREDATOR],
    [ShipClass.support]: [KURGAN, MAMMOTH],
    [ShipClass.capital]: [BADANOV, RELIANT],
  };
  const type =
    side === Side.neutral ? undefined : hostileAndFriendly[shipClass]?.[side === Side.hostile ? 0 : 1];
  return type === undefined ? undefined : SHIP_TYPES.get(type);
}

/** The model to use in place of a ship's or a cockpit's that nothing holds. */
export function understudyModel(file: string): string | undefined {
  for (const ship of SHIP_TYPES.values()) {
    if (ship.model === file) return understudyOf(ship)?.model;
    if (ship.cockpit === file) return SHIP_TYPES.get(PREDATOR)?.cockpit;
  }
  return undefined;
}
