import { DEFAULT_ACTION_RADIUS } from '../../ai/action-sphere.ts';
import { setCloak } from '../../combat/cloak.ts';
import { destroyComponent } from '../../combat/damage.ts';
import { fireFor } from '../../combat/guns.ts';
import { launchMissile } from '../../combat/missiles.ts';
import { orderTurrets } from '../../combat/turrets.ts';
import type { Mission } from '../../mission/mission.ts';
import { avoidTarget } from '../../orders/avoid-target.ts';
import { DISRUPTED } from '../../orders/disrupted.ts';
import { explode } from '../../orders/explode.ts';
import { fight } from '../../orders/fight.ts';
import { findNewTarget } from '../../orders/find-new-target.ts';
import { findTarget } from '../../orders/find-target.ts';
import { setOffHugeExplosion } from '../../orders/huge-explosion.ts';
import { ionCannonFire } from '../../orders/ion-cannon-fire.ts';
import { ionCannonSearch } from '../../orders/ion-cannon-search.ts';
import { LAUNCH } from '../../orders/launch.ts';
import { listTo } from '../../orders/list.ts';
import { mill } from '../../orders/mill.ts';
import { newOrder, orderOfKind } from '../../orders/stack.ts';
import { torpedoAt } from '../../orders/torpedo.ts';
import type { Order } from '../../world/order.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { baseType, MissileType } from '../../world/types.ts';
import type { World } from '../../world/world.ts';
import { objectsOf } from '../../world/world.ts';
import type { OrderEntry, Piece, Subject } from './types.ts';

type Make = Extract<OrderEntry, { make: unknown }>['make'];

/** How near a player must fly for an ion cannon to lose its lock. */
const BLIND_RANGE = { usual: 8000, mission28: 110_000 };

