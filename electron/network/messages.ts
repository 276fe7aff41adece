// Every message between a host and a guest. These are JSON; the host's binary messages are the stream.
import { z } from 'zod';
import { AXES, type Input, PLAYER_ACTIONS, STICK_AXES } from '../../sim/actions.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { ENDINGS, FATE_RULES, type Report, RULES_VERSION } from '../../sim/types.ts';
import { MAX_OBJECTS, MAX_SEATS } from '../../sim/world/types.ts';
import { sortieInfo } from '../host/recording.ts';
import { STREAM_VERSION } from '../stream/stream.ts';
import { CALL_SIGN_MAX_LENGTH } from '../types.ts';
import { plainText } from './plain-text.ts';
import { CHAT_LINES, CHAT_MAX_LENGTH } from './types.ts';

/** Goes up when a message or a guest's view changes. Prediction needs the same rules at both ends too. */
const MESSAGES_VERSION = 1;
export const NETWORK_VERSION = `${MESSAGES_VERSION}.${STREAM_VERSION}.${RULES_VERSION}`;

/** A list of a thousand ship types and a hundred mods fits. */
export const GUEST_MESSAGE_LIMIT_BYTES = 64 * 1024;
/** The events that a returning guest has missed fit. */
export const HOST_MESSAGE_LIMIT_BYTES = 16 * 1024 * 1024;
/** How long a seat is kept for a guest who is cut off, and how long they try to get back. */
export const SEAT_KEPT_MS = 60_000;
/** Controls may be meant for a tick this far ahead of the host's. */
export const CONTROLS_AHEAD_TICKS = 2 * TICKS_PER_SECOND;
const INPUTS_PER_MESSAGE = 256;
const MOST_TYPES = 1000;
const MOST_RADIO_LINES = 10_000;
export const MOST_MODS = 200;

const count = z.int().min(0);
const seat = count.max(MAX_SEATS - 1);
const digest = z.string().max(64);
const plain = (most: number): z.ZodType<string, string> => z.string().max(most).transform(plainText);
/** A mod's words have no limit of their own, so they are cut short and not refused. */
const cutTo = (most: number): z.ZodType<string, string> =>
  z.string().transform((text) => plainText(text.slice(0, most)));
const label = cutTo(256);
const sentence = cutTo(2048);

/** The most that each control can stand at, either way. Other axes name a tile or a slot. */
function reachOf(action: string): number {
  const names = (list: readonly string[]): boolean => list.includes(action);
  return names(AXES) && !names([...STICK_AXES, 'throttle']) ? MAX_OBJECTS : 1;
}

const playerInput = z
  .object({ action: z.enum(PLAYER_ACTIONS), value: z.number() })
  .refine(({ action, value }) => Math.abs(value) <= reachOf(action), 'a control is beyond its reach');

/** As a host will take them: each within its reach, and none that is the host's alone. */
export function sendable(inputs: readonly Input[]): z.infer<typeof playerInput>[] {
  return inputs.slice(-INPUTS_PER_MESSAGE).flatMap(({ action, value }) => {
    const reach = reachOf(action);
    return playerInput.safeParse({ action, value: clamp(value, -reach, reach) }).data ?? [];
  });
}

const holdings = z.object({
  /** See `installDigest`. */
  install: digest.nullable(),
  mods: z.array(label).max(MOST_MODS),
  /** A digest of each ship that the host asked about, or null for one that this player lacks. */
  ships: z.array(z.object({ type: count, digest: digest.nullable() })).max(MOST_TYPES),
});
export type Holdings = z.infer<typeof holdings>;

export const greeting = z.object({
  type: z.literal('hello'),
  name: plain(CALL_SIGN_MAX_LENGTH),
  proof: digest,
  /** From a guest who was cut off: the same, by their seat's key. */
  seatProof: digest.nullable(),
});
export type Greeting = z.infer<typeof greeting>;

