// The instructions that act on the game. None of them knows what a weapon is.
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { distance, facingOf } from '../../surface/enumerators/geometry.ts';
import { OctantMapEnumerator } from '../../surface/enumerators/octant.ts';
import { ALL_OCTANTS } from '../../surface/enumerators/types.ts';
import { ENGINE_EVENTS, type EventType } from '../language/program.ts';
import { HIT_TYPES } from '../types.ts';
import type { Instruction } from './calculations.ts';
import type { Frame } from './frame.ts';
import { Instance, kindOf, type Occurrence, ScriptFault, type Value } from './values.ts';

const MAX_RANGE_TILES = 32;
const MAX_AREA_RADIUS_TILES = 16;
const MAX_DELAY_TICKS = 30 * TICKS_PER_SECOND;

function within(value: number, highest: number, what: string): number {
  if (value < 0 || value > highest)
    throw new ScriptFault(`${what} must be from 0 to ${highest}, not ${value}`);
  return value;
}

/** An event carries on the object, target and position of the one being handled, unless told otherwise. */
function follow(frame: Frame, type: EventType): Occurrence {
  const given = frame.popArguments('Event');
  const { object, target, position } = frame.occurrence;
  return {
    is: 'occurrence',
    type,
    object: given.optional('Event:Object', 'object', 'actor') ?? object,
    target: given.optional('Event:Target', 'object', 'actor') ?? target,
    position: given.tile('Event:Position') ?? position,
  };
}

function show(value: Value): string {
  if (typeof value !== 'object') return String(value);
  if (value.is === 'object') return value.type.name;
  return 'tile' in value ? value.tile.join(',') : kindOf(value);
}

function log(frame: Frame): void {
  const values: string[] = [];
  for (let count = frame.pop('number'); count > 0; count--) values.unshift(show(frame.popAny()));
  const text = frame.pop('text').replace(/\{(\d+)\}/g, (slot, number) => values[Number(number) - 1] ?? slot);
  frame.use.spend('sounds and messages');
  frame.arena.emit({ event: 'message', text, actor: frame.use.actor.id });
}

function startEffect(frame: Frame): void {
  const effect = new Instance(frame.pop('effect type'));
  if (effect.type.isStatic) throw new ScriptFault(`${effect.type.id} is Static, so it can only be a Base`);
  const given = frame.popArguments('Effect');
  effect.position = given.tile('Effect:Position') ?? frame.use.actor.tile;
  effect.targetPosition = given.tile('Effect:TargetPosition') ?? frame.occurrence.position;
  for (const [id, value] of given.attributes) effect.set(id, value);
  frame.use.raise({
    is: 'occurrence',
    type: ENGINE_EVENTS.effectStarted,
    object: effect,
    target: effect,
    position: effect.targetPosition,
  });
}

function startAnimation(frame: Frame): void {
  const { id, look, speed, ticks: fixedTicks } = frame.pop('animation');
  const { use } = frame;
  const given = frame.popArguments('Anim');
  const from = given.tile('Anim:Position') ?? use.actor.tile;
  const to = given.tile('Anim:TargetPosition') ?? from;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const facing = (given.optional('Anim:Facing', 'number') ?? facingOf(dx, dy)) & 7;
  const delay = within(given.optional('Anim:Delay', 'number') ?? 0, MAX_DELAY_TICKS, 'a delay');
  const ticks = speed ? Math.max(1, Math.round((distance(dx, dy) / speed) * TICKS_PER_SECOND)) : fixedTicks;
  use.spend('hits and animations');
  frame.arena.emit({
    event: 'animation',
    name: id,
    look,
    from,
    to,
    facing,
    delay,
    ticks,
    actor: use.actor.id,
  });

  const type = given.optional('Anim:CompletionEventID', 'event');
  const object = given.optional('Anim:Target', 'object', 'actor') ?? frame.owner;
  if (!type) return;
  use.timers.push({
    ticksLeft: delay + ticks,
    completion: { is: 'occurrence', type, object, target: object, position: to },
  });
}

function startSound(frame: Frame): void {
  const { sample, pitch } = frame.pop('sound');
  const tile = frame.popArguments('Sound').tile('Sound:Position') ?? frame.use.actor.tile;
  frame.use.spend('sounds and messages');
  frame.arena.sound(sample, tile, pitch);
}

function hit(frame: Frame): void {
  const { arena, use } = frame;
  const given = frame.popArguments('Hit');
  const target = given.required('Hit:Target', 'occupant', 'actor', 'number');
  const type =
    HIT_TYPES[within(given.optional('Hit:Type', 'number') ?? 0, HIT_TYPES.length - 1, 'a hit type')];
  const strength = Math.max(0, given.required('Hit:Strength', 'number'));
  // An empty tile's occupant is 0: the shot is a miss.
  if (typeof target === 'number') return;
  use.spend('hits and animations');
  arena.emit({
    event: 'hit',
    tile: target.tile,
    strength,
    type,
    actor: use.actor.id,
    item: use.item.type.id,
  });
  arena.strike(target.tile, strength, use.actor);
}

/** The tiles are all found before any handler runs, so a wall shelters even from the blast that fells it. */
function area(frame: Frame): void {
  const { owner, use } = frame;
  const given = frame.popArguments('Area');
  const origin = given.required('Area:Position', 'position').tile;
  const radius = within(given.required('Area:Radius', 'number'), MAX_AREA_RADIUS_TILES, "an area's radius");
  const octants = given.optional('Area:Octants', 'number') ?? ALL_OCTANTS;
  const type = given.required('Area:EventID', 'event');
  const each: Occurrence = { is: 'occurrence', type, object: owner, target: owner, position: origin };
  use.spend('areas');
  if (given.optional('Area:IncludeOrigin', 'number')) use.raise(each);
  const tiles = new OctantMapEnumerator(frame.arena.map).init(origin, radius, octants);
  while (tiles.next()) use.raise({ ...each, position: [tiles.x, tiles.y] });
}

export const OPERATIONS = {
  Log: log,
  Emit: (frame) => frame.use.raise(follow(frame, frame.pop('event'))),
  StartEffect: startEffect,
  StartAnim: startAnimation,
  StartSound: startSound,
  SelectTile: (frame) => {
    const type = frame.pop('event');
    const range = within(frame.pop('number'), MAX_RANGE_TILES, 'a range');
    frame.use.request = { range, reply: follow(frame, type) };
  },
  Wait: (frame) => {
    const event = frame.popArguments('Wait').required('Wait:WaitEventID', 'event');
    frame.use.spend('events');
    frame.use.holds.push({ event, waiter: frame.owner });
  },
  Hit: hit,
  Area: area,
} satisfies Record<string, Instruction>;
