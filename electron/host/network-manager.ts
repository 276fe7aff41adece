import type { CampaignStep } from '../../assets/campaign/types.ts';
import { loadGameData } from '../../assets/library/game-data.ts';
import { Discovery } from '../network/discovery.ts';
import { Guest, type GuestListener } from '../network/guest.ts';
import { holdingsIn } from '../network/holdings.ts';
import { HostedGame } from '../network/hosted-game.ts';
import { readInvitation } from '../network/invitation.ts';
import { type GuestMessage, guestMessage } from '../network/messages.ts';
import { type Offer, offerOf } from '../network/offer.ts';
import type { FoundGame, GameChoices, NetworkState } from '../network/types.ts';
import type { Notify, RunStart } from '../protocol.ts';
import { assignedChoices } from './campaign-flight.ts';
import { GuestRun } from './guest-run.ts';
import type { Host } from './host.ts';
import { type LoadedGame, launch, planRun, type RunChoices } from './launch.ts';
import { currentPilot } from './pilots.ts';
import type { Warn } from './stored-file.ts';

const FIRST_CHOICES: GameChoices = { sortie: 'skirmish', seats: 4, fate: null };

/** The window's network game, hosted or joined, if it is in one. */
export class NetworkManager {
  private guest: Guest | null = null;
  /** The flight that the host of a joined game is flying. */
  private summons: RunStart | null = null;
  private unlist: (() => void) | null = null;
  /** Counts the games begun, so that one that is slow to open can tell that it is no longer wanted. */
  private attempts = 0;
  private readonly discovery: Discovery;

  constructor(
    private readonly host: Host,
    private readonly notify: Notify,
    warn: Warn,
  ) {
    this.discovery = new Discovery(warn);
  }

  get state(): NetworkState | null {
    const { hosting } = this.host.runs;
    if (hosting) {
      const { invitations, lobby, chat } = hosting.game;
      return { role: 'host', seat: hosting.self.seat, invitations, cutOff: false, lobby, chat: chat.lines };
    }
    if (!this.guest?.lobby) return null;
    const { seat, cutOff, lobby, chat } = this.guest;
    return { role: 'guest', seat, invitations: [], cutOff, lobby, chat: chat.lines };
  }

  private get hosted(): HostedGame {
    const { hosting } = this.host.runs;
    if (!hosting) throw new Error('Only the host can do that.');
    return hosting.game;
  }

  private get run(): GuestRun | null {
    const { current } = this.host.runs;
    return current instanceof GuestRun ? current : null;
  }

  private get callSign(): string {
    return currentPilot(this.host.profile.roster.value).callSign;
  }

  async hostGame(address: string, wantedPort: number, listed: boolean): Promise<void> {
    this.leave();
    const attempt = this.attempts;
    const game = new HostedGame(FIRST_CHOICES, this.offerFor(FIRST_CHOICES), {
      changed: () => this.announce(),
      news: (text) => this.host.log.write(text),
    });
    const self = game.seating.add(this.callSign, '');
    const port = await game.listen(address, wantedPort);
    if (!self || attempt !== this.attempts) return game.close();
    this.host.runs.clear();
    this.host.runs.hosting = { game, self };
    if (listed) this.unlist = this.discovery.list(this.callSign, port);
    this.announce();
  }

  setUp(change: Partial<GameChoices>): void {
    const { hosted } = this;
    const choices = { ...hosted.choices, ...change };
    const staysInCampaign = hosted.chosenOffer.campaign && change.sortie === undefined;
    if (!staysInCampaign) this.host.requireSortie(choices.sortie);
    hosted.choose(choices, staysInCampaign ? hosted.chosenOffer : this.offerFor(choices));
    this.announce();
  }

  /** Shows the guests the campaign's mission whose briefing the host is reading. */
  setUpMission(at: CampaignStep): void {
    const { hosted } = this;
    const { library, campaigns } = this.host;
    const { assignment, title } = campaigns.missionAt(at);
    const choices = { ...hosted.choices, sortie: assignment.sortie };
    const offer = offerOf(
      library,
      this.trial(choices, assignedChoices(library, assignment)),
      assignment.ships,
    );
    hosted.choose(choices, { ...offer, title: title ?? offer.title });
    this.announce();
  }

  remove(seat: number): void {
    this.hosted.remove(seat);
    this.announce();
  }

  find(): Promise<FoundGame[]> {
    return this.discovery.find();
  }

  async join(invitation: string): Promise<void> {
    const guest = new Guest(readInvitation(invitation), this.callSign, this.guestListener());
    this.leave();
    this.guest = guest;
    await guest.join();
  }

  joinFlight(): RunStart {
    const { guest, summons } = this;
    if (!guest || !summons) throw new Error('No flight is under way.');
    const { runs, library } = this.host;
    // A missing ship is named here, where the window could only say that a file would not load.
    const data = loadGameData(library);
    for (const type of summons.info.shipTypes) data.ship(type);
    return runs.put(new GuestRun(runs.listener, guest, data, summons));
  }

  /** What any player may ask in the lobby. The host's own words are held to the same rules as a guest's. */
  ask(message: GuestMessage): void {
    const { hosting } = this.host.runs;
    if (hosting) hosting.game.obey(hosting.self, guestMessage.parse(message));
    else this.guest?.send(message);
  }

  leave(): void {
    const { runs } = this.host;
    const { hosting } = runs;
    this.attempts++;
    if (!hosting && !this.guest) return;
    hosting?.game.close();
    this.guest?.leave();
    this.unlist?.();
    // A debriefing stays up, as when a host with no window closes at the flight's end.
    if (hosting || this.run) runs.clear();
    runs.hosting = this.guest = this.summons = this.unlist = null;
    this.announce();
  }

  private announce(): void {
    this.notify('network', this.state);
  }

  private offerFor(choices: GameChoices): Offer {
    return offerOf(this.host.library, this.trial(choices));
  }

  /** A game that is loaded only to see what it needs. */
  private trial({ sortie, seats }: GameChoices, assigned: Partial<RunChoices> = {}): LoadedGame {
    const { library } = this.host;
    return launch(library, planRun(library, sortie, { ...assigned, seed: 0, difficulty: 'medium', seats }));
  }

  private guestListener(): GuestListener {
    const { runs } = this.host;
    return {
      holdings: holdingsIn(this.host.library),
      changed: () => this.announce(),
      takeOff: (start) => {
        this.summons = start;
        try {
          this.notify('takeOff', this.joinFlight());
        } catch (error) {
          this.guest?.stepOut('lobby');
          runs.listener.failed(error);
        }
      },
      arrived: (arrival) => this.run?.receive(arrival),
      resumed: () => this.run?.resume(),
      ended: (report) => {
        const last = this.run?.playOut();
        this.summons = null;
        if (!last) return;
        const { sortie, title } = last.info;
        // What happens in someone else's game does not end a career.
        runs.log(report, {
          flownAt: new Date().toISOString(),
          sortie,
          title,
          practice: true,
          recording: null,
        });
        runs.debrief(last, { report, recording: null });
      },
      stopped: (reason) => {
        this.summons = null;
        if (!this.run) return;
        runs.clear();
        this.notify('stopped', reason);
      },
      disconnected: (reason) => {
        this.leave();
        this.notify('disconnected', reason);
      },
    };
  }
}
