// What a window is told of a network game. docs/network.md describes the whole.
import type { FateRule } from '../../sim/mission/types.ts';

export const DEFAULT_PORT = 47700;
export const HIGHEST_PORT = 65535;
export const FEWEST_SEATS = 2;
/** Of an invitation's code. Without I, L, O and U, which are misread. Twelve of them make 60 bits. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CHAT_MAX_LENGTH = 200;
/** The lobby keeps this many of the latest lines. */
export const CHAT_LINES = 50;

export interface Player {
  seat: number;
  name: string;
  /** One of the lobby's `ships`, or null for the sortie's first. */
  ship: number | null;
  ready: boolean;
  /** Nobody is, where the host has no window. */
  isHost: boolean;
  /** An `away` player has been cut off. Their seat is kept for them, and the computer flies it. */
  presence: 'lobby' | 'loading' | 'flying' | 'away';
  /** The round trip to the host. */
  delayMs: number;
  /** How this player's data differs from the host's, a sentence each. */
  mismatches: string[];
}

export interface ChatLine {
  /** Counts up from 1, so that a window can tell which lines are new. */
  id: number;
  /** Null for the game's own news, such as who has joined. */
  from: string | null;
  text: string;
}

/** What the host has chosen. */
export interface GameChoices {
  sortie: string;
  seats: number;
  /** Null for the default: rolled in the original's missions, and played elsewhere. */
  fate: FateRule | null;
}

export interface Lobby extends GameChoices {
  title: string;
  /** Whether it is a campaign's mission, which the host launches from its briefing. */
  campaign: boolean;
  /** Those that the sortie offers. A squadron's are chosen in its ready room instead. */
  ships: { type: number; name: string }[];
  /** In a team deathmatch, even seats fly against odd ones. */
  teams: boolean;
  underWay: boolean;
  /** In order of seat. Nobody has a seat that is not among them. */
  players: Player[];
}

export interface NetworkState {
  role: 'host' | 'guest';
  /** This window's own. */
  seat: number;
  /** The host's alone: one for each of this computer's addresses, the likeliest first. */
  invitations: string[];
  /** A guest has lost the host, and is trying to get back. */
  cutOff: boolean;
  lobby: Lobby;
  chat: ChatLine[];
}

/** A game that announces itself on the local network. Joining it still takes its code. */
export interface FoundGame {
  name: string;
  /** An invitation without the code, which ends one: `mayday://192.168.1.20:47700/`. */
  address: string;
}
