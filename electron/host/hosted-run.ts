import type { Input } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { HostedFlight } from '../network/hosted-flight.ts';
import type { HostedGame } from '../network/hosted-game.ts';
import type { Offer } from '../network/offer.ts';
import type { Member } from '../network/seating.ts';
import type { RunStart } from '../protocol.ts';
import type { Packet } from '../stream/stream.ts';
import { LiveRun } from './live-run.ts';

/** A game that the player hosts, and their own place in it. */
export interface Hosting {
  game: HostedGame;
  self: Member;
}

/** A sortie that the player flies with guests. It starts once all have loaded, and never pauses. */
export class HostedRun extends LiveRun {
  private readonly flight: HostedFlight;

  constructor(
    private readonly hosting: Hosting,
    offer: Offer,
    ...live: ConstructorParameters<typeof LiveRun>
  ) {
    super(...live);
    this.flight = hosting.game.takeOff(this.launch, offer, () => this.clock.start());
  }

  private get windowIsUp(): boolean {
    return this.hosting.self.presence === 'flying';
  }

  override start(): RunStart {
    this.loseWindow();
    const start = super.start();
    return { ...start, info: { ...start.info, seat: this.hosting.self.seat } };
  }

  override pause(paused: boolean): void {
    const { game, self } = this.hosting;
    if (paused) this.letGo();
    else if (!this.windowIsUp) {
      this.recorder.restartStream();
      game.change(self, { presence: 'flying' });
    }
  }

  override interrupt(): void {
    this.letGo();
  }

  override loseWindow(): void {
    const { game, self } = this.hosting;
    this.letGo();
    game.change(self, { presence: 'loading' });
  }

  override close(): void {
    this.clock.stop();
    this.hosting.game.land(this.flight, 'The host has ended the flight.');
    super.close();
  }

  protected override advance(inputs: readonly Input[]): readonly GameEvent[] {
    const ownSeat = this.windowIsUp ? this.hosting.self.seat : null;
    const events = super.advance([...this.flight.inputs(ownSeat), ...inputs]);
    this.flight.afterStep(events);
    return events;
  }

  protected override show(packet: Packet): void {
    if (this.windowIsUp) super.show(packet);
  }
}
