import { fromTriple, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { Bulk } from './bulk.ts';
import { measureParts } from './bulk.ts';
import type { Layout } from './layout.ts';
import { layOut } from './layout.ts';
import { MARKER } from './marker.ts';
import type { Part } from './parts.ts';
import { createParts, toModel } from './parts.ts';
import type { ModelData, ShipStats } from './types.ts';
import { AttachmentKind, type GameData, type GunStats, MissileType, type ShipData } from './types.ts';

const TURRET_SUBSYSTEMS = [3, 9, 10, 18];
const FIRST_GUN = 1;
const LAST_GUN = 15;
const TURRET_LASERS = 13;

export interface Gun {
  type: number;
  stats: GunStats;
}

/** The guns of one type, which fire together. Their muzzles are measured from the centre of mass. */
export interface Battery extends Gun {
  muzzles: Vec3[];
}

export interface Hardpoint {
  missileType: number;
  position: Vec3;
}

/** What every ship of one type shares, worked out once from its model. */
export interface Design extends Bulk {
  data: ShipData;
  stats: ShipStats;
  model: ModelData;
  /** A large hull is struck by its collision trees, and has no shield bubble. */
  large: boolean;
  layout: Layout;
  /** The parts as a new ship has them. Nothing changes these. */
  restingParts: readonly Part[];
  /** Whether a new ship's parts move by themselves, or are not all shown. */
  startsPosed: boolean;
  /** Fixed guns, the fastest shot first. */
  batteries: Battery[];
  /** Guns that aim themselves, one muzzle each. */
  turrets: Battery[];
  hardpoints: Hardpoint[];
}

const designs = new WeakMap<ShipData, Design>();

/** Kept from one game to the next, so that restoring a game measures no model again. */
export function designOfType(data: GameData, type: number): Design {
  const ship = type === MARKER.type ? MARKER : data.ship(type);
  const design = designs.get(ship) ?? drawUpDesign(ship, data);
  designs.set(ship, design);
  return design;
}

function drawUpDesign(ship: ShipData, data: GameData): Design {
  const { model, stats } = ship;
  const restingParts = createParts(model);
  const design: Design = {
    ...measureParts(model, restingParts),
    data: ship,
    stats,
    model,
    large: model.hasComponents,
    layout: layOut(model),
    restingParts,
    startsPosed: model.parts.some(
      (part) => part.damagedModel || part.tracks.some((track) => track.name.toLowerCase() === 'startup'),
    ),
    batteries: [],
    turrets: [],
    hardpoints: [],
  };
  const battery = (type: number, muzzle: Vec3): Battery => ({
    type,
    stats: data.gun(type),
    muzzles: [muzzle],
  });

  for (const [index, part] of restingParts.entries()) {
    if (!part.present) continue;
    const { subsystem, attachments } = model.parts[index];
    const aimsItself = model.hasComponents || TURRET_SUBSYSTEMS.includes(subsystem);
    for (const { kind, id, gunType, position: local } of attachments) {
      const position = toModel(vec3(), part, fromTriple(local));
      subtract(position, position, design.centre);
      if (kind === AttachmentKind.muzzle) {
        const type = gunType >= FIRST_GUN && gunType <= LAST_GUN ? gunType : FIRST_GUN;
        const fellows = design.batteries.find((each) => each.type === type);
        if (aimsItself) design.turrets.push(battery(type, position));
        else if (fellows) fellows.muzzles.push(position);
        else design.batteries.push(battery(type, position));
      } else if (kind === AttachmentKind.turret && model.hasComponents) {
        // The original mounts a model here and fires its guns. We fire from the mount itself.
        design.turrets.push(battery(TURRET_LASERS, position));
      } else if (kind === AttachmentKind.hardpoint && id >= 0 && id <= MissileType.fuelPod) {
        design.hardpoints.push({ missileType: id, position });
      }
    }
  }
  design.batteries.sort((a, b) => b.stats.speed - a.stats.speed);
  return design;
}
