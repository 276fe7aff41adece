import { acknowledge } from '../../sim/acknowledge.ts';
import type { Input } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { Guest } from './guest.ts';
import type { Invitation } from './invitation.ts';
import { CONTROLS_AHEAD_TICKS, type Holdings, sendable } from './messages.ts';

/** Scripted controls are sent this early, so that the host has each in time for its very tick. */
const SENT_AHEAD_TICKS = CONTROLS_AHEAD_TICKS / 2;

export interface HeadlessFlying {
  invitation: Invitation;
  name: string;
  /** The host's autopilot flies the seat. */
  autopilot: boolean;
  /** By the tick that each is meant for. Those that fall due before joining, or while cut off, are passed over. */
  scripted: ReadonlyMap<number, readonly Input[]>;
  signal?: AbortSignal;
  holdings(types: number[]): Holdings;
  news(text: string): void;
  report(events: readonly GameEvent[]): void;
}

/** Joins a game with no window, and settles once one flight has ended. It throws if it is put out before that. */
export function flyHeadless(flying: HeadlessFlying): Promise<void> {
  const { scripted, news, signal } = flying;
  /** The first tick whose scripted controls the host has yet to be sent. */
  let unsentTick = 0;
  let said: readonly string[] = [];

  return new Promise((ended, failed) => {
    const send = (tick: number, inputs: readonly Input[] = []): void => {
      if (inputs.length > 0)
        guest.send({ type: 'controls', tick, shownTick: null, inputs: sendable(inputs) });
    };
    const sendScripted = (hostTick: number): void => {
      unsentTick = Math.max(unsentTick, hostTick);
      for (; unsentTick < hostTick + SENT_AHEAD_TICKS; unsentTick++)
        send(unsentTick, scripted.get(unsentTick));
    };
    const finish = (fault?: string): void => {
      guest.leave();
      if (fault === undefined) ended();
      else failed(new Error(fault));
    };
    const guest = new Guest(flying.invitation, flying.name, {
      holdings: flying.holdings,
      changed: () => {
        const self = guest.lobby?.players.find(({ seat }) => seat === guest.seat);
        if (self?.ready === false && self.presence === 'lobby') guest.send({ type: 'ready', ready: true });
        const mismatches = self?.mismatches ?? [];
        for (const mismatch of mismatches) if (!said.includes(mismatch)) news(mismatch);
        said = mismatches;
      },
      takeOff: ({ first }) => {
        guest.board(flying.autopilot);
        sendScripted(first.tick);
      },
      arrived: ({ snapshot, events }) => {
        send(snapshot.tick, acknowledge(snapshot));
        sendScripted(snapshot.tick + 1);
        flying.report(events);
      },
      resumed: () => {
        unsentTick = 0;
      },
      ended: () => finish(),
      stopped: finish,
      disconnected: finish,
    });
    signal?.addEventListener('abort', () => finish());
    guest.join().catch(failed);
  });
}
