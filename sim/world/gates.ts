// Where a ship stands to leave a carrier, to come aboard, or to dock. Each is in the carrier's own frame.

import { fromAngles, mat3, multiply } from '../math/matrix.ts';
import { QUARTER_TURN } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, fromTriple, mix, scale, set, subtract, vec3 } from '../math/vector.ts';
import type { Stance } from './body.ts';
import type { Design } from './design.ts';
import { shifted } from './hold.ts';
import { AttachmentKind } from './model-types.ts';
import type { Part } from './parts.ts';
import { toModel } from './parts.ts';
import { baseType, ShipType } from './types.ts';

export const DOOR_TRACK = 'opendoor';

/** A ship drops out of a tube and sinks into it. It flies out of a bay, and into it. */
export interface Gate extends Stance {
  readonly kind: 'tube' | 'bay';
  /** The places among the carrier's parts of the doors that a ship leaves by, and of those that it lands by. */
  readonly exitDoors: readonly number[];
  readonly entryDoors: readonly number[];
}

const TUBES = 6;
const YAMATO = { bays: 16, firstBay: 3, firstDoor: 31 };
/** The Badanov and the Krasny have five places on each side of one bay. */
const SIDE_BAY = {
  types: [ShipType.badanov, ShipType.krasny] as number[],
  part: 4,
  doors: [1, 2],
  places: 5,
  noseDown: 0.377,
};
/** A gate's doors are the nearest door, and any other up to this many times as far. */
const PAIRED_DOOR_RATIO = 1.5;

const gatesByDesign = new WeakMap<Design, Gate[]>();
const throwingGatesByDesign = new WeakMap<Design, Gate[]>();

/** There is always one: a model with no launch point has a bay at its centre. */
export function gatesOf(design: Design): readonly Gate[] {
  const gates = gatesByDesign.get(design) ?? specialGates(design) ?? bayGates(design);
  gatesByDesign.set(design, gates);
  return gates;
}

/** A torpedo or an escape pod leaves from a launch point whatever its carrier, and opens no door. */
export function throwingGatesOf(design: Design): readonly Gate[] {
  const gates = throwingGatesByDesign.get(design) ?? launchPointsOf(design).map((point) => bay(point, []));
  throwingGatesByDesign.set(design, gates);
  return gates;
}

/** Whether its model was made to launch ships. */
export function hasGates(design: Design): boolean {
  return gatesOf(design).length > 1;
}

/** The attachments of one kind, or of several, part by part. */
export function pointsOfKind(
  design: Design,
  kind: number | readonly number[],
  parts: readonly Part[] = design.restingParts,
): Stance[] {
  return design.model.parts.flatMap(({ attachments, damagedModel }, index) =>
    attachments
      .filter((attachment) => [kind].flat().includes(attachment.kind) && !damagedModel)
      .map(({ position, axes }) => ({
        position: subtract(vec3(), toModel(vec3(), parts[index], fromTriple(position)), design.centre),
        orientation: multiply(mat3(), parts[index].turn, Float64Array.from(axes)),
      })),
  );
}

/** Where a ship stands docked at each of a host's ports. A host with none takes it just above itself. */
export function berthsOf(host: Design, ship: Design): Stance[] {
  const ports = pointsOfKind(host, AttachmentKind.dockingPoint);
  if (ports.length === 0) return [{ position: vec3(0, -host.radius - ship.radius, 0), orientation: mat3() }];
  const own = pointsOfKind(ship, AttachmentKind.dockingPoint).at(0)?.position ?? vec3();
  return ports.map((port) => shifted(port, scale(vec3(), own, -1)));
}

