/**
 * What the renderer fetches. Names ignore case, and a name that nothing holds gives status 404.
 * A mod's Ogg, MP3 or FLAC is sent as it is in place of a WAV, and its JPEG or WebP as a `CompressedPicture`.
 *
 * | URL                   | Body                                                    |
 * |-----------------------|---------------------------------------------------------|
 * | `asset/catalogue`     | `Catalogue`, as CBOR                                    |
 * | `asset/model/FILE`    | The meshes of `mesh-types.ts`, as CBOR                  |
 * | `asset/points/FILE`   | That model's list of `MarkedPoint`, as CBOR             |
 * | `asset/armament/TYPE` | A ship type's `Armament`, as CBOR                       |
 * | `asset/texture/NAME`  | `Picture`, as CBOR: a texture, or a `.tga` by its stem  |
 * | `asset/small/NAME`    | The same, at half its size if it is large               |
 * | `asset/sound/NAME`    | 16-bit PCM WAV, by a name of the sound table            |
 * | `asset/speech/LINE`   | 16-bit PCM WAV, or the starter set's Ogg Opus           |
 * | `asset/music/NAME`    | 16-bit PCM WAV, by a name in `Catalogue.music`          |
 * | `asset/loop/NAME`     | That piece's `MusicLoop`, as CBOR, unless all repeats   |
 * | `asset/face/NAME`     | `Film`, as CBOR, by a name in `Catalogue.faces`         |
 * | `asset/display`       | `DisplayArt`, as CBOR                                   |
 */
import type { Icon } from '../../sim/mission/snapshot.ts';
import type { GunStats, MissileStats, ShipClass, ShipStats, Side } from '../../sim/world/types.ts';
import type { EngineSound, PilotFace, RadioLine, SoundDefinition, Speaker } from '../tables/sound-types.ts';

/** Rows from the top, four bytes a pixel: red, green, blue and straight alpha. */
export interface Picture {
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** A JPEG, a WebP or a glTF model's PNG as its file has it, and the size that the window decodes it to. */
export interface CompressedPicture {
  width: number;
  height: number;
  bytes: Uint8Array;
}

/** A speaker's face. The original plays 15 frames a second, at 120 by 100. */
export interface Film {
  framesPerSecond: number;
  frames: Picture[];
}

export type SpriteName =
  | Icon
  | 'reticle'
  | 'lead'
  | 'nav-point'
  | 'brackets'
  | 'hostile-brackets'
  | 'radar-rings'
  | 'scanner'
  | 'jump';

/** What the install has of the original's display. */
export interface DisplayArt {
  /** Each sprite's frames. Brackets go top left, top right, bottom left, bottom right, and the radar's rings by range. */
  sprites: Partial<Record<SpriteName, Picture[]>>;
  /** By character, in white. */
  glyphs: Partial<Record<string, Picture>>;
}

/** The stretch of a piece that repeats, once the introduction before it has played. */
export interface MusicLoop {
  fromSeconds: number;
  toSeconds: number;
}

export interface Catalogue {
  /** By ship type: every type that has a model. */
  ships: Record<number, ShipEntry>;
  /** The ships that the player may choose: those of the twelve, and the Kamov, that have a model of their own. */
  playerShips: PlayerShip[];
  /** By gun type, from 1 to 15. */
  guns: Record<number, GunStats>;
  /** By missile type, which is also a hardpoint's `id`. */
  missiles: Record<number, MissileEntry>;
  /** Every model file, in lower case and in order, for the hangar. */
  models: string[];
  sky: SkyPictures;
  /** By the name that a `sound` event carries. */
  sounds: Readonly<Record<string, SoundDefinition>>;
  /** By ship type. The last serves every other type. */
  engines: readonly EngineSound[];
  /** By mood: the name for `asset/music/NAME`. */
  music: Readonly<Record<'menu' | 'patrol' | 'battle' | 'victory' | 'defeat', string>>;
  speakers: Readonly<Record<string, Speaker>>;
  /** By pilot. */
  pilots: readonly PilotFace[];
  lines: Readonly<Record<string, RadioLine>>;
  /** The lines that the starter set speaks, whose words are therefore known. */
  ownLines: string[];
  /** The lines that the install or a mod holds. */
  otherLines: string[];
  /** The speakers whose voice or face the install holds. */
  actedSpeakers: string[];
  /** The films that there are, in lower case and without an extension. */
  faces: string[];
  /** Whether `asset/display` has anything. */
  hasDisplayArt: boolean;
  /** The pieces of music that there are, likewise. */
  pieces: string[];
  /** The install's text by number, in its language. */
  strings: Readonly<Partial<Record<number, string>>>;
}

export interface ShipEntry {
  name: string;
  /** For `asset/model/FILE`. */
  model: string;
  class: ShipClass;
  side: Side;
  /** The model of the cockpit's interior, for a ship that the player can fly. */
  cockpit?: string;
}

export interface PlayerShip {
  type: number;
  name: string;
  stats: ShipStats;
}

export interface MissileEntry extends MissileStats {
  /** The model of one missile in flight, where there is one. */
  model?: string;
  /** The model of what hangs on a hardpoint: the missile, or its pod. */
  rackModel?: string;
}

export interface ArmamentListing {
  /** By hardpoint: what the model names, and how far to the right it hangs. */
  racks: { missileType: number; across: number }[];
  gunGroups: { gunType: number; barrels: number }[];
}

/** Which of the original's sky pictures there are, as names for `asset/texture/NAME`. */
export interface SkyPictures {
  /** The dome's colours: U goes round the horizon, V from one pole to the other. */
  dome?: string;
  /** Half of the sky, 360 pixels square, with a star at each pixel that is not black. */
  stars?: string;
  /** By nebula number, from 0 to 6. */
  nebulae: (string | undefined)[];
  /** The disc, the outer glow and the inner glow. */
  sunLayers: (string | undefined)[];
  /** The four lens flares. */
  sunFlares: (string | undefined)[];
}
