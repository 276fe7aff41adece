// What the menus show of a campaign that has a squadron.

import type { Deployment } from '../../sim/campaign/types.ts';
import type { ChosenMusic } from '../../sim/mission/snapshot.ts';
import type { SortieSummary } from '../../sim/mission/types.ts';
import type { Tone } from './types.ts';

/** The words on one pilot's standing. */
export interface Standing {
  text: string;
  tone: Tone | null;
}

export interface PilotCard {
  id: string;
  callSign: string;
  name: string;
  about: string;
  face: string;
  standing: Standing;
  /** The leader always flies. One who is `grounded` is aboard, and cannot. */
  duty: 'leads' | 'fit' | 'grounded' | 'gone';
  /** Shares of the most. Form is skill less fatigue and wounds. Null for the player's own pilot. */
  meters: { skill: number; form: number; fatigue: number } | null;
  wounds: number;
  kills: number;
  sorties: number;
  remark: string | null;
}

export interface Gauge {
  label: string;
  value: number;
  share: number;
  /** By the last mission. */
  change: number;
  /** Less is better. */
  bad: boolean;
}

/** The stops on the campaign's way, and which it is at. */
export interface Voyage {
  places: string[];
  reached: number;
}

export interface TaskOffer {
  title: string;
  note: Standing;
  wingmen: number;
  /** A ship type for each that may be taken. */
  hangar: number[];
  usual: Deployment;
}

export interface RollCall {
  names: { id: string; callSign: string; face: string; answer: Standing; note: string }[];
  total: Standing;
}

export interface ReadyRoom {
  /** The step that is flown next. */
  step: number;
  voyage: Voyage;
  music?: ChosenMusic;
  gauges: Gauge[];
  airframes: number[];
  pilots: PilotCard[];
  /** The story's first. There is none once the campaign is over. */
  tasks: TaskOffer[];
  /** What was chosen for a flight that was broken off, if it can still be flown. */
  brokenOff?: Deployment;
  /** As it is called at the ending. */
  lastRollCall: RollCall;
  /** Set while the leader's death in the last mission can be taken back. */
  retry: { callSign: string; deployment: Deployment } | null;
  /** Names the deaths that were undone by going back, if any were. */
  undone: string | null;
}

/** A thing on a briefing's map, as seen from above. Its places and radius are shares of the map's width. */
export interface MapMark {
  kind: 'start' | 'point' | 'area' | 'route' | 'rocks' | 'fighters' | 'large';
  label: string;
  side: 'friendly' | 'hostile' | 'neutral';
  /** One, but for a route. */
  places: [x: number, y: number][];
  radius: number;
}

/** The map's height, as a share of its width. */
export const MAP_HEIGHT = 0.72;

export interface SquadronBriefing
  extends Pick<SortieSummary, 'title' | 'tagline' | 'briefing' | 'objectives' | 'missiles'> {
  hasSpace: boolean;
  map: MapMark[];
}

export interface SquadronDebriefing {
  rollCall: RollCall;
  gauges: Gauge[];
  airframesLost: number;
  /** Set if the leader died: what to accept that means. Only then may the mission be flown again. */
  succession: string | null;
}

/** A death that was seen in some try at a step, whether or not that try counted. */
export interface SeenDeath {
  step: number;
  pilot: string;
}

export interface SquadronWords<Progress> {
  /** @param steps How things stood before each mission, and last how they stand now. */
  room(steps: readonly Progress[], deaths: readonly SeenDeath[], brokenOff?: Deployment): ReadyRoom;
  briefing(progress: Progress, deployment: Deployment): SquadronBriefing;
  debriefing(before: Progress, after: Progress): SquadronDebriefing;
}
