// The instructions that act on the game. None of them knows what a weapon is.

import { copyTile, facingOf, offsetLength } from '../../math/tiles/geometry.ts';
import { OctantMapEnumerator } from '../../math/tiles/octant.ts';
import { ALL_OCTANTS } from '../../math/tiles/types.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { ENGINE_EVENTS, type EventType, type WeaponProgram } from '../language/program.ts';
import { HIT_TYPES } from '../types.ts';
import type { FrameInstruction } from './calculations.ts';
import type { HandlerRun } from './frame.ts';
import { createInstance, setAttribute, typeOf } from './instance.ts';
import { type Occurrence, type Value, valueKindOf, WeaponFault } from './values.ts';

const MAX_RANGE_TILES = 32;
const MAX_AREA_RADIUS_TILES = 16;
const MAX_DELAY_TICKS = 30 * TICKS_PER_SECOND;

function within(value: number, highest: number, what: string): number {
  if (value < 0 || value > highest)
    throw new WeaponFault(`${what} must be from 0 to ${highest}, not ${value}`);
  return value;
}

/** An event carries on the object, target and position of the one being handled, unless told otherwise. */
function follow(frame: HandlerRun, type: EventType): Occurrence {
  const given = frame.popArguments('Event');
  const { object, target, position } = frame.occurrence;
  return {
    is: 'occurrence',
    event: type.path,
    object: given.optional('Event:Object', 'object', 'actor') ?? object,
    target: given.optional('Event:Target', 'object', 'actor') ?? target,
    position: given.tile('Event:Position') ?? position,
  };
}

function show(program: WeaponProgram, value: Value): string {
  if (typeof value !== 'object') return String(value);
  if (value.is === 'object') return typeOf(program, value).name;
  return 'tile' in value ? value.tile.join(',') : valueKindOf(value);
}

function log(frame: HandlerRun): void {
  const values: string[] = [];
  for (let count = frame.pop('number'); count > 0; count--)
    values.unshift(show(frame.run.program, frame.popAny()));
  const text = frame.pop('text').replace(/\{(\d+)\}/g, (slot, number) => values[Number(number) - 1] ?? slot);
  frame.run.spend('sounds and messages');
  frame.arena.emit({ event: 'message', text, actor: frame.run.actor.id });
}

function startEffect(frame: HandlerRun): void {
  const type = frame.pop('effect type');
  if (type.isStatic) throw new WeaponFault(`${type.id} is Static, so it can only be a Base`);
  const effect = createInstance(type);
  const given = frame.popArguments('Effect');
  effect.position = copyTile(given.tile('Effect:Position') ?? frame.run.actor.tile);
  effect.targetPosition = copyTile(given.tile('Effect:TargetPosition') ?? frame.occurrence.position);
  for (const [id, value] of given.attributes) setAttribute(frame.run.program, effect, id, value);
  frame.run.raise({
    is: 'occurrence',
    event: ENGINE_EVENTS.effectStarted.path,
    object: effect,
    target: effect,
    position: effect.targetPosition,
  });
}

function startAnimation(frame: HandlerRun): void {
  const { id, look, speed, ticks: fixedTicks } = frame.pop('animation');
  const { run } = frame;
  const given = frame.popArguments('Anim');
  const from = given.tile('Anim:Position') ?? run.actor.tile;
  const to = given.tile('Anim:TargetPosition') ?? from;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const facing = (given.optional('Anim:Facing', 'number') ?? facingOf(dx, dy)) & 7;
  const delay = within(given.optional('Anim:Delay', 'number') ?? 0, MAX_DELAY_TICKS, 'a delay');
  const ticks = speed
    ? Math.max(1, Math.round((offsetLength(dx, dy) / speed) * TICKS_PER_SECOND))
    : fixedTicks;
  run.spend('hits and animations');
  frame.arena.emit({
    event: 'animation',
    name: id,
    look,
    from,
    to,
    facing,
    delay,
    ticks,
    actor: run.actor.id,
  });

  const type = given.optional('Anim:CompletionEventID', 'event');
  const object = given.optional('Anim:Target', 'object', 'actor') ?? frame.owner;
  if (!type) return;
  run.raiseAfter(delay + ticks, { is: 'occurrence', event: type.path, object, target: object, position: to });
}

function startSound(frame: HandlerRun): void {
  const { sample, pitch } = frame.pop('sound');
  const tile = frame.popArguments('Sound').tile('Sound:Position') ?? frame.run.actor.tile;
  frame.run.spend('sounds and messages');
  frame.arena.sound(sample, tile, pitch);
}

function hit(frame: HandlerRun): void {
  const { arena, run } = frame;
  const given = frame.popArguments('Hit');
  const target = given.required('Hit:Target', 'occupant', 'actor', 'number');
  const type =
    HIT_TYPES[within(given.optional('Hit:Type', 'number') ?? 0, HIT_TYPES.length - 1, 'a hit type')];
  const strength = Math.max(0, given.required('Hit:Strength', 'number'));
  // An empty tile's occupant is 0: the shot is a miss.
  if (typeof target === 'number') return;
  run.spend('hits and animations');
  arena.emit({
    event: 'hit',
    tile: target.tile,
    strength,
    type,
    actor: run.actor.id,
    item: run.item.type,
  });
  arena.strike(target.tile, strength, run.actor);
}

/** The tiles are all found before any handler runs, so a wall shelters even from the blast that fells it. */
function area(frame: HandlerRun): void {
  const { owner, run } = frame;
  const given = frame.popArguments('Area');
  const origin = given.required('Area:Position', 'position').tile;
  const radius = within(given.required('Area:Radius', 'number'), MAX_AREA_RADIUS_TILES, "an area's radius");
  const octants = given.optional('Area:Octants', 'number') ?? ALL_OCTANTS;
  const type = given.required('Area:EventID', 'event');
  const each: Occurrence = {
    is: 'occurrence',
    event: type.path,
    object: owner,
    target: owner,
    position: origin,
  };
  run.spend('areas');
  if (given.optional('Area:IncludeOrigin', 'number')) run.raise(each);
  const tiles = new OctantMapEnumerator(frame.arena.map).init(origin, radius, octants);
  while (tiles.next()) run.raise({ ...each, position: [tiles.x, tiles.y] });
}

export const GAME_OPERATIONS = {
  Log: log,
  Emit: (frame) => frame.run.raise(follow(frame, frame.pop('event'))),
  StartEffect: startEffect,
  StartAnim: startAnimation,
  StartSound: startSound,
  SelectTile: (frame) => {
    const type = frame.pop('event');
    const range = within(frame.pop('number'), MAX_RANGE_TILES, 'a range');
    frame.run.requestTile(range, follow(frame, type));
  },
  Wait: (frame) => {
    const event = frame.popArguments('Wait').required('Wait:WaitEventID', 'event');
    frame.run.hold(event.path, frame.owner);
  },
  Hit: hit,
  Area: area,
} satisfies Record<string, FrameInstruction>;
