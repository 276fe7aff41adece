// Runs the scripts of items in use: it hands events to handlers, and times their animations.
import { isWithinRadius, tilesOf } from '../../math/tiles/geometry.ts';
import { canSee, OctantMapEnumerator } from '../../math/tiles/octant.ts';
import type { Tile } from '../../math/tiles/types.ts';
import { formatPlace, type Place } from '../language/diagnostics.ts';
import { ENGINE_EVENTS, type EventType, type ObjectType, type WeaponProgram } from '../language/program.ts';
import type { Arena } from './arena.ts';
import { HandlerRun } from './frame.ts';
import { createInstance, typeOf } from './instance.ts';
import { execute } from './interpreter.ts';
import { ScriptRun } from './run.ts';
import type { Instance, ItemUse, MachineState, ScriptPlace } from './state.ts';
import { type Occurrence, WeaponFault } from './values.ts';

/** An event whose path ends so, on whatever item, is reported as the trace's `needs-reload`. */
const NEEDS_RELOAD = '.needs_reload';

/** The state, with what it runs against. Actors and items are named by id. */
export interface WeaponMachine {
  readonly state: MachineState;
  readonly program: WeaponProgram;
  readonly arena: Arena;
  readonly sight: OctantMapEnumerator;
}

export function openMachine(state: MachineState, program: WeaponProgram, arena: Arena): WeaponMachine {
  return { state, program, arena, sight: new OctantMapEnumerator(arena.map) };
}

/** Makes a new item, and gives its id. */
export function addItem({ state }: WeaponMachine, type: ObjectType): number {
  return state.items.push(createInstance(type)) - 1;
}

/** Whether a `Wait`, or a choice of tile, holds the actor's next action. */
export function isActorHeld({ state }: WeaponMachine, actor: number): boolean {
  return state.uses.some((use) => use.actor === actor && (use.holds.length > 0 || use.request !== null));
}

export function isChoosing(machine: WeaponMachine, actor: number): boolean {
  return choosing(machine, actor) !== undefined;
}

export function useItem(machine: WeaponMachine, actor: number, item: number): void {
  begin(machine, ENGINE_EVENTS.use, actor, item);
}

export function reloadItem(machine: WeaponMachine, actor: number, item: number): void {
  begin(machine, ENGINE_EVENTS.reload, actor, item);
}

/** The tiles that the actor may choose: visible and in range, occupied or not. */
export function tileChoices(machine: WeaponMachine, actor: number): Tile[] {
  const request = choosing(machine, actor)?.request;
  const { tile } = machine.arena.actor(actor);
  return request ? [tile, ...tilesOf(machine.sight.init(tile, request.range))] : [];
}

/** Answers the script's request for a tile. A tile that is refused leaves the request open. */
export function chooseTile(machine: WeaponMachine, actor: number, tile: Tile): boolean {
  const use = choosing(machine, actor);
  if (!use?.request) return false;
  const { arena, sight, state } = machine;
  const { range, reply } = use.request;
  const from = arena.actor(actor).tile;
  if (!canSee(sight, from, tile, range)) {
    const reason = isWithinRadius(tile[0] - from[0], tile[1] - from[1], range) ? 'hidden' : 'out-of-range';
    arena.emit({ event: 'target-refused', actor, item: state.items[use.item].type, tile, reason });
    return false;
  }
  use.request = null;
  resume(machine, use, (run) => run.raisePending({ ...reply, position: tile }));
  return true;
}

export function cancelChoice(machine: WeaponMachine, actor: number): void {
  const use = choosing(machine, actor);
  if (use) use.request = null;
  dropEndedUses(machine.state);
}

export function stepMachine(machine: WeaponMachine): void {
  for (const use of machine.state.uses) {
    // A pilot's time over a choice is not the script's to answer for.
    if (use.timers.length === 0) continue;
    resume(machine, use, (run) => {
      run.spend('ticks');
      for (const timer of use.timers) {
        if (--timer.ticksLeft === 0) run.raisePending(timer.completion);
      }
      use.timers = use.timers.filter(({ ticksLeft }) => ticksLeft > 0);
    });
  }
}

