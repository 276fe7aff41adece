/** What the window and the commands show about a player's own copy of the original. */

/** One thing that the game looks for. */
export interface Finding {
  /** For the player, such as "Radio lines". */
  subject: string;
  /** The game cannot use the install without a required item. The starter set covers the others. */
  required: boolean;
  status: 'ok' | 'partial' | 'missing' | 'broken';
  /** One line: a count, what is lacking, or the file and the cause. */
  detail: string;
  /** For each broken item among many: its file, its member and the cause. */
  faults: string[];
}

export interface CheckReport {
  /** The install's own folder, or the disc, image or cabinet. */
  path: string;
  /** A disc must be imported before it can be played. */
  kind: 'install' | 'disc';
  /** Whether every required item is in order. */
  playable: boolean;
  findings: Finding[];
}

export interface ImportProgress {
  /** For the player, such as "Unpacking LANCER.CAB". */
  step: string;
  /** Of the whole import, from 0 to 1. */
  fraction: number;
}

/** The files that `import` takes, and that the pickers show. */
export const DISC_EXTENSIONS = ['iso', 'bin', 'cue', 'img', 'ccd', 'mdf', 'mds', 'nrg', 'cab'];
