import { copyTile, isSameTile, offsetLength } from '../../math/tiles/geometry.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { atan2 } from '../../math/trig.ts';
import type { Tile } from '../types.ts';
import type { Routes } from './routes.ts';
import type { MemberPlan } from './sortie.ts';
import type { Unit } from './state.ts';
import type { UnitKind } from './types.ts';

/** Speed is in tiles a second, and sight in tiles. */
const KINDS: Readonly<Record<UnitKind, { speed: number; sight: number; health: number }>> = {
  trooper: { speed: 0.8, sight: 5, health: 20 },
  rover: { speed: 1.5, sight: 7, health: 60 },
  crawler: { speed: 1, sight: 8, health: 40 },
};

export function createUnit(
  plan: MemberPlan,
  { id, house, side, tile, region }: Pick<Unit, 'id' | 'house' | 'side' | 'tile' | 'region'>,
): Unit {
  const usual = KINDS[plan.kind];
  const health = plan.health ?? usual.health;
  return {
    id,
    kind: plan.kind,
    house,
    side,
    sight: plan.sight ?? usual.sight,
    fullHealth: health,
    tilesPerTick: (plan.speed ?? usual.speed) / TICKS_PER_SECOND,
    weapon: plan.weapon ?? null,
    standOff: plan.standOff,
    region,
    health,
    tile,
    x: tile[0] + 0.5,
    y: tile[1] + 0.5,
    heading: 0,
    target: null,
    inFormation: false,
    seen: side === 'friend',
    tunnelExit: null,
    step: copyTile(tile),
    reversedPath: [],
    goal: copyTile(tile),
  };
}

/** Alive, and not in a tunnel. */
export function isExposed(unit: Unit): boolean {
  return unit.health > 0 && unit.tunnelExit === null;
}

export function isWalking({ reversedPath, step, x, y }: Unit): boolean {
  return reversedPath.length > 0 || x !== step[0] + 0.5 || y !== step[1] + 0.5;
}

/** Sets off for the goal, or as near to it as it can get. Sending it there again costs nothing. */
export function sendUnit(unit: Unit, goal: Tile, routes: Routes): void {
  if (isSameTile(goal, unit.goal)) return;
  unit.goal = copyTile(goal);
  unit.reversedPath = routes.path(unit.step, goal, unit.region).reverse();
}

/** It still finishes the step that it has begun. */
export function haltUnit(unit: Unit): void {
  unit.goal = copyTile(unit.step);
  unit.reversedPath.length = 0;
}

/** Says whether it has come onto another tile. */
export function walkUnit(unit: Unit, ticks: number): boolean {
  for (let reach = unit.tilesPerTick * ticks; reach > 0; ) {
    const dx = unit.step[0] + 0.5 - unit.x;
    const dy = unit.step[1] + 0.5 - unit.y;
    const left = offsetLength(dx, dy);
    if (left > reach) {
      unit.x += (dx * reach) / left;
      unit.y += (dy * reach) / left;
      break;
    }
    reach -= left;
    if (!takeNextStep(unit)) break;
  }
  const x = Math.floor(unit.x);
  const y = Math.floor(unit.y);
  if (x === unit.tile[0] && y === unit.tile[1]) return false;
  unit.tile = [x, y];
  return true;
}

export function faceTile(unit: Unit, tile: Tile): void {
  if (!isSameTile(tile, unit.tile)) unit.heading = atan2(tile[0] - unit.tile[0], tile[1] - unit.tile[1]);
}

function takeNextStep(unit: Unit): boolean {
  const [x, y] = unit.step;
  unit.x = x + 0.5;
  unit.y = y + 0.5;
  unit.tunnelExit = null;
  const next = unit.reversedPath.pop();
  if (!next) return false;
  // Only a tunnel joins tiles that are not neighbours.
  if (Math.abs(next[0] - x) > 1 || Math.abs(next[1] - y) > 1) unit.tunnelExit = copyTile(next);
  unit.heading = atan2(next[0] - x, next[1] - y);
  unit.step = next;
  return true;
}
