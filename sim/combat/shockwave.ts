import { distance, toTriple } from '../math/vector.ts';
import type { Missile, Shockwave } from '../world/ordnance.ts';
import { areEnemies, isActive } from '../world/space-object.ts';
import { baseType, MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { isLarge } from '../world/world.ts';

const FULL_RADIUS = 25_000;
const SPREAD_TICKS = 500;

export function startShockwave(world: World, missile: Missile): void {
  const { side, position } = missile;
  const type = baseType(missile.type);
  world.state.ordnance.shockwaves.push({ type, side, position, beganAt: world.tick, passed: [] });
  world.emit({
    event: 'shockwave',
    type,
    position: toTriple(position),
    radius: FULL_RADIUS,
    ticks: SPREAD_TICKS,
  });
}

/** An Imp's wave empties the shields that it passes, and a Havoc's leaves ships tumbling. Both spare their own side. */
export function spreadShockwaves(world: World): void {
  const { ordnance } = world.state;
  for (const wave of ordnance.shockwaves) spread(world, wave);
  ordnance.shockwaves = ordnance.shockwaves.filter(({ beganAt }) => world.tick - beganAt < SPREAD_TICKS);
}

function spread(world: World, wave: Shockwave): void {
  const { grid, state, tick } = world;
  const radius = (FULL_RADIUS * (tick - wave.beganAt)) / SPREAD_TICKS;
  const count = grid.search(wave.position, radius);
  for (let index = 0; index < count; index++) {
    const ship = state.objects[grid.found[index]];
    if (!ship || !isActive(ship) || isLarge(world, ship) || !areEnemies(ship, wave)) continue;
    if (wave.passed.includes(ship.id) || distance(ship.body.position, wave.position) > radius) continue;
    wave.passed.push(ship.id);
    if (wave.type === MissileType.imp) ship.defences.shields.fill(0);
    else world.incidents.push({ kind: 'disrupted', object: ship });
  }
}
