import type { MoonMap } from '../moon-map.ts';
import { nearestOpenLand } from '../open-land.ts';
import { podTile, type SurfacePod } from '../pod.ts';
import type { DownedState, Moon } from '../state.ts';
import type { TeamSide } from '../teams/types.ts';
import { groundDistance, PAD_CENTRE, type Tile, wrappedDelta } from '../types.ts';
import { HANDS_OFF, landAt, type PodHands } from './steering.ts';

/** With less than this in the tank it looks for somewhere to set down. */
const LANDING_FUEL = 130;
const HOP_TILES = 24;
const HOP_SHORTENING = 3;
/** How far off the straight way home a stop may lie. */
const STOP_RINGS = 10;
/** It leaves early, on as little as this, if an enemy comes within `TOO_NEAR` tiles. */
const BOLTING_FUEL = 420;
const TOO_NEAR = 6;
/** It lights the beacon for a friend within this many tiles, unless it knows of a nearer enemy. */
const HAILING_DISTANCE = 25;
/** About how long its drift lasts once it brakes. */
const COASTING_FRAMES = 20;

/** It goes by the pilot's map, so an enemy that nobody has seen is not counted. */
function distanceTo({ teams }: Moon, pod: SurfacePod, side: TeamSide): number {
  const known = teams?.units.filter((unit) => unit.seen && unit.side === side) ?? [];
  return Math.min(...known.map((unit) => groundDistance(...podTile(pod), ...unit.tile)));
}

function wait(moon: Moon, pod: SurfacePod, downed: DownedState): PodHands | null {
  const friend = distanceTo(moon, pod, 'friend');
  const enemy = distanceTo(moon, pod, 'enemy');
  const hailing = friend < Math.min(HAILING_DISTANCE, enemy);
  if (!hailing && pod.fuel >= (enemy < TOO_NEAR ? BOLTING_FUEL : moon.host.plan.downed.reserve)) return null;
  return { ...HANDS_OFF, beacon: hailing !== downed.beacon };
}

/** The farthest open land on the way home that one tank reaches from where the hop began. */
function nextStop(map: MoonMap, [x, y]: Tile): Tile {
  const home = groundDistance(x, y, PAD_CENTRE, PAD_CENTRE);
  if (home <= HOP_TILES) return [PAD_CENTRE, PAD_CENTRE];
  for (let tiles = HOP_TILES; tiles > 0; tiles -= HOP_SHORTENING) {
    const along = (from: number): number =>
      from + Math.round((wrappedDelta(from, PAD_CENTRE) * tiles) / home);
    const stop = nearestOpenLand(map, along(x), along(y), STOP_RINGS);
    if (!stop || groundDistance(...stop, PAD_CENTRE, PAD_CENTRE) > home - HOP_SHORTENING) continue;
    if (groundDistance(x, y, ...stop) <= HOP_TILES + HOP_SHORTENING) return stop;
  }
  // Only water lies ahead, so it takes its chance.
  return [PAD_CENTRE, PAD_CENTRE];
}

function nearestStop(map: MoonMap, { position, velocity }: SurfacePod): Tile {
  const x = Math.floor(position.x + velocity.x * COASTING_FRAMES);
  const y = Math.floor(position.z + velocity.z * COASTING_FRAMES);
  return nearestOpenLand(map, x, y) ?? [x, y];
}

/** Hops toward the pad, and waits between hops for the still to fill the tank. */
export function hop(moon: Moon, pod: SurfacePod, downed: DownedState): PodHands {
  const { map } = moon;
  const waiting = pod.grounded && wait(moon, pod, downed);
  if (waiting) return waiting;
  const pressesOn = !downed.chute && pod.fuel >= LANDING_FUEL;
  const [x, y] = pressesOn ? nextStop(map, downed.stops.at(-1) ?? downed.trail[0]) : nearestStop(map, pod);
  return landAt(pod, x + 0.5, y + 0.5);
}
