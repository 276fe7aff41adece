import { rotate } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { subtract, vec3 } from '../../../sim/math/vector.ts';
import { SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { Side } from '../../../sim/world/types.ts';
import { ownSeat } from '../../own-seat.ts';
import { vectorAt } from '../../whereabouts.ts';
import type { ShipModel } from '../ships/fleet.ts';
import { HullFlag } from '../ships/hull-shaders.ts';
import {
  BLUE_FLAME,
  createPlacement,
  movesBetween,
  ORANGE_FLAME,
  type Placement,
} from '../ships/placement.ts';
import type { Racks } from '../ships/racks.ts';
import type { SceneTools } from '../tools.ts';
import type { Bodies } from './bodies.ts';

/** Undefined for a type that has no model. */
export type ModelOf = (type: number) => ShipModel | undefined;

export interface ShipFilter {
  /** The ship that the camera sits in, or -1. */
  hiddenSlot: number;
  /** During a pickup, or in a launch tube, only this and the player's own ship are drawn. */
  cutawayShip: number | null;
}

/** Any odd number will do: it spreads the ships' blinking over the lamps' periods. */
const PHASE_TICKS_PER_SLOT = 37;

/** How far fire eats a large hull's plating: enough for embers and holes, while it keeps its shape. */
const WRECK_BURNT = 0.36;

const placement = createPlacement();
const position = vec3();
const centre = vec3();

/** How one object of the snapshot stands at the moment drawn. Its moves hold until the next call. */
export function placeShip(out: Placement, bodies: Bodies, row: number, model: ShipModel): Placement {
  const { objects, blend } = bodies;
  const earlierRow = bodies.earlierRow(row);
  const slot = objects.slot[row];
  const flags = objects.flags[row];
  bodies.readOrientation(out.orientation, row, earlierRow);
  rotate(centre, out.orientation, vectorAt(centre, objects.centre, row));
  subtract(out.origin, bodies.readPosition(out.origin, row, earlierRow), centre);

  const earlier = earlierRow < 0 ? objects : bodies.before.objects;
  const from = earlierRow < 0 ? row : earlierRow;
  out.throttle =
    flags & SnapshotFlag.unpowered ? 0 : lerp(earlier.throttle[from], objects.throttle[row], blend);
  out.cloak = lerp(earlier.cloak[from], objects.cloak[row], blend);
  out.burnt = WRECK_BURNT * (bodies.burning.get(slot)?.scorched ?? 0);
  out.flags = flags & SnapshotFlag.capsShown ? HullFlag.caps : 0;
  if (bodies.now.lampsOut?.includes(slot)) out.flags |= HullFlag.lampsOut;
  if (bodies.now.darkTypes?.includes(objects.type[row])) out.flags |= HullFlag.lightMapsOff;
  out.flame = objects.side[row] === Side.hostile ? ORANGE_FLAME : BLUE_FLAME;
  out.phaseTicks = slot * PHASE_TICKS_PER_SLOT;

  const posed = bodies.posedNow.get(slot);
  const posedBefore = (earlierRow >= 0 && bodies.posedBefore.get(slot)) || posed;
  out.moves =
    posed && posedBefore
      ? movesBetween(model.meshes.parts, posed.present, posedBefore.poses, posed.poses, blend, model.moves)
      : null;
  return out;
}

export function isShown(slot: number, flags: number, { cutawayShip }: ShipFilter): boolean {
  // A hangar is hidden from all but the player in it.
  if (slot === cutawayShip) return true;
  return !(flags & SnapshotFlag.hidden) && (cutawayShip === null || slot === ownSeat());
}

export function drawShips(
  tools: SceneTools,
  bodies: Bodies,
  { modelOf, racks }: { modelOf: ModelOf; racks: Racks },
  filter: ShipFilter,
): void {
  const rackTypes = new Map(bodies.now.racked?.map(({ slot, types }) => [slot, types]));
  const { objects } = bodies;
  const { camera } = tools.stage;
  for (let row = 0; row < objects.count; row++) {
    const slot = objects.slot[row];
    if (slot === filter.hiddenSlot || !isShown(slot, objects.flags[row], filter)) continue;
    // Most of a big fight is out of view, so this test comes before the cost of placing a ship.
    if (!camera.sees(bodies.readPosition(position, row, bodies.earlierRow(row)), objects.radius[row] * 3))
      continue;
    const model = modelOf(objects.type[row]);
    if (!model) continue;
    tools.fleet.draw(model, placeShip(placement, bodies, row, model));
    racks.draw(camera, model, placement, rackTypes.get(slot));
  }
}
