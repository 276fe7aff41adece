import { TICKS_PER_MOVE } from '../math/time.ts';
import type { SpaceObject } from './space-object.ts';
import { MAX_OBJECTS } from './types.ts';

/** Up to this many objects, which is more than the original holds, every pilot acts on every move. */
const TURNS_PER_MOVE = 800;
const LONGEST_STRIDE = 8;

/**
 * Says whose turn it is, from tables of its own, so that an object whose turn it is not stays out of
 * the processor's cache.
 *
 * A departure: in a fight larger than the original allows, a pilot far from the player acts only on
 * every few moves, and then for all of them at once. Ships still move, and shots strike, on every move.
 */
export class Schedule {
  /** By slot: 1 where the current order runs on every tick. */
  private readonly everyTick = new Uint8Array(MAX_OBJECTS);
  /** By slot: how many moves it sits out before its next turn. */
  private readonly resting = new Uint8Array(MAX_OBJECTS);

  setPace(slot: number, everyTick: boolean): void {
    this.everyTick[slot] = everyTick ? 1 : 0;
    if (everyTick) this.resting[slot] = 0;
  }

  runsEveryTick(slot: number): boolean {
    return this.everyTick[slot] === 1;
  }

  /** Counts a move off a slot's rest. Returns whether it was resting. */
  rests(slot: number): boolean {
    if (this.resting[slot] === 0) return false;
    this.resting[slot]--;
    return true;
  }

  /** Sets how many moves the turn that an object is about to take stands for. */
  beginTurn(object: SpaceObject, population: number): void {
    const { slot, world } = object;
    const stride = Math.min(LONGEST_STRIDE, Math.floor((population - 1) / TURNS_PER_MOVE) + 1);
    const attentive = stride === 1 || this.runsEveryTick(slot) || world.isWatched(object.position);
    // A slot keeps to its own phase, which spreads the turns evenly over the moves.
    object.stride = attentive ? 1 : stride - ((Math.floor(world.tick / TICKS_PER_MOVE) + slot) % stride);
    this.resting[slot] = object.stride - 1;
  }
}
