import type { JSX } from 'preact';
import { useApp } from '../../app.ts';
import { network } from '../../network-state.ts';
import { Button } from '../widgets/fields.tsx';

/** Nothing in a network game, where the next flight may begin at any moment. */
export function WatchRecording({ recording }: { recording: string | null }): JSX.Element | null {
  const app = useApp();
  if (recording === null || network.value) return null;
  return <Button onPress={() => app.watch(recording)}>Watch the recording</Button>;
}
