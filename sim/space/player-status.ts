import { gunRange, isChosen, usesRounds } from '../combat/guns.ts';
import { armedRack, leadOn, needsLock } from '../combat/seat-weapons.ts';
import { cruiseSpeedOf, thrustOf } from '../flight/flight-model.ts';
import { cheapest } from '../math/cheapest.ts';
import { distance, toTriple } from '../math/vector.ts';
import type { Guns } from '../world/arms.ts';
import { speedOf } from '../world/body.ts';
import { aimPointOf } from '../world/components.ts';
import type { Design } from '../world/design.ts';
import { slotOf } from '../world/ids.ts';
import { findPilot } from '../world/pilots.ts';
import type { Seat } from '../world/seat.ts';
import type {
  PlayerStatus,
  QuadrantShares,
  ShipStatus,
  TargetStatus,
  WingmanStatus,
} from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { Allegiance } from '../world/types.ts';
import { baseType, GunType, sideSeenBy } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isNews, steeredBy } from '../world/world.ts';
import type { WingMember } from '../world/world-state.ts';
import { structureStatus } from './hull-status.ts';
import { torpedoStatus } from './torpedo-status.ts';

const NONE: QuadrantShares = [0, 0, 0, 0];

/** What a seat's display shows. */
export function playerStatus(world: World, seat: Seat): PlayerStatus | null {
  const ship = steeredBy(world, seat);
  if (!ship) return null;
  const { helm, arms, cloak } = ship;
  const { turnRate } = ship.body;
  const design = designOf(world, ship);
  const { stats } = design;
  const target = findObject(world, seat.target);
  return {
    ...shipStatus(world, ship, seat.side),
    cruiseSpeed: cruiseSpeedOf(ship, stats),
    throttle: helm.throttle,
    afterburner: thrustOf(ship) > 1,
    matchingSpeed: seat.levers.matchingSpeed,
    fuel: share(helm.fuel, helm.fullFuel),
    energy: share(arms?.guns.charge ?? 0, stats.gunEnergy),
    rounds: arms && usesRounds(design) ? arms.guns.rounds : null,
    power: { ...seat.levers.powerShares },
    turning: [
      share(turnRate.x, stats.pitchRate),
      share(turnRate.y, stats.yawRate),
      share(turnRate.z, stats.rollRate),
    ],
    ...gunStatus(arms?.guns, design),
    ...torpedoStatus(world, seat, ship),
    missiles: (seat.away ? [] : seat.missileTypes).map((type, place) => ({
      type,
      name: world.data.missile(type).name,
      count: (arms?.racks ?? []).reduce(
        (count, rack) => count + (rack.missileType === type ? rack.count : 0),
        0,
      ),
      selected: place === seat.armed,
    })),
    lock: needsLock(armedRack(seat, ship)) ? seat.seeker.progress : null,
    countermeasures: arms?.countermeasures ?? 0,
    canCloak: cloak !== null,
    cloaked: cloak?.wanted ?? false,
    target: target && targetStatus(world, ship, target, seat.component),
    incomingMissile: incomingMissile(world, ship),
    enemyLock: isNews(world, seat.lockedOnAt),
    wing: world.state.wing.map((member) => wingmanStatus(world, member, seat.side)),
    kills: seat.kills,
  };
}

function gunStatus(guns: Guns | undefined, { batteries }: Design): Pick<PlayerStatus, 'guns' | 'novaCharge'> {
  if (!guns) return { guns: [] };
  const groups = batteries.map((battery, index) => ({
    type: battery.type,
    name: battery.stats.name,
    barrels: battery.muzzles.length,
    selected: isChosen(guns, index, battery),
  }));
  const charges = groups.some(({ type, selected }) => selected && baseType(type) === GunType.novaCannon);
  return { guns: groups, ...(charges && { novaCharge: guns.novaCharge }) };
}

function shipStatus(world: World, ship: SpaceObject, viewer: Allegiance): ShipStatus {
  const { shields, fullShield, armour, fullArmour } = ship.defences;
  const { data, large } = designOf(world, ship);
  return {
    slot: ship.slot,
    type: ship.type,
    name: data.name,
    ...(ship.typeName && { typeName: ship.typeName }),
    callsign: ship.crew.callsign,
    side: sideSeenBy(viewer, ship.side),
    shields: shares(shields, large ? 0 : fullShield),
    armour: shares(armour, fullArmour),
    speed: speedOf(ship.body),
  };
}

function targetStatus(
  world: World,
  ship: SpaceObject,
  target: SpaceObject,
  component: number | null,
): TargetStatus {
  const { position } = ship.body;
  const aimPoint = aimPointOf(world, target, component);
  const lead = leadOn(world, ship, aimPoint);
  return {
    ...shipStatus(world, target, ship.side),
    ...structureStatus(world, ship, target, component),
    distance: distance(position, target.body.position),
    lead: lead && toTriple(lead),
    inRange:
      lead !== null && distance(position, lead) - aimPoint.radius <= gunRange(ship, designOf(world, ship)),
  };
}

function wingmanStatus(
  world: World,
  { id, type, side, callsign, exploded }: WingMember,
  viewer: Allegiance,
): WingmanStatus {
  const ship = findObject(world, id);
  const state = ship && isActive(ship) ? 'flying' : exploded ? 'lost' : 'ejected';
  const pilot = state === 'ejected' ? findPilot(world, id)?.report.state : undefined;
  const standing = { state, ...(pilot && { pilot }) } as const;
  if (ship) return { ...shipStatus(world, ship, viewer), ...standing };
  const { name } = world.data.ship(type);
  return {
    slot: slotOf(id),
    type,
    name,
    callsign,
    side: sideSeenBy(viewer, side),
    shields: [...NONE],
    armour: [...NONE],
    speed: 0,
    ...standing,
  };
}

function incomingMissile(world: World, { id, body }: SpaceObject): PlayerStatus['incomingMissile'] {
  const homing = world.state.ordnance.missiles.filter(({ target, decoy }) => target === id && decoy === null);
  const nearest = cheapest(homing, ({ position }) => distance(position, body.position));
  return (
    nearest && { position: toTriple(nearest.position), distance: distance(nearest.position, body.position) }
  );
}

function shares([left, right, fore, aft]: readonly number[], full: number): QuadrantShares {
  return [share(left, full), share(right, full), share(fore, full), share(aft, full)];
}

function share(value: number, full: number): number {
  return full > 0 ? value / full : 0;
}
