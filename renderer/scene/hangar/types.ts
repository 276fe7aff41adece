/** The model on show, and what the menus can do with it. */
export interface Exhibit {
  /** By part number. A damaged model's parts start hidden. */
  parts: { name: string; shown: boolean }[];
  hasDoors: boolean;
  hasCaps: boolean;
  setPartShown(part: number, shown: boolean): void;
  setDoorsOpen(open: boolean): void;
  setCapsShown(shown: boolean): void;
}
