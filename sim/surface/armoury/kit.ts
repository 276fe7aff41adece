import type { Hasher } from '../../math/hash.ts';
import { cos, sin } from '../../math/trig.ts';
import { findItem } from '../../weapons/language/compiler.ts';
import type { ObjectType, Program } from '../../weapons/language/program.ts';
import { type Actor, Instance } from '../../weapons/machine/values.ts';
import { facingOf } from '../enumerators/geometry.ts';
import type { Tile } from '../types.ts';
import { MAX_ACTION_POINTS } from './types.ts';

/** Where someone stands, and which way they are turned. */
export interface Stance {
  readonly id: number;
  readonly tile: Tile;
  readonly heading: number;
}

/** The pod or a unit as a user of items: what it carries, and the action points that it has to spend. */
export class Kit implements Actor {
  readonly is = 'actor';
  items: Instance[] = [];
  selected = 0;
  actionPoints = MAX_ACTION_POINTS;

  constructor(
    private readonly stance: Stance,
    private readonly pointsPerTick: number,
  ) {}

  get id(): number {
    return this.stance.id;
  }

  get tile(): Tile {
    return this.stance.tile;
  }

  get facing(): number {
    return facingOf(sin(this.stance.heading), cos(this.stance.heading));
  }

  get inHand(): Instance | undefined {
    return this.items[this.selected];
  }

  get canAfford(): boolean {
    return this.inHand !== undefined && this.actionPoints >= this.inHand.type.cost;
  }

  recover(): void {
    this.actionPoints = Math.min(this.actionPoints + this.pointsPerTick, MAX_ACTION_POINTS);
  }

  /** Takes a new item in hand. It replaces one of the same type, so a second crate is a fresh weapon. */
  take(type: ObjectType): void {
    const held = this.items.findIndex((item) => item.type === type);
    this.selected = held < 0 ? this.items.length : held;
    this.items[this.selected] = new Instance(type);
  }

  /** Moves to new scripts. What play has changed, such as a spent charge, stays; the rest is the script's. */
  refit(program: Program): void {
    const inHand = this.inHand?.type.id;
    const kept = this.items.filter(({ type }) => program.items.get(type.id)?.isStatic === false);
    this.items = kept.map((old) => {
      const item = new Instance(findItem(program, old.type.id, 'the armoury'));
      for (const [id, value] of old.attributes) {
        if (value !== old.type.attributes.get(id)?.value && item.attributes.has(id)) item.set(id, value);
      }
      return item;
    });
    this.selected = Math.max(
      0,
      this.items.findIndex(({ type }) => type.id === inHand),
    );
  }

  hashInto(hasher: Hasher): void {
    hasher.number(this.actionPoints).number(this.selected);
    for (const item of this.items) item.hash(hasher);
  }
}
