/** Writes a mission as the original's newer editor lays one out, with fixed room for each section. */
import { COMMAND_NAMES, COMMANDS } from '../../sim/mission/catalogue.ts';
import type {
  Curve,
  Entity,
  MissionFile,
  MissionShip,
  Operand,
  Trigger,
} from '../../sim/script/original/types.ts';
import { viewOf, writeText } from './bytes.ts';
import {
  ANY_PLAYER_BIT,
  DIRECTORY_ENTRY_BYTES,
  ENTITY_KINDS,
  NO_BYTE,
  NO_INDEX,
  REPEATS,
  SECTION_COUNT,
  SECTIONS,
  type SectionName,
  TAGS,
  TITLE_HEADER_BYTES,
  TITLE_TAG,
  TITLE_VERSION,
} from './dte-layout.ts';
import { type RecordWriter, writeRecords } from './record.ts';

/** Where each section begins, and then where the file ends. */
const OFFSETS = [
  0x00400, 0x103ff, 0x303f7, 0x30ff7, 0x3a7f7, 0x3bbf7, 0x47bf7, 0x57bf7, 0x597f7, 0x5b3f7, 0x5c3f7, 0x6c3f3,
  0x6c3f7, 0x6c9f7, 0x6edf7, 0x6eff7, 0x70ff7, 0x753f7, 0x76ff7, 0x86ff7, 0x87bf7, 0x8f3f7, 0x8f3f7, 0xaf3ef,
  0xaf7ef, 0xaf9ef, 0xafbef, 0xcfbe7,
];
const EDITOR_FLAGS = 0x0f;
const OPERAND_COUNT = 5;
const NO_REFERENCE = -1;

type Sections = Partial<Record<SectionName, Uint8Array>>;

/** There is no writing a second script. Throws a `RangeError` for what the format cannot hold. */
export function writeMission(mission: Omit<MissionFile, 'secondParts'>): Uint8Array {
  const { ships, squads, triggers, objects, code } = mission;
  let pool = '';
  const name = (text: string): number => {
    pool += `${text}\0`;
    return pool.length - text.length - 1;
  };
  const idOf = (kind: Entity['kind'], index: number): number =>
    objects.findIndex((object) => object?.kind === kind && object.index === index);
  const members = squads.flatMap((squad, index) => squad.members.map((member) => ({ member, squad: index })));
  const blocks = [...mission.parts, ...triggers].flatMap(({ block }) => block ?? []);
  const sections: Sections = { script: code };
  const table = <Item>(
    section: SectionName,
    items: Item[],
    write: (record: RecordWriter, item: Item, index: number) => void,
  ): void => {
    sections[section] = writeRecords(items, SECTIONS[section].bytes, write);
  };

  table('ships', ships, (record, ship, index) => {
    record.ints(0, idOf('ship', index), name(ship.name));
    writeShip(record, ship);
  });
  table('flight groups', mission.groups, (record, group, index) => {
    record.shorts(0, idOf('group', index), 0, name(group.name));
    record.bytes(8, group.wing ?? NO_BYTE);
    record.ints(0x0c, NO_REFERENCE, reference(TAGS.formation, NO_INDEX));
  });
  table('squads', squads, (record, squad, index) => {
    record.shorts(0, idOf('squad', index), 0, name(squad.name));
    record.ints(
      8,
      reference(
        TAGS.member,
        members.findIndex((each) => each.squad === index),
      ),
    );
  });
  table('squad members', members, (record, { member, squad }) => {
    record.shorts(0, idOf(member.kind, member.index), 0, squad);
    record.bytes(8, member.component ?? NO_BYTE);
  });
  table('formations', mission.formations, (record, formation, index) => {
    const first = mission.formationPoints.findIndex((point) => point.formation === index);
    record.ints(0, name(formation), reference(TAGS.point, first));
  });
  table('formation points', mission.formationPoints, (record, point) => {
    record.ints(0, reference(TAGS.formation, point.formation));
    record.floats(4, ...point.offset);
  });
  table('curves', mission.curves, writeCurve);
  table('globals', mission.globals, (record, global) => record.ints(0, name(global.name), global.value));
  table('objects', objects, (record, object) => writeObject(record, object, triggers));
  table('triggers', triggers, writeTrigger);
  table('parts', mission.parts, (record, part) => {
    const start = part.block ?? code.length;
    record.shorts(0, name(part.name));
    record.shorts(0x0a, halfwords(part.block));
    record.bytes(0x0c, Number(part.runsAtStart), part.argumentCount);
    record.shorts(0x10, (Math.min(code.length, ...blocks.filter((block) => block > start)) - start) / 2);
  });
  table('command flags', COMMAND_NAMES, (record, command, index) => {
    const bitForEachArgument = (1 << COMMANDS[command].length) - 1;
    record.shorts(0, mission.reachesPlayers[index] ? bitForEachArgument : 0);
  });
  if (/[^\0 -~]/.test(pool)) throw new RangeError("a mission's names must be plain ASCII");
  sections.names = new TextEncoder().encode(pool);
  sections['script flags'] = new Uint8Array(code.length);
  if (mission.title !== null) sections.title = writeTitle(mission.title);
  return layOut(sections);
}

