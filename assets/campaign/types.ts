// A campaign as the host sees it, and what the menus say of one.

import type { Assignment, CampaignRules, Deployment } from '../../sim/campaign/types.ts';
import type { ReadyRoom, SquadronDebriefing, SquadronWords } from './squadron-types.ts';

/** All that is particular to one campaign. The saves, the menus and `mayday campaign` know nothing more. */
export interface Campaign<Progress = unknown> {
  /** What `mayday campaign` takes, and what a saved campaign keeps. */
  name: string;
  title: string;
  tagline?: string;
  rules: CampaignRules<Progress>;
  /** Reads its text, which the rules do not need. */
  readWords(): CampaignWords<Progress>;
  /** Where another program's saved games can be carried on. */
  importer?: {
    list(): ImportableGame[];
    read(file: string): { callSign: string; progress: Progress };
  };
}

export type Tone = 'good' | 'grim' | 'bad';

export interface Article {
  headline: string;
  paragraphs: string[];
}

export interface Briefing {
  title: string;
  /** One line: where it is flown from. */
  tagline: string;
  /** What is at stake, and what is new, a line each. */
  notes: string[];
  news: Article[];
  /** A line to be spoken as it opens, where the game's data has it. */
  speech: string | null;
}

export interface Award {
  name: string;
  kind: 'medal' | 'ribbon';
  /** From 1, among its kind. */
  number: number;
}

/** How a mission or a whole campaign went. */
export interface Result extends Article {
  tone: Tone;
  speech: string | null;
}

export interface MissionResult extends Result {
  title: string;
  kills: number;
  promotion: string | null;
  awards: Award[];
}

export interface ServiceRecord {
  rank: string;
  /** Null at the highest rank. */
  nextRank: { share: number; text: string } | null;
  figures: Record<string, string | number>;
  awards: Award[];
}

export interface CampaignWords<Progress> {
  briefing(progress: Progress): Briefing;
  /** One for each mission that has counted, oldest first. */
  results(progress: Progress): MissionResult[];
  record(progress: Progress): ServiceRecord;
  /** Null while the campaign goes on. */
  ending(progress: Progress): Result | null;
  squadron?: SquadronWords<Progress>;
}

/** A saved campaign, and one step of it: how things stood before one of its missions. */
export interface CampaignStep {
  save: number;
  step: number;
  /** Where there is a squadron. Without it, the usual one flies. */
  deployment?: Deployment;
}

export interface CampaignMission {
  title: string;
  /** Null for the one that is next. */
  result: MissionResult | null;
  /** Null for one that was flown before the campaign was imported, which cannot be flown again. */
  orders: (Briefing & Pick<Assignment, 'ships' | 'missiles'> & { step: number; flownInCopy: boolean }) | null;
}

export interface CampaignView {
  save: number;
  callSign: string;
  savedAt: string;
  record: ServiceRecord;
  missions: CampaignMission[];
  squadron?: ReadyRoom;
  ending: Result | null;
}

/** A campaign that the game's data holds, and what the player has of it. */
export interface CampaignListing {
  name: string;
  title: string;
  tagline?: string;
  /** The one last played comes first. */
  saves: CampaignView[];
  importable: ImportableGame[];
}

/** What a campaign makes of a flight. */
export interface CampaignDebriefing {
  /** Null if the flight does not count. */
  result: MissionResult | null;
  record: ServiceRecord;
  ending: Result | null;
  squadron?: SquadronDebriefing;
}

export interface ImportableGame {
  file: string;
  name: string;
  callSign: string;
}
