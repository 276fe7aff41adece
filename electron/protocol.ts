// Every message between the processes. The renderer makes requests and the host sends notices.
// Meshes, pictures and sound do not come this way: the renderer fetches them by URL.

import { z } from 'zod';
import type { SquadronBriefing } from '../assets/campaign/squadron-types.ts';
import type { CampaignDebriefing, CampaignListing, CampaignStep } from '../assets/campaign/types.ts';
import type { CheckReport, ImportProgress } from '../assets/install/types.ts';
import type { ModListing, ModReport } from '../assets/library/mod-types.ts';
import { ACTIONS } from '../sim/actions.ts';
import type { ChosenMusic } from '../sim/mission/snapshot.ts';
import { FATE_RULES, type SortieSummary } from '../sim/mission/types.ts';
import type { ScriptStatus } from '../sim/script/sortie/status-types.ts';
import type { Report, Snapshot } from '../sim/types.ts';
import { MAX_SEATS } from '../sim/world/types.ts';
import type { InstalledMod } from './host/mod-installer.ts';
import type { ModStamps } from './host/mod-stamps.ts';
import type { Roster } from './host/pilots.ts';
import type { RecordingSummary } from './host/recordings.ts';
import {
  CHAT_MAX_LENGTH,
  FEWEST_SEATS,
  type FoundGame,
  HIGHEST_PORT,
  type NetworkState,
} from './network/types.ts';
import { type Binding, type Settings, settingsSchema } from './settings.ts';
import type { Packet } from './stream/stream.ts';
import { CALL_SIGN_MAX_LENGTH, PLAYBACK_SPEEDS } from './types.ts';

export type { LogEntry, Pilot, Roster } from './host/pilots.ts';
export type { RecordingSummary } from './host/recordings.ts';
export type { Binding, Settings } from './settings.ts';
export type { Update } from './stream/stream.ts';

const none = z.undefined();
const text = z.string().max(4096);
const count = z.int().min(0);
const input = z.object({ action: z.enum(ACTIONS), value: z.number() });
export const deploymentSchema = z.object({
  rescue: text.nullable(),
  ship: count,
  wing: z.array(z.object({ pilot: text, ship: count })).max(256),
});
const campaignStep = z.object({ save: count, step: count, deployment: deploymentSchema.optional() });

/** What each request carries. The host refuses whatever does not fit. */
export const REQUESTS = {
  hello: none,
  changeSettings: settingsSchema.omit({ gameDir: true }).partial(),
  newPilot: z.string().trim().min(1).max(CALL_SIGN_MAX_LENGTH),
  renamePilot: z.string().trim().min(1).max(CALL_SIGN_MAX_LENGTH),
  choosePilot: count,
  deletePilot: count,

  findInstalls: none,
  pickPath: z.enum(['folder', 'disc']),
  listFolder: text.nullable(),
  checkPath: text,
  useInstall: text.nullable(),
  importDisc: text,
  dismissImport: none,
  readOriginalKeys: none,

  listMods: none,
  /** A mod's `id`. */
  reportOnMod: text,
  arrangeMods: z.object({ order: z.array(text), off: z.array(text) }),
  installMod: z.object({ name: text, size: count, offset: count, base64: z.base64() }),
  refreshMods: none,
  /** Null for the `mods` folder itself. */
  openModFolder: text.nullable(),

  findSorties: none,
  fly: z.object({ sortie: text, ship: count.optional() }),
  input: z.array(input).max(256),
  pause: z.boolean(),
  leave: none,
  goBackToCheckpoint: none,
  scriptStatus: none,

  listCampaigns: none,
  beginCampaign: text,
  importCampaign: z.object({ campaign: text, file: text }),
  deleteCampaign: count,
  briefCampaign: campaignStep.required(),
  flyCampaign: campaignStep.extend({ ship: count.optional() }),

  /** From now until `leaveGame`, whatever the host flies, the guests fly too. */
  hostGame: z.object({ port: z.int().min(0).max(HIGHEST_PORT), listed: z.boolean() }),
  setUpGame: z
    .object({
      sortie: text,
      seats: z.int().min(FEWEST_SEATS).max(MAX_SEATS),
      fate: z.enum(FATE_RULES).nullable(),
    })
    .partial(),
  /** In place of a sortie. */
  setUpMission: campaignStep,
  removePlayer: count,
  findGames: none,
  /** An invitation. */
  joinGame: text,
  leaveGame: none,
  takeSeat: count,
  chooseShip: count,
  setReady: z.boolean(),
  say: z.string().trim().min(1).max(CHAT_MAX_LENGTH),
  /** For a guest who is in the lobby while the others fly. */
  joinFlight: none,

  listRecordings: none,
  markRecording: z.object({ id: text, marked: z.boolean() }),
  deleteRecording: text,
  watch: text,
  seek: count,
  setSpeed: z.literal(PLAYBACK_SPEEDS),

  log: text,
  openLog: none,
  quit: none,
};

