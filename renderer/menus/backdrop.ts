import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../app.ts';
import type { Exhibit, Framing } from '../scene/hangar/types.ts';

export const CENTRE_STAGE: Framing = { across: 0.04, up: 0, size: 0.95 };
export const BESIDE_A_LIST: Framing = { across: 0.32, up: 0, size: 1 };
export const BESIDE_TEXT: Framing = { across: 0.56, up: 0.26, size: 0.64 };
export const BESIDE_TWO_COLUMNS: Framing = { across: 0.66, up: 0.3, size: 0.44 };
export const FROM_BELOW: Framing = { across: 0.26, up: 0.24, size: 1.02, fromBelow: true };

/** Turns a model behind the menu, once the engines have loaded. Gives what it holds when it is up. */
export function useModelBackdrop(model: string | undefined, framing: Framing): Exhibit | null {
  const app = useApp();
  const hangar = app.runner.loader.busy.value ? undefined : app.engines.value?.scene.hangar;
  // Another install has other models under the same names, and brings a new catalogue.
  const missiles = app.catalogue.value?.missiles;
  const [exhibit, setExhibit] = useState<Exhibit | null>(null);
  useEffect(() => {
    if (!hangar || !missiles || model === undefined) return;
    let wanted = true;
    setExhibit(null);
    void hangar.show(model, framing, missiles).then((shown) => wanted && setExhibit(shown));
    return () => {
      wanted = false;
    };
  }, [hangar, model, framing, missiles]);
  return exhibit;
}

/** Without a type, the ship that the player last flew. */
export function useShipBackdrop(framing: Framing, type?: number): void {
  const app = useApp();
  const catalogue = app.catalogue.value;
  // The last ship's mod may have been switched off since.
  const ship =
    catalogue?.ships[type ?? app.lastChoice?.ship ?? -1] ?? catalogue?.ships[catalogue.playerShips[0].type];
  useModelBackdrop(ship?.model, framing);
}
