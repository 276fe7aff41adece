import { eject } from '../../orders/eject.ts';
import { findScoopUp } from '../../orders/find-scoop-up.ts';
import { hasCockpit } from '../../orders/separation.ts';
import type { Subject } from './types.ts';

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
    WillsBlag: { missing: 'Not built yet.' },
  },
  orders: {
    Eject: {
      does: 'The pilot leaves in the pod, if the ship has a cockpit.',
      make: ({ world }, ship) => (hasCockpit(world, ship) ? eject() : null),
    },
    FindScoopUp: {
      does: "Takes the target's pods aboard, the nearest first.",
      lacks: 'It should take ships that are not pods too, and end when none is left.',
      make: (_mission, _ship, target) => findScoopUp(target?.name ?? null),
    },
    Abandoned: { missing: 'The game gives it, but a script cannot yet.' },
    ScoopUp: { missing: 'The game gives it, but a script cannot yet.' },
    EjectSpin: { missing: 'The game gives it, but a script cannot yet.' },
    EjectFighterAttack: { missing: 'The game gives it, but a script cannot yet.' },
    EjectPlayer: { missing: 'The game gives it, but a script cannot yet.' },
  },
  conditions: {
    ObjectScooped: { does: 'A ship has taken a pod aboard.' },
  },
};
