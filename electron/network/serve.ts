import type { Library } from '../../assets/library/library.ts';
import type { GameEvent } from '../../sim/events.ts';
import { Clock } from '../host/clock.ts';
import { launch, planRun, type RunChoices } from '../host/launch.ts';
import { crewed } from './crew.ts';
import { HostedGame } from './hosted-game.ts';
import { offerOf } from './offer.ts';

export interface Serving {
  library: Library;
  sortie: string;
  choices: RunChoices & { seats: number };
  address: string;
  port: number;
  /** The flight stops there, as `timeout`. */
  ticks: number;
  /** Stops it likewise, or closes a lobby. */
  signal?: AbortSignal;
  invite(invitations: string[]): void;
  news(text: string): void;
  report(events: readonly GameEvent[]): void;
}

/** Hosts one flight with no window. It starts when every seat has a ready player, and settles once it has ended. */
export async function serve(serving: Serving): Promise<void> {
  const { library, sortie, choices, signal, news } = serving;
  const offer = offerOf(library, launch(library, planRun(library, sortie, choices)));
  let changed = (): void => {};
  const lobby = { sortie, seats: choices.seats, fate: choices.fate ?? null };
  const hosted = new HostedGame(lobby, offer, { changed: () => changed(), news });
  await hosted.listen(serving.address, serving.port);
  try {
    serving.invite(hosted.invitations);
    await new Promise<void>((start) => {
      signal?.addEventListener('abort', () => start());
      changed = () => {
        const players = hosted.seating.members.filter(({ presence, ready }) => presence !== 'away' && ready);
        if (players.length === choices.seats) start();
      };
    });
    if (!signal?.aborted) await fly(hosted, serving);
  } finally {
    hosted.close();
  }
}

function fly(
  hosted: HostedGame,
  { library, sortie, choices, ticks, signal, report }: Serving,
): Promise<void> {
  const launched = launch(library, planRun(library, sortie, crewed(hosted, sortie, choices)));
  const { game } = launched;
  return new Promise((landed, failed) => {
    const step = (): void => {
      const events = game.tick >= ticks || signal?.aborted ? [game.stop()] : game.step(flight.inputs(null));
      flight.afterStep(events);
      report(events);
      clock.speed = game.pace;
    };
    const clock = new Clock(() => {
      try {
        step();
        if (game.ending === null) return;
        landed();
      } catch (error) {
        failed(error);
      }
      clock.stop();
    });
    const flight = hosted.takeOff(launched, offerOf(library, launched), () => clock.start());
    signal?.addEventListener('abort', () => {
      if (game.ending === null) clock.start();
    });
  });
}
