import { useEffect } from 'preact/hooks';
import { useApp } from '../../app.ts';

const LOOK_EVERY_MS = 500;

/** While the screen is up, the host takes in each change to the mods' files. A new `modStamps` tells of it. */
export function useModWatch(): void {
  const app = useApp();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let watching = true;
    const look = async (): Promise<void> => {
      await app.link.ask('refreshMods');
      if (watching) timer = setTimeout(look, LOOK_EVERY_MS);
    };
    void look();
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [app]);
}
