import type { ComponentChildren, JSX } from 'preact';
import { useApp } from '../../app.ts';
import { otherPlayers } from '../../network-state.ts';
import { Button } from '../widgets/fields.tsx';
import { Dialog } from '../widgets/menu.tsx';
import { namesOf } from './notice.tsx';

interface ConfirmationProps {
  title: string;
  no: string;
  yes: string;
  act(): unknown;
  close(): void;
  children: ComponentChildren;
}

export function Confirmation({ title, no, yes, act, close, children }: ConfirmationProps): JSX.Element {
  return (
    <Dialog title={title}>
      <p>{children}</p>
      <footer>
        <Button back onPress={close}>
          {no}
        </Button>
        <Button
          onPress={() => {
            close();
            act();
          }}
        >
          {yes}
        </Button>
      </footer>
    </Dialog>
  );
}

/** What may have to be said over any screen. */
export function NetworkDialogs(): JSX.Element | null {
  const { heldLaunch, disconnection } = useApp();
  const close = (): void => {
    heldLaunch.value = disconnection.value = null;
  };
  if (disconnection.value !== null)
    return (
      <Dialog title="Out of the game">
        <p>{disconnection.value}</p>
        <footer>
          <Button back onPress={close}>
            Close
          </Button>
        </footer>
      </Dialog>
    );
  if (!heldLaunch.value) return null;
  const unready = otherPlayers().filter(({ ready }) => !ready);
  const allReady = unready.length === 0;
  return (
    <Confirmation
      title={allReady ? 'Everyone is ready now' : `Not ready: ${namesOf(unready)}`}
      no="Wait"
      yes={allReady ? 'Launch now' : 'Launch anyway'}
      act={heldLaunch.value}
      close={close}
    >
      Everyone in the lobby takes off with you.
    </Confirmation>
  );
}
