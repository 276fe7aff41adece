import { destroyComponent } from '../../combat/damage.ts';
import { explode } from '../../orders/explode.ts';
import { fight } from '../../orders/fight.ts';
import { findTarget } from '../../orders/find-target.ts';
import type { Subject } from './types.ts';

/** Fighting, and being destroyed. */
export const FIGHTING: Subject = {
  commands: {
    SetActionCentre: { missing: 'Not built yet.' },
    TurretSetTarget: { missing: 'Not built yet.' },
    Fire: { missing: 'Not built yet.' },
    Cloak: { missing: 'Not built yet.' },
  },
  orders: {
    FindNewTarget: {
      does: "Fights the target's ships one after another, or any enemy if there is no target.",
      lacks: 'A torpedo should run at its target, and a ship with nothing to fight should circle it.',
      make: (_mission, _ship, target) => findTarget(target?.name),
    },
    Fight: {
      does: 'Attacks one ship.',
      lacks: 'Aiming at the component that it is given.',
      make: ({ world }, ship, target) =>
        target?.pieces[0] ? fight(world, ship, target.pieces[0].object) : null,
    },
    Explode: {
      does: 'Destroys the ship, or only that component if the target is one.',
      make({ world }, ship, target) {
        const component = target?.pieces[0]?.component ?? null;
        ship.defences.lastAttacker = null;
        if (component === null) explode(world, ship);
        else destroyComponent(world, ship, component);
        return null;
      },
    },
    LaunchMissile: { missing: 'Not built yet.' },
    LaunchJackHammer: { missing: 'Not built yet.' },
    ToggleCloak: { missing: 'Not built yet.' },
    IonCannonSearch: { missing: 'Not built yet.' },
    IonCannonFire: { missing: 'Not built yet.' },
    HugeExplosion: { missing: 'Not built yet.' },
    AvoidTarget: { missing: 'Not built yet.' },
    Torpedo: { missing: 'Not built yet.' },
    Disrupted: { missing: 'Not built yet.' },
    ListLeft: { missing: 'Not built yet.' },
    ListRight: { missing: 'Not built yet.' },
    Mill: { missing: 'Not built yet.' },
  },
  conditions: {
    ShotAt: { does: 'A weapon has struck a ship or a component.' },
    Destroyed: { does: 'A ship has begun to explode, its pilot has ejected, or a component is lost.' },
    Cloaked: { does: 'A ship has begun to cloak.' },
    Decloaked: { does: 'A ship has begun to uncloak.' },
    ExplosionShip: { missing: 'Not built yet.' },
  },
};
