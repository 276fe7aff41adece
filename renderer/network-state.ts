import { signal } from '@preact/signals';
import type { NetworkState, Player } from '../electron/network/types.ts';
import type { RunInfo } from '../electron/protocol.ts';

/** The network game that this window is in, as the host last told it. The menus and the display read it. */
export const network = signal<NetworkState | null>(null);

/** Everyone in the game but this window's player. */
export function otherPlayers(): Player[] {
  const game = network.value;
  return game?.lobby.players.filter(({ seat }) => seat !== game.seat) ?? [];
}

/** Whether it is flown in a network game, and so goes on whatever this window does. */
export function isNetworkFlight(info: RunInfo | null): boolean {
  return info?.seat !== undefined && !info.recording;
}
