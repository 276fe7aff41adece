import type { JSX } from 'preact';
import type { Standings } from '../../../sim/mission/deathmatch/snapshot.ts';
import { ownSeat } from '../../own-seat.ts';
import { seatName } from '../../seat-names.ts';

/** A deathmatch's final scores. */
export function StandingsTable({ standings: { pilots, teamScores } }: { standings: Standings }): JSX.Element {
  const ours = pilots.find(({ seat }) => seat === ownSeat())?.team ?? 0;
  return (
    <>
      {teamScores && (
        <p>
          Your team scored {teamScores[ours]}, and theirs {teamScores[1 - ours]}.
        </p>
      )}
      <table aria-label="Standings">
        <tbody>
          <tr class="quiet">
            <td>Pilot</td>
            <td>Scored</td>
            <td>Ships lost</td>
            <td>Pods fetched</td>
          </tr>
          {pilots.map(({ seat, team, vacant, score, shipsLost, escapes }) => (
            <tr key={seat} class={team === ours ? 'good' : undefined}>
              <td>{seatName(seat, vacant)}</td>
              <td>{score}</td>
              <td>{shipsLost}</td>
              <td>{escapes}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