export interface Replies extends Record<RequestName, unknown> {
  hello: { state: AppState; opening: Opening | null; warnings: string[]; network: NetworkState | null };
  findInstalls: string[];
  pickPath: string | null;
  listFolder: FolderListing;
  /** A disc is only named as one, since checking it takes as long as importing it. */
  checkPath: CheckReport | 'disc';
  /** The new install's folder, or null if the player cancelled. */
  importDisc: string | null;
  /** By the original's names for its controls, such as `EJECT`. */
  readOriginalKeys: Record<string, Binding>;
  listMods: ModListing[];
  reportOnMod: ModReport | null;
  /** The warnings about the game's data that hold now. */
  refreshMods: string[];
  installMod: InstalledMod | null;
  fly: RunStart;
  goBackToCheckpoint: RunStart;
  /** Null unless a sortie is being flown. */
  scriptStatus: ScriptStatus | null;
  listCampaigns: CampaignListing[];
  /** These two give the new save's ID. */
  beginCampaign: number;
  importCampaign: number;
  briefCampaign: SquadronBriefing;
  flyCampaign: RunStart;
  /** It listens for a second or two, and then answers. */
  findGames: FoundGame[];
  joinFlight: RunStart;
  watch: RunStart;
  listRecordings: RecordingSummary[];
  /** From a key frame up to the tick, so that the smoke and sparks of that time can be drawn. */
  seek: Packet[];
}

export interface Notices {
  state: AppState;
  update: Packet;
  /** The host paused by itself, as when the computer sleeps. */
  paused: null;
  ended: Debriefing;
  /** The recording being watched has run out. */
  ranOut: null;
  /** The run cannot go on, for this reason. */
  stopped: string;
  /** Null once the file is again as it was flown. */
  sortieSaved: SavedSortie | null;
  /** Null once this window is in no network game. */
  network: NetworkState | null;
  /** For a guest: the host has begun a flight. It takes the place of any other. */
  takeOff: RunStart;
  /** For a guest: the game has gone on without them, or closed, for this reason. */
  disconnected: string;
  importProgress: ImportProgress;
  warning: string;
}

export type RequestName = keyof typeof REQUESTS;
export type Params<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>;
export type Notify = <Name extends keyof Notices>(notice: Name, body: Notices[Name]) => void;

export interface RequestMessage {
  id: number;
  request: RequestName;
  params: unknown;
}

export type HostMessage =
  { id: number; reply: unknown } | { id: number; error: string } | { notice: keyof Notices; body: unknown };

/** What the preload script gives the page, as `window.mayday`. A browser has a WebSocket instead. */
export interface DesktopBridge {
  send(message: RequestMessage): void;
  listen(receive: (message: HostMessage) => void): void;
  pathOf(file: File): string;
}

export interface AppState {
  platform: 'desktop' | 'browser';
  settings: Settings;
  roster: Roster;
  sorties: SortieSummary[];
  /** Whether an install or a mod holds StarLancer's campaign. */
  hasCampaign: boolean;
  /** The install being played from, or null for the starter set. */
  gameDir: string | null;
  modStamps: ModStamps;
  /** The disc of an import that is under way, or whose result the player has yet to see. */
  importing: string | null;
}

/** Where the window opens, if not on the menu. */
export type Opening =
  | { kind: 'sortie'; start: RunStart }
  | { kind: 'recording'; start: RunStart; atTick: number | null }
  /** A run that outlived its window. It waits, paused. */
  | { kind: 'resume'; start: RunStart }
  /** A run that had ended, whose debriefing was still up. `start` holds its last moment. */
  | { kind: 'debriefing'; start: RunStart; debriefing: Debriefing };

/** What the renderer must know and load before a run's first frame. */
export interface RunInfo {
  /** The name or file that flies it again. */
  sortie: string;
  /** Where it stands in a saved campaign, if it is flown in one. */
  campaign?: CampaignStep;
  title: string;
  restarts: boolean;
  playerShip: number;
  shipTypes: readonly number[];
  radioLines: readonly string[];
  music?: ChosenMusic;
  hasSpace: boolean;
  hasSurface: boolean;
  /** By ship type: what a campaign calls it. */
  shipNames?: Record<string, string>;
  /** Set in a network game: the seat that this window shows. Pausing then only lets go of the controls. */
  seat?: number;
  /** Set when this is a recording being watched. */
  recording: { ticks: number; ejectedAt: number | null } | null;
}

/** A run begins paused, so that nothing happens behind the loading screen. */
export interface RunStart {
  info: RunInfo;
  first: Snapshot;
  savedSortie?: SavedSortie | null;
}

/** The file of the sortie being flown, which has been changed since the flight began. */
export interface SavedSortie {
  file: string;
  flyable: boolean;
  /** Its faults or its warnings, a line each. */
  problems: string[];
}

export interface Debriefing {
  report: Report;
  /** Null if it could not be saved. */
  recording: string | null;
  campaign?: CampaignDebriefing;
}

export interface FolderListing {
  path: string;
  parent: string | null;
  entries: { name: string; path: string; kind: 'folder' | 'disc' }[];
}
