// Tells a newcomer what to do next. `{thrust}` and the like stand for the player's own keys.
import { WEAPON_CEILING_TILES } from '../../../sim/surface/armoury/types.ts';
import type { DownedSnapshot, SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import {
  groundDistance,
  isSafeFooting,
  isTileInSite,
  isWreck,
  lowFuel,
  unpackObject,
} from '../../../sim/surface/types.ts';
import { enemiesToClear } from './goals.ts';

/** In tiles. Most weapons reach this far. */
const WEAPON_REACH = 7;
/** A pilot on the pad is told to wait for this much fuel, and a downed one for this share of the reserve. */
const TAKE_OFF_FUEL = 3000;
const HOP_RESERVE_SHARE = 0.8;
const STEERING = '{pitch-} flies ahead and {yaw} turn.';
const HOLD = '{hold-height} holds your height.';

function wayHome({ pod, aid }: SurfaceSnapshot, reason: string): string {
  if (pod.footing !== 'pad') return `${reason} Follow the gold pointer to the pad.`;
  return aid === 'land' ? 'Landing. Let go of the stick.' : `${reason} Press {set-down} to land here.`;
}

function downedStep(surface: SurfaceSnapshot, { chute, reserve }: DownedSnapshot): string {
  const { pod, aid, goal } = surface;
  const [x, , z] = pod.position;
  const isAtGoal = goal?.site !== undefined && isTileInSite(goal.site, [x - 0.5, z - 0.5]);
  if (pod.grounded && isAtGoal) return `${goal.label}: stay down here.`;
  if (pod.grounded && !aid) {
    return pod.fuel < reserve * HOP_RESERVE_SHARE
      ? 'Wait while the pod makes fuel. {map} shows the map. {beacon} calls both sides.'
      : `Enough fuel for a hop. Press {hold-height} to lift off, and follow the ${goal?.teams ? 'red' : 'gold'} pointer.`;
  }
  const isSafe = isSafeFooting(pod.footing, true);
  if (aid === 'land')
    return isSafe ? 'Landing. Let go of the stick.' : 'No footing here. Steer to open land.';
  if (chute) return 'Press {set-down} to land softly, or hold {hover} for the last of the fall.';
  if (isAtGoal) return `${goal.label}: press {set-down} to land here.`;
  if (pod.footing === 'pad') return 'Press {set-down} to land on the pad.';
  if (pod.fuel < lowFuel(reserve)) return 'Fuel is low. Press {set-down} over open land.';
  return fightStep(surface) ?? `Follow the gold pointer. ${STEERING} {set-down} lands.`;
}

function fightStep(surface: SurfaceSnapshot): string | null {
  const { pod, armoury, aid } = surface;
  const [enemy] = enemiesToClear(surface);
  if (!enemy || !armoury) return null;
  if (pod.grounded && !aid)
    return 'Press {hold-height} to lift off. The pod then holds its height by itself.';
  const item = armoury.items.at(armoury.selected);
  if (!item) return `Fly low over the violet crates to take weapons. ${aid ? STEERING : HOLD}`;
  if (item.attributes.charge === 0) {
    return `${item.name} is empty. ${armoury.reloads > 0 ? '{reload} reloads it, and ' : ''}{next-weapon} takes the next weapon.`;
  }
  if (groundDistance(pod.position[0], pod.position[2], enemy.x, enemy.y) > WEAPON_REACH) {
    return `Follow the red pointer to the enemy. ${aid ? STEERING : HOLD}`;
  }
  if (pod.clearance > WEAPON_CEILING_TILES) return `Too high to aim. Come down: ${HOLD}`;
  return '{use-weapon} aims, and again fires. {next-weapon} changes weapon. {roll} dodge.';
}

function scoreStep(surface: SurfaceSnapshot, winningScore: number): string | null {
  if (surface.score >= winningScore) return wayHome(surface, 'You have the points.');
  if (surface.pod.grounded) return `Tap {thrust} or hold {hover} to lift off. ${STEERING} ${HOLD}`;
  const hasScored = surface.objects.some((entry) => isWreck(unpackObject(entry).type));
  return hasScored ? null : '{pitch-} lowers the gun. Press {fire} when the brackets turn gold.';
}

export function nextStep(surface: SurfaceSnapshot): string | null {
  const { pod, downed, armoury, winningScore } = surface;
  if (!pod.alive || armoury?.aim) return null;
  if (downed) return downedStep(surface, downed);
  if (pod.grounded && pod.fuel < TAKE_OFF_FUEL) return 'Refuelling. Wait on the pad.';
  if (pod.fuel < lowFuel()) return wayHome(surface, 'Fuel is low.');
  return winningScore === null ? fightStep(surface) : scoreStep(surface, winningScore);
}
