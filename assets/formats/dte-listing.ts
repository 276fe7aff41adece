/** A mission as text for an author to read: its records, then its script. */
import {
  type ArgumentKind,
  COMMAND_NAMES,
  COMMANDS,
  CONDITIONS,
  ORDER_NAMES,
} from '../../sim/mission/catalogue.ts';
import {
  BLOCK_HEADER_BYTES,
  constantOf,
  type Instruction,
  reachable,
  textAt,
} from '../../sim/script/original/instructions.ts';
import {
  type Entity,
  MARKER_TYPES,
  type MissionFile,
  type MissionShip,
  type Operand,
  type ScriptPart,
  type Trigger,
} from '../../sim/script/original/types.ts';

const quoted = (text: string): string => JSON.stringify(text);
const numbered = (index: number, text: string): string => `${String(index).padStart(7)}  ${text}`;
const clauses = (...items: (string | false | null)[]): string => items.filter(Boolean).join(', ');
const vector = (numbers: readonly number[]): string =>
  `(${numbers.map((each) => Number(each.toFixed(2))).join(', ')})`;

function nameIn(table: readonly { name: string }[], index: number | null): string {
  return index === null ? 'none' : `${index} ${table[index] ? quoted(table[index].name) : '(missing)'}`;
}

export function listMission(mission: MissionFile): string {
  const { ships, formations } = mission;
  const listed = new Set<number>();
  const table = <Item>(heading: string, items: Item[], describe: (item: Item) => string): string[] =>
    items.length === 0
      ? []
      : [[heading, ...items.map((item, index) => numbered(index, describe(item)))].join('\n')];
  const routine = (heading: string, block: number | null): string =>
    [heading, ...(block === null ? [] : listBlock(mission, block, listed))].join('\n');
  const sections = [
    ...(mission.title === null ? [] : [`Title ${quoted(mission.title)}`]),
    ...table('Ships', ships, (ship) => describeShip(mission, ship)),
    ...table('Flight groups', mission.groups, ({ name, wing }) =>
      clauses(quoted(name), wing !== null && `wing ${wing}`),
    ),
    ...table(
      'Squads',
      mission.squads,
      ({ name, members }) =>
        `${quoted(name)}: ${members.map((member) => describeEntity(mission, member)).join(', ')}`,
    ),
    ...table(
      'Formation points',
      mission.formationPoints,
      ({ formation, offset }) => `of ${quoted(formations[formation] ?? '')} at ${vector(offset)}`,
    ),
    ...table(
      'Curves',
      mission.curves,
      (curve) =>
        `from ship ${nameIn(ships, curve.startShip)} at ${vector(curve.start)} to ship ${nameIn(ships, curve.endShip)} at ${vector(curve.end)}`,
    ),
    ...table('Globals', mission.globals, ({ name, value }) => `${quoted(name)} = ${value | 0}`),
    ...mission.triggers.map((trigger, index) =>
      routine(`Trigger ${index}: ${describeTrigger(mission, trigger)}`, trigger.block),
    ),
    ...mission.parts.map((part, index) => routine(`Part ${index}: ${describePart(part)}`, part.block)),
    ...mission.secondParts.map((part, index) =>
      routine(`Second part ${index}: ${describePart(part)}`, part.block),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}

function describeEntity({ ships, groups, squads }: MissionFile, { kind, index, component }: Entity): string {
  const name = nameIn({ ship: ships, group: groups, squad: squads }[kind], index);
  return `${kind} ${name}${component === undefined ? '' : ` component ${component}`}`;
}

function describeShip({ groups }: MissionFile, ship: MissionShip): string {
  const turn = [ship.yawDegrees, ship.pitchDegrees, ship.rollDegrees];
  return clauses(
    quoted(ship.name),
    Object.entries(MARKER_TYPES).find(([, type]) => type === ship.type)?.[0] ?? `type ${ship.type}`,
    ship.group !== null && `group ${nameIn(groups, ship.group)}`,
    ship.pilot !== null && `pilot ${ship.pilot}`,
    `at ${vector(ship.position)}`,
    turn.some(Boolean) && `yaw, pitch and roll ${vector(turn)}`,
    ship.launch && `launches from type ${ship.launch.carrierType} by gate ${ship.launch.gate}`,
    ship.loadoutTier !== null && `loadout tier ${ship.loadoutTier}`,
    ship.formationPoint !== null && `formation point ${ship.formationPoint}`,
    ship.marks && `marks curve ${ship.marks.curve} at ${ship.marks.share.toFixed(2)}`,
  );
}

function describePart({ name, argumentCount, runsAtStart }: ScriptPart): string {
  return clauses(
    quoted(name),
    argumentCount > 0 && `takes ${argumentCount}`,
    runsAtStart && 'runs at the start',
  );
}

function describeTrigger(
  mission: MissionFile,
  { subject, condition, operands, repeat, deferred }: Trigger,
): string {
  if (!subject) return 'unused';
  const { name, values } = CONDITIONS[condition];
  const describe = (operand: NonNullable<Operand>): string | number =>
    typeof operand === 'object' ? describeEntity(mission, operand) : operand;
  return clauses(
    `${name} of ${describeEntity(mission, subject)}`,
    ...operands.map((operand, place) => operand !== null && `${values[place]} is ${describe(operand)}`),
    typeof repeat === 'string' ? repeat : `${repeat.first} times and ${repeat.rearmed} when armed again`,
    deferred && 'deferred',
  );
}

/** Shared code is listed once. */
function listBlock(mission: MissionFile, block: number, listed: Set<number>): string[] {
  const start = block + BLOCK_HEADER_BYTES;
  if (listed.has(start)) return [numbered(start, 'as above')];
  const found = reachable(mission.code, block, listed);
  const instructions = found.map(([, instruction]) => instruction);
  return found.map(([at, instruction], line) => {
    if (typeof instruction === 'string') return numbered(at, `FAULT: ${instruction}`);
    const operands = describeOperands(mission, block, instruction, () => argumentKind(instructions, line));
    return numbered(at, `${instruction.operation} ${operands}`.trimEnd());
  });
}

/** What the push on a line is to the command that a run of pushes leads to. */
function argumentKind(instructions: (Instruction | string)[], line: number): ArgumentKind | undefined {
  const mostArguments = COMMANDS.StartDirectorCam.length;
  for (const [later, each] of instructions.slice(line + 1, line + 1 + mostArguments).entries()) {
    if (typeof each === 'string') break;
    if (each.operation === 'command') return COMMANDS[COMMAND_NAMES[each.operands[0]]]?.at(-1 - later);
    if (!each.operation.startsWith('push')) break;
  }
  return undefined;
}

function describeOperands(
  mission: MissionFile,
  block: number,
  { operation, operands }: Instruction,
  kindOf: () => ArgumentKind | undefined,
): string {
  const [first, second, third] = operands;
  switch (operation) {
    case 'pushByte': {
      const kind = kindOf();
      if (kind === 'part') return nameIn(mission.parts, first);
      if (kind === 'order') return `${first} ${ORDER_NAMES.get(first) ?? '(missing)'}`;
      return kind === 'condition' ? `${first} ${CONDITIONS[first]?.name ?? '(missing)'}` : `${first}`;
    }
    case 'pushConstant':
    case 'pushConstantWide': {
      const value = constantOf(mission.code, block, first);
      return value === undefined ? `${first} (missing)` : `= ${value | 0}`;
    }
    case 'pushText':
      return quoted(textAt(mission.code, first));
    case 'pushShip':
    case 'pushShipWide':
      return nameIn(mission.ships, first);
    case 'pushComponent':
      return `${nameIn(mission.ships, first)} component ${second}`;
    case 'pushGroup':
      return nameIn(mission.groups, first);
    case 'pushSquad':
      return nameIn(mission.squads, first);
    case 'pushGlobal':
    case 'selectGlobal':
      return nameIn(mission.globals, first);
    case 'pushEventValue': {
      const object = mission.objects[third];
      return `${second} of the last ${CONDITIONS[first]?.name ?? first} of ${object ? describeEntity(mission, object) : `object ${third}`}`;
    }
    case 'call':
    case 'spawn':
      return nameIn(mission.parts, first);
    case 'command':
      return COMMAND_NAMES[first] ?? `${first} (missing)`;
    case 'jumpAtRandom':
      return clauses(
        ...operands.map(
          (threshold, place) => place % 2 === 1 && `below ${threshold} to ${operands[place + 1]}`,
        ),
        `else to ${first}`,
      );
    default:
      return operands.join(' ');
  }
}
