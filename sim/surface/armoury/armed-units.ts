// An armed unit uses its item as a pilot does, and answers the script's request with its target.
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { findItem } from '../../weapons/language/compiler.ts';
import {
  addItem,
  cancelChoice,
  chooseTile,
  isActorHeld,
  isChoosing,
  reloadItem,
  useItem,
  type WeaponMachine,
} from '../../weapons/machine/machine.ts';
import { faceTile, isExposed } from '../teams/unit.ts';
import { findQuarry, type Teams } from '../teams/view.ts';
import { hasLine } from '../teams/vision.ts';
import { canAfford, itemInHand, recoverPoints } from './loadout.ts';
import type { ItemLoadout } from './state.ts';

/** A third of a pilot's rate, as a unit never has to aim. */
const POINTS_PER_TICK = 1.25 / TICKS_PER_SECOND;
const TICKS_PER_DECISION = 50;

export function armUnit(machine: WeaponMachine, actor: number, weapon: string): ItemLoadout {
  const type = findItem(machine.program, weapon, "the sortie's teams");
  return { actor, items: [addItem(machine, type)], selected: 0, actionPoints: type.cost };
}

export function stepArmedUnit(machine: WeaponMachine, teams: Teams, loadout: ItemLoadout): void {
  const { actor } = loadout;
  // It saves up for one use and no more, so that it does not open with a volley.
  if (!canAfford(machine, loadout)) recoverPoints(loadout, POINTS_PER_TICK);
  if ((teams.field.clock + actor) % TICKS_PER_DECISION === 0) decide(machine, teams, loadout);
  if (!isChoosing(machine, actor)) return;
  const unit = teams.unitsById[actor];
  const target = isExposed(unit) && findQuarry(teams, unit.target);
  if (!(target && chooseTile(machine, actor, target.tile))) cancelChoice(machine, actor);
}

function decide(machine: WeaponMachine, teams: Teams, loadout: ItemLoadout): void {
  const { actor } = loadout;
  const unit = teams.unitsById[actor];
  const target = isExposed(unit) && findQuarry(teams, unit.target);
  if (!target || !canAfford(machine, loadout) || itemInHand(machine, loadout)?.fault) return;
  if (isActorHeld(machine, actor) || !hasLine(teams, unit.tile, target.tile, unit.standOff)) return;
  faceTile(unit, target.tile);
  const item = loadout.items[loadout.selected];
  const { shots } = machine.state;
  useItem(machine, actor, item);
  if (isChoosing(machine, actor) || machine.state.shots > shots) return;
  // Nothing came of it, so the item is empty. A unit never lacks reloads, but one costs it a turn.
  reloadItem(machine, actor, item);
  loadout.actionPoints = 0;
}
