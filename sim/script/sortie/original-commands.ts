// Calls any command of the vocabulary from a sortie file, by turning names into what it takes.

import type { CommandName } from '../../mission/catalogue.ts';
import { COMMANDS, ORDER_NAMES } from '../../mission/catalogue.ts';
import type { TargetPlan, WrittenArguments } from '../../mission/schema/original.ts';
import { step } from '../../mission/schema/steps.ts';
import { findAll } from '../../mission/schema/walk.ts';
import { type Sortie, sortieFields } from '../../mission/sortie.ts';
import { answerIncidents } from '../../mission/step.ts';
import { isActive } from '../../world/space-object.ts';
import type { Answer } from '../original/machine-types.ts';
import { LINE_ARGUMENT, stemOf } from '../original/usage.ts';
import { callCommand } from '../vocabulary/table.ts';
import type { Arguments, ArgumentTypes, Group, Piece } from '../vocabulary/types.ts';
import { pathAlong } from './route-path.ts';
import type { Running } from './state.ts';
import { piecesOf, plannedTarget } from './targets.ts';
import { createFlight } from './waves.ts';

type Kind = keyof WrittenArguments;
type Resolvers = {
  [Each in Kind]: (written: WrittenArguments[Each], running: Running) => ArgumentTypes[Each];
};

const asWritten = <Value>(value: Value): Value => value;
const ORDER_NUMBERS = new Map([...ORDER_NAMES].map(([number, name]) => [name, number]));

const RESOLVERS: Resolvers = {
  number: asWritten,
  flag: asWritten,
  text: asWritten,
  ship: (target, running) => (target === null ? null : leadingPiece(running, target)),
  ships: (targets, { mission }) =>
    [targets ?? []].flat().flatMap((target) => piecesOf(mission.world, target)),
  group: (name, running) => groupOf(running, name),
  entity: (target, { mission }) => (target === null ? null : plannedTarget(mission.world, target)),
  curve: (route, { mission }) => pathAlong(mission.world, route),
  path: (target, running) =>
    typeof target === 'string' && Object.hasOwn(running.plan.routes, target)
      ? pathAlong(running.mission.world, target)
      : leadingPiece(running, target),
  order: (name) => ORDER_NUMBERS.get(name) as number,
};

export function callOriginal(running: Running, name: CommandName, written: unknown): Answer {
  const kinds = COMMANDS[name] as readonly Kind[];
  // The schema has given each argument the form of its kind.
  const values = (kinds.length === 1 ? [written] : written) as WrittenArguments[Kind][];
  const args = kinds.map((kind, place) => resolve(kind, values[place], running));
  const answer = callCommand(running.mission, name, ...(args as Arguments<typeof name>));
  answerIncidents(running.mission);
  return answer;
}

/** The recordings that the sortie's calls of the original's radio commands name. */
export function linesCalledFor(sortie: Sortie): string[] {
  return findAll(sortieFields, sortie, step).flatMap(({ value }) => {
    const [[name, written]] = Object.entries(value);
    const place = LINE_ARGUMENT[name as CommandName];
    return place === undefined ? [] : stemOf(String([written].flat()[place]));
  });
}

export function groupOf(running: Running, name: string): Group {
  return { ...plannedTarget(running.mission.world, name), create: () => createFlight(running, name) };
}

function resolve<Each extends Kind>(kind: Each, written: WrittenArguments[Each], running: Running): unknown {
  return RESOLVERS[kind](written, running);
}

/** Where one ship is wanted, a flight stands for its first that still flies. */
function leadingPiece({ mission }: Running, target: TargetPlan): Piece | null {
  const pieces = piecesOf(mission.world, target);
  return pieces.find(({ object }) => isActive(object)) ?? pieces.at(0) ?? null;
}
