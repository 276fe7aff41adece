export type { Binding, Settings } from './settings.ts';

/** What the renderer must know and load before a flight's first frame. */
export interface FlightInfo {
  sortie: string;
  title: string;
  playerShip: number;
  shipTypes: readonly number[];
  radioLines: readonly string[];
  hasSpace: boolean;
  hasSurface: boolean;
  /** Set when this is a recording being watched. */
  recording: { ticks: number; ejectedAt: number | null } | null;
}
