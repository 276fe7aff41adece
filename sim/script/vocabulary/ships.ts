import { IDLE } from '../../orders/idle.ts';
import { PLAYER_CONTROL } from '../../orders/player-control.ts';
import { retire } from '../../orders/retire.ts';
import { clearOrders, newOrder, orderOfKind } from '../../orders/stack.ts';
import { letGo } from '../../world/helm.ts';
import { isActive } from '../../world/space-object.ts';
import { designOf } from '../../world/world.ts';
import { isOriginal } from '../original/plan.ts';
import type { Subject } from './types.ts';

/** By the number that SetInvulnerability takes. */
const INVULNERABILITIES = ['none', 'player-can-hit', 'full'] as const;
/** Of the numbered missions, only these may make a player invulnerable. */
const TRAINING = { first: 30, last: 35 };

/** Making and removing ships, and their switches. */
export const SHIPS: Subject = {
  commands: {
    CreateFlightGroup: {
      does: 'Brings its ships into the world.',
      lacks: "Loadout tiers, and the wing's own paint from mission 14 on.",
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
      does: 'Lets anyone (0), only players (1) or nobody (2) destroy the ships or components.',
      lacks: 'With 3 the pilot should eject before the ship explodes. It acts as 0.',
      run({ sortie: { missionNumber = TRAINING.first } }, ships, number) {
        const training = missionNumber >= TRAINING.first && missionNumber <= TRAINING.last;
        for (const { object, component } of ships) {
          if (!isActive(object) || (object.crew.seat !== null && !training)) continue;
          const guarded = component === null ? object.defences : object.structure?.components[component];
          if (guarded) guarded.invulnerability = INVULNERABILITIES[number] ?? 'none';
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
    SetPilot: { missing: 'Not built yet.' },
    DisableObject: { missing: 'Not built yet.' },
    DisableMissiles: { missing: 'Not built yet.' },
    DisableEngines: { missing: 'Not built yet.' },
    ResetAfterBurners: { missing: 'Not built yet.' },
    SetHostile: { missing: 'Not built yet.' },
    DoNotDisturb: { missing: 'Not built yet.' },
    DestroySubObject: { missing: 'Not built yet.' },
    SetShipAvoidance: { missing: 'Not built yet.' },
    ReplenishWeapons: { missing: 'Not built yet.' },
    DisableListing: { missing: 'Not built yet.' },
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
