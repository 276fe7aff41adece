import { z } from 'zod';
import { DIFFICULTIES } from '../sim/types.ts';

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export const FIELD_OF_VIEW_DEGREES = { min: 45, max: 100 };
export const DISPLAY_SCALE = { min: 0.75, max: 1.5 };
export const DEAD_ZONE = { min: 0, max: 0.5 };

const name = z.string().max(256);
const index = z.int().min(0).max(255);
const volume = z.number().min(0).max(1);

const binding = z.discriminatedUnion('kind', [
  /** `code` is the key's place on the keyboard, whatever the layout prints on it. */
  z.object({ kind: z.literal('key'), code: name, modifier: z.enum(['shift', 'control']).optional() }),
  z.object({ kind: z.literal('mouse'), button: index }),
  /** `device` is a controller's name, or `standard` for any gamepad with the standard layout. */
  z.object({ kind: z.literal('button'), device: name, button: index }),
  z.object({ kind: z.literal('axis'), device: name, axis: index, inverted: z.boolean() }),
]);

export const settingsSchema = z.object({
  /** The StarLancer install to play from, or null for the starter set. */
  gameDir: z.string().nullable().default(null),
  firstRunDone: z.boolean().default(false),
  difficulty: z.enum(DIFFICULTIES).default('medium'),
  fullScreen: z.boolean().default(false),
  quality: z.enum(QUALITIES).default('auto'),
  /** From the top of the view to the bottom, so that a wider screen shows more. */
  fieldOfViewDegrees: z.number().min(FIELD_OF_VIEW_DEGREES.min).max(FIELD_OF_VIEW_DEGREES.max).default(60),
  displayScale: z.number().min(DISPLAY_SCALE.min).max(DISPLAY_SCALE.max).default(1),
  /** The original's look, without the improvements. */
  original: z.boolean().default(false),
  masterVolume: volume.default(0.8),
  effectsVolume: volume.default(1),
  speechVolume: volume.default(1),
  musicVolume: volume.default(0.6),
  subtitles: z.boolean().default(true),
  captions: z.boolean().default(false),
  colourBlindSafe: z.boolean().default(false),
  shake: z.boolean().default(true),
  flashes: z.boolean().default(true),
  mouseFlight: z.boolean().default(false),
  invertMouse: z.boolean().default(false),
  deadZone: z.number().min(DEAD_ZONE.min).max(DEAD_ZONE.max).default(0.12),
  /** Only the controls that the player has changed, so that a new control gets its default keys. */
  bindings: z.record(name, z.array(binding).max(16)).default({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Binding = z.infer<typeof binding>;
