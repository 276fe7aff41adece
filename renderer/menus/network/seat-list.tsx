import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NetworkState, Player } from '../../../electron/network/types.ts';
import { useApp } from '../../app.ts';
import { Button } from '../widgets/fields.tsx';
import { Confirmation } from './dialogs.tsx';

/** From this round trip on, a player's delay is shown as a warning. */
const LONG_DELAY_MS = 200;

function standingOf({ presence, ready, isHost }: Player, underWay: boolean): [words: string, tone: string] {
  if (presence === 'away') return ['cut off', 'bad'];
  if (presence === 'loading') return ['loading', 'grim'];
  if (presence === 'flying') return ['flying', 'good'];
  if (isHost) return ['host', 'good'];
  if (underWay) return ['in the lobby', 'quiet'];
  return ready ? ['✓ ready', 'good'] : ['not ready', 'quiet'];
}

/** Every seat, and who has it. */
export function SeatList({ game }: { game: NetworkState }): JSX.Element {
  const { link } = useApp();
  const [removing, setRemoving] = useState<Player | null>(null);
  const { players, seats, teams } = game.lobby;
  // Someone else may have the seat by the time that the host has answered.
  const stillThere = players.some(({ seat, name }) => seat === removing?.seat && name === removing.name);
  return (
    <>
      <h3>{teams ? 'Seats: odd against even' : 'Seats'}</h3>
      <ol class="scroll seats" aria-label="Seats">
        {Array.from({ length: seats }, (_, seat) => {
          const player = players.find((each) => each.seat === seat);
          return (
            <li
              key={seat}
              class={teams && seat % 2 !== game.seat % 2 ? 'opponent' : undefined}
              aria-current={seat === game.seat}
            >
              {player ? (
                <TakenSeat game={game} player={player} remove={() => setRemoving(player)} />
              ) : (
                <>
                  <span class="who quiet">The computer flies it</span>
                  {game.role === 'guest' && !game.lobby.underWay && (
                    <Button
                      kind="small"
                      label={`Take seat ${seat + 1}`}
                      onPress={() => link.ask('takeSeat', seat)}
                    >
                      Take
                    </Button>
                  )}
                </>
              )}
            </li>
          );
        })}
      </ol>
      {removing && stillThere && (
        <Confirmation
          title={`Remove ${removing.name}?`}
          no="Keep them"
          yes="Remove"
          act={() => link.ask('removePlayer', removing.seat)}
          close={() => setRemoving(null)}
        >
          The computer takes their seat. The invitation changes, so that they cannot come back with it.
        </Confirmation>
      )}
    </>
  );
}

function TakenSeat({
  game,
  player,
  remove,
}: {
  game: NetworkState;
  player: Player;
  remove(): void;
}): JSX.Element {
  const { ships, underWay } = game.lobby;
  const { name, ship, delayMs, presence, isHost, mismatches } = player;
  const [standing, tone] = standingOf(player, underWay);
  return (
    <>
      <b class="who">{name}</b>
      <span class="ship">{ships.find(({ type }) => ship === null || type === ship)?.name}</span>
      <span class={`delay ${delayMs < LONG_DELAY_MS ? 'quiet' : 'grim'}`}>
        {presence !== 'away' && !isHost && `${Math.round(delayMs)} ms`}
      </span>
      <span class={`tag ${tone}`}>{standing}</span>
      {game.role === 'host' && !isHost && (
        <Button kind="small" label={`Remove ${name}`} onPress={remove}>
          ×
        </Button>
      )}
      {mismatches.map((mismatch) => (
        <p key={mismatch} class="grim">
          {mismatch}
        </p>
      ))}
    </>
  );
}