/** Fighting, and being destroyed. */
export const FIGHTING: Subject = {
  commands: {
    SetActionCentre: {
      does: "Keeps the computer's dogfights within a radius of the ship, 220,000 for 0. At first that is the player's.",
      run({ world }, ship, radius) {
        if (ship)
          world.state.actionSphere = { centre: ship.object.id, radius: radius || DEFAULT_ACTION_RADIUS };
      },
    },
    TurretSetTarget: {
      does: "Aims the components' turrets, or all of a ship's, at a ship for as long as they can reach it.",
      run({ world }, turrets, aim) {
        const target = { target: aim?.object.id ?? null, component: aim?.component ?? null };
        for (const { object, component } of turrets) orderTurrets(world, object, component, target);
      },
    },
    Fire: {
      does: "Holds the ship's trigger for so many ticks.",
      run({ world }, ship, ticks) {
        if (ship) fireFor(world, ship.object, ticks);
      },
    },
    Cloak: {
      does: 'Cloaks those of the ships that can, and any that wait to launch from them, or uncloaks them.',
      run({ world }, ships, on) {
        for (const { object } of ships) cloakWithCargo(world, object, on);
      },
    },
  },
  orders: {
    FindNewTarget: {
      does: "Fights the target's ships or components in turn, two fighters to each while the rest circle. With no target, it fights any enemy.",
      make(_mission, _ship, target) {
        if (!target) return findTarget();
        const aims = target.pieces.map(({ object, component }) => ({ target: object.id, component }));
        return findNewTarget(target.name, aims);
      },
    },
    Fight: {
      does: 'Attacks one ship or component.',
      make: atFirst(({ world }, ship, { object, component }) => fight(world, ship, object, component)),
    },
    Explode: {
      does: 'Destroys the ship, or only that component if the target is one.',
      forPlayers: true,
      make({ world }, ship, target) {
        const component = target?.pieces[0]?.component ?? null;
        ship.defences.lastAttacker = null;
        if (component === null) explode(world, ship);
        else destroyComponent(world, ship, component);
        return null;
      },
    },
    LaunchMissile: {
      does: 'Launches one missile at the target, of the first kind that it has other than Jack Hammers.',
      make: launching((type) => baseType(type) !== MissileType.jackHammer),
    },
    LaunchJackHammer: {
      does: 'Launches one Jack Hammer at the target.',
      make: launching((type) => baseType(type) === MissileType.jackHammer),
    },
    ToggleCloak: {
      does: 'Cloaks or uncloaks, as the command Cloak does.',
      make({ world }, ship) {
        cloakWithCargo(world, ship, !ship.cloak?.wanted);
        return null;
      },
    },
    IonCannonSearch: {
      does: "Fires the ion cannon at each of the target's ships, the nearest first.",
      make: (mission, _ship, target) => target && ionCannonSearch(target.name, blindRangeIn(mission)),
    },
    IonCannonFire: {
      does: 'Turns the ion cannon to a ship, charges it and destroys the ship. Cloaking, or getting out of its line or reach, starts it again.',
      make: atFirst((mission, _ship, { object }) => ionCannonFire(object, blindRangeIn(mission))),
    },
    HugeExplosion: {
      does: 'Sets off a blast that in 15 seconds destroys the ships within 250,000, but for players, neutrals, gates and the Boridin.',
      make({ world }, ship) {
        setOffHugeExplosion(world, ship);
        return null;
      },
    },
    AvoidTarget: {
      does: 'Turns aside until it is no longer on course to hit the target.',
      lacks: "The original's own steering, which is not published. Ours is a guess.",
      make: atFirst((_mission, _ship, { object }) => avoidTarget(object)),
    },
    Torpedo: {
      does: 'Flies into the target, or with that gone into the nearest enemy warship. It blows up after two minutes.',
      make: atFirst(({ world }, _ship, { object, component }) => torpedoAt(world, object, component)),
    },
    Disrupted: { does: 'Tumbles without power for three seconds.', make: () => newOrder(DISRUPTED) },
    ListLeft: { does: 'Heels over to the left, and rights itself.', make: () => listTo('left') },
    ListRight: { does: 'Heels over to the right, and rights itself.', make: () => listTo('right') },
    Mill: {
      does: 'Circles the target for five seconds.',
      make: atFirst((_mission, _ship, { object, component }) => mill(object, component)),
    },
  },
  conditions: {
    ShotAt: { does: 'A weapon has struck a ship or a component, or a small ship has run into something.' },
    Destroyed: { does: 'A ship has begun to explode, its pilot has ejected, or a component is lost.' },
    Cloaked: { does: 'A ship has begun to cloak.' },
    Decloaked: { does: 'A ship has begun to uncloak.' },
    ExplosionShip: { does: 'The huge explosion that a ship set off has ended.' },
  },
};

/** For an order that is aimed at one thing: the first of its target that is there. */
function atFirst(make: (mission: Mission, ship: SpaceObject, piece: Piece) => Order): Make {
  return (mission, ship, target) => (target?.pieces[0] ? make(mission, ship, target.pieces[0]) : null);
}

function launching(wanted: (missileType: number) => boolean): Make {
  return ({ world }, ship, target) => {
    const rack = ship.arms?.racks.find(({ count, missileType }) => count > 0 && wanted(missileType));
    const aim = target?.pieces.at(0);
    if (rack && isActive(ship)) launchMissile(world, ship, rack, aim?.object ?? null, aim?.component);
    return null;
  };
}

/** Only a player's cloak runs out. */
function cloakWithCargo(world: World, ship: SpaceObject, on: boolean): void {
  if (!ship.cloak) return;
  const cargo = objectsOf(world).filter(
    (other) => orderOfKind(other, LAUNCH) && other.body.hold?.carrier === ship.id,
  );
  for (const each of [ship, ...cargo].filter(isActive)) setCloak(world, each, on, each.crew.seat === null);
}

function blindRangeIn({ sortie }: Mission): number {
  return sortie.missionNumber === 28 ? BLIND_RANGE.mission28 : BLIND_RANGE.usual;
}