/** Three kinds of carrier are known by their parts. A model that lacks those is like any other. */
function specialGates(design: Design): Gate[] | null {
  const type = baseType(design.data.type);
  const { length: parts } = design.model.parts;
  const several = (count: number, gateAt: (design: Design, gate: number) => Gate): Gate[] =>
    Array.from({ length: count }, (_, gate) => gateAt(design, gate));
  if (type === ShipType.reliant && parts >= 2 * TUBES && isDoor(design, 0)) return several(TUBES, tube);
  if (
    type === ShipType.yamato &&
    isDoor(design, YAMATO.firstDoor) &&
    parts >= YAMATO.firstDoor + 2 * YAMATO.bays
  )
    return several(YAMATO.bays, yamatoBay);
  if (SIDE_BAY.types.includes(type) && parts > SIDE_BAY.part && isDoor(design, SIDE_BAY.doors[0]))
    return several(2 * SIDE_BAY.places, sideBay);
  return null;
}

function tube(design: Design, gate: number): Gate {
  const [lower, upper] = [gate, gate + TUBES];
  const position = mix(vec3(), boxOf(design, lower).middle, boxOf(design, upper).middle, 0.5);
  return { kind: 'tube', position, orientation: mat3(), exitDoors: [lower], entryDoors: [upper] };
}

function yamatoBay(design: Design, gate: number): Gate {
  const side = gate < YAMATO.bays / 2 ? 1 : -1;
  const { middle, size } = boxOf(design, YAMATO.firstBay + gate);
  middle.x -= (side * size.x) / 2;
  const door = YAMATO.firstDoor + 2 * gate;
  return bay({ position: middle, orientation: fromAngles(mat3(), 0, side * QUARTER_TURN, 0) }, [
    door,
    door + 1,
  ]);
}

function sideBay(design: Design, gate: number): Gate {
  const { places, part, doors, noseDown } = SIDE_BAY;
  const side = gate < places ? 1 : -1;
  const { middle, size } = boxOf(design, part);
  const along = ((gate % places) - (places - 1) / 2) / places;
  const position = vec3(
    middle.x + (side * size.y) / 2,
    middle.y + size.y / places,
    middle.z + along * size.z,
  );
  return bay({ position, orientation: fromAngles(mat3(), -noseDown, side * QUARTER_TURN, 0) }, doors);
}

function launchPointsOf(design: Design): Stance[] {
  const points = pointsOfKind(design, [AttachmentKind.launchPoint, AttachmentKind.pod]);
  return points.length > 0 ? points : [{ position: vec3(), orientation: mat3() }];
}

function bayGates(design: Design): Gate[] {
  const doors = [...design.model.parts.keys()].filter((part) => isDoor(design, part));
  return launchPointsOf(design).map((point) => {
    const gaps = doors.map((door) => distance(boxOf(design, door).middle, point.position));
    const within = PAIRED_DOOR_RATIO * Math.min(...gaps);
    return bay(
      point,
      doors.filter((_, index) => gaps[index] <= within),
    );
  });
}

function bay(stance: Stance, doors: readonly number[]): Gate {
  return { kind: 'bay', ...stance, exitDoors: doors, entryDoors: doors };
}

function isDoor({ model }: Design, part: number): boolean {
  return model.parts.at(part)?.tracks.some(({ name }) => name.toLowerCase() === DOOR_TRACK) ?? false;
}

/** The box round a part at rest. */
function boxOf({ model, restingParts, centre }: Design, part: number): { middle: Vec3; size: Vec3 } {
  const { vertices } = model.parts[part];
  const point = vec3();
  const vertexAt = (at: number): Vec3 =>
    toModel(
      point,
      restingParts[part],
      set(point, vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0),
    );
  const [least, most] = [{ ...vertexAt(0) }, { ...vertexAt(0) }];
  for (let at = 3; at < vertices.length; at += 3) {
    const { x, y, z } = vertexAt(at);
    set(least, Math.min(least.x, x), Math.min(least.y, y), Math.min(least.z, z));
    set(most, Math.max(most.x, x), Math.max(most.y, y), Math.max(most.z, z));
  }
  return {
    middle: subtract(vec3(), mix(point, least, most, 0.5), centre),
    size: subtract(vec3(), most, least),
  };
}