function choosing({ state }: WeaponMachine, actor: number): ItemUse | undefined {
  return state.uses.find((use) => use.actor === actor && use.request !== null);
}

function begin(machine: WeaponMachine, { path }: EventType, actor: number, item: number): void {
  const { state, program } = machine;
  if (state.items[item].fault) {
    reportFault(machine, state.items[item]);
    return;
  }
  const use: ItemUse = {
    actor,
    item,
    effects: [],
    timers: [],
    holds: [],
    request: null,
    place: scriptPlace(program, typeOf(program, state.items[item]).place),
    spent: {
      instructions: 0,
      events: 0,
      'sounds and messages': 0,
      'hits and animations': 0,
      areas: 0,
      ticks: 0,
    },
  };
  state.uses.push(use);
  resume(machine, use, (run) =>
    run.raise({
      is: 'occurrence',
      event: path,
      object: run.actor,
      target: run.item,
      position: run.actor.tile,
    }),
  );
}

/** Handles what `start` raises, and all that follows from it on this tick. */
function resume(machine: WeaponMachine, use: ItemUse, start: (run: ScriptRun) => void): void {
  const { state, program, arena } = machine;
  const item = state.items[use.item];
  if (item.fault) return;
  const run = new ScriptRun(program, use, arena.actor(use.actor), item);
  try {
    start(run);
    for (const occurrence of run.queue) dispatch(machine, run, occurrence);
    if (run.place) use.place = scriptPlace(program, run.place);
  } catch (error) {
    if (!(error instanceof WeaponFault)) throw error;
    item.fault = { place: run.place ? scriptPlace(program, run.place) : use.place, reason: error.message };
    reportFault(machine, item);
  }
  if (hasEnded(state, use)) dropEndedUses(state);
}

function dispatch({ state, program, arena }: WeaponMachine, run: ScriptRun, occurrence: Occurrence): void {
  const { actor, item } = run;
  const { object, target } = occurrence;
  if (occurrence.event === ENGINE_EVENTS.objectUsed.path) {
    state.shots++;
    arena.charge(actor, typeOf(program, item).cost);
    arena.emit({ event: 'item-used', actor: actor.id, item: item.type });
  } else if (occurrence.event.endsWith(NEEDS_RELOAD)) {
    arena.emit({ event: 'needs-reload', actor: actor.id, item: item.type });
  }
  run.release(occurrence);
  for (const owner of new Set([object, target, item])) {
    if (owner.is !== 'object') continue;
    for (const { event, matchObject, matchTarget, code } of typeOf(program, owner).handlers) {
      run.spend('instructions');
      if (event.path !== occurrence.event) continue;
      if ((matchObject && owner !== object) || (matchTarget && owner !== target)) continue;
      execute(code, new HandlerRun(arena, run, owner, occurrence));
    }
  }
}

function scriptPlace({ files }: WeaponProgram, { file, line, column }: Place): ScriptPlace {
  return [files.indexOf(file), line, column];
}

function reportFault({ program, arena }: WeaponMachine, { type, fault }: Instance): void {
  if (!fault) return;
  const [file, line, column] = fault.place;
  const place = formatPlace({ file: program.files[file], line, column });
  arena.emit({ event: 'script-error', text: `${place}: ${type} is stopped: ${fault.reason}` });
}

/** With nothing to come, a `Wait` could never end, so the use does. */
function hasEnded(state: MachineState, use: ItemUse): boolean {
  return state.items[use.item].fault !== null || (use.timers.length === 0 && use.request === null);
}

function dropEndedUses(state: MachineState): void {
  state.uses = state.uses.filter((use) => !hasEnded(state, use));
}
