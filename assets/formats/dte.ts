/** A `.dte` mission: a directory of sections, each a table of records. */
import { DataError } from '../../sim/data-error.ts';
import { CONDITIONS, type EventValueKind } from '../../sim/mission/catalogue.ts';
import { BLOCK_HEADER_BYTES } from '../../sim/script/original/instructions.ts';
import {
  type Curve,
  type Entity,
  MARKER_TYPES,
  type MissionFile,
  type MissionShip,
  type Operand,
  type ScriptPart,
  type Trigger,
} from '../../sim/script/original/types.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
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
  USUAL_REACH,
} from './dte-layout.ts';
import { type LIMITS, requireWithin } from './limits.ts';
import { RecordReader } from './record.ts';

const DIRECTORY_BYTES = SECTION_COUNT * DIRECTORY_ENTRY_BYTES;
const LONGEST_NAME = 255;

type Table = {
  [Name in SectionName]: `${Name} in a mission` extends keyof typeof LIMITS ? Name : never;
}[SectionName];

class MissionReader {
  private readonly view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    readonly place: string,
  ) {
    requireSize(place, bytes.length, DIRECTORY_BYTES, "a mission's directory");
    this.view = viewOf(bytes);
  }

  offset(name: SectionName): number {
    return this.view.getUint32(SECTIONS[name].slot * DIRECTORY_ENTRY_BYTES + 4, true);
  }

  count(name: SectionName): number {
    return this.offset(name) === NO_INDEX
      ? 0
      : this.view.getUint16(SECTIONS[name].slot * DIRECTORY_ENTRY_BYTES, true);
  }

  section(name: SectionName): Uint8Array {
    if (this.count(name) === 0) return new Uint8Array();
    const start = this.offset(name);
    const end = start + this.count(name) * SECTIONS[name].bytes;
    if (start < DIRECTORY_BYTES)
      throw new DataError(this.place, `not a mission: the section of ${name} lies inside the directory`);
    requireSize(this.place, this.bytes.length, end, `its ${name}`);
    return this.bytes.subarray(start, end);
  }

  records(name: Table | 'second parts'): RecordReader[] {
    requireWithin(this.place, `${name === 'second parts' ? 'parts' : name} in a mission`, this.count(name));
    const view = viewOf(this.section(name));
    const size = SECTIONS[name].bytes;
    return Array.from(
      { length: this.count(name) },
      (_, index) =>
        new RecordReader(view, index * size, size, () => `${this.place}: ${name}, record ${index}`),
    );
  }

  /** A name is found by its byte offset, whatever the section's count says. */
  name(offset: number): string {
    const at = this.offset('names') + offset;
    return this.offset('names') === NO_INDEX || at >= this.bytes.length
      ? ''
      : readText(this.view, at, LONGEST_NAME);
  }

  /** Some retail missions refer to records that they no longer have. */
  index(table: Table, index: number): number | null {
    return index < this.count(table) ? index : null;
  }
}

export function readMission(bytes: Uint8Array, place: string): MissionFile {
  const file = new MissionReader(bytes, place);
  const ships = file.records('ships').map((record) => readShip(file, record));
  if (ships.length === 0) throw new DataError(place, 'not a mission: it places no ship');
  const objects = readObjects(file);
  const script = file.section('script');
  const secondScript = file.section('second script');
  const code = new Uint8Array(script.length + secondScript.length);
  code.set(script);
  code.set(secondScript, script.length);
  return {
    title: readTitle(file),
    ships,
    groups: file
      .records('flight groups')
      .map((record) => ({ name: file.name(record.u16(4)), wing: optionalByte(record, 8) })),
    squads: readSquads(file, objects),
    formations: file.records('formations').map((record) => file.name(record.u16(0))),
    formationPoints: file
      .records('formation points')
      .map((record) => ({ formation: record.u16(0), offset: record.looseTriple(4) })),
    curves: file.records('curves').map((record) => readCurve(file, record)),
    globals: file
      .records('globals')
      .map((record) => ({ name: file.name(record.u16(0)), value: record.u32(4) })),
    objects,
    triggers: readTriggers(file, objects, script.length),
    parts: file.records('parts').map((record) => readPart(file, record, 0, script.length)),
    secondParts: file
      .records('second parts')
      .map((record) => readPart(file, record, script.length, code.length)),
    code,
    reachesPlayers: readReach(file),
  };
}

function optionalByte(record: RecordReader, offset: number): number | null {
  return record.u8(offset) === NO_BYTE ? null : record.u8(offset);
}

function withComponent(entity: Entity, component: number | null): Entity {
  return component === null ? { ...entity } : { ...entity, component };
}

function readShip(file: MissionReader, record: RecordReader): MissionShip {
  const type = record.u16(0x18);
  const gate = optionalByte(record, 0x2b);
  const curve = type === MARKER_TYPES.point ? file.index('curves', record.u16(0x40)) : null;
  const coordinate = (at: number): number =>
    record.limitedFloat(at, 'its position', "units from a mission's origin");
  return {
    name: file.name(record.u16(0x04)),
    type,
    group: record.u8(0x14) === NO_BYTE ? null : file.index('flight groups', record.u8(0x14)),
    pilot: optionalByte(record, 0x15),
    position: [coordinate(0x1c), coordinate(0x20), coordinate(0x24)],
    yawDegrees: record.i16(0x2e),
    pitchDegrees: record.i16(0x3a),
    rollDegrees: record.i16(0x4a),
    launch: gate === null ? null : { carrierType: record.u16(0x28), gate },
    loadoutTier: optionalByte(record, 0x3d) || null,
    formationPoint: file.index('formation points', record.u16(0x34)),
    marks: curve === null ? null : { curve, share: record.looseFloat(0x44) },
  };
}

