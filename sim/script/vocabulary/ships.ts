import { destroyComponent, mend } from '../../combat/damage.ts';
import { rearm } from '../../combat/loadout.ts';
import { IDLE } from '../../orders/idle.ts';
import { PLAYER_CONTROL } from '../../orders/player-control.ts';
import { retire } from '../../orders/retire.ts';
import { clearOrders, newOrder, orderOfKind } from '../../orders/stack.ts';
import { showComponent } from '../../world/components.ts';
import { fullFuelOf, letGo } from '../../world/helm.ts';
import { isActive } from '../../world/space-object.ts';
import { Side } from '../../world/types.ts';
import { designOf, findObject } from '../../world/world.ts';
import { isOriginal } from '../original/plan.ts';
import type { Subject } from './types.ts';

/** By the number that SetInvulnerability takes. */
const INVULNERABILITIES = ['none', 'player-can-hit', 'full'] as const;
const EJECTS_FIRST = 3;
/** Of the numbered missions, only these may make a player invulnerable. */
const TRAINING = { first: 30, last: 35 };

/** Making and removing ships, and their switches. */
export const SHIPS: Subject = {
  commands: {
    CreateFlightGroup: {
      does: 'Brings its ships into the world. The wing flies later models from mission 14 on, where the data has them.',
      run: (_mission, group) => group?.create(),
    },
    DestroyFlightGroup: {
      does: "Takes its ships away without a trace, but for the players'.",
      run({ world }, group) {
        for (const { object } of group?.pieces ?? []) if (object.crew.seat === null) retire(world, object);
      },
    },
    ClearAI: {
      does: "Drops a computer's ship's orders, unless the current one has a priority.",
      run({ world }, ships) {
        for (const { object } of ships) {
          if (object.crew.seat !== null || world.running[object.slot]?.priority !== undefined) continue;
          clearOrders(world, object);
          letGo(object.helm);
        }
      },
    },
    SetInvulnerability: {
      does: 'Lets anyone (0), only players (1) or nobody (2) destroy the ships or components. With 3 anyone can, but the pilot ejects.',
      run({ sortie: { missionNumber = TRAINING.first } }, ships, number) {
        const training = missionNumber >= TRAINING.first && missionNumber <= TRAINING.last;
        for (const { object, component } of ships) {
          if (!isActive(object) || (object.crew.seat !== null && !training)) continue;
          const guarded = component === null ? object.defences : object.structure?.components[component];
          if (guarded) guarded.invulnerability = INVULNERABILITIES[number] ?? 'none';
          if (component === null) object.crew.alwaysEjects = number === EJECTS_FIRST;
        }
      },
    },
    SetTargetable: {
      does: "Lets the ships or components be targets, or not. In an original mission, a ship's type must allow it.",
      run({ world, sortie }, ships, on) {
        for (const { object, component } of ships) {
          const allowed =
            component !== null || !isOriginal(sortie) || designOf(world, object).data.targetable;
          const marked = component === null ? object.status : object.structure?.components[component];
          if (marked) marked.targetable = on && allowed;
        }
      },
    },
    DisableGuns: {
      does: "Silences the ships' guns and turrets, or frees them.",
      run(_mission, ships, disabled) {
        for (const { object } of ships) object.crew.gunsDisabled = disabled;
      },
    },
    SetPilot: {
      does: "Gives the ship that pilot's skills.",
      run(_mission, ship, pilot) {
        if (ship) ship.object.crew.pilot = pilot;
      },
    },
    DisableObject: {
      does: 'Sets the ships aside, still and unseen, or brings them back. A component is hidden, or shown.',
      run({ world }, ships, disabled) {
        for (const { object, component } of ships) {
          if (component === null) object.status.disabled = disabled;
          else showComponent(world, object, component, !disabled);
        }
      },
    },
    DisableMissiles: {
      does: 'Stops the ships launching missiles, or lets them.',
      run(_mission, ships, disabled) {
        for (const { object } of ships) object.crew.missilesDisabled = disabled;
      },
    },
    DisableEngines: {
      does: "Cuts the ships' engines, or starts them. They can still turn.",
      run(_mission, ships, disabled) {
        for (const { object } of ships) object.helm.enginesDisabled = disabled;
      },
    },
    ResetAfterBurners: {
      does: "Gives each player's ship a full tank, without what fuel pods add.",
      run({ world, seats }) {
        for (const ship of seats.flatMap((seat) => findObject(world, seat.ship) ?? []))
          ship.helm.fuel = fullFuelOf(designOf(world, ship).stats, 0);
      },
    },
    SetHostile: {
      does: 'Makes the ships hostile, or else friendly.',
      run({ seats }, ships, hostile) {
        for (const { object } of ships) {
          object.side = hostile ? Side.hostile : Side.friendly;
          if (object.crew.seat !== null) seats[object.crew.seat].side = object.side;
        }
      },
    },
    DoNotDisturb: {
      does: "Has the ships ignore attackers, taunts and the players' commands, or heed them again.",
      run(_mission, ships, on) {
        for (const { object } of ships) object.crew.doNotDisturb = on;
      },
    },
    DestroySubObject: {
      does: 'Destroys a component, and leaves its damaged model if the flag is set.',
      run({ world }, ship, leavesStump) {
        if (!ship || ship.component === null) return;
        ship.object.defences.lastAttacker = null;
        destroyComponent(world, ship.object, ship.component, leavesStump);
      },
    },
    SetShipAvoidance: {
      does: 'With the flag set, the ships no longer steer clear of others.',
      run(_mission, ships, disabled) {
        for (const { object } of ships) object.crew.avoidsOthers = !disabled;
      },
    },
    ReplenishWeapons: {
      does: 'Rearms, refuels and mends the ship.',
      run({ world }, ship) {
        if (!ship || !isActive(ship.object) || ship.object.status.doomed) return;
        rearm(world, ship.object);
        mend(world, ship.object);
      },
    },
    DisableListing: {
      does: 'Stops a large ship lurching when a torpedo strikes it, or lets it.',
      run(_mission, ship, disabled) {
        if (ship) ship.object.crew.lists = !disabled;
      },
    },
  },
  orders: {
    DoNothing: { does: 'Comes to rest.', make: () => newOrder(IDLE) },
    PlayerControl: {
      does: "Hands a player's ship back to its controls.",
      make: (_mission, ship) =>
        ship.crew.seat === null || orderOfKind(ship, PLAYER_CONTROL) ? null : newOrder(PLAYER_CONTROL),
    },
  },
};