const controls = z.object({
  type: z.literal('controls'),
  /** The tick that they are meant for, and the one at which the guest is showing other ships. */
  tick: count,
  shownTick: count.nullable(),
  inputs: z.array(playerInput).max(INPUTS_PER_MESSAGE),
});
export type ControlsMessage = z.infer<typeof controls>;

export const guestMessage = z.discriminatedUnion('type', [
  controls,
  z.object({ type: z.literal('holdings'), holdings }),
  z.object({ type: z.literal('seat'), seat }),
  z.object({ type: z.literal('ship'), ship: count }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('say'), text: plain(CHAT_MAX_LENGTH) }),
  /**
   * The guest has loaded this flight and takes the controls, or has the host's autopilot work them.
   * `events` is how many of the flight's they need not be sent, or null for all that have happened.
   */
  z.object({ type: z.literal('board'), flight: count, events: count.nullable(), autopilot: z.boolean() }),
  z.object({ type: z.literal('step-out'), to: z.enum(['lobby', 'loading']) }),
  z.object({ type: z.literal('goodbye') }),
]);
export type GuestMessage = z.infer<typeof guestMessage>;
export type Boarding = Extract<GuestMessage, { type: 'board' }>;

const player = z.object({
  seat,
  name: plain(2 * CALL_SIGN_MAX_LENGTH),
  ship: count.nullable(),
  ready: z.boolean(),
  isHost: z.boolean(),
  presence: z.enum(['lobby', 'loading', 'flying', 'away']),
  delayMs: count,
  mismatches: z.array(sentence).max(8),
});

const lobby = z.object({
  sortie: sentence,
  title: sentence,
  campaign: z.boolean(),
  seats: z.int().min(1).max(MAX_SEATS),
  fate: z.enum(FATE_RULES).nullable(),
  ships: z.array(z.object({ type: count, name: label })).max(MOST_TYPES),
  teams: z.boolean(),
  underWay: z.boolean(),
  players: z.array(player).max(MAX_SEATS),
});

const chatLine = z.object({
  id: count,
  from: player.shape.name.nullable(),
  text: plain(2 * CHAT_MAX_LENGTH),
});

/** What a debriefing and a pilot's log cannot do without. The rest is shown as text, as a recording's is. */
const reportCore = z.looseObject({
  ending: z.enum(ENDINGS),
  debriefing: z.string(),
  ticks: count,
  kills: z.int(),
  score: z.int(),
  ejectedAt: count.nullable(),
  objectives: z.array(z.looseObject({ text: z.string(), done: z.boolean() })),
});

export const hostMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('challenge'), version: label, challenge: digest }),
  /** `known` is true for a guest who has got their own seat back. */
  z.object({ type: z.literal('welcome'), known: z.boolean() }),
  z.object({ type: z.literal('lobby'), seat, lobby }),
  z.object({ type: z.literal('chat'), lines: z.array(chatLine).max(CHAT_LINES) }),
  z.object({ type: z.literal('ask-holdings'), types: z.array(count).max(MOST_TYPES) }),
  z.object({
    type: z.literal('take-off'),
    flight: count,
    /** How many have happened so far. */
    events: count,
    info: sortieInfo.extend({
      seat,
      sortie: sentence,
      title: sentence,
      shipTypes: z.array(z.int()).max(MOST_TYPES).readonly(),
      radioLines: z.array(z.string()).max(MOST_RADIO_LINES).readonly(),
    }),
    /** A key frame of the seat's snapshot. */
    first: z.base64(),
  }),
  z.object({
    type: z.literal('ended'),
    report: z.custom<Report>((value) => reportCore.safeParse(value).success),
  }),
  /** The flight is over without an end. */
  z.object({ type: z.literal('stopped'), flight: count, reason: plain(1024) }),
  /** The guest is out of the game, and need not try again. */
  z.object({ type: z.literal('farewell'), reason: plain(1024) }),
]);
export type HostMessage = z.infer<typeof hostMessage>;
