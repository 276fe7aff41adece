import type { JSX } from 'preact';

export function Disconnected(): JSX.Element {
  return (
    <div class="loading">
      <h1>Mayday has closed</h1>
      <p>The game has quit, or is open in another tab. You can close this one.</p>
    </div>
  );
}
