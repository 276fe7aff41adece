import type { JSX } from 'preact';
import type { Player } from '../../../electron/network/types.ts';
import { useApp } from '../../app.ts';
import { network, otherPlayers } from '../../network-state.ts';

export function namesOf(players: Player[]): string {
  return new Intl.ListFormat('en').format(players.map(({ name }) => name));
}

/** Says why nothing moves: the host is out of reach, or someone has yet to load the flight. */
export function NetworkNotice(): JSX.Element | null {
  const { phase } = useApp().runner.status.value;
  const loading = otherPlayers().filter(({ presence }) => presence === 'loading');
  if (network.value?.cutOff)
    return (
      <p class="network-notice bad" role="status">
        Cut off from the host. Your seat is kept while the game tries to get back.
      </p>
    );
  if (loading.length === 0 || (phase !== 'flying' && phase !== 'paused')) return null;
  return (
    <p class="network-notice" role="status">
      Still loading: {namesOf(loading)}
    </p>
  );
}
