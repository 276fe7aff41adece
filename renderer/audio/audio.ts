import type { Catalogue } from '../../assets/media/types.ts';
import type { Settings } from '../../electron/protocol.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { ChosenMusic } from '../../sim/mission/snapshot.ts';
import { assetUrl } from '../assets.ts';
import type { Frame, LoadedFlight, Presenter } from '../presenter.ts';
import { chosenPiece } from './moods.ts';
import { MusicPlayer } from './music-player.ts';
import type { Channel, Output } from './output.ts';
import { Soundtrack } from './soundtrack.ts';

const BLIPS = { move: 'HUD_KEY', choose: 'HUD_ON', back: 'HUD_CLOSE', refuse: 'HUD_REFUSE' };
const BLIP_LEVEL = 0.6;

export type MenuBlip = keyof typeof BLIPS;

/** Everything heard, in the menus and in flight. */
export class Audio implements Presenter {
  private musicPlayer: MusicPlayer | null = null;
  private flight: LoadedFlight | null = null;
  private soundtrack: Soundtrack | null = null;
  private paused = false;
  /** Sounds stay loaded from one flight to the next, so a restart fetches none of them. */
  private readonly loaded = new Set<string>();

  constructor(
    private readonly output: Output,
    private settings: Settings,
  ) {
    output.setVolume(settings.masterVolume);
  }

  playMenuMusic(catalogue: Catalogue, chosen?: ChosenMusic): void {
    this.fetchBlips();
    void this.fetchAhead(catalogue);
    const musicPlayer = this.musicPlayerFor(catalogue);
    musicPlayer.setPaused(false);
    musicPlayer.setVolume(this.settings.musicVolume);
    musicPlayer.play('menu', chosenPiece(chosen, 'menu', false, catalogue.pieces));
  }

  blip(blip: MenuBlip): void {
    const volume = this.settings.effectsVolume * BLIP_LEVEL;
    this.output.start(assetUrl('sound', BLIPS[blip]), { volume, pan: 0, rate: 1 });
  }

  /** Says a line in the menus. Gives what cuts it short. */
  speak(line: string): () => void {
    const url = assetUrl('speech', line);
    let wanted = true;
    let channel: Channel | null = null;
    void this.fetch(url).then(() => {
      if (wanted) channel = this.output.start(url, { volume: this.settings.speechVolume, pan: 0, rate: 1 });
    });
    return () => {
      wanted = false;
      channel?.stop();
    };
  }

  async load(flight: LoadedFlight, progress: (share: number) => void): Promise<void> {
    const { catalogue } = flight;
    // Music is long, and may come in a moment late, so the flight does not wait for it.
    this.musicPlayerFor(catalogue).play(null);
    const fetches = [
      ...Object.entries(catalogue.sounds).map(([name, { loops }]) =>
        this.fetch(assetUrl('sound', name), loops),
      ),
      ...flight.radioLines
        .filter((line) => catalogue.otherLines.includes(line.toLowerCase()))
        .map((line) => this.fetch(assetUrl('speech', line))),
    ];
    let done = 0;
    await Promise.all(fetches.map((fetched) => fetched.then(() => progress(++done / fetches.length))));
    this.flight = flight;
    this.reset();
  }

  present(event: GameEvent): void {
    this.soundtrack?.present(event);
  }

  draw(frame: Frame): void {
    if (!this.paused) this.soundtrack?.draw(frame, this.settings);
  }

  reset(): void {
    this.soundtrack?.stop();
    const catalogue = this.flight?.catalogue;
    this.soundtrack = catalogue
      ? new Soundtrack(this.output, this.musicPlayerFor(catalogue), catalogue, this.flight?.music)
      : null;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.soundtrack?.setPaused(paused);
    this.musicPlayer?.setPaused(paused);
  }

  applySettings(settings: Settings): void {
    if (settings.gameDir !== this.settings.gameDir) this.forgetData();
    this.settings = settings;
    this.output.setVolume(settings.masterVolume);
    this.musicPlayer?.setVolume(settings.musicVolume);
  }

  unload(): void {
    if (!this.flight) return;
    this.flight = null;
    this.reset();
    this.musicPlayer?.play(null);
    this.setPaused(false);
  }

  private fetch(url: string, loops = false): Promise<void> {
    this.loaded.add(url);
    return this.output.load(url, loops);
  }

  private fetchBlips(): void {
    for (const name of Object.values(BLIPS)) void this.fetch(assetUrl('sound', name));
  }

  /** One at a time behind the menus, so that they stay quick and a sortie has less to wait for. */
  private async fetchAhead({ sounds }: Catalogue): Promise<void> {
    for (const [name, { loops }] of Object.entries(sounds)) await this.fetch(assetUrl('sound', name), loops);
  }

  private musicPlayerFor({ music }: Catalogue): MusicPlayer {
    this.musicPlayer ??= new MusicPlayer(this.output, music);
    return this.musicPlayer;
  }

  /** Another install, or a mod, has other sounds under the same names. */
  forgetData(): void {
    for (const url of this.loaded) this.output.unload(url);
    this.loaded.clear();
    this.fetchBlips();
    this.musicPlayer?.reload();
  }
}
