import { noseOf } from '../math/matrix.ts';
import { add, addScaled, subtract, type Vec3, vec3 } from '../math/vector.ts';
import { groundAltitude } from './landscape.ts';
import { type Particle, type ParticleTargets, SMALL_EXPLOSION_CLUSTERS } from './particles.ts';
import type { Pod } from './pod.ts';
import { POINTS_PER_BULLET, POINTS_PER_OBJECT, ROCK_ODDS } from './scoring.ts';
import type { Surface } from './surface.ts';
import { isWreck, NO_OBJECT, type Tile, wrappedDelta } from './types.ts';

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
export function bulletFrom(pod: Pod): { position: Vec3; velocity: Vec3 } {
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

/** Bullets and rocks: where they come from, and what they do to what they meet. */
export class Hazards implements ParticleTargets {
  shots = 0;

  constructor(private readonly surface: Surface) {}

  fire(): void {
    const { surface } = this;
    const { position, velocity } = bulletFrom(surface.pod);
    surface.particles.add('bullet', position, velocity);
    surface.addScore(POINTS_PER_BULLET);
    surface.sound('POD_GUN', surface.pod.position);
    this.shots++;
  }

  dropRocks(): void {
    const { surface } = this;
    const { rockChances } = surface.scoring;
    if (rockChances === 0 || surface.random.below(ROCK_ODDS) >= rockChances) return;
    const { position } = surface.pod;
    surface.particles.add('rock', vec3(position.x, ROCK_START_Y, position.z - 1));
    surface.sound('ROCK_FALL', position);
  }

  smokeWrecks(frame: number): void {
    if (frame % FRAMES_PER_SMOKE !== 0) return;
    const { map, pod, particles } = this.surface;
    const { across, along } = SMOKING_TILES;
    const [podX, podY] = pod.tile;
    for (let y = podY - along / 2; y < podY + along / 2; y++) {
      for (let x = podX - across / 2; x < podX + across / 2; x++) {
        if (isWreck(map.objectAt(x, y))) particles.add('smoke', aboveTile(x, y, SMOKE_LIFT));
      }
    }
  }

  /** The rock must be near on all three axes, as in the original's code. Its article says X *or* Z. */
  rockPasses(rock: Vec3): void {
    const { position } = this.surface.pod;
    const reach = Math.max(
      Math.abs(wrappedDelta(position.x, rock.x)),
      Math.abs(rock.y - position.y),
      Math.abs(wrappedDelta(position.z, rock.z)),
    );
    if (reach < ROCK_REACH) this.surface.loseLife('rock');
  }

  strikes({ kind, position }: Particle): boolean {
    const { surface } = this;
    if (kind === 'bullet' && surface.systems.some((system) => system.stopsBullet?.(position))) return true;
    const tile: Tile = [Math.floor(position.x), Math.floor(position.z)];
    const type = surface.map.objectAt(...tile);
    if (type === NO_OBJECT) return false;
    if (isWreck(type)) {
      surface.particles.explode(position, SMALL_EXPLOSION_CLUSTERS);
      surface.sound('THUD', position);
    } else {
      this.destroy(tile, kind === 'bullet' ? 'bullet' : 'rock', position);
      if (kind === 'bullet') surface.addScore(POINTS_PER_OBJECT);
    }
    return true;
  }

  impact({ position }: Particle, onSea: boolean): void {
    this.surface.sound(onSea ? 'SPLASH' : 'THUD', position);
  }

  destroy(tile: Tile, by: 'bullet' | 'rock' | 'weapon', at = aboveTile(...tile, SMOKE_LIFT)): void {
    const { surface } = this;
    const type = surface.map.objectAt(...tile);
    if (!surface.map.wreck(...tile)) return;
    surface.particles.explode(at, OBJECT_EXPLOSION_CLUSTERS);
    surface.sound('BOOM', at);
    surface.emit({ event: 'object-destroyed', tile, type, by });
  }
}
