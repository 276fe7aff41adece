import type { Triple, Vec3 } from '../math/vector.ts';

/** The camera's views, by the original's numbers, which the trace reports. */
export const View = {
  Cockpit: 0,
  Left: 1,
  Right: 2,
  Rear: 3,
  Chase: 4,
  /** Round the player's target. */
  Target: 6,
  /** Round the pod as the pilot ejects. */
  Eject: 7,
  /** Pulling away from the player's ship as it is destroyed. */
  Death: 8,
  /** Round the player's ship. */
  External: 0x0c,
  /** A script's shot, and behind the missile that a script follows. */
  Director: 0x0d,
  Missile: 0x12,
  /** From where the camera was, watching the player's ship die. */
  WatchShip: 0x1a,
  /** From where the camera was, watching the place where the player's ship burst. */
  WatchBurst: 0x1b,
  /** Round the ship that picks the pod up, closing in. */
  Pickup: 0x1c,
  /** From behind the pod, at the Sabre that shoots it down. */
  PodShot: 0x1d,
  Flyby: 0x24,
  /** Beside the ship in its launch tube, from below the carrier as it drops, and beside a bay as it flies out. */
  LaunchTube: 0x20,
  LaunchBelow: 0x21,
  LaunchAside: 0x11,
  JumpOut: 0x27,
  JumpIn: 0x19,
  WarpOut: 0x0a,
  WarpIn: 0x0b,
  /** Beside the tube that the ship lands in, inside it, and beside a bay. */
  LandingAside: 0x26,
  LandingTube: 0x23,
  LandingBay: 0x0e,
  Dock: 0x2b,
} as const;
export type View = (typeof View)[keyof typeof View];

/** Where the pickup puts a seat's pod, out of everything's way and of the other seats' pickups. */
export function cutawayPlace(seat: number): Vec3 {
  return { x: seat * 1_000_000, y: -10_000_000, z: 0 };
}

/** Where each ship of a pickup starts from the pod. */
export const CUTAWAY = {
  scooper: { x: 0, y: 0, z: -15_000 },
  sabre: { x: 20_000, y: 10_000, z: -20_000 },
} as const;

/** How a pilot fares after ejecting. */
export const FATES = ['rescued', 'captured', 'killed'] as const;
export type Fate = (typeof FATES)[number];

/** How a fate is settled: by the odds in a cutaway, or by the battle round the pod. */
export const FATE_RULES = ['rolled', 'played'] as const;
export type FateRule = (typeof FATE_RULES)[number];

/** How a sortie judges a pilot who comes home. */
export type Verdict = 'won' | 'lost';

/** How a sortie can end by its own rules. */
export type Outcome = Fate | 'destroyed' | 'won' | 'lost';

export const ENDINGS = ['rescued', 'captured', 'killed', 'destroyed', 'won', 'lost', 'timeout'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Odds = [rescued: number, captured: number, killed: number];

/** A hidden objective is shown only once it is done. */
export const OBJECTIVE_KINDS = ['primary', 'secondary', 'hidden'] as const;
export type ObjectiveKind = (typeof OBJECTIVE_KINDS)[number];

export const PLANET_KINDS = ['ocean', 'desert', 'ice', 'gas', 'moon'] as const;
export type PlanetKind = (typeof PLANET_KINDS)[number];

export const LAST_NEBULA = 6;
export const DEFAULT_SUN: Triple = [1, -0.5, 0.2];

/** What lies behind a sortie. */
export interface Sky {
  /** Which of the original's seven nebulae, 0 to 6. It also colours the fill light. */
  readonly nebula: number;
  /** Toward the sun. */
  readonly sun: Triple;
  readonly iceField?: boolean;
  /** How a mission's markers have turned an install's nebula and dome. The fill light comes from the nebula. */
  readonly nebulaAxes?: readonly number[];
  readonly domeAxes?: readonly number[];
  readonly planet?: {
    readonly kind: PlanetKind;
    readonly toward: Triple;
    /** How wide its disc looks. */
    readonly degrees: number;
  };
}

/** What the menus say of a sortie. */
export interface SortieSummary {
  /** The file's name without its extension: what `--sortie` takes. */
  readonly name: string;
  readonly title: string;
  /** One line for the list of sorties. */
  readonly tagline: string;
  /** Paragraphs, parted by line breaks. */
  readonly briefing: string;
  /** Whether it has words for a win. Without them, a rescue is the best that it offers. */
  readonly winnable: boolean;
  /** The objectives known at the start. */
  readonly objectives: readonly { readonly text: string; readonly kind: ObjectiveKind }[];
  /** The ship types on offer, the default first. Empty for a sortie flown only on the surface. */
  readonly ships: readonly number[];
  /** The missile types on offer for the ship's racks. */
  readonly missiles: readonly number[];
  /** Its place in the menu, lowest first. */
  readonly order: number;
  /** Whether it starts again once over. */
  readonly restarts: boolean;
  /** Whether it is training, where no fate touches the pilot's tour. */
  readonly practice: boolean;
  readonly sky: Sky;
}

export function isVerdict(ending: Ending | null): ending is Verdict {
  return ending === 'won' || ending === 'lost';
}
