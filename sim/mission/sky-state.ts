import type { ObjectId } from '../world/ids.ts';
import type { PlanetKind, Sky } from './types.ts';

export interface SkyState {
  shown: Sky;
  readonly asked: { nebula: number; iceField: boolean };
  sunMarker: ObjectId | null;
  nebulaMarker: ObjectId | null;
  /** The markers that stand for planets with no model, and which of them is painted on the sky. */
  readonly planets: { id: ObjectId; kind: PlanetKind }[];
  paintedPlanet: ObjectId | null;
}

export function createSkyState(sky: Sky): SkyState {
  return {
    shown: { ...sky },
    asked: { nebula: sky.nebula, iceField: sky.iceField ?? false },
    sunMarker: null,
    nebulaMarker: null,
    planets: [],
    paintedPlanet: null,
  };
}
