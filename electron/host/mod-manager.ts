import { dirname, sep } from 'node:path';
import { foldName, isFolder, listFolder } from '../../assets/library/disk.ts';
import { type Library, openLibrary } from '../../assets/library/library.ts';
import { type DescribedMod, unmetNeeds } from '../../assets/library/mod-manifest.ts';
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
    const mods = installedMods(this.hooks.library());
    // The innermost, since every mod lies in the folder of the loose files.
    const ownerOf = (warning: string): DescribedMod | undefined =>
      mods
        .filter(({ source }) => [sep, '/', ':'].some((next) => warning.startsWith(source + next)))
        .sort((a, b) => b.source.length - a.source.length)[0];
    const owners = this.warnings().map(ownerOf);
    return mods.map((mod) => {
      const { id, on, source, fault, about } = mod;
      const unmet = unmetNeeds(mod, mods).map(([, words]) => words);
      const hasOthers = owners.filter((owner) => owner === mod).length > unmet.length;
      const troubles = fault
        ? ['cannot be read']
        : [...unmet, ...(hasOthers ? ['some of it is not used'] : [])];
      const { author, description } = about;
      return { ...nameOfMod(mod), id, on, source, author, description, troubles: on ? troubles : [] };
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

  /** Null until the zip's last piece. It is then on: at the top, or in the place of the one that it replaces. */
  install(piece: Params<'installMod'>): InstalledMod | null {
    this.requireIdle();
    // The saved order cannot tell, since it keeps the place of a zip that has been deleted.
    const isNew = !listFolder(modsFolderIn(this.userFolder)).has(foldName(piece.name));
    const installed = this.installer.receive(piece);
    if (!installed) return null;
    const { id } = installed;
    const mods = installedMods(this.hooks.library());
    const others = mods.filter((mod) => mod.id !== id);
    this.arrange({
      order: isNew ? [id, ...others.map((mod) => mod.id)] : mods.map((mod) => mod.id),
      off: others.filter(({ on }) => !on).map((mod) => mod.id),
    });
    return installed;
  }

  /** Takes in what has been saved, added or deleted since the last look, and gives the warnings that now hold. */
  refresh(): string[] {
    if (!this.hooks.isBusy() && stampsOf(this.hooks.library().mods).all !== this.stamps.all) this.reopen();
    return this.warnings();
  }

  private warnings(): string[] {
    return [...this.hooks.library().warned];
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
