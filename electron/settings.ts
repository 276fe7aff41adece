import { z } from 'zod';
import { DIFFICULTIES } from '../sim/types.ts';
import { MAX_RACKS } from '../sim/world/loadout-types.ts';
import { LAST_ADDED_TYPE } from '../sim/world/types.ts';
import { DEAD_ZONE, DISPLAY_SCALE, FIELD_OF_VIEW_DEGREES, QUALITIES } from './types.ts';

const name = z.string().max(256);
const index = z.int().min(0).max(255);
/** A ship's or a missile's. */
const type = z.int().min(0).max(LAST_ADDED_TYPE);
const volume = z.number().min(0).max(1);

const binding = z.discriminatedUnion('kind', [
  /** `code` is the key's place on the keyboard, whatever the layout prints on it. */
  z.object({ kind: z.literal('key'), code: name, modifier: z.enum(['shift', 'control', 'alt']).optional() }),
  z.object({ kind: z.literal('mouse'), button: index }),
  /** `device` is a controller's name, or `standard` for any gamepad with the standard layout. */
  z.object({ kind: z.literal('button'), device: name, button: index }),
  z.object({ kind: z.literal('axis'), device: name, axis: index, inverted: z.boolean() }),
]);

/** One ship's racks and first gun group. */
export const fitting = z.object({
  racks: z.array(type.nullable()).max(MAX_RACKS).optional(),
  gunGroup: index.optional(),
});

export const settingsSchema = z.object({
  /** The StarLancer install to play from, or null for the starter set. */
  gameDir: z.string().nullable(),
  firstRunDone: z.boolean(),
  difficulty: z.enum(DIFFICULTIES),
  /** Plays an ejected pilot's fate out in every sortie, and not only in those that ask for it. */
  playedFates: z.boolean(),
  fullScreen: z.boolean(),
  quality: z.enum(QUALITIES),
  /** From the top of the view to the bottom, so that a wider screen shows more. */
  fieldOfViewDegrees: z.number().min(FIELD_OF_VIEW_DEGREES.min).max(FIELD_OF_VIEW_DEGREES.max),
  displayScale: z.number().min(DISPLAY_SCALE.min).max(DISPLAY_SCALE.max),
  /** The original's look, without the improvements. */
  original: z.boolean(),
  masterVolume: volume,
  effectsVolume: volume,
  speechVolume: volume,
  musicVolume: volume,
  subtitles: z.boolean(),
  captions: z.boolean(),
  colourBlindSafe: z.boolean(),
  shake: z.boolean(),
  flashes: z.boolean(),
  mouseFlight: z.boolean(),
  invertMouse: z.boolean(),
  deadZone: z.number().min(DEAD_ZONE.min).max(DEAD_ZONE.max),
  /** The type of ship last chosen, and by type how each was last fitted. */
  ship: type.nullable(),
  loadouts: z.record(z.string().regex(/^\d{1,10}$/), fitting),
  /** Only the controls that the player has changed, so that a new control gets its default keys. */
  bindings: z.record(name, z.array(binding).max(16)),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Binding = z.infer<typeof binding>;

export const DEFAULT_SETTINGS: Settings = {
  gameDir: null,
  firstRunDone: false,
  difficulty: 'medium',
  playedFates: false,
  fullScreen: false,
  quality: 'auto',
  fieldOfViewDegrees: 60,
  displayScale: 1,
  original: false,
  masterVolume: 0.8,
  effectsVolume: 1,
  speechVolume: 1,
  musicVolume: 0.6,
  subtitles: true,
  captions: false,
  colourBlindSafe: false,
  shake: true,
  flashes: true,
  mouseFlight: false,
  invertMouse: false,
  deadZone: 0.12,
  ship: null,
  loadouts: {},
  bindings: {},
};
