/** `smp3d`, `stdsmp` and `betty` are the original's banks. `mayday` is ours, so no install hides it. */
export type SoundBank = 'smp3d' | 'stdsmp' | 'betty' | 'mayday';

/** The angles, in degrees, within which a sound is at its loudest and beyond which at its quietest. */
export interface Cone {
  readonly inner: number;
  readonly outer: number;
  /** The share of the volume left beyond the outer angle. */
  readonly outerVolume: number;
}

/** How a sound stands in the world. Distances are in space's units, or in tiles on the surface. */
export interface Placing {
  /** Whether it moves with its object, or stays where it began. */
  readonly follows: boolean;
  /** Heard at its full volume within this. */
  readonly minDistance: number;
  /** Not started, and ended, beyond this. */
  readonly maxDistance: number;
  readonly cone?: Cone;
}

export interface SoundDefinition {
  readonly bank: SoundBank;
  readonly entry: number;
  readonly loops?: boolean;
  /** Absent for a sound heard in the cockpit, from nowhere. */
  readonly placing?: Placing;
  /** Shown in the sound's place for a player who has captions on. */
  readonly caption?: string;
}

/** How a ship's engine sounds at no throttle, and what full throttle adds. Rates are in hertz, volumes of 127. */
export interface EngineSound {
  readonly sound: string;
  readonly rate: number;
  readonly rateByThrottle: number;
  readonly volume: number;
  readonly volumeByThrottle: number;
}

/** What the music is for. */
export type Mood = 'menu' | 'patrol' | 'battle' | 'victory' | 'defeat';

export interface Speaker {
  readonly name: string;
  readonly side: 'friendly' | 'hostile';
  /** The film of their face in an install's `pilots.hog`, without `.fm8`. */
  readonly face?: string;
  /** The film for their last words, which plays once. */
  readonly dyingFace?: string;
}

export interface PilotFace {
  /** The number of the pilot's name among the install's strings. */
  readonly name: number;
  /** By the expression that a script asks for: talking, laughing, any pilot of the squadron, dying. */
  readonly films: readonly string[];
}

export interface RadioLine {
  /** A key of the speakers' table. */
  readonly speaker: string;
  /** What the starter set's recording says. */
  readonly words: string;
  /** What the line is for. An install's recording has other words, so its subtitle shows this. */
  readonly meaning: string;
  readonly dying?: boolean;
}
