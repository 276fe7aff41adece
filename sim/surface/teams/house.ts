import type { Hasher } from '../../math/hash.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { contains, indexIn } from '../enumerators/geometry.ts';
import type { Area, Tile } from '../types.ts';
import type { TeamSide, UnitKind } from './types.ts';

/** How long a house keeps track of an enemy that none of its units sees any more. */
const CONTACT_TICKS = 6 * TICKS_PER_SECOND;

/** What can be seen and shot at: a unit, or the pod. */
export interface Body {
  /** 0 is the pod. */
  readonly id: number;
  readonly kind: UnitKind | 'pod';
  readonly tile: Tile;
  /** Alive, and not in a tunnel. */
  readonly isExposed: boolean;
}

/** Which cells of the playable area have been explored. */
export class Shroud {
  readonly explored: Uint8Array;

  constructor(readonly area: Area) {
    this.explored = new Uint8Array(area.width * area.height);
  }

  /** A cell outside the playable area is never shrouded. */
  covers(x: number, y: number): boolean {
    return contains(this.area, x, y) && this.explored[indexIn(this.area, x, y)] === 0;
  }

  lift(x: number, y: number): void {
    if (contains(this.area, x, y)) this.explored[indexIn(this.area, x, y)] = 1;
  }
}

export class House {
  readonly shroud: Shroud;
  /** When each enemy was last seen. */
  private readonly contacts = new Map<Body, number>();

  constructor(
    readonly name: string,
    readonly side: TeamSide,
    area: Area,
  ) {
    this.shroud = new Shroud(area);
  }

  spot(enemy: Body, clock: number): void {
    this.contacts.set(enemy, clock);
  }

  forgetLostContacts(clock: number): void {
    for (const [enemy, seenAt] of this.contacts) {
      if (!enemy.isExposed || clock - seenAt > CONTACT_TICKS) this.contacts.delete(enemy);
    }
  }

  enemies(): Body[] {
    return [...this.contacts.keys()];
  }

  hashInto(hasher: Hasher): void {
    hasher.numbers(this.shroud.explored);
    for (const [enemy, seenAt] of this.contacts) hasher.number(enemy.id).number(seenAt);
  }
}
