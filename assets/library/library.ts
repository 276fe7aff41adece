import { DataError } from '../../sim/data-error.ts';
import { type Definitions, filesOfMods, problemsOf, resolveDefinitions } from '../definitions/definitions.ts';
import type { AnySound } from '../formats/compressed-sound.ts';
import { readFilm } from '../formats/fm8.ts';
import { describeProblem, errorOf, isFault, type Problem } from '../formats/problem.ts';
import { readShp } from '../formats/shp.ts';
import type { ShpModel } from '../formats/shp-types.ts';
import type { Palette } from '../formats/tga.ts';
import { locateInstall } from '../install/locate.ts';
import type { CompressedPicture, Film, MusicLoop, Picture } from '../media/types.ts';
import { MODEL_PICTURE } from '../models/pictures.ts';
import { ShipModels } from '../models/ship-models.ts';
import { MOUNTS } from '../tables/mounts.ts';
import { MUSIC_LOOP_BYTES } from '../tables/music-loops.ts';
import { SKY_PICTURES } from '../tables/pictures.ts';
import { ORIGINAL_LINES } from '../tables/radio-lines.ts';
import { understudyModel } from '../tables/ships.ts';
import { findInFolder } from './disk.ts';
import { Layer, soundFileName } from './layer.ts';
import { attempt, memo } from './memo.ts';
import { described, manifestProblems } from './mod-manifest.ts';
import { everyPathOf, findMods, type ModPackage, type ModPlaces } from './mod-packages.ts';
import { unusedIn } from './mods.ts';
import { MissingError } from './shelves.ts';
import { goingOnWithout, nameAFew } from './words.ts';
import { namingZips } from './zipped-mods.ts';

export interface LibraryOptions extends ModPlaces {
  starterDir: string;
  /** A player's install, or any path near it. */
  gameDir?: string;
  /** Where glTF models are kept once they have been read. */
  modelCacheDir?: string;
  warn(message: string): void;
}

/** Our own sounds, and our ships' textures and light maps, which no install is expected to have. */
const OWN_BANK = 'mayday';
export const OWN_TEXTURE = /^l?mayday_/;

/** Without an install the game paints these itself. */
const SKY: readonly string[] = Object.values(SKY_PICTURES).flat();

/** Throws a `DataError` for an install that lacks something essential. Reads no more than directories. */
export function openLibrary(options: LibraryOptions): Library {
  return new Library(options);
}

/** Finds data by name, in any case: in the mods, then the install, then the starter set. */
export class Library {
  /** The install's own folder. */
  readonly gameDir?: string;
  /** Passes each message on only once. */
  readonly warn: (message: string) => void;
  /** All that it has warned of. */
  readonly warned = new Set<string>();
  readonly starter: Layer;
  readonly install?: Layer;
  private readonly installMods?: string;
  private readonly layers: readonly Layer[];
  private knownDefinitions?: Definitions;
  private knownShipModels?: ShipModels;
  private mergedStrings?: ReadonlyMap<number, string>;

  constructor(readonly options: LibraryOptions) {
    const { starterDir, gameDir, warn } = options;
    this.warn = memo((message) => {
      const named = namingZips(message);
      this.warned.add(named);
      warn(named);
    });
    this.starter = Layer.ofInstall(starterDir);
    this.starter.shelf('resources');
    this.gameDir = gameDir === undefined ? undefined : locateInstall(gameDir);
    this.install = this.gameDir === undefined ? undefined : Layer.ofInstall(this.gameDir);
    this.install?.requireEssentials();

    this.installMods = this.gameDir && findInFolder(this.gameDir, 'mods');
    this.layers = [...this.modPaths.map(Layer.ofMod), ...(this.install ? [this.install] : []), this.starter];
    this.warnOfUnusedFiles();
  }

  /** The mods as the disk has them now, on or off, the one that wins first. */
  get mods(): ModPackage[] {
    return findMods(this.options, this.installMods);
  }

  /** The folders and `.hog` archives of the mods that are on, the one that wins first. A zip is a folder here. */
  get modPaths(): string[] {
    return this.mods.flatMap(({ on, paths }) => (on ? paths : []));
  }

