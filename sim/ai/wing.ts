import { Fight } from '../orders/fight.ts';
import { Formation } from '../orders/formation.ts';
import type { WingCommand } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { chooseAmong } from './targets.ts';

const BACK_OFF_TICKS = 3000;

/** The player's wingmen. */
export class Wing {
  /** In the order they joined, the lost ones too. */
  readonly members: SpaceObject[] = [];

  join(ship: SpaceObject): void {
    this.members.push(ship);
  }

  /** Gives a command to every wingman who can take it. Afterwards each goes back to its own orders. */
  command(command: WingCommand, leader: SpaceObject, target: SpaceObject | null): void {
    const foes =
      command === 'help-me' ? attackersOf(leader) : target && leader.isEnemyOf(target) ? [target] : [];
    const obeyed = this.members.filter((ship, place) => {
      if (!ship.active || ship.unpowered) return false;
      const foe = chooseAmong(ship, foes);
      if (command !== 'back-off' && !foe) return false;
      dropCommands(ship);
      return ship.orders.push(
        foe && command !== 'back-off'
          ? new Fight(ship, foe)
          : new Formation(ship, leader, { place, holdTicks: BACK_OFF_TICKS }),
      );
    });
    leader.world.emit({ event: 'wing-command', command, obeyed: obeyed.map((ship) => ship.slot) });
  }
}

function attackersOf(leader: SpaceObject): SpaceObject[] {
  return leader.world.objects().filter((ship) => {
    const order = ship.orders.current;
    const attacking = ship === leader.lastAttacker || (order instanceof Fight && order.target === leader);
    return attacking && ship.isEnemyOf(leader);
  });
}

/** A new command replaces the last, and whatever fight the wingman had picked. */
function dropCommands({ orders }: SpaceObject): void {
  while (
    orders.current instanceof Fight ||
    (orders.current instanceof Formation && orders.current.options.holdTicks !== undefined)
  ) {
    orders.pop();
  }
}
