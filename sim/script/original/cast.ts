// Which object plays each of a mission's ships.

import { DEFAULT_ACTION_RADIUS } from '../../ai/action-sphere.ts';
import { fitLoadout, fitRacks } from '../../combat/loadout.ts';
import { fromAngles, mat3 } from '../../math/matrix.ts';
import { fromTriple } from '../../math/vector.ts';
import { waitToLaunch } from '../../mission/carriers.ts';
import type { Mission } from '../../mission/mission.ts';
import { flyingShip } from '../../mission/mission.ts';
import { playersOf } from '../../mission/players.ts';
import { noteSkyMarker } from '../../mission/sky.ts';
import { IDLE } from '../../orders/idle.ts';
import { PLAYER_CONTROL } from '../../orders/player-control.ts';
import { newOrder, pushOrder } from '../../orders/stack.ts';
import { joinSquad } from '../../world/flights.ts';
import type { ObjectId } from '../../world/ids.ts';
import { RACK_TYPES } from '../../world/loadout-types.ts';
import { isMarker, MARKER } from '../../world/marker.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { hasRoom, spawnObject } from '../../world/spawn.ts';
import { raiseGate } from '../../world/tunnels.ts';
import { Side } from '../../world/types.ts';
import { designOf, findObject } from '../../world/world.ts';
import type { Piece, Target } from '../vocabulary/types.ts';
import { loadoutTierOf } from './loadout-tier.ts';
import type { OriginalSortie } from './plan.ts';
import type { MissionProgram } from './program.ts';
import { compile, shipPartsOf } from './program.ts';
import type { Entity, MissionShip, ShipPart } from './types.ts';
import { wingTypeOf } from './wing-type.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;
const PLAYERS_WING = 0;
/** The editor's mark for an angle that was never set. */
const UNSET_DEGREES = -1;
/** Between the ships of seats that the mission has no ship for. */
const SPARE_SEAT_GAP = 4000;

/** A mission made ready for so many seats. It never changes. */
export interface Casting {
  program: MissionProgram;
  types: readonly number[];
  /** By seat, its ship. */
  seatShips: number[];
  /** How many of the mission's own first ships are flown by seats. */
  playerCount: number;
}

export interface Cast extends Casting {
  /** By ship, the object that plays it or last did. This is state. */
  objects: (ObjectId | null)[];
}

/** The seats take the first ships of the first ship's flight group. Any left over get new ones, above the first. */
export function castingOf({ original: { file, types } }: OriginalSortie, seats: number): Casting {
  const [first] = file.ships;
  let playerCount = 1;
  while (
    playerCount < seats &&
    file.ships[playerCount]?.group === first.group &&
    types[playerCount] !== MARKER.type
  )
    playerCount++;
  const ships = [...file.ships];
  const seatShips = [...ships.keys()].slice(0, playerCount);
  const [x, y, z] = first.position;
  for (let spare = 1; seatShips.length < seats; spare++)
    seatShips.push(ships.push({ ...first, position: [x, y - spare * SPARE_SEAT_GAP, z] }) - 1);
  return { program: compile({ ...file, ships }), types, seatShips, playerCount };
}

/**
 * A script's triggers watch its first ship. So while any player flies on, one who does plays that ship, and
 * the last leader takes the part that this one had.
 */
export function passLead(mission: Mission, { objects }: Cast): void {
  const { state, seats } = mission;
  const flying = playersOf(mission).filter((seat) => !seat.outcome && flyingShip(mission, seat));
  const [next] = flying;
  if (!next || objects[0] === null || flying.includes(seats[state.leadSeat])) return;
  const part = objects.indexOf(next.ship);
  if (part < 0) return;
  [objects[0], objects[part]] = [objects[part], objects[0]];
  state.leadSeat = next.number;
}

/** What `shipsOf(world, name)` knows an entity by. */
export function nameOf({ kind, index }: Entity): string {
  return `${kind} ${index}`;
}

