// Bullets and rocks: where they come from, and what they do to what they meet.
import { noseOf } from '../math/matrix.ts';
import { add, addScaled, subtract, type Vec3, vec3 } from '../math/vector.ts';
import { groundAltitude } from './landscape.ts';
import { loseLife } from './lives.ts';
import {
  addLook,
  createParticle,
  landParticle,
  moveParticle,
  SMALL_EXPLOSION_CLUSTERS,
  throwExplosion,
} from './particles.ts';
import { podTile, type SurfacePod } from './pod.ts';
import { POINTS_PER_BULLET, POINTS_PER_OBJECT, ROCK_ODDS, rockChances } from './scoring.ts';
import { type Moon, type PodHazard, type PodPilot, podPilot, soundOnMoon } from './state.ts';
import { hurtUnit, unitInTheWay } from './teams/teams.ts';
import {
  FRAME_TICKS,
  isWreck,
  NO_OBJECT,
  SAFE_HEIGHT,
  SEA_LEVEL,
  type Tile,
  WORLD_TILES,
  wrap,
  wrappedDelta,
} from './types.ts';

const BULLET_STRENGTH = 10;
/** In tiles a frame. A rock that has all but stopped bouncing makes no more noise. */
const QUIET_FALL = 1 / 16;
const OBJECT_EXPLOSION_CLUSTERS = 20;
/** In tiles a frame, along the nose and on top of the pod's own velocity. */
const MUZZLE_SPEED = 0.5;
const ROCK_START_Y = -32;
const ROCK_REACH = 1;
const FRAMES_PER_SMOKE = 4;
/** The original's view of the landscape, in tiles. Only the wrecks inside it smoke. */
const SMOKING_TILES = { across: 12, along: 10 } as const;
const SMOKE_LIFT = 0.25;

/** The pod's velocity is taken off the start, because the bullet's first move adds it again. */
export function bulletFrom(pod: SurfacePod): { position: Vec3; velocity: Vec3 } {
  const nose = noseOf(vec3(), pod.orientation);
  const position = add(vec3(), pod.position, nose);
  return {
    position: subtract(position, position, pod.velocity),
    velocity: addScaled(nose, pod.velocity, nose, MUZZLE_SPEED),
  };
}

/** The middle of a tile, `lift` above its ground. */
function aboveTile(x: number, y: number, lift: number): Vec3 {
  return vec3(x + 0.5, groundAltitude(x + 0.5, y + 0.5) - lift, y + 0.5);
}

function addScore({ host }: Moon, { scoring, seat }: PodPilot, points: number): void {
  scoring.score += points;
  host.emit({ event: 'score', score: scoring.score, seat });
}

export function addHazard(
  { state, host }: Moon,
  seat: number,
  kind: 'bullet' | 'rock',
  at: Readonly<Vec3>,
  velocity?: Readonly<Vec3>,
): void {
  state.hazards.push({ ...createParticle(state.looks, host.random, kind, at, velocity), seat });
}

export function fireBullet(moon: Moon, pilot: PodPilot): void {
  const { position, velocity } = bulletFrom(pilot.pod);
  addHazard(moon, pilot.seat, 'bullet', position, velocity);
  addScore(moon, pilot, POINTS_PER_BULLET);
  soundOnMoon(moon, 'POD_GUN', pilot.pod.position);
  moon.state.bulletsFired++;
}

export function dropRocks(moon: Moon, { scoring, seat, pod: { position } }: PodPilot): void {
  const chances = rockChances(scoring);
  if (chances === 0 || moon.host.random.below(ROCK_ODDS) >= chances) return;
  addHazard(moon, seat, 'rock', vec3(position.x, ROCK_START_Y, position.z - 1));
  soundOnMoon(moon, 'ROCK_FALL', position);
}

export function smokeWrecks({ state, map }: Moon): void {
  if (state.clock % (FRAME_TICKS * FRAMES_PER_SMOKE) !== 0) return;
  const { across, along } = SMOKING_TILES;
  const smoking = new Map<number, Vec3>();
  for (const { pod } of state.pilots) {
    const [podX, podY] = podTile(pod);
    for (let y = podY - along / 2; y < podY + along / 2; y++) {
      for (let x = podX - across / 2; x < podX + across / 2; x++) {
        if (isWreck(map.objectAt(x, y)))
          smoking.set(wrap(y) * WORLD_TILES + wrap(x), aboveTile(x, y, SMOKE_LIFT));
      }
    }
  }
  for (const place of smoking.values()) addLook(state.looks, 'smoke', place);
}

export function advanceHazards(moon: Moon): void {
  moon.state.hazards = moon.state.hazards.filter((hazard) => advanceHazard(moon, hazard));
}

/** Returns whether it flies on. */
function advanceHazard(moon: Moon, hazard: PodHazard): boolean {
  const { kind, position, velocity } = hazard;
  const owner = podPilot(moon, hazard.seat);
  if (!moveParticle(hazard, owner.scoring.gravity)) return false;
  if (kind === 'rock') for (const pilot of moon.state.pilots) passRock(moon, pilot, position);
  const ground = groundAltitude(position.x, position.z);
  if (ground - position.y < SAFE_HEIGHT && strikesSomething(moon, hazard, owner)) return false;
  if (position.y <= ground) return true;
  if (velocity.y > QUIET_FALL) {
    soundOnMoon(moon, ground === SEA_LEVEL ? 'SPLASH' : 'THUD', vec3(position.x, ground, position.z));
  }
  return landParticle(moon.state.looks, hazard, ground);
}

/** The rock must be near on all three axes, as in the original's code. Its article says X *or* Z. */
function passRock(moon: Moon, pilot: PodPilot, rock: Vec3): void {
  const { position } = pilot.pod;
  const reach = Math.max(
    Math.abs(wrappedDelta(position.x, rock.x)),
    Math.abs(rock.y - position.y),
    Math.abs(wrappedDelta(position.z, rock.z)),
  );
  if (reach < ROCK_REACH) loseLife(moon, pilot, 'rock');
}

function strikesSomething(moon: Moon, { kind, position }: PodHazard, owner: PodPilot): boolean {
  const { teams, map, state } = moon;
  const unit = kind === 'bullet' && teams && unitInTheWay(teams, position);
  if (unit) {
    if (hurtUnit(teams, unit, BULLET_STRENGTH)) owner.kills++;
    return true;
  }
  const tile: Tile = [Math.floor(position.x), Math.floor(position.z)];
  const type = map.objectAt(...tile);
  if (type === NO_OBJECT) return false;
  if (isWreck(type)) {
    throwExplosion(state.looks, position, SMALL_EXPLOSION_CLUSTERS);
    soundOnMoon(moon, 'THUD', position);
  } else {
    wreckObject(moon, tile, kind === 'bullet' ? 'bullet' : 'rock', position);
    if (kind === 'bullet') addScore(moon, owner, POINTS_PER_OBJECT);
  }
  return true;
}

/** Wrecks the tile's intact object with its explosion, if it has one. */
export function wreckObject(
  moon: Moon,
  tile: Tile,
  by: 'bullet' | 'rock' | 'weapon',
  at = aboveTile(...tile, SMOKE_LIFT),
): void {
  const type = moon.map.objectAt(...tile);
  if (!moon.map.wreck(...tile)) return;
  throwExplosion(moon.state.looks, at, OBJECT_EXPLOSION_CLUSTERS);
  soundOnMoon(moon, 'BOOM', at);
  moon.host.emit({ event: 'object-destroyed', tile, type, by });
}
