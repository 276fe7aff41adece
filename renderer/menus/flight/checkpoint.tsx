import type { ComponentProps, JSX } from 'preact';
import { useApp } from '../../app.ts';
import { Button } from '../widgets/fields.tsx';

/** Nothing, until the sortie has reached a checkpoint. */
export function BackToCheckpoint({ kind }: Pick<ComponentProps<typeof Button>, 'kind'>): JSX.Element | null {
  const app = useApp();
  const label = app.runner.mission.value?.checkpoint;
  if (label === undefined || !app.mayRestart) return null;
  return (
    <Button kind={kind} onPress={() => app.goBackToCheckpoint()}>
      Back to checkpoint: {label}
    </Button>
  );
}