  /** The mods' ships, guns, missiles and pilots. A faulty file is passed over with a warning. */
  get definitions(): Definitions {
    if (this.knownDefinitions) return this.knownDefinitions;
    this.knownDefinitions = resolveDefinitions(filesOfMods(this.modPaths));
    this.warnOf(problemsOf(this.knownDefinitions));
    return this.knownDefinitions;
  }

  private warnOf(problems: readonly Problem[]): void {
    for (const problem of problems)
      this.warn(isFault(problem) ? goingOnWithout(errorOf(problem)) : describeProblem(problem));
  }

  /** Their files are read again when next needed, so that an edit shows in the next flight. */
  forgetDefinitions(): void {
    this.knownDefinitions = undefined;
    this.knownShipModels = undefined;
  }

  /** The models that the mods' ship files name. They are forgotten with the definitions. */
  get shipModels(): ShipModels {
    this.knownShipModels ??= new ShipModels(this, this.definitions);
    return this.knownShipModels;
  }

  /** For checking a file that is in none of the mods. */
  useDefinitions(definitions: Definitions): void {
    this.knownDefinitions = definitions;
    this.knownShipModels = undefined;
  }

  warnOfUnusedFiles(): void {
    const mods = this.mods.map(described);
    const known = everyPathOf(mods);
    for (const mod of mods.filter(({ on }) => on)) {
      const { paths, fault } = mod;
      this.warnOf(manifestProblems(mod, mods));
      const unused = fault
        ? [fault]
        : paths.flatMap<string | DataError>((path) =>
            attempt(() => unusedIn(path, known, this.gameHasPicture)),
          );
      for (const each of unused) this.warn(each instanceof DataError ? goingOnWithout(each) : each);
    }
  }

  /**
   * What the first layer that has it gives. A broken item is passed over with a warning.
   * @param expected What to call the item in a warning, if an install should have it and does not.
   */
  find<Item>(
    load: (layer: Layer) => Item | undefined,
    expected?: string,
  ): { item: Item; layer: Layer } | undefined {
    let installLacksIt = false;
    for (const layer of this.layers) {
      const item = this.ask(layer, load);
      if (item === undefined) installLacksIt ||= layer === this.install;
      else if (!(item instanceof DataError)) {
        if (installLacksIt && expected)
          this.warn(`${this.gameDir} has no ${expected}: the starter set makes up for it.`);
        return { item, layer };
      }
    }
    return undefined;
  }

  /** As `find`, without the install. */
  findOutsideInstall<Item>(load: (layer: Layer) => Item | undefined): Item | undefined {
    return this.find((layer) => (layer === this.install ? undefined : load(layer)))?.item;
  }

  /** Every layer's names together, in order. It warns of nothing, since nothing is being used yet. */
  list(names: (layer: Layer) => string[]): string[] {
    const lists = this.layers.map((layer) => attempt(() => names(layer)));
    return [...new Set(lists.flatMap((list) => (list instanceof DataError ? [] : list)))].sort();
  }

  /** The layer that would give an item, going by names alone. */
  holder(has: (layer: Layer) => boolean): Layer | undefined {
    return this.layers.find((layer) => attempt(() => has(layer)) === true);
  }

  private ask<Item>(layer: Layer, load: (layer: Layer) => Item | undefined): Item | DataError | undefined {
    const item = attempt(() => load(layer));
    if (!(item instanceof DataError)) return item;
    // Nothing stands behind the starter set, and it need not have every shelf.
    if (layer === this.starter) {
      if (item instanceof MissingError) return undefined;
      throw item;
    }
    this.warn(goingOnWithout(item));
    return item;
  }

  /** A model under its own name, and where it came from. */
  readonly ownModel = memo((file: string): { item: ShpModel; layer: Layer } | undefined =>
    this.find((layer) => layer.read('resources', file, readShp), `model ${file}`),
  );

