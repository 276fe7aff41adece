import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { ObjectType } from '../../weapons/language/program.ts';
import type { Machine } from '../../weapons/machine/machine.ts';
import type { Unit } from '../teams/unit.ts';
import type { Vision } from '../teams/vision.ts';
import { Kit } from './kit.ts';

/** A third of the player's rate, as a unit never has to aim. */
const POINTS_PER_TICK = 1.25 / TICKS_PER_SECOND;
const TICKS_PER_DECISION = 50;

/** An armed unit. It uses its item as the player does, and answers the script's request with its target. */
export class Gunner {
  readonly kit: Kit;

  constructor(
    readonly unit: Unit,
    weapon: ObjectType,
    private readonly vision: Vision,
  ) {
    this.kit = new Kit(unit, POINTS_PER_TICK);
    this.kit.take(weapon);
    this.kit.actionPoints = weapon.cost;
  }

  tick(machine: Machine, clock: number): void {
    const { kit, unit } = this;
    // It saves up for one use and no more, so that it does not open with a volley.
    if (!kit.canAfford) kit.recover();
    if ((clock + unit.id) % TICKS_PER_DECISION === 0) this.decide(machine);
    if (!machine.isChoosing(kit)) return;
    if (!(unit.isExposed && unit.target && machine.choose(kit, unit.target.tile))) machine.cancel(kit);
  }

  private decide(machine: Machine): void {
    const { kit, unit } = this;
    const { target } = unit;
    const item = kit.inHand;
    if (!item || item.fault !== null || !unit.isExposed || !target?.isExposed) return;
    if (
      !kit.canAfford ||
      machine.isHeld(kit) ||
      !this.vision.hasLine(unit.tile, target.tile, unit.plan.standOff)
    )
      return;
    unit.face(target.tile);
    const { shots } = machine;
    machine.use(kit, item);
    if (machine.isChoosing(kit) || machine.shots > shots) return;
    // Nothing came of it, so the item is empty. A unit never lacks reloads, but one costs it a turn.
    machine.reload(kit, item);
    kit.actionPoints = 0;
  }
}
