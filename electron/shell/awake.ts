import { powerSaveBlocker } from 'electron';

/** The system counts a pad's player as idle, and would darken the debriefing the moment that it was let. */
const LINGER_MS = 60_000;

/** Gives a function that keeps the display awake, from each call until a minute after the last. */
export function displayWaker(): () => void {
  let release: NodeJS.Timeout | undefined;
  return () => {
    if (release) {
      release.refresh();
      return;
    }
    const blocker = powerSaveBlocker.start('prevent-display-sleep');
    release = setTimeout(() => {
      powerSaveBlocker.stop(blocker);
      release = undefined;
    }, LINGER_MS);
  };
}
