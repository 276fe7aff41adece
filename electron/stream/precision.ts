// How finely the stream keeps fractions, in binary places: 2 keeps quarters. Whole numbers stay exact.
// The stream says what it used, so this table may change freely. It only saves room: a field that it
// leaves out is kept to `DEFAULT_PLACES`.

/** A number holds for all that lies under its field. A list's holds for each of its items. */
export type Precision = number | { readonly [field: string]: Precision | undefined };

/** About a millionth. */
export const DEFAULT_PLACES = 20;

/** A unit in space is about a centimetre. */
const DISTANCE = 2;
/** An eighth of a pixel on a screen 1,080 high. */
const TURN = 13;
/** What a gauge shows, from 0 to 1. */
const SHARE = 10;
/** On the moon the unit is a tile. */
const TILES = 10;

const ship = { shields: SHARE, armour: SHARE, speed: DISTANCE };
const motion = { position: DISTANCE, velocity: DISTANCE, orientation: TURN };

export const SPACE_PRECISION = {
  objects: { ...motion, throttle: SHARE, health: SHARE, cloak: SHARE },
  posed: { poses: TURN },
  burning: { scorched: SHARE, fires: 0, arcs: 0, lights: 0 },
  shots: { position: 0, velocity: DISTANCE },
  missiles: motion,
  countermeasures: motion,
  player: {
    ...ship,
    fuel: SHARE,
    energy: SHARE,
    turning: SHARE,
    novaCharge: SHARE,
    inboundTorpedoes: 0,
    target: { ...ship, distance: 0, lead: DISTANCE, components: SHARE, chosen: DISTANCE },
    incomingMissile: { position: 0, distance: 0 },
    wing: ship,
  },
};

export const SNAPSHOT_PRECISION = {
  space: SPACE_PRECISION,
  mission: { pod: { air: SHARE, gas: SHARE, holder: SHARE }, prisoners: SHARE },
  surface: { particles: { position: TILES, step: TILES } },
};

export function precisionOf(parent: Precision, field: string): Precision {
  return typeof parent === 'number' ? parent : (parent[field] ?? DEFAULT_PLACES);
}

export function placesOf(precision: Precision): number {
  return typeof precision === 'number' ? precision : DEFAULT_PLACES;
}
