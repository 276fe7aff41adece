import type { MissionSnapshot } from '../sim/mission/snapshot.ts';
import { network } from './network-state.ts';
import { ownSeat } from './own-seat.ts';

/** By seat, for those that no player has taken. */
const COMPUTER_NAMES = ['Ace', 'Kestrel', 'Magpie', 'Shrike', 'Harrier', 'Petrel', 'Merlin', 'Rook'];

/** What to call a seat's pilot. A recording keeps no names, so there the others go by number. */
export function seatName(seat: number, vacant: boolean): string {
  const player = network.value?.lobby.players.find((each) => each.seat === seat);
  if (player) return player.name;
  if (seat === ownSeat()) return 'You';
  return vacant ? COMPUTER_NAMES[seat] : `Player ${seat + 1}`;
}

/** The name of whoever flies the object in a slot, if a seat does. */
export function pilotInSlot({ seats }: MissionSnapshot, slot: number): string | undefined {
  const seat = seats?.[slot];
  return seat && seatName(slot, seat.vacant);
}
