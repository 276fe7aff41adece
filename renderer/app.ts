import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CampaignStep } from '../assets/campaign/types.ts';
import type { Catalogue } from '../assets/media/types.ts';
import type { NetworkState } from '../electron/network/types.ts';
import type { AppState, Debriefing, Opening, RunInfo, RunStart, Settings } from '../electron/protocol.ts';
import { fetchAsset } from './assets.ts';
import type { Engines } from './engines.ts';
import { FlightRunner } from './flight/flight-runner.ts';
import { togglePageFullScreen } from './input/full-screen.ts';
import type { Link } from './link.ts';
import { CampaignState } from './menus/campaign/campaign-state.ts';
import { isNetworkFlight, network, otherPlayers } from './network-state.ts';

export type ScreenName =
  | 'main'
  | 'game-data'
  | 'campaign'
  | 'campaign-saves'
  | 'campaign-log'
  | 'briefing'
  | 'squadron-briefing'
  | 'sorties'
  | 'host'
  | 'join'
  | 'lobby'
  | 'loadout'
  | 'hangar'
  | 'mods'
  | 'recordings'
  | 'pilots'
  | 'settings'
  | 'controls'
  | 'credits';

/** What the loadout screen chooses from, and how it sets out. */
export interface LoadoutOffer {
  title: string;
  ships: readonly number[];
  missiles: readonly number[];
  launch(ship?: number): void;
}

/** The window's state, and what the menus can do to it. */
export class App {
  readonly state: Signal<AppState>;
  /** The way back: the last is the one shown. In a flight they lie over the pause menu. */
  readonly screens = signal<ScreenName[]>([]);
  /** The screen last left by Back, whose button gets the focus again. */
  cameFrom: ScreenName | undefined;
  lastChoice: { sortie?: string; ship?: number } | undefined;
  loadoutOffer: LoadoutOffer | null = null;
  readonly campaign: CampaignState;
  readonly warnings = signal<string[]>([]);
  /** A launch that waits for the host's word, since some players are not ready. */
  readonly heldLaunch = signal<(() => void) | null>(null);
  /** Why this guest is out of the game, until they have read it. */
  readonly disconnection = signal<string | null>(null);
  readonly runner: FlightRunner;
  /** Null until loaded, and for good on a computer without WebGL. */
  readonly engines = signal<Engines | null>(null);
  readonly catalogue = signal<Catalogue | null>(null);
  private enginesLoading: Promise<Engines> | null = null;
  private catalogueLoading: Promise<Catalogue> | null = null;
  /** The last menu stays up until the host answers, and a second press on it must do nothing. */
  private launching = false;
  /** Why the last flight stopped, which is stale news to a guest once the next begins. */
  private lastStop = '';

  constructor(
    readonly link: Link,
    state: AppState,
  ) {
    this.state = signal(state);
    this.runner = new FlightRunner(link, state.settings, () => this.flyAgain());
    this.campaign = new CampaignState(link);
    link.on('state', (changed) => this.adopt(changed));
    link.on('network', (game) => this.adoptGame(game));
    link.on('takeOff', (start) => {
      this.dismiss([this.lastStop]);
      void this.enter(start);
    });
    link.on('disconnected', (reason) => {
      this.disconnection.value = reason;
    });
    link.on('warning', (message) => this.warn(message));
    link.on('stopped', (reason) => {
      this.warn(reason);
      this.lastStop = reason;
      // A guest must not answer with `leave`, which would reach the next flight if the host has started again.
      if (!this.mayRestart) this.closeFlight();
      else if (this.runner.info) this.leaveFlight();
    });
  }

  open(opening: Opening | null): void {
    if (opening?.kind === 'sortie') void this.begin(async () => opening.start);
    else if (opening?.kind === 'recording') void this.begin(async () => opening.start, opening.atTick);
    else if (opening?.kind === 'debriefing') void this.debriefAgain(opening.start, opening.debriefing);
    else if (opening) void this.begin(async () => opening.start, opening.start.first.tick);
    else if (network.value) this.screens.value = ['lobby'];
    else if (!this.state.value.settings.firstRunDone) this.screens.value = ['game-data'];
    else this.screens.value = this.state.value.importing === null ? ['main'] : ['main', 'game-data'];
  }

  /** Starts loading the engines and the catalogue, unless they are under way. */
  ready(): Promise<[Engines, Catalogue]> {
    this.enginesLoading ??= import('./engines.ts').then(({ startEngines }) => {
      const engines = startEngines(this.presenterSettings());
      this.engines.value = engines;
      return engines;
    });
    this.catalogueLoading ??= fetchAsset<Catalogue>('catalogue').then((catalogue) => {
      this.catalogue.value = catalogue;
      return catalogue;
    });
    return Promise.all([this.enginesLoading, this.catalogueLoading]);
  }

  show(screen: ScreenName): void {
    this.screens.value = [...this.screens.value, screen];
  }

  showLoadout(offer: LoadoutOffer): void {
    this.loadoutOffer = offer;
    this.show('loadout');
  }

  /** Without a save, the one last chosen. */
  async showCampaign(save?: number): Promise<void> {
    await this.campaign.open(save);
    if (this.runner.info === null) this.screens.value = [network.value ? 'lobby' : 'main', 'campaign'];
  }

