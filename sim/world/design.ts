import { fromTriple, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { Armament } from './armament.ts';
import { readArmament } from './armament.ts';
import type { Bulk } from './bulk.ts';
import { measureParts } from './bulk.ts';
import type { PartLayout } from './layout.ts';
import { layOut } from './layout.ts';
import { MARKER } from './marker.ts';
import type { ModelData } from './model-types.ts';
import { AttachmentKind } from './model-types.ts';
import type { Part } from './parts.ts';
import { createParts, toModel } from './parts.ts';
import type { Tube } from './tubes.ts';
import { readTubes } from './tubes.ts';
import type { ShipStats } from './types.ts';
import { type GameData, MissileType, type ShipData } from './types.ts';

export interface Hardpoint {
  missileType: number;
  position: Vec3;
}

/** What every ship of one type shares, worked out once from its model. */
export interface Design extends Bulk, Armament {
  data: ShipData;
  stats: ShipStats;
  model: ModelData;
  /** A large hull is struck by its collision trees, and has no shield bubble. */
  large: boolean;
  layout: PartLayout;
  /** The parts as a new ship has them. Nothing changes these. */
  restingParts: readonly Part[];
  /** Whether a new ship's parts move by themselves, or are not all shown. */
  startsPosed: boolean;
  tubes: Tube[];
  hardpoints: Hardpoint[];
  /** By loadout tier, the missile type on each hardpoint. */
  tiers: number[][];
}

const LOADOUT_TIERS = 4;

const designs = new WeakMap<ShipData, Design>();

/** Kept from one game to the next, so that restoring a game measures no model again. */
export function designOfType(data: GameData, type: number): Design {
  const ship = type === MARKER.type ? MARKER : data.ship(type);
  const design = designs.get(ship) ?? drawUpDesign(ship, data);
  designs.set(ship, design);
  return design;
}

function drawUpDesign(ship: ShipData, data: GameData): Design {
  const { model, stats, fittings } = ship;
  const restingParts = createParts(model);
  const bulk = measureParts(model, restingParts);
  const design: Design = {
    ...bulk,
    ...readArmament(data, ship, restingParts, bulk.centre),
    data: ship,
    stats,
    model,
    large: model.hasComponents,
    layout: layOut(model),
    restingParts,
    startsPosed: model.parts.some(
      (part) => part.damagedModel || part.tracks.some((track) => track.name.toLowerCase() === 'startup'),
    ),
    tubes: readTubes(ship, restingParts, bulk.centre),
    hardpoints: [],
    tiers: Array.from({ length: LOADOUT_TIERS }, () => []),
  };

  for (const [index, part] of restingParts.entries()) {
    if (!part.present) continue;
    for (const { kind, id, laterTierIds, position: local } of model.parts[index].attachments) {
      const position = toModel(vec3(), part, fromTriple(local));
      subtract(position, position, design.centre);
      if (kind !== AttachmentKind.hardpoint || !isRackType(id)) continue;
      const fitted = fittings?.missiles?.[design.hardpoints.length % fittings.missiles.length];
      design.hardpoints.push({ missileType: fitted ?? id, position });
      const ids = [id, ...laterTierIds];
      for (const [tier, types] of design.tiers.entries())
        types.push(fitted ?? (isRackType(ids[tier]) ? ids[tier] : id));
    }
  }
  return design;
}

function isRackType(id: number): boolean {
  return id >= 0 && id <= MissileType.fuelPod;
}
