import { doom } from '../../combat/damage.ts';
import { pullEject } from '../../mission/ejection.ts';
import type { Mission } from '../../mission/mission.ts';
import { ABANDONED } from '../../orders/abandoned.ts';
import { eject } from '../../orders/eject.ts';
import { ejectFighterAttack } from '../../orders/eject-fighter-attack.ts';
import { ejectPlayer } from '../../orders/eject-player.ts';
import { EJECT_SPIN } from '../../orders/eject-spin.ts';
import { canScoopUp, findScoopUp } from '../../orders/find-scoop-up.ts';
import { scoopUp } from '../../orders/scoop-up.ts';
import { hasCockpit } from '../../orders/separation.ts';
import { newOrder } from '../../orders/stack.ts';
import type { Order } from '../../world/order.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import type { Subject } from './types.ts';

/** Above any roll on which a wingman ejects. */
const NEVER_EJECTS = 100;

/** Ejecting, and what becomes of the pod. */
export const EJECTION: Subject = {
  commands: {
    DisableEject: {
      does: "Stops the ships' pilots from ejecting, or lets them.",
      run(_mission, ships, disabled) {
        for (const { object } of ships) object.crew.ejectDisabled = disabled;
      },
    },
    SetRescueProbabilities: {
      does: 'Sets the odds of being rescued, captured and killed, unless `--odds` has.',
      run({ setup, state }, ...odds) {
        if (!setup.odds) state.odds = odds;
      },
    },
    WillsBlag: {
      does: 'The ship no longer counts as destroyed or its pilot as ejected, and a blow will not make the pilot eject.',
      run(_mission, ship) {
        if (!ship) return;
        const { status, crew } = ship.object;
        status.ejected = status.destroyedReported = crew.alwaysEjects = false;
        crew.ejectRoll = NEVER_EJECTS;
      },
    },
  },
  orders: {
    Eject: {
      does: 'The pilot leaves in the pod, if the ship has a cockpit.',
      forPlayers: true,
      make: ejecting(eject),
    },
    FindScoopUp: {
      does: "Takes the target's pods and ships aboard, the nearest first, but no player. With no target it waits for anyone's pod.",
      make: (_mission, _ship, target) => (target ? findScoopUp(target.name, 'ships') : findScoopUp(null)),
    },
    Abandoned: { does: 'Drifts for two seconds, and blows up.', make: () => newOrder(ABANDONED) },
    ScoopUp: {
      does: 'Takes one pod or ship aboard, but no player.',
      make(_mission, ship, target) {
        const wanted = target?.pieces.find(({ object }) => canScoopUp(ship, object));
        return wanted ? scoopUp(wanted.object) : null;
      },
    },
    EjectSpin: {
      does: 'Tumbles for two seconds, and then the pilot ejects. A player ejects at once.',
      make: ejecting(() => newOrder(EJECT_SPIN)),
    },
    EjectFighterAttack: {
      does: 'Flies at a pod or a ship, and shoots it down.',
      make: (_mission, _ship, target) =>
        target?.pieces[0] ? ejectFighterAttack(target.pieces[0].object) : null,
    },
    EjectPlayer: {
      does: 'Drifts for four to six seconds, and blows up. A player is warned, and can eject meanwhile.',
      make({ world }, ship) {
        if (ship.crew.seat === null) return ejectPlayer();
        if (isActive(ship)) doom(world, ship, 0);
        return null;
      },
    },
  },
  conditions: {
    ObjectScooped: { does: 'A ship has taken a pod aboard.' },
  },
};

/** A player ejects as if by the key, and any other pilot by the order. */
function ejecting(makeOrder: () => Order): (mission: Mission, ship: SpaceObject) => Order | null {
  return (mission, ship) => {
    if (ship.crew.seat === null) return hasCockpit(mission.world, ship) ? makeOrder() : null;
    pullEject(mission, mission.seats[ship.crew.seat]);
    return null;
  };
}
