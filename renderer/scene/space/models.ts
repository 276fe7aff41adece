import type { RawTexture } from 'babylonjs';
import { RACK_TYPES } from '../../../sim/world/loadout-types.ts';
import { baseType, FLAK_SHELL_TYPE } from '../../../sim/world/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { ShipModel } from '../ships/fleet.ts';
import { Racks } from '../ships/racks.ts';
import type { SceneTools } from '../tools.ts';
import type { ModelOf } from './ships.ts';

/** All that a flight in space draws with. */
export interface SpaceModels {
  modelOf: ModelOf;
  /** By missile type. */
  missiles: ReadonlyMap<number, ShipModel>;
  racks: Racks;
  cockpit: ShipModel | null;
  laser: RawTexture;
  shield: RawTexture | null;
}

/** `track` is told of each download, so that the loading screen can count them. */
export async function loadSpaceModels(
  { fleet, scope, sprites }: SceneTools,
  { catalogue, shipTypes, playerShip }: LoadedFlight,
  track: <T>(loading: Promise<T>) => Promise<T>,
): Promise<SpaceModels> {
  const ships = new Map<number, ShipModel>();
  const missiles = new Map<number, ShipModel>();
  const racks = new Racks(fleet, catalogue.missiles);
  const loadShip = async (type: number): Promise<void> => {
    // A recording may be watched without the mod that it was flown with.
    const file = (catalogue.ships[type] ?? catalogue.ships[baseType(type)])?.model;
    if (file) ships.set(type, await fleet.load(file));
  };
  const cockpitFile = (catalogue.ships[playerShip] ?? catalogue.ships[baseType(playerShip)])?.cockpit;
  const [cockpit, laser, shield] = await Promise.all([
    cockpitFile ? track(fleet.load(cockpitFile, 'cockpit')) : null,
    scope.fetchTexture('laser2'),
    scope.fetchTexture('shield128'),
    ...[...new Set([playerShip, ...shipTypes, FLAK_SHELL_TYPE])].map((type) => track(loadShip(type))),
    racks.load(RACK_TYPES),
    ...Object.entries(catalogue.missiles).map(async ([type, { model }]) => {
      if (model) missiles.set(Number(type), await fleet.load(model));
    }),
  ]);
  return {
    modelOf: (type) => ships.get(type),
    missiles,
    racks,
    cockpit,
    laser: laser ?? sprites.clouds,
    shield,
  };
}
