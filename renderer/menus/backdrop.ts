import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../app.ts';
import type { Exhibit } from '../scene/hangar/types.ts';
import { useStore } from '../store.ts';

/** Turns a model behind the menu, once the engines have loaded. Gives what it holds when it is up. */
export function useModelBackdrop(model: string | undefined): Exhibit | null {
  const hangar = useStore(useApp().engines)?.scene.hangar;
  const [exhibit, setExhibit] = useState<Exhibit | null>(null);
  useEffect(() => {
    if (!hangar || model === undefined) return;
    let wanted = true;
    setExhibit(null);
    void hangar.show(model).then((shown) => wanted && setExhibit(shown));
    return () => {
      wanted = false;
    };
  }, [hangar, model]);
  return exhibit;
}

/** Without a type, the ship that the player last flew. */
export function useShipBackdrop(type?: number): void {
  const app = useApp();
  const catalogue = useStore(app.catalogue);
  useModelBackdrop(catalogue?.ships[type ?? app.lastChoice?.ship ?? catalogue.playerShips[0].type]?.model);
}