  /** A ship or a cockpit that nothing holds is played by the nearest that the starter set has. */
  model(name: string): ShpModel | undefined {
    const file = name.toLowerCase();
    if (!file.endsWith('.shp')) return this.shipModels.named(file);
    const own = this.ownModel(file);
    if (own) return own.item;
    const understudy = understudyModel(file);
    const model = understudy === undefined ? undefined : this.ownModel(understudy)?.item;
    if (model) this.warn(`Nothing holds the model ${file}, so ${understudy} takes its place.`);
    return model;
  }

  /** The model that an attachment of this kind and id carries, if any. */
  readonly mountedModel = (kind: number, id: number): ShpModel | undefined => {
    const file = MOUNTS[kind]?.[id];
    return file === undefined ? undefined : this.ownModel(file)?.item;
  };

  /** Whether the game has something without any mod. */
  readonly gameHas = (has: (layer: Layer) => boolean): boolean =>
    [this.starter, this.install].some((layer) => layer && attempt(() => has(layer)) === true);

  /** Whether a mod's picture of this name would replace one of the game's own. */
  readonly gameHasPicture = (name: string): boolean =>
    SKY.includes(name) || this.gameHas((layer) => layer.hasPicture(name));

  picture(name: string): Picture | CompressedPicture | undefined {
    const palette = (file: string): Palette | undefined => this.find((layer) => layer.palette(file))?.item;
    const texture = name.toLowerCase();
    if (MODEL_PICTURE.test(texture)) return this.shipModels.picture(texture);
    const expected = OWN_TEXTURE.test(texture) ? undefined : `texture ${texture}`;
    return this.find((layer) => layer.picture(texture, palette), expected)?.item;
  }

  sound(bank: string, entry: number): AnySound | undefined {
    // An install without the bank gets one warning, and not one for each of its sounds.
    const hasBank = this.install?.shelf('resources').has(`${bank}.fat`);
    const expected = hasBank ? `sound ${soundFileName(bank, entry)}` : `sound bank ${bank}.fat`;
    return this.find((layer) => layer.sound(bank, entry), bank === OWN_BANK ? undefined : expected)?.item;
  }

  speech(name: string): AnySound | undefined {
    const line = name.toLowerCase();
    const expected = Object.hasOwn(ORIGINAL_LINES, line) ? this.linesLackedBy(this.install) : undefined;
    return this.find((layer) => layer.speech(line), expected)?.item;
  }

  /** A game loads its lines by the dozen, so one warning covers all that the install lacks. */
  private readonly linesLackedBy = memo((install: Layer | undefined): string => {
    const lacked = Object.keys(ORIGINAL_LINES).filter(
      (line) => attempt(() => install?.lineFile(line)) === undefined,
    );
    return `radio line ${nameAFew(lacked)}`;
  });

  music(name: string): AnySound | undefined {
    const piece = name.toLowerCase();
    return this.find((layer) => layer.music(piece), `music ${piece}.wav`)?.item;
  }

  /**
   * What repeats of a piece, where that is not the whole. The original's table counts bytes of its own
   * files, so a mod's piece goes back to the same moment as the install's, and ours have no introduction.
   */
  musicLoop(name: string): MusicLoop | undefined {
    const piece = name.toLowerCase();
    const byte = MUSIC_LOOP_BYTES.get(piece);
    const original = attempt(() => this.install?.music(piece));
    if (byte === undefined || !original || !('secondsAt' in original)) return undefined;
    const loop = { fromSeconds: original.secondsAt(byte), toSeconds: this.music(piece)?.seconds ?? 0 };
    return loop.fromSeconds < loop.toSeconds ? loop : undefined;
  }

  /** The original's text by number, in the install's language. A mod's module may hold only some of it. */
  get strings(): ReadonlyMap<number, string> {
    this.mergedStrings ??= new Map(
      this.layers.toReversed().flatMap((layer) => {
        const strings = this.ask(layer, (asked) => asked.strings());
        return strings instanceof Map ? [...strings] : [];
      }),
    );
    return this.mergedStrings;
  }

  face(name: string): Film | undefined {
    return this.find((layer) => layer.read('faces', `${name.toLowerCase()}.fm8`, readFilm))?.item;
  }
}
