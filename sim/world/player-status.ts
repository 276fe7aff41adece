import type { PlayerWeapons } from '../combat/player-weapons.ts';
import { thrustOf } from '../flight/flight-model.ts';
import { distance, toTriple } from '../math/vector.ts';
import type { PlayerStatus, QuadrantShares, ShipStatus, TargetStatus, WingmanStatus } from './snapshot.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';

/** What the player's display shows. */
export function playerStatus(world: World): PlayerStatus | null {
  const { cockpit, target, wing, kills, lockedOnAt } = world.player;
  if (!cockpit || cockpit.ship.gone) return null;
  const { ship, helm, weapons } = cockpit;
  const { guns, stats, turnRate, racks } = ship;
  return {
    ...shipStatus(ship),
    cruiseSpeed: ship.cruiseSpeed,
    throttle: ship.throttle,
    afterburner: thrustOf(ship) > 1,
    matchingSpeed: helm.matchingSpeed,
    fuel: share(ship.fuel, ship.fullFuel),
    energy: share(guns.charge, stats.gunEnergy),
    rounds: guns.useRounds ? guns.rounds : null,
    power: { ...helm.powerShares },
    turning: [
      share(turnRate.x, stats.pitchRate),
      share(turnRate.y, stats.yawRate),
      share(turnRate.z, stats.rollRate),
    ],
    guns: guns.batteries.map(({ type, stats: { name }, muzzles }) => ({
      type,
      name,
      barrels: muzzles.length,
      selected: true,
    })),
    missiles: weapons.missileTypes.map((type) => ({
      type,
      name: world.data.missile(type).name,
      count: racks.reduce((count, rack) => count + (rack.missileType === type ? rack.count : 0), 0),
      selected: type === weapons.armedType,
    })),
    lock: weapons.seeking ? weapons.lock.progress : null,
    countermeasures: ship.countermeasures,
    canCloak: ship.data.model.canCloak,
    cloaked: ship.cloakWanted,
    target: target && !target.gone ? targetStatus(ship, weapons, target) : null,
    incomingMissile: incomingMissile(ship),
    enemyLock: ship.isNews(lockedOnAt),
    wing: wing.members.map(wingmanStatus),
    kills,
  };
}

function shipStatus(ship: SpaceObject): ShipStatus {
  return {
    slot: ship.slot,
    type: ship.type,
    name: ship.data.name,
    callsign: ship.callsign,
    side: ship.side,
    shields: shares(ship.shields, ship.large ? 0 : ship.fullShield),
    armour: shares(ship.armour, ship.fullArmour),
    speed: ship.speed,
  };
}

function targetStatus(ship: SpaceObject, weapons: PlayerWeapons, target: SpaceObject): TargetStatus {
  const lead = weapons.leadOn(target);
  return {
    ...shipStatus(target),
    distance: distance(ship.position, target.position),
    lead: lead && toTriple(lead),
    inRange: lead !== null && distance(ship.position, lead) - target.radius <= ship.guns.range,
  };
}

function wingmanStatus(ship: SpaceObject): WingmanStatus {
  return { ...shipStatus(ship), state: ship.active ? 'flying' : ship.exploding ? 'lost' : 'ejected' };
}

function incomingMissile(ship: SpaceObject): PlayerStatus['incomingMissile'] {
  const [nearest] = ship.world.missiles.flying
    .filter((missile) => missile.target === ship && !missile.decoy)
    .map(({ position }) => ({ position: toTriple(position), distance: distance(position, ship.position) }))
    .sort((a, b) => a.distance - b.distance);
  return nearest ?? null;
}

function shares([left, right, fore, aft]: readonly number[], full: number): QuadrantShares {
  return [share(left, full), share(right, full), share(fore, full), share(aft, full)];
}

function share(value: number, full: number): number {
  return full > 0 ? value / full : 0;
}
