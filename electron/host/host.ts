import { ORIGINAL_CAMPAIGN } from '../../assets/campaign/campaigns.ts';
import type { CampaignStep } from '../../assets/campaign/types.ts';
import { shipTypeNamed } from '../../assets/definitions/ship-types.ts';
import type { Library } from '../../assets/library/library.ts';
import { isMissionName } from '../../assets/library/missions.ts';
import { listModMissions } from '../../assets/library/mod-missions.ts';
import { isSortieName, listSorties } from '../../assets/library/sorties.ts';
import { DataError } from '../../sim/data-error.ts';
import type { SortieSummary } from '../../sim/mission/types.ts';
import { EVERY_ADDRESS } from '../network/invitation.ts';
import type { AppState, Opening, Replies, RunStart, Settings } from '../protocol.ts';
import { settingsSchema } from '../settings.ts';
import { assetRoutes } from './asset-routes.ts';
import { CampaignManager } from './campaign-manager.ts';
import { DiscImporter } from './disc-importer.ts';
import { causeOf, describeFailure } from './explain.ts';
import { openGameLibrary } from './game-library.ts';
import type { RunChoices } from './launch.ts';
import { Log } from './log.ts';
import { ModManager } from './mod-manager.ts';
import { NetworkManager } from './network-manager.ts';
import { pageRoutes } from './page-routes.ts';
import type { Platform } from './platform.ts';
import { openProfile, type Profile } from './profile.ts';
import { type Handlers, requestHandlers } from './requests.ts';
import { RunManager } from './run-manager.ts';
import { type Send, Switchboard } from './switchboard.ts';
import { prepareUserFolder } from './user-folder.ts';

/** The flags of `mayday play`. They hold for this run and are never saved. */
export interface PlayFlags extends Partial<Omit<RunChoices, 'difficulty' | 'ship'>> {
  ship?: string | number;
  game?: string;
  sortie?: string;
  original?: boolean;
  /** The address that a hosted game listens on, if not every one. */
  listen?: string;
  /** An invitation, which is taken up as the window opens. */
  join?: string;
  watch?: string;
  at?: number;
}

export interface HostOptions extends PlayFlags {
  userData: string;
}

export interface Connection {
  receive(message: unknown): void;
  close(): void;
}

/** The game behind the window: its data, the run under way and the player's files. */
export class Host {
  readonly log: Log;
  readonly profile: Profile;
  readonly runs: RunManager;
  readonly network: NetworkManager;
  readonly importer: DiscImporter;
  readonly mods: ModManager;
  library: Library;
  campaigns: CampaignManager;
  private sorties: SortieSummary[] = [];
  private assets: (request: Request) => Promise<Response>;
  private readonly pages = pageRoutes();
  private readonly switchboard = new Switchboard((error) => this.explain(error));
  private readonly handlers: Handlers;
  /** Warnings wait here until a window has said hello. */
  private heldWarnings: string[] | null = [];
  private opening: Opening | null = null;
  private originalLook: boolean;

  /** Throws a `DataError` if a flag names something that cannot be played. */
  constructor(
    private options: HostOptions,
    readonly platform: Platform,
  ) {
    const { notify } = this.switchboard;
    this.log = new Log(options.userData);
    this.log.write(
      `Started on ${process.platform} ${process.arch} (${platform.kind}), Node ${process.version}`,
    );
    prepareUserFolder(options.userData, this.warn);
    this.profile = openProfile(options.userData, this.warn);
    this.originalLook = options.original ?? false;
    this.library = options.game === undefined ? this.openSavedLibrary() : this.openLibrary(options.game);
    this.assets = assetRoutes(this.library);
    this.mods = new ModManager(options.userData, {
      library: () => this.library,
      isBusy: () => this.runs.current !== null || this.network.state !== null,
      use: (library) => {
        this.switchTo(library);
        this.announce();
      },
      warn: this.warn,
    });
    this.importer = new DiscImporter(options.userData, notify);
    this.runs = new RunManager(this.profile, {
      notify,
      warn: this.warn,
      explain: (error) => this.explain(error),
      rosterChanged: () => this.announce(),
    });
    this.campaigns = new CampaignManager(this.library, this.profile, this.runs);
    this.network = new NetworkManager(this, notify, this.warn);
    this.handlers = requestHandlers(this);
    this.opening = this.openingFromFlags();
  }

  /** The page, its code and the game's assets. */
  readonly respond = (request: Request): Promise<Response> =>
    new URL(request.url).pathname.startsWith('/asset/') ? this.assets(request) : this.pages(request);

  /** A new window takes the place of the last. The run waits, paused, while there is none. */
  connect(send: Send): Connection {
    this.switchboard.send = send;
    const isCurrent = (): boolean => this.switchboard.send === send;
    return {
      receive: (message) => {
        if (isCurrent()) void this.switchboard.answer(message, this.handlers);
      },
      close: () => {
        if (!isCurrent()) return;
        this.switchboard.send = null;
        this.heldWarnings ??= [];
        this.runs.current?.loseWindow();
      },
    };
  }

