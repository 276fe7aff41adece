import { signal } from '@preact/signals';
import type { Engines } from '../engines.ts';
import type { LoadedFlight } from '../presenter.ts';

/** How the loading bar is shared between the presenters. */
const LOADING_WEIGHTS: [keyof Engines, number][] = [
  ['scene', 0.7],
  ['hud', 0.05],
  ['audio', 0.25],
];

/** Loads one flight at a time. A presenter cannot stop halfway, so a cancelled load runs out unseen. */
export class PresenterLoader {
  /** Meanwhile the menus must leave the scene and the sound alone. */
  readonly busy = signal(false);
  private last: Promise<unknown> = Promise.resolve();

  /** If it fails or is cancelled, nothing stays loaded. */
  load(
    engines: Engines,
    flight: LoadedFlight,
    progress: (share: number) => void,
    cancelled: AbortSignal,
  ): Promise<void> {
    const loading = this.last.then(async () => {
      if (cancelled.aborted) return;
      this.busy.value = true;
      const shares = LOADING_WEIGHTS.map(() => 0);
      const results = await Promise.allSettled(
        LOADING_WEIGHTS.map(([name, weight], index) =>
          engines[name].load(flight, (share) => {
            shares[index] = share * weight;
            if (!cancelled.aborted) progress(shares.reduce((sum, part) => sum + part));
          }),
        ),
      );
      const failure = results.find((result) => result.status === 'rejected');
      if (failure || cancelled.aborted) for (const [name] of LOADING_WEIGHTS) engines[name].unload();
      this.busy.value = false;
      if (failure && !cancelled.aborted) throw failure.reason;
    });
    this.last = Promise.allSettled([loading]);
    return loading;
  }
}