function readCurve(file: MissionReader, record: RecordReader): Curve {
  return {
    startShip: file.index('ships', record.u16(0x00)),
    endShip: file.index('ships', record.u16(0x04)),
    leavingShip: file.index('ships', record.u16(0x20)),
    arrivingShip: file.index('ships', record.u16(0x24)),
    start: record.looseTriple(0x08),
    end: record.looseTriple(0x14),
    leavingTangent: record.looseTriple(0x28),
    arrivingTangent: record.looseTriple(0x34),
  };
}

/** An object is the first record of its kind that bears its ID. */
function readObjects(file: MissionReader): (Entity | null)[] {
  const ids = (['ships', 'flight groups', 'squads'] as const).map((table) =>
    file.records(table).map((record) => record.u16(0)),
  );
  return file.records('objects').map((record, id) => {
    const index = ids[record.u8(0)]?.indexOf(id) ?? -1;
    return index < 0 ? null : { kind: ENTITY_KINDS[record.u8(0)], index };
  });
}

/** A squad's members run from its first for as long as they name it. */
function readSquads(file: MissionReader, objects: MissionFile['objects']): MissionFile['squads'] {
  const records = file.records('squad members');
  return file.records('squads').map((squad, index) => {
    const members: Entity[] = [];
    for (let at = squad.u16(8); records[at]?.u16(4) === index; at++) {
      const member = objects[records[at].u16(0)];
      if (member)
        members.push(withComponent(member, member.kind === 'ship' ? optionalByte(records[at], 8) : null));
    }
    return { name: file.name(squad.u16(4)), members };
  });
}

/** `start` and `end` are those of the record's script within the code. */
function readBlock(record: RecordReader, offset: number, start: number, end: number): number | null {
  if (record.u16(offset) === NO_INDEX) return null;
  const block = start + 2 * record.u16(offset);
  if (block + BLOCK_HEADER_BYTES >= end)
    record.fail(`its code begins at byte ${block - start}, and the script has ${end - start}`);
  return block;
}

function readPart(file: MissionReader, record: RecordReader, start: number, end: number): ScriptPart {
  return {
    name: file.name(record.u16(0)),
    block: readBlock(record, 0x0a, start, end),
    argumentCount: record.u8(0x0d),
    runsAtStart: (record.u8(0x0c) & 1) !== 0,
  };
}

/** A trigger does not name its subject: each object lists a run of triggers. */
function readTriggers(file: MissionReader, objects: MissionFile['objects'], scriptBytes: number): Trigger[] {
  const runs = file.records('objects').map((record) => ({ first: record.u16(2), count: record.u8(1) }));
  return file.records('triggers').map((record, index): Trigger => {
    const subject = objects[runs.findIndex(({ first, count }) => index >= first && index < first + count)];
    // The editor leaves stale bytes in a trigger that it has dropped.
    if (!subject)
      return { subject: null, condition: 0, operands: [], repeat: 'once', deferred: false, block: null };
    const condition = record.u8(0);
    if (condition >= CONDITIONS.length) record.fail(`there is no condition ${condition}`);
    const mode = record.u8(1);
    const counted = { first: record.u8(0x19), rearmed: record.u8(0x1a) };
    return {
      subject: withComponent(subject, optionalByte(record, 0x15)),
      condition,
      operands: CONDITIONS[condition].values.map((kind, place) =>
        readOperand(record, 0x1c + 4 * place, kind),
      ),
      repeat: mode === REPEATS.once ? 'once' : mode === REPEATS.counted ? counted : 'always',
      deferred: record.u8(0x16) !== 0,
      block: readBlock(record, 2, 0, scriptBytes),
    };
  });
}

/** A reference to no kind of entity stays a number, which no ship equals. */
function readOperand(record: RecordReader, offset: number, value: EventValueKind): Operand {
  const index = record.u16(offset);
  if (index === NO_INDEX) return null;
  if (value !== 'subject' && value !== 'other') return record.u32(offset);
  if (index & ANY_PLAYER_BIT) return 'player';
  const kind = ENTITY_KINDS.find((each) => TAGS[each] === record.u8(offset + 2));
  return kind ? { kind, index } : record.u32(offset);
}

/** The flags are read whatever the section's count. Some retail missions begin it at the file's end. */
function readReach(file: MissionReader): boolean[] {
  const start = file.offset('command flags');
  return USUAL_REACH.map((usual, command) =>
    start === NO_INDEX ? usual : (file.bytes[start + 2 * command] & 1) === 1,
  );
}

/** The original never reads this section, so anything else in it is passed over. */
function readTitle(file: MissionReader): string | null {
  const section = file.bytes.subarray(file.offset('title')).subarray(0, file.count('title'));
  const header = new RecordReader(viewOf(section), 0, section.length, () => file.place);
  const end = TITLE_HEADER_BYTES + header.u16(6);
  if (header.text(0, 4) !== TITLE_TAG || header.u16(4) !== TITLE_VERSION || end > section.length) return null;
  return new TextDecoder().decode(section.subarray(TITLE_HEADER_BYTES, end));
}