export function pieceOf({ world }: Mission, { objects }: Cast, { index, component }: ShipPart): Piece | null {
  const object = findObject(world, objects[index]);
  return object && { object, component: component ?? null };
}

export function targetOf(mission: Mission, cast: Cast, entity: Entity): Target {
  const pieces = shipPartsOf(cast.program, entity).flatMap((ship) => pieceOf(mission, cast, ship) ?? []);
  return { name: nameOf(entity), pieces };
}

/** A ship that is there already stays as it is, and a seat's is made only once. */
export function createShip(mission: Mission, cast: Cast, index: number): void {
  const { world, setup } = mission;
  const { program, objects, seatShips } = cast;
  const seat = seatShips.includes(index) ? seatShips.indexOf(index) : undefined;
  if (seat === undefined ? findObject(world, objects[index]) || !hasRoom(world) : objects[index] !== null)
    return;
  const record = program.mission.ships[index];
  const { name, group, pilot } = record;
  const type =
    seat === undefined ? cast.types[index] : (setup.loadouts?.[seat]?.ship ?? setup.ship ?? cast.types[0]);
  const [pitch, yaw, roll] = [record.pitchDegrees, record.yawDegrees, record.rollDegrees].map((degrees) =>
    degrees === UNSET_DEGREES ? 0 : degrees * RADIANS_PER_DEGREE,
  );
  const inWing = group !== null && program.mission.groups[group].wing === PLAYERS_WING;
  const ship = spawnObject(world, {
    type: inWing ? wingTypeOf(setup, type) : type,
    position: fromTriple(record.position),
    orientation: fromAngles(mat3(), pitch, yaw, roll),
    side: seat === undefined ? undefined : Side.friendly,
    pilot: pilot ?? undefined,
    callsign: name,
    flight: group === null ? undefined : nameOf({ kind: 'group', index: group }),
    seat,
    wingman: inWing && seat === undefined && type !== MARKER.type,
  });
  objects[index] = ship.id;
  const place =
    record.formationPoint === null ? null : program.mission.formationPoints[record.formationPoint];
  if (place) ship.crew.formationPlace = fromTriple(place.offset);
  if (isMarker(ship)) noteSkyMarker(mission.state.sky, ship.id, record.type);
  if (seat === undefined && type !== record.type) raiseGate(world, ship, record.type);
  joinSquad(world, nameOf({ kind: 'ship', index }), ship);
  for (const [squad, members] of program.squadMembers.entries()) {
    if (
      typeof members !== 'string' &&
      members.some((member) => member.kind === 'ship' && member.index === index)
    )
      joinSquad(world, nameOf({ kind: 'squad', index: squad }), ship);
  }
  const tier = loadoutTierOf(record, type, mission.sortie.missionNumber);
  if (seat === undefined) fitRacks(world, ship, designOf(world, ship).tiers[tier]);
  else fitLoadout(world, world.seats[seat], ship, setup.loadouts?.[seat] ?? {}, RACK_TYPES, tier);
  if (seat === 0) world.state.actionSphere ??= { centre: ship.id, radius: DEFAULT_ACTION_RADIUS };
  ship.crew.lists = true;
  if (isMarker(ship)) return;
  pushOrder(world, ship, newOrder(seat === undefined ? IDLE : PLAYER_CONTROL));
  if (record.launch) waitInCarrier(mission, cast, ship, record.launch);
}

/** A seat that the mission has no ship for takes any free gate. */
function waitInCarrier(
  mission: Mission,
  { program, objects, playerCount }: Cast,
  ship: SpaceObject,
  { carrierType, gate }: NonNullable<MissionShip['launch']>,
): void {
  const first = program.mission.ships.findIndex(({ type }) => type === carrierType);
  const carrier = findObject(mission.world, objects[first] ?? null);
  const { seat } = ship.crew;
  if (carrier)
    waitToLaunch(mission, ship, [carrier], seat !== null && seat >= playerCount ? undefined : gate);
}
