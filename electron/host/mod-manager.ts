import { dirname, sep } from 'node:path';
import { problemsOf } from '../../assets/definitions/definitions.ts';
import { isFault } from '../../assets/formats/problem.ts';
import { isFolder } from '../../assets/library/disk.ts';
import { type Library, openLibrary } from '../../assets/library/library.ts';
import { manifestProblems } from '../../assets/library/mod-manifest.ts';
import type { ModChoices } from '../../assets/library/mod-packages.ts';
import type { ModListing, ModReport } from '../../assets/library/mod-types.ts';
import { installedMods, nameOfMod } from '../../assets/library/mods-in-use.ts';
import { pruneUnpacked } from '../../assets/library/zipped-mods.ts';
import type { Params } from '../protocol.ts';
import { openModChoices } from './mod-choices.ts';
import { type InstalledMod, ModInstaller } from './mod-installer.ts';
import { reportOn } from './mod-report.ts';
import { type ModStamps, stampsOf } from './mod-stamps.ts';
import type { StoredFile, Warn } from './stored-file.ts';
import { modsFolderIn, unpackFolderIn } from './user-folder.ts';

export interface ModManagerHooks {
  library(): Library;
  /** Whether something is using the library that must not lose it, such as a flight. */
  isBusy(): boolean;
  /** The game goes on with this library, and tells the window. */
  use(library: Library): void;
  warn: Warn;
}

/** What the Mods screen does. Each change opens the library afresh, so none needs a restart. */
export class ModManager {
  stamps: ModStamps;
  private readonly installer: ModInstaller;
  private choices?: StoredFile<ModChoices>;

  constructor(
    private readonly userFolder: string,
    private readonly hooks: ModManagerHooks,
  ) {
    this.installer = new ModInstaller(userFolder);
    this.stamps = stampsOf(hooks.library().mods);
  }

  list(): ModListing[] {
    const library = this.hooks.library();
    const mods = installedMods(library);
    const faulty = problemsOf(library.definitions).filter(isFault);
    return mods.map((mod) => {
      const { id, on, source, paths, loose, fault, about } = mod;
      const hasFaultyFile =
        !loose && faulty.some(({ file }) => paths.some((path) => file.startsWith(path + sep)));
      const troubled = on && (fault !== undefined || hasFaultyFile || manifestProblems(mod, mods).length > 0);
      return {
        ...nameOfMod(mod),
        id,
        on,
        source,
        author: about.author,
        description: about.description,
        troubled,
      };
    });
  }

  /** Null for a mod that has just been deleted. */
  report(id: string): ModReport | null {
    const library = this.hooks.library();
    const mods = installedMods(library);
    const mod = mods.find((each) => each.id === id);
    return mod ? reportOn(mod, mods, library) : null;
  }

  /** A mod's own folder, or the one that its zip or archive lies in. Without a mod, the player's `mods`. */
  folderOf(id: string | null): string {
    const source = this.hooks.library().mods.find((mod) => mod.id === id)?.source;
    if (source === undefined) return modsFolderIn(this.userFolder);
    return isFolder(source) ? source : dirname(source);
  }

  /** `order` has the mods that the window lists. Those of an install that is not in use keep their choices. */
  arrange({ order, off }: ModChoices): void {
    this.requireIdle();
    const saved = this.saved().value;
    const unlisted = (ids: readonly string[]): string[] => ids.filter((id) => !order.includes(id));
    this.saved().save({ order: [...order, ...unlisted(saved.order)], off: [...off, ...unlisted(saved.off)] });
    this.reopen();
  }

  /** Null until the zip's last piece. It is then on, even if an older one of its name was off. */
  install(piece: Params<'installMod'>): InstalledMod | null {
    this.requireIdle();
    const installed = this.installer.receive(piece);
    if (!installed) return null;
    const { order, off } = this.saved().value;
    if (off.includes(installed.id))
      this.saved().save({ order, off: off.filter((id) => id !== installed.id) });
    this.reopen();
    return installed;
  }

  /** Takes in what has been saved, added or deleted since the last look. */
  refresh(): void {
    if (!this.hooks.isBusy() && stampsOf(this.hooks.library().mods).all !== this.stamps.all) this.reopen();
  }

  private saved(): StoredFile<ModChoices> {
    this.choices ??= openModChoices(this.userFolder, this.hooks.library().warn);
    return this.choices;
  }

  private requireIdle(): void {
    if (this.hooks.isBusy()) throw new Error('Mods cannot be changed during a flight or a network game.');
  }

  private reopen(): void {
    const { options, warned } = this.hooks.library();
    pruneUnpacked(unpackFolderIn(this.userFolder));
    // What was wrong a moment ago is no news, but it is if it was mended in between.
    const warn: Warn = (message) => {
      if (!warned.has(message)) this.hooks.warn(message);
    };
    const library = openLibrary({ ...options, modChoices: this.saved().value, warn });
    this.stamps = stampsOf(library.mods);
    this.hooks.use(library);
  }
}
