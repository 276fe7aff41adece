import type { Random } from '../../math/random.ts';
import type { WeaponEvent } from '../../weapons/events.ts';
import type { Arena } from '../../weapons/machine/arena.ts';
import type { Actor } from '../../weapons/machine/values.ts';
import { isSameTile } from '../enumerators/geometry.ts';
import type { MoonMap } from '../moon-map.ts';
import type { SurfaceContext } from '../system.ts';
import { localTile } from '../teams/field.ts';
import type { Teams } from '../teams/teams.ts';
import { isIntact, type Tile, wrap } from '../types.ts';
import { PLAYER, WEAPON_CEILING_TILES } from './types.ts';

/** Trees and buildings stand up to anything weaker, so that they are worth hiding behind. */
const FELLING_STRENGTH = 20;

/** The surface as scripts see it. A tile's occupant is a unit, or else the pod, or else what is built there. */
export class MoonArena implements Arena {
  readonly map: MoonMap;
  readonly random: Random;

  constructor(
    private readonly context: SurfaceContext,
    private readonly teams: Teams | null,
  ) {
    this.map = context.map;
    this.random = context.random;
  }

  get podTile(): Tile {
    return localTile(this.map.playable, this.context.pod.tile);
  }

  isHostile(tile: Tile): boolean {
    return this.teams?.unitsAt(tile).some((unit) => unit.house.side === 'enemy') ?? false;
  }

  isOccupied(tile: Tile): boolean {
    return (
      Boolean(this.teams?.unitsAt(tile).length) || this.holdsPod(tile) || isIntact(this.map.objectAt(...tile))
    );
  }

  /** Where several share a tile, the blow falls on another before the one who dealt it. */
  strike(tile: Tile, strength: number, by: Actor): void {
    const units = this.teams?.unitsAt(tile) ?? [];
    const unit = units.find(({ id }) => id !== by.id) ?? units[0];
    if (this.holdsPod(tile) && (by.id !== PLAYER || !unit)) this.context.hurtPod(strength);
    else if (unit) this.teams?.hurt(unit, strength, by.id === PLAYER);
    else if (strength >= FELLING_STRENGTH) this.context.destroyObject([wrap(tile[0]), wrap(tile[1])]);
  }

  sound(name: string, [x, y]: Tile, pitch: number): void {
    this.context.emit({
      event: 'sound',
      name,
      position: [wrap(x) + 0.5, this.map.altitude(x, y), wrap(y) + 0.5],
      pitch,
    });
  }

  /** What a script tells a crawler is not for the player's log. */
  emit(event: WeaponEvent): void {
    if (event.event !== 'message' || event.actor === PLAYER) this.context.emit(event);
  }

  private holdsPod(tile: Tile): boolean {
    const { alive, clearance } = this.context.pod;
    return alive && clearance <= WEAPON_CEILING_TILES && isSameTile(tile, this.podTile);
  }
}
