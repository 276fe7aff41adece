// What a window, a recording and another player are told of mods.

export interface ModName {
  /** In lower case. */
  name: string;
  title: string;
  version?: string;
}

export const MOD_ITEM_KINDS = [
  'ship',
  'gun',
  'missile',
  'pilot',
  'campaign',
  'sortie',
  'mission',
  'weapon script',
  'model',
  'picture',
  'music',
  'radio line',
  'sound',
  'face',
  'table',
] as const;

/** One thing that a mod holds. */
export interface ModItem {
  kind: (typeof MOD_ITEM_KINDS)[number];
  /** What the game asks for it by, in lower case. */
  name: string;
  /** `changes` is a patch to some fields of a ship, a gun, a missile or a pilot. */
  effect: 'adds' | 'replaces' | 'changes';
}

/** A line of the Mods screen. */
export interface ModListing extends ModName {
  id: string;
  on: boolean;
  author?: string;
  description?: string;
  /** Its folder, zip or archive. */
  source: string;
  /** A few words on each thing wrong with it that shows without reading all its files. */
  troubles: string[];
}

/** All that the Mods screen says of the mod that is chosen. */
export interface ModReport {
  /** `beatenBy` is the title of a mod above it that holds the same. */
  items: (ModItem & { beatenBy?: string })[];
  problems: { fault: boolean; text: string }[];
  /** The types of the ships that it adds, changes or gives a model to. None while it is off. */
  ships: number[];
}

/** Such as "Kestrel 1.2". */
export function titleAndVersion({ title, version }: ModName): string {
  return version === undefined ? title : `${title} ${version}`;
}
