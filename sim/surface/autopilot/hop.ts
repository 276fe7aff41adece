import { isOverSite } from '../goal.ts';
import type { MoonMap } from '../moon-map.ts';
import { nearestOpenLand } from '../open-land.ts';
import { podTile, type SurfacePod } from '../pod.ts';
import type { DownedState, Moon } from '../state.ts';
import type { TeamSide } from '../teams/types.ts';
import { groundDistance, PAD_CENTRE, type Site, type Tile, wrappedDelta } from '../types.ts';
import { HANDS_OFF, landAt, type PodHands } from './steering.ts';

/** With less than this in the tank it looks for somewhere to set down. */
const LANDING_FUEL = 130;
const PAD_TILE: Tile = [PAD_CENTRE, PAD_CENTRE];
/** It breaks off a fight sooner, since it may have to find its way clear of buildings. */
const FIGHTING_FUEL = 300;
const HOP_TILES = 24;
const HOP_SHORTENING = 3;
/** How far off the straight way a stop may lie. */
const STOP_RINGS = 10;
/** It leaves early, on as little as this, if an enemy comes within `TOO_NEAR` tiles. */
const BOLTING_FUEL = 420;
const TOO_NEAR = 6;
/** It lights the beacon for a friend within this many tiles, unless it knows of a nearer enemy. */
const HAILING_DISTANCE = 25;
/** About how long its drift lasts once it brakes. */
const COASTING_FRAMES = 20;

/** It goes by the pilot's map, so an enemy that nobody has seen is not counted. Nor is a friend who will not come. */
function distanceTo({ teams }: Moon, pod: SurfacePod, side: TeamSide): number {
  const coming = teams?.state.teams.filter(
    (team) => team.side === side && (side === 'enemy' || team.seeksPod),
  );
  const known = coming?.flatMap(({ members }) => members.filter(({ seen }) => seen)) ?? [];
  return Math.min(...known.map((unit) => groundDistance(...podTile(pod), ...unit.tile)));
}

function wait(moon: Moon, pod: SurfacePod, downed: DownedState): PodHands | null {
  const friend = distanceTo(moon, pod, 'friend');
  const enemy = distanceTo(moon, pod, 'enemy');
  const hailing = friend < Math.min(HAILING_DISTANCE, enemy);
  if (!hailing && pod.fuel >= (enemy < TOO_NEAR ? BOLTING_FUEL : moon.host.plan.downed.reserve)) return null;
  return { ...HANDS_OFF, beacon: hailing !== downed.beacon };
}

/** The farthest open land on the way to `end` that one tank reaches from where the hop began. */
function nextStop(map: MoonMap, [x, y]: Tile, end: Tile): Tile {
  const away = groundDistance(x, y, ...end);
  if (away <= HOP_TILES) return end;
  for (let tiles = HOP_TILES; tiles > 0; tiles -= HOP_SHORTENING) {
    const along = (from: number, to: number): number =>
      from + Math.round((wrappedDelta(from, to) * tiles) / away);
    const stop = nearestOpenLand(map, along(x, end[0]), along(y, end[1]), STOP_RINGS);
    if (!stop || groundDistance(...stop, ...end) > away - HOP_SHORTENING) continue;
    if (groundDistance(x, y, ...stop) <= HOP_TILES + HOP_SHORTENING) return stop;
  }
  // Only water lies ahead, so it takes its chance.
  return end;
}

/** The rings are square, so it keeps to those whose corners lie well inside the site. */
function stopIn(map: MoonMap, { at, radius }: Site): Tile {
  return nearestOpenLand(map, ...at, Math.floor((radius - 1) / Math.SQRT2)) ?? at;
}

function nearestStop(map: MoonMap, { position, velocity }: SurfacePod): Tile {
  const x = Math.floor(position.x + velocity.x * COASTING_FRAMES);
  const y = Math.floor(position.z + velocity.z * COASTING_FRAMES);
  return nearestOpenLand(map, x, y) ?? [x, y];
}

/** Hops toward the goal's site or else the pad, and waits between hops for the still to fill the tank. */
export function hop(moon: Moon, pod: SurfacePod, downed: DownedState): PodHands {
  const { map } = moon;
  const site = moon.state.goal?.site;
  if (site && pod.grounded && isOverSite(pod, site)) return HANDS_OFF;
  const waiting = pod.grounded && wait(moon, pod, downed);
  if (waiting) return waiting;
  const pressesOn = !downed.chute && pod.fuel >= LANDING_FUEL;
  const end = site ? stopIn(map, site) : PAD_TILE;
  const start = downed.stops.at(-1) ?? downed.trail[0];
  const [x, y] = pressesOn ? nextStop(map, start, end) : nearestStop(map, pod);
  return landAt(pod, x + 0.5, y + 0.5);
}

/** What a downed pod must do before it can fight: finish its fall, or set down and fill its tank. */
export function refill({ map, host }: Moon, pod: SurfacePod, downed: DownedState): PodHands | null {
  if (pod.grounded) return pod.fuel < host.plan.downed.reserve ? HANDS_OFF : null;
  if (!downed.chute && pod.fuel >= FIGHTING_FUEL) return null;
  const [x, y] = nearestStop(map, pod);
  return landAt(pod, x + 0.5, y + 0.5);
}