  greet(): Replies['hello'] {
    const opening = this.opening ?? this.runs.reopen();
    this.findSorties();
    const state = this.state();
    const warnings = this.heldWarnings ?? [];
    this.opening = null;
    this.heldWarnings = null;
    return { state, opening, warnings, network: this.network.state };
  }

  announce(): void {
    this.switchboard.notify('state', this.state());
  }

  changeSettings(change: Partial<Settings>): void {
    const { settings } = this.profile;
    settings.save(settingsSchema.parse({ ...settings.value, ...change }));
    if (change.original !== undefined) this.originalLook = false;
    if (change.fullScreen !== undefined) this.platform.setFullScreen?.(change.fullScreen);
    this.announce();
  }

  useInstall(path: string | null): void {
    this.switchTo(this.openLibrary(path ?? undefined));
    this.changeSettings({ gameDir: this.library.gameDir ?? null, firstRunDone: true });
  }

  /** Looks at the mods as they are now, so that a sortie added or mended needs no restart. */
  findSorties(): void {
    this.library.warnOfUnusedFiles();
    this.sorties = [...listSorties(this.library, this.library.warn), ...listModMissions(this.library)];
  }

  /** Takes the flags of a second launch. The window must then load again, to be told what to open. */
  relaunch(flags: PlayFlags): void {
    this.heldWarnings ??= [];
    const before = this.options;
    this.options = { ...flags, userData: before.userData };
    try {
      if (flags.game !== undefined) this.switchTo(this.openLibrary(flags.game));
      this.originalLook ||= flags.original ?? false;
      this.opening = this.openingFromFlags();
    } catch (error) {
      this.options = before;
      this.warn(describeFailure(error));
    }
  }

  hostGame(port: number, listed: boolean): Promise<void> {
    return this.network.hostGame(this.options.listen ?? EVERY_ADDRESS, port, listed);
  }

  /** The window may name a file only if the command line did. */
  requireSortie(sortie: string): void {
    if (
      sortie !== this.options.sortie &&
      !isSortieName(sortie, this.library) &&
      !isMissionName(sortie, this.library)
    ) {
      throw new DataError(sortie, 'there is no such sortie');
    }
  }

  fly(sortie: string, ship: number | undefined): RunStart {
    this.requireSortie(sortie);
    const { seed, odds, fate, ships } = this.options;
    this.library.forgetDefinitions();
    const flown = ship ?? shipTypeNamed(this.library.definitions, this.options.ship);
    return this.runs.fly(this.library, sortie, { seed, odds, fate, ships, ship: flown });
  }

  flyCampaign(at: CampaignStep, ship: number | undefined): RunStart {
    const { seed, odds } = this.options;
    return this.campaigns.fly(at, ship, { seed, odds });
  }

  pause(): void {
    this.runs.current?.interrupt();
  }

  /** Saves the run under way, and stops all that would keep the process alive. */
  close(): void {
    this.network.leave();
    this.runs.clear();
    this.importer.dismiss();
  }

  private readonly warn = (message: string): void => {
    this.log.write(message);
    if (this.heldWarnings) this.heldWarnings.push(message);
    else this.switchboard.notify('warning', message);
  };

  private explain(error: unknown): string {
    this.log.write(
      error instanceof Error && !(error instanceof DataError) ? `${error.stack}` : causeOf(error),
    );
    return describeFailure(error);
  }

  private state(): AppState {
    const saved = this.profile.settings.value;
    return {
      platform: this.platform.kind,
      settings: { ...saved, original: saved.original || this.originalLook },
      roster: this.profile.roster.value,
      sorties: this.sorties,
      hasCampaign: this.campaigns.offered.some(({ name }) => name === ORIGINAL_CAMPAIGN),
      gameDir: this.library.gameDir ?? null,
      modStamps: this.mods.stamps,
      importing: this.importer.source,
    };
  }

  private switchTo(library: Library): void {
    // The other players have compared their data with the old.
    this.network.leave();
    this.runs.clear();
    this.opening = null;
    this.library = library;
    this.assets = assetRoutes(library);
    this.campaigns = new CampaignManager(library, this.profile, this.runs);
    this.findSorties();
  }

  private openLibrary(gameDir: string | undefined): Library {
    return openGameLibrary(this.options.userData, gameDir, this.warn);
  }

  /** The choice stays saved, since the install may only be on a disk that is unplugged today. */
  private openSavedLibrary(): Library {
    try {
      return this.openLibrary(this.profile.settings.value.gameDir ?? undefined);
    } catch (error) {
      this.warn(
        `${describeFailure(error)}. Playing from the starter set instead. To forget that install, open Game data.`,
      );
      return this.openLibrary(undefined);
    }
  }

  private openingFromFlags(): Opening | null {
    const { watch, at, sortie, join } = this.options;
    if (join !== undefined) this.network.join(join).catch((error: unknown) => this.warn(causeOf(error)));
    if (watch !== undefined)
      return { kind: 'recording', start: this.runs.watch(this.library, watch), atTick: at ?? null };
    return sortie === undefined ? null : { kind: 'sortie', start: this.fly(sortie, undefined) };
  }
}
