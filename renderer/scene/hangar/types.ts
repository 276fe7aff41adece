import type { RackTypes } from '../../../sim/world/loadout-types.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';

/** The model on show, and what the menus can do with it. */
export interface Exhibit {
  /** By part number. A damaged model's parts start hidden. */
  parts: { name: string; shown: boolean }[];
  hasDoors: boolean;
  hasCaps: boolean;
  setPartShown(part: number, shown: boolean): void;
  setDoorsOpen(open: boolean): void;
  setCapsShown(shown: boolean): void;
  setRacks(types: RackTypes): void;
  /** Where a point of the model is drawn, as shares of the window from its top left. Null if it is behind the eye. */
  onScreen(point: ReadonlyTriple): { across: number; down: number } | null;
}

/** Where the model stands, to keep clear of a menu. */
export interface Framing {
  /** Right of the middle, as a share of the way to the edge. */
  across: number;
  /** Above the middle, in the same way. */
  up: number;
  /** At 1 it fills about half of the window's width. */
  size: number;
  /** The camera starts under the model, where its racks hang, and keeps still. */
  fromBelow?: boolean;
}
