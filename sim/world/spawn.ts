import type { Mat3 } from '../math/matrix.ts';
import { Random } from '../math/random.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, toTriple } from '../math/vector.ts';
import { createArms } from './arms.ts';
import { createBody } from './body.ts';
import { showCargo } from './cargo.ts';
import { createDefences } from './defences.ts';
import type { Design } from './design.ts';
import { joinFlight } from './flights.ts';
import { createHelm } from './helm.ts';
import type { ObjectId } from './ids.ts';
import { objectId, slotOf } from './ids.ts';
import { isMarker } from './marker.ts';
import { playTrack } from './parts.ts';
import { enrolPilot } from './pilots.ts';
import type { Seat } from './seat.ts';
import type { PilotChoice } from './skills.ts';
import type { SpaceObject } from './space-object.ts';
import { createStructure } from './structure.ts';
import { raiseGate } from './tunnels.ts';
import type { Allegiance } from './types.ts';
import { baseType, MAX_OBJECTS, MissileType, ShipClass, ShipType } from './types.ts';
import type { World } from './world.ts';
import { designFor, ownParts } from './world.ts';

export interface SpawnOptions {
  type: number;
  position?: Vec3;
  orientation?: Mat3;
  /** The type's own unless given. */
  side?: Allegiance;
  pilot?: PilotChoice;
  callsign?: string;
  flight?: string;
  /** What the trace calls it, if it has no call sign. */
  name?: string;
  /** Takes this seat's slot. */
  seat?: number;
  /** Joins the players' wing. */
  wingman?: boolean;
}

export function hasRoom({ state }: World): boolean {
  return state.freeSlots.length > 0 || state.objects.length < MAX_OBJECTS;
}

/** Brings an object into the world, with no orders yet. */
export function spawnObject(world: World, options: SpawnOptions): SpaceObject {
  const { state } = world;
  const { type, seat, flight } = options;
  if (seat === undefined ? !hasRoom(world) : state.objects[seat]) {
    throw new RangeError(`no slot is free for a ship of type ${type}`);
  }
  const slot = seat ?? state.freeSlots.shift() ?? state.objects.length;
  const object = putInSlot(world, objectId(slot, ++state.generations), options);
  const { id, side, crew } = object;
  if (flight !== undefined) joinFlight(world, flight, object);
  if (crew.wingman) state.wing.push({ id, type, side, callsign: crew.callsign, exploded: false });
  if ((seat !== undefined || crew.callsign !== '') && !isMarker(object)) enrolPilot(world, object);
  return object;
}

/**
 * Puts a new ship of its type in the place of a pod that has no orders. The ship has the pod's id, so that
 * its flight, its wing and the script all still know it.
 */
export function renewShip(world: World, { id, type, side, flight, body, crew }: SpaceObject): SpaceObject {
  const { pilot, callsign, wingman, seat } = crew;
  const who = { pilot, callsign, wingman, seat: seat ?? undefined, flight: flight ?? undefined };
  const ship = putInSlot(world, id, { type, side, position: body.position, ...who });
  ship.crew.alwaysEjects = crew.alwaysEjects;
  return ship;
}

/** Makes an object under an id that is already known, in place of whatever has its slot. */
export function putInSlot(world: World, id: ObjectId, options: SpawnOptions): SpaceObject {
  const { type, seat, flight } = options;
  const design = designFor(world, type);
  const object = createObject(id, design, world.random.next(), options);
  const { slot } = object;
  world.state.objects[slot] = object;
  if (isMarker(object)) Object.assign(object.body, { radius: 0, frozen: true });
  if (design.data.class === ShipClass.planet) object.body.frozen = true;
  if (design.startsPosed) {
    const parts = ownParts(world, object);
    for (const index of parts.keys()) playTrack(design.model, parts, index, 'startup');
  }
  if (baseType(type) === ShipType.ripper) showCargo(world, object, false);
  raiseGate(world, object);
  const position = toTriple(object.body.position);
  const name = options.callsign ?? options.name ?? flight ?? design.data.name;
  world.emit({ event: 'spawn', object: slot, type, position, name, ...(seat !== undefined && { seat }) });
  if (seat !== undefined) board(world.seats[seat], object);
  return object;
}

function createObject(id: ObjectId, design: Design, seed: number, options: SpawnOptions): SpaceObject {
  const { data, stats, hardpoints } = design;
  const random = new Random(seed);
  return {
    id,
    slot: slotOf(id),
    type: options.type,
    side: options.side ?? data.side,
    flight: options.flight ?? null,
    body: createBody(design, options.position, options.orientation),
    status: {
      gone: false,
      doomed: false,
      ejected: false,
      exploding: false,
      pod: false,
      abandoned: false,
      wreck: false,
      hidden: false,
      disabled: false,
      sheltered: false,
      targetable: data.targetable,
      capsShown: false,
      lampsOut: false,
      heldStill: false,
      destroyedReported: false,
      claimedBy: null,
      cargo: null,
    },
    helm: createHelm(
      stats,
      hardpoints.filter((each) => baseType(each.missileType) === MissileType.fuelPod).length,
    ),
    defences: createDefences(stats, design.model.parts[design.layout.hullParts[0]]?.armour),
    structure: createStructure(design),
    arms: createArms(design),
    cloak: data.model.canCloak ? { wanted: false, depth: 0, lasting: false } : null,
    crew: {
      seat: options.seat ?? null,
      pilot: options.pilot ?? 'regular',
      callsign: options.callsign ?? '',
      wingman: options.wingman ?? false,
      formationPlace: null,
      ejectRoll: random.below(100),
      alwaysEjects: false,
      ejectDisabled: false,
      gunsDisabled: false,
      missilesDisabled: false,
      doNotDisturb: false,
      avoidsOthers: true,
      lists: false,
      onPods: null,
      inMelee: false,
    },
    podSystems: null,
    orders: [],
    parts: null,
    random: random.state,
  };
}

function board(seat: Seat, ship: SpaceObject): void {
  seat.ship = ship.id;
  seat.side = ship.side;
  listMissiles(seat, ship);
  copy(seat.lastPosition, ship.body.position);
}

/** Gives the seat the types that its ship now carries to choose from, and arms the first. */
export function listMissiles(seat: Seat, ship: SpaceObject): void {
  seat.missileTypes = [...new Set(ship.arms?.racks.map((rack) => rack.missileType))];
  seat.armed = 0;
}
