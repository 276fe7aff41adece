import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_PORT, HIGHEST_PORT } from '../../../electron/network/types.ts';
import { useApp } from '../../app.ts';
import { BESIDE_A_LIST, useShipBackdrop } from '../backdrop.ts';
import { Button, Switch } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { Keypad, TextEntry } from '../widgets/text-entry.tsx';
import { AttemptStatus, useAttempt } from './attempt.tsx';
import { OwnName } from './own-name.tsx';

export function HostScreen(): JSX.Element {
  const { link } = useApp();
  const [port, setPort] = useState(String(DEFAULT_PORT));
  const [listed, setListed] = useState(true);
  const attempt = useAttempt();
  useShipBackdrop(BESIDE_A_LIST);

  const open = (): void =>
    attempt.make(async () => {
      if (!/^\d+$/.test(port.trim()) || Number(port) > HIGHEST_PORT)
        throw new Error(`A port is a whole number up to ${HIGHEST_PORT}.`);
      await link.ask('hostGame', { port: Number(port), listed });
    });
  return (
    <Screen
      title="Host a game"
      actions={
        <Button kind="primary" first onPress={open}>
          Open the lobby
        </Button>
      }
    >
      <div class="scroll network-form">
        <p class="tagline">Fly together, and pull each other's pods out of the fire.</p>
        <p>You get an invitation to pass on. Nobody can join without its code.</p>
        <OwnName />
        <h3>Network</h3>
        <Switch label="List the game on the local network" value={listed} onChange={setListed} />
        <div class="field">
          <span>Port</span>
          <TextEntry label="Port" value={port} onChange={setPort} onEnter={open} />
        </div>
        <Keypad characters="1234567890" value={port} onChange={setPort} />
        <p class="quiet">
          To play over the internet, have your router forward this TCP port to this computer.
        </p>
        <AttemptStatus of={attempt} whileWaiting="Opening the port…" />
      </div>
    </Screen>
  );
}
