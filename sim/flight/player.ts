import { Wing } from '../ai/wing.ts';
import { PlayerWeapons } from '../combat/player-weapons.ts';
import { canBeChosen, chooseTarget, nearestEnemy } from '../combat/targeting.ts';
import type { Controls } from '../controls.ts';
import { wasPressed } from '../controls.ts';
import { copy, vec3 } from '../math/vector.ts';
import { type PlayerWarning, WING_COMMANDS } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { Helm } from './helm.ts';

/** The warnings that would otherwise sound on every tick, and how seldom each may. */
const QUIET_TICKS: Partial<Record<PlayerWarning, number>> = {
  'armour-low': 500,
  'no-fuel': 1000,
  'no-rounds': 500,
};

interface Cockpit {
  ship: SpaceObject;
  helm: Helm;
  weapons: PlayerWeapons;
}

/** The player's side of the world: the controls, the target, the wing and the tally. */
export class Player {
  /** Null until the player's ship is spawned. It stays after the ship is gone. */
  cockpit: Cockpit | null = null;
  target: SpaceObject | null = null;
  readonly wing = new Wing();
  kills = 0;
  /** Where the player is, or was last. */
  readonly lastPosition = vec3();
  /** The last tick on which an enemy's seeker had the player in view. */
  lockedOnAt = -1;
  private readonly quietUntil = new Map<PlayerWarning, number>();

  constructor(
    private readonly world: World,
    private readonly controls: Controls,
  ) {}

  get ship(): SpaceObject | null {
    return this.cockpit && !this.cockpit.ship.gone ? this.cockpit.ship : null;
  }

  board(ship: SpaceObject): void {
    const weapons = new PlayerWeapons(ship, (warning) => this.warn(warning));
    this.cockpit = { ship, helm: new Helm(ship), weapons };
    copy(this.lastPosition, ship.position);
  }

  /** Applies this tick's controls. Player Control calls it, and so may any order that leaves the player flying. */
  control(): void {
    const { cockpit, controls } = this;
    if (!cockpit) return;
    const { ship, helm, weapons } = cockpit;
    this.setTarget(chooseTarget(ship, controls, this.target));
    helm.operate(controls, this.target);
    weapons.operate(controls, this.target);
    for (const command of WING_COMMANDS)
      if (wasPressed(controls, command)) this.wing.command(command, ship, this.target);
    if ((ship.afterburner || ship.reverseThrust) && ship.fuel === 0) this.warn('no-fuel');
    if (ship.active && isArmourFailing(ship)) this.warn('armour-low');
  }

  setTarget(target: SpaceObject | null): void {
    if (target === this.target) return;
    this.target = target;
    this.world.emit({ event: 'target', object: target?.slot ?? null });
  }

  /** After each move. A lost enemy gives way to the nearest, and with no target an attacker becomes one. */
  follow(): void {
    const { ship, target } = this;
    if (ship) copy(this.lastPosition, ship.position);
    if (!ship?.active) this.setTarget(null);
    else if (target && !canBeChosen(target))
      this.setTarget(target.isEnemyOf(ship) ? nearestEnemy(ship) : null);
    else if (!target && ship.lastAttacker?.canBeAimedAt && ship.lastAttacker.isEnemyOf(ship)) {
      this.setTarget(ship.lastAttacker);
    }
  }

  /** Counts a destroyed enemy that the player struck last. */
  creditKill(victim: SpaceObject): void {
    if (!victim.lastAttacker?.isPlayer || !victim.isEnemyOf(victim.lastAttacker)) return;
    this.world.emit({ event: 'kill', object: victim.slot, type: victim.type, kills: ++this.kills });
  }

  private warn(warning: PlayerWarning): void {
    const { world, quietUntil } = this;
    if (world.tick < (quietUntil.get(warning) ?? 0)) return;
    quietUntil.set(warning, world.tick + (QUIET_TICKS[warning] ?? 0));
    world.emit({ event: 'warning', warning });
  }
}

/** A quadrant has lost nearly all its shield and half its armour. */
function isArmourFailing({ shields, armour, fullShield, fullArmour }: SpaceObject): boolean {
  for (let quadrant = 0; quadrant < armour.length; quadrant++) {
    if (shields[quadrant] <= fullShield / 20 && armour[quadrant] < fullArmour / 2) return true;
  }
  return false;
}
