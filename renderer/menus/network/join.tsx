import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LETTERS, type FoundGame } from '../../../electron/network/types.ts';
import { useApp } from '../../app.ts';
import { BESIDE_A_LIST, useShipBackdrop } from '../backdrop.ts';
import { Button } from '../widgets/fields.tsx';
import { Dialog, Screen } from '../widgets/menu.tsx';
import { Keypad, TextEntry } from '../widgets/text-entry.tsx';
import { AttemptStatus, useAttempt } from './attempt.tsx';
import { OwnName } from './own-name.tsx';

const INVITATION_MAX_LENGTH = 400;
const CALLING = 'Calling the host…';

export function JoinScreen(): JSX.Element {
  const { link } = useApp();
  const [invitation, setInvitation] = useState('');
  const [picked, pick] = useState<FoundGame | null>(null);
  const attempt = useAttempt();
  useShipBackdrop(BESIDE_A_LIST);

  const join = (): void => attempt.make(() => link.ask('joinGame', invitation.trim()));
  const paste = async (): Promise<void> =>
    setInvitation((await navigator.clipboard.readText()).trim().slice(0, INVITATION_MAX_LENGTH));
  return (
    <Screen
      title="Join a game"
      actions={
        <Button kind="primary" onPress={join}>
          Join
        </Button>
      }
    >
      <div class="scroll network-form">
        <OwnName />
        <h3>By invitation</h3>
        <div class="line">
          <TextEntry
            label="Invitation"
            placeholder="mayday://…"
            maxLength={INVITATION_MAX_LENGTH}
            first
            value={invitation}
            onChange={setInvitation}
            onEnter={join}
          />
          <Button onPress={paste}>Paste</Button>
        </div>
        <AttemptStatus of={attempt} whileWaiting={CALLING} />
        <LocalGames pick={pick} />
      </div>
      {picked && <CodeDialog game={picked} close={() => pick(null)} />}
    </Screen>
  );
}

/** Nothing goes out on the network until the player asks for the search. */
function LocalGames({ pick }: { pick(game: FoundGame): void }): JSX.Element {
  const { link } = useApp();
  const [found, setFound] = useState<FoundGame[] | null>(null);
  const attempt = useAttempt();
  const search = (): void => attempt.make(async () => setFound(await link.ask('findGames')));
  return (
    <>
      <h3>On the local network</h3>
      <Button onPress={search}>{found ? 'Search again' : 'Search'}</Button>
      <AttemptStatus of={attempt} whileWaiting="Searching…" />
      {found?.length === 0 && !attempt.waiting && (
        <p class="quiet">No game was found. One that is not listed can still be joined by its invitation.</p>
      )}
      {found?.map((game) => (
        <Button key={game.address} kind="row" onPress={() => pick(game)}>
          {game.name}
          <small>{game.address}</small>
        </Button>
      ))}
    </>
  );
}

function CodeDialog({ game, close }: { game: FoundGame; close(): void }): JSX.Element {
  const { link } = useApp();
  const [code, setCode] = useState('');
  const attempt = useAttempt();
  const join = (): void => attempt.make(() => link.ask('joinGame', game.address + code.trim()));
  return (
    <Dialog title={game.name}>
      <p>Ask the host for the code. It is at the top of their lobby.</p>
      <TextEntry
        label="Code"
        maxLength={INVITATION_MAX_LENGTH}
        value={code}
        onChange={setCode}
        onEnter={join}
      />
      <Keypad characters={CODE_LETTERS} value={code} onChange={setCode} />
      <AttemptStatus of={attempt} whileWaiting={CALLING} />
      <footer>
        <Button back onPress={close}>
          Cancel
        </Button>
        <Button kind="primary" onPress={join}>
          Join
        </Button>
      </footer>
    </Dialog>
  );
}
