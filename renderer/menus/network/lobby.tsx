import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { NetworkState } from '../../../electron/network/types.ts';
import { useApp } from '../../app.ts';
import { network } from '../../network-state.ts';
import { BESIDE_TWO_COLUMNS, useShipBackdrop } from '../backdrop.ts';
import { ShipChoice, useShipChoice } from '../ship-choice.tsx';
import { Button } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';
import { ChatPanel } from './chat.tsx';
import { Confirmation } from './dialogs.tsx';
import { GameChoicesPanel } from './game-choices.tsx';
import { Invitation } from './invitation.tsx';
import { SeatList } from './seat-list.tsx';

const LEAVING = {
  host: { label: 'Close the game', result: 'Everyone is put out of it, and its invitation stops working.' },
  guest: { label: 'Leave the game', result: "You can join again with the host's invitation." },
};

export function LobbyScreen(): JSX.Element | null {
  return network.value && <LobbyOf game={network.value} />;
}

function LobbyOf({ game }: { game: NetworkState }): JSX.Element {
  const app = useApp();
  const [leaving, setLeaving] = useState(false);
  const { role, lobby, invitations } = game;
  const choice = useShipChoice(lobby.underWay ? [] : lobby.ships.map(({ type }) => type));
  const ship = choice?.ship.type;
  useShipBackdrop(BESIDE_TWO_COLUMNS, ship);

  const own = lobby.players.find(({ seat }) => seat === game.seat);
  const hostKnowsShip = own?.ship === ship;
  useEffect(() => {
    if (ship !== undefined && !hostKnowsShip && !game.cutOff) void app.link.ask('chooseShip', ship);
  }, [app, ship, hostKnowsShip, game.cutOff]);

  const [primary, act] =
    role === 'host'
      ? lobby.campaign
        ? ['To the campaign', () => app.showCampaign()]
        : ['Launch', () => app.fly(lobby.sortie, ship)]
      : lobby.underWay
        ? ['Join the flight', () => app.joinFlight()]
        : [own?.ready ? 'Not ready' : 'Ready', () => app.link.ask('setReady', !own?.ready)];
  const { label, result } = LEAVING[role];
  return (
    <Menu class="screen lobby" label="Lobby">
      <h1 class="screen-title">Lobby</h1>
      <div class="body">
        <div class="scroll game-choices">
          {invitations.length > 0 && (
            <Invitation invitations={invitations} first={lobby.players.length === 1} />
          )}
          <GameChoicesPanel game={game} />
        </div>
        <div class="players">
          <SeatList game={game} />
          <ChatPanel chat={game.chat} />
        </div>
        {choice && <ShipChoice {...choice} />}
      </div>
      <footer>
        <Button back onPress={() => setLeaving(true)}>
          {label}
        </Button>
        <Button onPress={() => app.show('settings')}>Settings</Button>
        <Button onPress={() => app.show('controls')}>Controls</Button>
        <Button kind="primary" first onPress={act}>
          {primary}
        </Button>
        {role === 'guest' && own?.ready && !lobby.underWay && (
          <span class="advice">Waiting for the launch.</span>
        )}
      </footer>
      {leaving && (
        <Confirmation
          title={`${label}?`}
          no="Stay"
          yes={label}
          act={() => app.link.ask('leaveGame')}
          close={() => setLeaving(false)}
        >
          {result}
        </Confirmation>
      )}
    </Menu>
  );
}
