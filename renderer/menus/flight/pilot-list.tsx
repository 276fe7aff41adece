import type { JSX } from 'preact';
import type { PilotReport, PilotState } from '../../../sim/world/pilot-types.ts';
import { Side } from '../../../sim/world/types.ts';
import { otherPlayers } from '../../network-state.ts';
import { ownSeat } from '../../own-seat.ts';

const WORDS: Record<PilotState, string> = {
  flying: 'flew again in a spare fighter',
  adrift: 'left adrift',
  rescued: 'rescued',
  captured: 'captured',
  dead: 'did not survive',
};

/** What became of each of our own who lost a ship. */
export function PilotList({ pilots = [] }: { pilots?: PilotReport[] }): JSX.Element | null {
  const playerIn = (seat: PilotReport['seat']): string | undefined =>
    otherPlayers().find((player) => player.seat === seat)?.name;
  const fates = pilots
    .filter(({ side, shipsLost }) => side === Side.friendly && shipsLost > 0)
    .map(
      ({ name, seat, state }) =>
        `${seat === ownSeat() ? 'You' : playerIn(seat) || name || `Player ${Number(seat) + 1}`}: ${WORDS[state]}.`,
    );
  return fates.length > 0 ? <p>{fates.join(' ')}</p> : null;
}
