/** Builds a mission from records that name one another, and code as `dte-assembler.ts` takes it. */

import { CONDITIONS, ORDER_NAMES } from '../../sim/mission/catalogue.ts';
import type { Operation } from '../../sim/script/original/instructions.ts';
import type { Curve, Entity, MissionFile, MissionShip, Trigger } from '../../sim/script/original/types.ts';
import type { ConditionName } from '../../sim/world/announcements.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { assembleBlock, type Lookup } from './dte-assembler.ts';
import { ENTITY_KINDS, USUAL_REACH } from './dte-layout.ts';

/** Names are single words, each used once. Where an entity is named, `Ship.3` is a component of it. */
export interface MissionSource {
  title?: string;
  /** The first is the player's. */
  ships: Record<string, Partial<Omit<MissionShip, 'name' | 'group'>> & { group?: string }>;
  groups?: Record<string, { wing?: number }>;
  squads?: Record<string, string[]>;
  /** The points of one formation. */
  formation?: ReadonlyTriple[];
  curves?: Record<string, Curve>;
  globals?: Record<string, number>;
  /** The part named `start` runs as the mission starts. */
  parts: Record<string, string | { argumentCount: number; code: string }>;
  triggers?: {
    subject: string;
    condition: ConditionName;
    /** An entity's name, `player` for any player's ship, a number, or null for anything. */
    operands?: (string | number | null)[];
    repeat?: Trigger['repeat'];
    deferred?: boolean;
    code: string;
  }[];
}

const PLAIN_SHIP = {
  type: 0,
  pilot: null,
  position: [0, 0, 0],
  yawDegrees: 0,
  pitchDegrees: 0,
  rollDegrees: 0,
  launch: null,
  loadoutTier: null,
  formationPoint: null,
  marks: null,
} as const;
const ENTITY_PUSHES: Operation[] = ['pushShip', 'pushGroup', 'pushSquad'];

export function assembleMission(source: MissionSource): MissionFile {
  const { ships, groups = {}, squads = {}, curves = {}, globals = {}, parts, triggers = [] } = source;
  const lookUp = namesOf(source);
  const entity = (word: string): Entity => {
    const [name, component] = word.split('.');
    const { push, index } = lookUp(name);
    const kind = ENTITY_KINDS[ENTITY_PUSHES.indexOf(push)];
    if (!kind) throw new RangeError(`"${name}" is not a ship, a flight group or a squad`);
    return component ? { kind, index, component: Number(component) } : { kind, index };
  };
  const objectNames = [ships, groups, squads].flatMap(Object.keys);
  const idOf = (word: string): number => objectNames.indexOf(word.split('.')[0]);
  let code: number[] = [];
  const addBlock = (text: string): number => {
    const start = code.length;
    code = code.concat(assembleBlock(text, lookUp));
    return start;
  };
  return {
    title: source.title ?? null,
    ships: Object.entries(ships).map(([name, { group, ...ship }]) => ({
      name,
      ...PLAIN_SHIP,
      ...ship,
      group: group === undefined ? null : entity(group).index,
    })),
    groups: Object.entries(groups).map(([name, { wing }]) => ({ name, wing: wing ?? null })),
    squads: Object.entries(squads).map(([name, members]) => ({ name, members: members.map(entity) })),
    formations: source.formation ? ['Formation'] : [],
    formationPoints: (source.formation ?? []).map((offset) => ({ formation: 0, offset })),
    curves: Object.values(curves),
    globals: Object.entries(globals).map(([name, value]) => ({ name, value })),
    objects: objectNames.map(entity),
    triggers: triggers
      .toSorted((a, b) => idOf(a.subject) - idOf(b.subject))
      .map(({ subject, condition: name, operands = [], repeat = 'once', deferred = false, code: text }) => {
        const condition = CONDITIONS.findIndex((each) => each.name === name);
        return {
          subject: entity(subject),
          condition,
          operands: CONDITIONS[condition].values.map((_, place) => {
            const operand = operands[place] ?? null;
            return typeof operand === 'string' && operand !== 'player' ? entity(operand) : operand;
          }),
          repeat,
          deferred,
          block: addBlock(text),
        };
      }),
    parts: Object.entries(parts).map(([name, part]) => {
      const { argumentCount, code: text } =
        typeof part === 'string' ? { argumentCount: 0, code: part } : part;
      return { name, block: addBlock(text), argumentCount, runsAtStart: name === 'start' };
    }),
    secondParts: [],
    code: Uint8Array.from(code),
    reachesPlayers: [...USUAL_REACH],
  };
}

/** The mission's own names, and those of the conditions and orders. */
function namesOf({ ships, groups, squads, curves, globals, parts }: MissionSource): Lookup {
  const names = new Map<string, ReturnType<Lookup>>();
  const add = (name: string, push: Operation, index: number): void => {
    if (names.has(name)) throw new RangeError(`the name "${name}" is taken`);
    names.set(name, { push, index });
  };
  for (const [index, { name }] of CONDITIONS.entries()) add(name, 'pushByte', index);
  for (const [number, name] of ORDER_NAMES) add(name, 'pushByte', number);
  const tables = {
    pushShip: ships,
    pushGroup: groups,
    pushSquad: squads,
    pushCurve: curves,
    pushGlobal: globals,
    pushByte: parts,
  };
  for (const [push, table] of Object.entries(tables))
    for (const [index, name] of Object.keys(table ?? {}).entries()) add(name, push as Operation, index);
  return (name) => {
    const found = names.get(name);
    if (!found) throw new RangeError(`nothing is named "${name}"`);
    return found;
  };
}