  back(): void {
    this.cameFrom = this.screens.value.at(-1);
    this.screens.value = this.screens.value.slice(0, -1);
  }

  changeSettings(change: Partial<Omit<Settings, 'gameDir'>>): void {
    void this.link.ask('changeSettings', change);
  }

  toggleFullScreen(): void {
    const { platform, settings } = this.state.value;
    if (platform === 'desktop') this.changeSettings({ fullScreen: !settings.fullScreen });
    else void togglePageFullScreen();
  }

  fly(sortie: string, ship?: number): void {
    this.lastChoice = { sortie, ship };
    this.launch(() => this.link.ask('fly', { sortie, ship }));
  }

  flyCampaign(at: CampaignStep, ship?: number): void {
    this.lastChoice = { ...this.lastChoice, ship };
    this.launch(() => this.link.ask('flyCampaign', { ...at, ship }));
  }

  /** In a network flight only the host may start again or go back to a checkpoint. */
  get mayRestart(): boolean {
    return !isNetworkFlight(this.runner.info) || network.value?.role === 'host';
  }

  flyAgain(): void {
    if (!this.mayRestart) return;
    const { info } = this.runner;
    const ship = info?.hasSpace ? info.playerShip : undefined;
    if (info?.campaign) this.flyCampaign(info.campaign, ship);
    else if (info) this.fly(info.sortie, ship);
  }

  goBackToCheckpoint(): void {
    void this.begin(() => this.link.ask('goBackToCheckpoint'));
  }

  joinFlight(): void {
    void this.begin(() => this.link.ask('joinFlight'));
  }

  watch(recording: string): void {
    void this.begin(() => this.link.ask('watch', recording));
  }

  resume(): void {
    if (!this.launching) this.runner.pause(false);
  }

  leaveFlight(): void {
    if (this.launching) return;
    void this.link.ask('leave');
    this.closeFlight();
  }

  private closeFlight(): void {
    const { info } = this.runner;
    const campaign = this.mayRestart ? info?.campaign : undefined;
    this.runner.unload();
    // Nothing is shown until the host has told how the campaign now stands.
    this.screens.value = campaign ? [] : screensAfter(info);
    if (campaign) void this.showCampaign(campaign.save);
  }

  /** Shows a message until the player dismisses it. */
  warn(trouble: unknown): void {
    const message = trouble instanceof Error ? trouble.message : String(trouble);
    if (!this.warnings.value.includes(message)) this.warnings.value = [...this.warnings.value, message];
  }

  dismiss(warnings: string[]): void {
    this.warnings.value = this.warnings.value.filter((warning) => !warnings.includes(warning));
  }

  private launch(ask: () => Promise<RunStart>): void {
    const go = (): void => void this.begin(ask);
    // Those who are flying with the host already need not be asked.
    if (this.runner.info === null && otherPlayers().some(({ ready }) => !ready)) this.heldLaunch.value = go;
    else go();
  }

  private async begin(ask: () => Promise<RunStart>, pausedAt: number | null = null): Promise<void> {
    if (this.launching) return;
    this.launching = true;
    const start = await ask().finally(() => {
      this.launching = false;
    });
    await this.enter(start, pausedAt);
  }

  /** @param pausedAt Null to start at once. A network flight always does. */
  private async enter(start: RunStart, pausedAt: number | null = null): Promise<void> {
    this.screens.value = [];
    try {
      if (!(await this.runner.load(start, this.ready()))) return;
    } catch (error) {
      this.leaveFlight();
      throw error;
    }
    if (pausedAt === null || isNetworkFlight(start.info)) this.runner.startUnlessAway();
    else if (pausedAt !== start.first.tick) await this.runner.seek(pausedAt);
  }

  private async debriefAgain(start: RunStart, debriefing: Debriefing): Promise<void> {
    const entering = this.enter(start, start.first.tick);
    this.runner.end(debriefing);
    await entering;
  }

  private adoptGame(game: NetworkState | null): void {
    const cameOrWent = (game === null) !== (network.value === null);
    network.value = game;
    if (!cameOrWent) return;
    // A debriefing can still be read once the game has closed.
    const { phase } = this.runner.status.value;
    if (!game && phase !== 'ended') this.runner.unload();
    if (this.runner.info === null) this.screens.value = [game ? 'lobby' : 'main'];
  }

  /** Presenters go by the install in use, which `--game` or an unplugged disk parts from the saved one. */
  private presenterSettings(): Settings {
    const { settings, gameDir } = this.state.value;
    return { ...settings, gameDir };
  }

  private adopt(state: AppState): void {
    const { gameDir, modStamps } = this.state.value;
    const otherData = state.gameDir !== gameDir || state.modStamps.all !== modStamps.all;
    if (state.modStamps.sounds !== modStamps.sounds) this.engines.value?.audio.forgetData();
    this.state.value = state;
    this.runner.applySettings(state.settings);
    for (const presenter of Object.values(this.engines.value ?? {}))
      presenter.applySettings(this.presenterSettings());
    if (!otherData) return;
    this.catalogueLoading = null;
    void this.ready();
  }
}

function screensAfter(flight: RunInfo | null): ScreenName[] {
  if (network.value) return ['lobby'];
  if (isNetworkFlight(flight)) return ['main'];
  return ['main', flight?.recording ? 'recordings' : 'sorties'];
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('A menu is being drawn outside the app.');
  return app;
}