function layOut(sections: Sections): Uint8Array {
  const end = OFFSETS[SECTION_COUNT];
  const file = new Uint8Array(end + (sections.title?.length ?? 0));
  const view = viewOf(file);
  const enter = (slot: number, count: number, offset: number): void => {
    view.setUint32(slot * DIRECTORY_ENTRY_BYTES, count | (EDITOR_FLAGS << 24), true);
    view.setUint32(slot * DIRECTORY_ENTRY_BYTES + 4, offset, true);
  };
  for (let slot = 0; slot < OFFSETS[0] / DIRECTORY_ENTRY_BYTES; slot++)
    enter(slot, 0, OFFSETS[slot] ?? NO_INDEX);
  enter(SECTION_COUNT, 0, file.length);
  for (const [name, bytes] of Object.entries(sections)) {
    const { slot, bytes: recordBytes } = SECTIONS[name as SectionName];
    // The layout leaves a title no room, so it goes at the end.
    const [offset, room] =
      name === 'title' ? [end, NO_INDEX] : [OFFSETS[slot], OFFSETS[slot + 1] - OFFSETS[slot]];
    if (bytes.length > room)
      throw new RangeError(`a mission has room for ${room} bytes of ${name}, and not ${bytes.length}`);
    enter(slot, bytes.length / recordBytes, offset);
    file.set(bytes, offset);
  }
  return file;
}

function reference(tag: number, index: number | null): number {
  return index === null || index < 0 ? NO_REFERENCE : (NO_BYTE << 24) | (tag << 16) | index;
}

function halfwords(block: number | null): number {
  return block === null ? NO_INDEX : block / 2;
}

function writeShip(record: RecordWriter, ship: MissionShip): void {
  record.floats(0x08, ...ship.position);
  record.bytes(0x14, ship.group ?? NO_BYTE, ship.pilot ?? NO_BYTE);
  record.shorts(0x18, ship.type);
  record.floats(0x1c, ...ship.position);
  record.shorts(0x28, ship.launch?.carrierType ?? NO_INDEX);
  record.bytes(0x2b, ship.launch?.gate ?? NO_BYTE);
  record.shorts(0x2e, ship.yawDegrees);
  record.ints(0x34, reference(TAGS.point, ship.formationPoint));
  record.shorts(0x3a, ship.pitchDegrees);
  record.bytes(0x3d, ship.loadoutTier ?? NO_BYTE);
  record.shorts(0x40, ship.marks?.curve ?? NO_INDEX);
  record.floats(0x44, ship.marks?.share ?? 0);
  record.shorts(0x4a, ship.rollDegrees);
}

function writeCurve(record: RecordWriter, curve: Curve): void {
  record.ints(0x00, reference(TAGS.ship, curve.startShip), reference(TAGS.ship, curve.endShip));
  record.floats(0x08, ...curve.start, ...curve.end);
  record.ints(0x20, reference(TAGS.ship, curve.leavingShip), reference(TAGS.ship, curve.arrivingShip));
  record.floats(0x28, ...curve.leavingTangent, ...curve.arrivingTangent);
}

function writeObject(record: RecordWriter, object: Entity | null, triggers: Trigger[]): void {
  if (!object) return;
  const watchesIt = ({ subject }: Trigger): boolean =>
    subject?.kind === object.kind && subject.index === object.index;
  const first = triggers.findIndex(watchesIt);
  const count = triggers.filter(watchesIt).length;
  if (count > NO_BYTE || !triggers.slice(first, first + count).every(watchesIt))
    throw new RangeError(
      `the triggers of ${object.kind} ${object.index} must be one run of at most ${NO_BYTE}`,
    );
  record.bytes(0, ENTITY_KINDS.indexOf(object.kind), count);
  record.shorts(2, first);
}

function writeTrigger(record: RecordWriter, { condition, repeat, ...trigger }: Trigger): void {
  record.bytes(0, condition, typeof repeat === 'string' ? REPEATS[repeat] : REPEATS.counted);
  record.shorts(2, halfwords(trigger.block));
  record.bytes(0x15, trigger.subject?.component ?? NO_BYTE, Number(trigger.deferred));
  if (typeof repeat !== 'string') record.bytes(0x19, repeat.first, repeat.rearmed);
  record.ints(
    0x1c,
    ...Array.from({ length: OPERAND_COUNT }, (_, place) => operandBits(trigger.operands[place] ?? null)),
  );
}

function operandBits(operand: Operand): number {
  if (operand === null) return NO_REFERENCE;
  if (operand === 'player') return reference(TAGS.ship, ANY_PLAYER_BIT);
  return typeof operand === 'number' ? operand : reference(TAGS[operand.kind], operand.index);
}

function writeTitle(title: string): Uint8Array {
  const text = new TextEncoder().encode(title);
  const section = new Uint8Array(TITLE_HEADER_BYTES + text.length + 1);
  const view = viewOf(section);
  writeText(view, 0, 4, TITLE_TAG);
  view.setUint16(4, TITLE_VERSION, true);
  view.setUint16(6, text.length, true);
  section.set(text, TITLE_HEADER_BYTES);
  return section;
}
