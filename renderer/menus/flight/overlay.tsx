import type { JSX } from 'preact';
import { useApp } from '../../app.ts';
import { network } from '../../network-state.ts';
import { ChatPanel, FlightChat } from '../network/chat.tsx';
import { SeatList } from '../network/seat-list.tsx';
import { SquadronPauseNote } from '../squadron/pause-note.tsx';
import { Button, Meter } from '../widgets/fields.tsx';
import { BackKey, Menu, NoFocus } from '../widgets/menu.tsx';
import { BackToCheckpoint } from './checkpoint.tsx';
import { EndOfFlight } from './debriefing.tsx';
import { KeyCard } from './key-card.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { MessageLog, RadioPanel, RecentMessages } from './radio.tsx';
import { SavedSortieNotice } from './saved-sortie.tsx';
import { ScriptPanel } from './script-panel.tsx';

/** What lies over a flight at each stage of it. */
export function FlightOverlay(): JSX.Element | null {
  const app = useApp();
  const status = app.runner.status.value;
  if (status.phase === 'none') return null;
  if (status.phase === 'loading') {
    return (
      <Menu key="loading" class="loading" label="Loading">
        <h1>{status.info.title}</h1>
        <Meter label="Loading" share={status.share} />
        <NoFocus />
        <Button kind="small" back onPress={() => app.leaveFlight()}>
          Cancel <BackKey />
        </Button>
      </Menu>
    );
  }
  if (status.phase === 'ended') return <EndOfFlight info={status.info} debriefing={status.debriefing} />;
  if (status.info.recording)
    return <PlaybackBar {...status.info.recording} paused={status.phase === 'paused'} />;
  if (status.phase === 'paused' && !app.runner.chatting.value)
    return (
      <>
        <PauseMenu title={status.info.title} />
        <SavedSortieNotice paused />
      </>
    );
  return (
    <>
      {app.runner.scriptShown.value && <ScriptPanel />}
      <SavedSortieNotice />
      <KeyCard />
      <RadioPanel />
      <RecentMessages />
      {app.runner.chatting.value && <FlightChat />}
      {app.runner.input.awaitsClick && <p class="click-prompt">Click to fly with the mouse</p>}
    </>
  );
}

function PauseMenu({ title }: { title: string }): JSX.Element {
  const app = useApp();
  const game = network.value;
  return (
    <Menu class="screen front" label="Paused">
      <header class="title small">
        <h1>{game ? 'In flight' : 'Paused'}</h1>
        <p>{game ? 'Nothing is paused' : title}</p>
      </header>
      <nav>
        <Button kind="row" back onPress={() => app.resume()}>
          Resume
        </Button>
        <BackToCheckpoint kind="row" />
        {app.mayRestart && (
          <Button kind="row" onPress={() => app.flyAgain()}>
            Start again
          </Button>
        )}
        <Button kind="row" onPress={() => app.show('settings')}>
          Settings
        </Button>
        <Button kind="row" onPress={() => app.show('controls')}>
          Controls
        </Button>
        <Button kind="row" onPress={() => app.leaveFlight()}>
          {game?.role === 'host' ? 'End the sortie for everyone' : 'Leave the sortie'}
        </Button>
      </nav>
      {app.mayRestart && <SquadronPauseNote />}
      {game ? (
        <aside class="players">
          <SeatList game={game} />
          <ChatPanel chat={game.chat} />
        </aside>
      ) : (
        <MessageLog />
      )}
    </Menu>
  );
}
