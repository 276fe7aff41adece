/** A mission with the tables that its script needs. It never changes, and is no part of the state. */

import { ScriptFault } from './faults.ts';
import type { Entity, MissionFile, ShipPart } from './types.ts';
import { handle, handleOf, indexIn } from './values.ts';

/** Counted with repeats, since squads that hold one another twice over double at each level. */
const MOST_SQUAD_MEMBERS = 4096;

/** A ship that comes with its flight group is `inGroup`. */
type Member = Entity & { inGroup?: true };

export interface MissionProgram {
  mission: MissionFile;
  groupShips: number[][];
  /** All that each squad holds at any depth, in order, or why that cannot be said. */
  squadMembers: (Member[] | string)[];
  /** Each entity's triggers, by its handle. */
  triggersOf: Map<number, number[]>;
  /** For each ship, the squads with triggers that hold it, and as which component. */
  squadsOf: { squad: number; member: Member }[][];
}

export function compile(mission: MissionFile): MissionProgram {
  const groupShips = mission.groups.map((): number[] => []);
  for (const [index, { group }] of mission.ships.entries()) if (group !== null) groupShips[group].push(index);

  const triggersOf = new Map<number, number[]>();
  for (const [index, { subject }] of mission.triggers.entries()) {
    if (subject) triggersOf.set(handleOf(subject), [...(triggersOf.get(handleOf(subject)) ?? []), index]);
  }

  const squadMembers = expandSquads(mission, groupShips);
  const squadsOf = mission.ships.map((): MissionProgram['squadsOf'][number] => []);
  for (const [squad, members] of squadMembers.entries()) {
    if (typeof members === 'string' || !triggersOf.has(handle('squad', squad))) continue;
    for (const member of members) if (member.kind === 'ship') squadsOf[member.index].push({ squad, member });
  }
  return { mission, groupShips, squadMembers, triggersOf, squadsOf };
}

function expandSquads({ squads }: MissionFile, groupShips: number[][]): MissionProgram['squadMembers'] {
  const expanded: MissionProgram['squadMembers'] = [];
  const expand = (index: number): Member[] | string => {
    if (expanded[index] === undefined) {
      // Whoever meets the squad before it is done has come round in a circle.
      expanded[index] = `the squad ${JSON.stringify(squads[index].name)} is inside itself`;
      expanded[index] = membersOf(index);
    }
    return expanded[index];
  };
  const membersOf = (squad: number): Member[] | string => {
    const members: Member[] = [];
    for (const member of squads[squad].members) {
      members.push(member);
      if (member.kind === 'group')
        for (const index of groupShips[member.index]) members.push({ kind: 'ship', index, inGroup: true });
      const inner = member.kind === 'squad' ? expand(member.index) : [];
      if (typeof inner === 'string') return inner;
      members.push(...inner);
      if (members.length > MOST_SQUAD_MEMBERS)
        return `the squad ${JSON.stringify(squads[squad].name)} has over ${MOST_SQUAD_MEMBERS} members`;
    }
    return members;
  };
  return squads.map((_, index) => expand(index));
}

export function entityOf({ mission }: MissionProgram, value: number): Entity | null {
  const tables = [
    ['ship', mission.ships],
    ['group', mission.groups],
    ['squad', mission.squads],
  ] as const;
  for (const [kind, table] of tables) {
    const index = indexIn(value, kind, table.length);
    if (index !== null) return { kind, index };
  }
  return null;
}

/** Throws a `ScriptFault` for a squad that is inside itself. */
export function squadMembers(program: MissionProgram, squad: number): Member[] {
  const members = program.squadMembers[squad];
  if (typeof members === 'string') throw new ScriptFault(members);
  return members;
}

/**
 * Throws a `ScriptFault` for a squad that is inside itself. No command is given such a squad.
 * @param passOver So many of the mission's first ships are left out of flight groups.
 */
export function shipPartsOf(program: MissionProgram, entity: Entity, passOver = 0): ShipPart[] {
  if (entity.kind === 'ship') return [shipPart(entity)];
  if (entity.kind === 'group')
    return program.groupShips[entity.index].filter((index) => index >= passOver).map((index) => ({ index }));
  return squadMembers(program, entity.index)
    .filter(({ kind, index, inGroup }) => kind === 'ship' && !(inGroup && index < passOver))
    .map(shipPart);
}

export function shipPart({ index, component }: ShipPart): ShipPart {
  return component === undefined ? { index } : { index, component };
}
