import type { JSX } from 'preact';
import { useApp } from '../../app.ts';
import { Button } from '../widgets/fields.tsx';

/** The name that the other players will see. */
export function OwnName(): JSX.Element {
  const app = useApp();
  const { pilots, current } = app.state.value.roster;
  return (
    <div class="field">
      <span>
        You fly as <b>{pilots[current].callSign}</b>
      </span>
      <Button kind="small" onPress={() => app.show('pilots')}>
        Change pilot
      </Button>
    </div>
  );
}
