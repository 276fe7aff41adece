import { useEffect, useRef } from 'preact/hooks';
import { useApp } from '../../app.ts';

const LOOK_EVERY_MS = 500;

/**
 * While the screen is up, the host takes in each change to the mods' files, and a warning goes once its cause
 * is mended. A screen that lists the faults itself has their warnings `hidden`, since they would cover it.
 */
export function useModWatch(warnings: 'shown' | 'hidden'): void {
  const app = useApp();
  const stamp = app.state.value.modStamps.all;
  const held = useRef<string[]>([]);
  // A new stamp brings new warnings, so it then looks at once.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let watching = true;
    const look = async (): Promise<void> => {
      const holding = await app.link.ask('refreshMods');
      const mended = held.current.filter((warning) => !holding.includes(warning));
      const unwanted = warnings === 'hidden' ? [...mended, ...holding] : mended;
      held.current = holding;
      if (app.warnings.value.some((warning) => unwanted.includes(warning))) app.dismiss(unwanted);
      if (watching) timer = setTimeout(look, LOOK_EVERY_MS);
    };
    void look();
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [app, warnings, stamp]);
}
