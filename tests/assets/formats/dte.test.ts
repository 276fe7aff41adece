import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../assets/formats/bytes.ts';
import { readMission } from '../../../assets/formats/dte.ts';
import { SECTIONS } from '../../../assets/formats/dte-layout.ts';
import { listMission } from '../../../assets/formats/dte-listing.ts';
import { assembleMission } from '../../../assets/formats/dte-source.ts';
import { writeMission } from '../../../assets/formats/dte-writer.ts';
import { compressRefPack } from '../../../assets/formats/refpack.ts';
import { checkPath } from '../../../assets/install/check.ts';
import { extractInstall } from '../../../assets/install/extract.ts';
import { archiveShelf } from '../../../assets/library/shelves.ts';
import { COMMAND_NAMES } from '../../../sim/mission/catalogue.ts';
import { OPERATIONS } from '../../../sim/script/original/instructions.ts';
import { tempFolder } from '../../support/folders.ts';
import { describeShared, sharedPath } from '../../support/shared.ts';
import { folderOf, installFiles, patched, survivesDamage } from '../fixtures.ts';

const MISSION = {
  ...assembleMission({
    title: 'Première',
    groups: { Alpha: { wing: 0 }, Raiders: {} },
    ships: {
      Player: { group: 'Alpha', launch: { carrierType: 12, gate: 2 }, formationPoint: 0 },
      Raider: {
        type: 43,
        group: 'Raiders',
        pilot: 7,
        position: [1e7, -2, 3],
        yawDegrees: -90,
        pitchDegrees: 5,
        rollDegrees: 6,
        loadoutTier: 2,
      },
      Mark: { type: 995, marks: { curve: 0, share: 0.5 } },
    },
    squads: { Empty: [], Mixed: ['Raider.3', 'Alpha', 'Empty'] },
    curves: {
      Sweep: {
        startShip: 2,
        endShip: null,
        leavingShip: 0,
        arrivingShip: 1,
        start: [1, 2, 3],
        end: [4, 5, 6],
        leavingTangent: [7, 8, 9],
        arrivingTangent: [10, 11, 12],
      },
    },
    globals: { kills: 0xfffffffe },
    triggers: [
      {
        subject: 'Mixed',
        condition: 'Destroyed',
        operands: ['player', 'Raider'],
        repeat: { first: 2, rearmed: 3 },
        code: 'jumpAtRandom end 30 rare rare: 5 Wait end:',
      },
      {
        subject: 'Raider.3',
        condition: 'ShotAt',
        repeat: 'always',
        deferred: true,
        code: '$Raiders $Fight 1 $Player SetAI',
      },
    ],
    parts: {
      start: '"hello; there" PrintDebugMessage ; a comment\n 7 spawn later',
      later: { argumentCount: 1, code: '' },
    },
  }),
  formations: ['wedge'],
  formationPoints: [{ formation: 0, offset: [1, 2, 3] }],
};
const FILE = writeMission(MISSION);

const entryOf = (section) => SECTIONS[section].slot * 8;
const offsetOf = (section) => viewOf(FILE).getUint32(entryOf(section) + 4, true);
const readPatched = (change) => readMission(patched(FILE, change), 'm.dte');

/** The same mission with no room left between its sections, and the empty ones left out, as other tools write it. */
function packed(file) {
  const directory = Buffer.alloc(27 * 8);
  const sections = [];
  for (let slot = 0; slot < 27; slot++) directory.writeUInt32LE(0xffff, slot * 8 + 4);
  for (const { slot, bytes } of Object.values(SECTIONS)) {
    const [count, offset] = [
      viewOf(file).getUint16(slot * 8, true),
      viewOf(file).getUint32(slot * 8 + 4, true),
    ];
    if (count === 0) continue;
    directory.writeUInt32LE(count | (1 << 24), slot * 8);
    directory.writeUInt32LE(directory.length + Buffer.concat(sections).length, slot * 8 + 4);
    sections.push(file.subarray(offset, offset + count * bytes));
  }
  return Buffer.concat([directory, ...sections]);
}

describe('a mission file', () => {
  it('reads back as it was written, however its sections are laid out', () => {
    expect(readMission(FILE, 'm.dte')).toEqual(MISSION);
    expect(readMission(packed(FILE), 'm.dte')).toEqual(MISSION);
    expect(writeMission({ ...MISSION, title: null })).toHaveLength(850_919);
  });

  it("takes the newer editor's command flags when it has none, and none when they begin at its end", () => {
    const passingOver = (offset) => {
      const { reachesPlayers } = readPatched((view) =>
        view.setUint32(entryOf('command flags') + 4, offset, true),
      );
      return COMMAND_NAMES.filter((name, index) => !reachesPlayers[index] && /^(SetAI|ClearAI)$/.test(name));
    };
    expect(passingOver(0xffff)).toEqual(['ClearAI']);
    expect(passingOver(FILE.length)).toEqual(['SetAI', 'ClearAI']);
  });

  it('may hold leftovers: a trigger of no object, a lost ship, a block that claims too much', () => {
    const mission = readPatched((view, bytes) => {
      bytes[offsetOf('objects') + 8 + 1] = 0;
      bytes.fill(0xee, offsetOf('triggers'), offsetOf('triggers') + 4);
      view.setUint16(offsetOf('curves'), 400, true);
      view.setUint16(offsetOf('script') + MISSION.parts[1].block, 9000, true);
    });
    expect([mission.triggers[0].subject, mission.curves[0].startShip]).toEqual([null, null]);
    expect(listMission(mission)).toMatch(
      /Trigger 0: unused[^$]+"later", takes 1\n +\d+ {2}pushByte 1\n +\d+ {2}return\n$/,
    );
  });

  it("puts a second script's code after the first's", () => {
    const { secondParts, code } = readPatched((_, bytes) => {
      bytes.copyWithin(entryOf('second parts'), entryOf('parts'), entryOf('parts') + 8);
      bytes.copyWithin(entryOf('second script'), entryOf('script'), entryOf('script') + 8);
    });
    expect([...code]).toEqual([...MISSION.code, ...MISSION.code]);
    expect(secondParts[1].block).toBe(MISSION.code.length + MISSION.parts[1].block);
  });

  it.each([
    ['not a mission: it places no ship', (_, bytes) => bytes.fill(0)],
    ['513 is over the limit of 512 ships', (view) => view.setUint16(entryOf('ships'), 513, true)],
    ['the file is cut short', (view) => view.setUint32(entryOf('script') + 4, FILE.length - 2, true)],
    [
      'not a mission: the section of ships lies inside',
      (view) => view.setUint32(entryOf('ships') + 4, 0, true),
    ],
    [
      'ships, record 0: its position is NaN',
      (view) => view.setFloat32(offsetOf('ships') + 0x1c, Number.NaN, true),
    ],
    [
      'parts, record 0: its code begins at byte 8000',
      (view) => view.setUint16(offsetOf('parts') + 0x0a, 4000, true),
    ],
    ['triggers, record 0: there is no condition 35', (view) => view.setUint8(offsetOf('triggers'), 35)],
  ])('is refused by name: %s', (reason, change) => {
    expect(() => readPatched(change)).toThrow(`m.dte: ${reason}`);
  });

  it('is listed or refused whatever the damage', () => {
    survivesDamage(packed(FILE), (bytes, place) => listMission(readMission(bytes, place)));
  });

  it('is not written when it is too large for the format', () => {
    expect(() => writeMission({ ...MISSION, globals: new Array(257).fill(MISSION.globals[0]) })).toThrow(
      'room for 3072 bytes of globals',
    );
  });
});

describe('the script', () => {
  const assembled = (start) => assembleMission({ ships: { Player: {} }, parts: { start } });

  it('has 71 opcodes and 95 commands', () => {
    const expected = Array.from({ length: 0x56 }, (_, opcode) => opcode).filter(
      (opcode) => (opcode >= 2 && opcode <= 7) || (opcode >= 0x14 && opcode !== 0x50),
    );
    expect(
      Object.values(OPERATIONS)
        .flatMap(([opcodes]) => opcodes)
        .sort((a, b) => a - b),
    ).toEqual(expected);
    expect([expected.length, COMMAND_NAMES.length]).toEqual([71, 95]);
  });

  it("assembles to the published layout of mission 1's first block", () => {
    const { code } = assembled(`call 1 InterruptTriggerCode pushGlobal 0 1 equal jumpIfZero no
      call 21 jump end no: call 24 end: InterruptTriggerCode`);
    expect(Buffer.from(code).toString('hex')).toBe(
      '1c00 2201 2117 2700 2800 02 230007 2215 420004 2218 2117 3201 43 0000 01000000 00000000'.replaceAll(
        ' ',
        '',
      ),
    );
  });

  it.each([
    ['Wiat', 'neither an operation nor a command'],
    ['$Nobody', 'nothing is named "Nobody"'],
    ['back: jump back', 'no label "back" follows'],
    ['pushByte 256', 'does not fit'],
  ])('does not assemble from "%s"', (source, reason) => expect(() => assembled(source)).toThrow(reason));

  it('is listed with names, constants and odds, and without the bytes that nothing reaches', () => {
    const listing = listMission(MISSION);
    for (const line of [
      '"Raider", type 43, group 1 "Raiders", pilot 7, at (10000000, -2, 3)',
      'Destroyed of squad 1 "Mixed", other is player, subject is ship 1 "Raider", 2 times and 3 when armed again',
      'pushByte 105 Fight',
      'jumpAtRandom below 30 to 34, else to 38',
      'pushConstant = 5',
      'pushText "hello; there"',
      'spawn 1 "later"',
    ])
      expect(listing).toContain(line);
    expect(listMission(assembled('jump end WaitForMovie end:'))).not.toContain('WaitForMovie');
  });
});

describe("an install's missions", () => {
  const titled = (title) => packed(writeMission({ ...MISSION, title }));
  const install = () =>
    folderOf(
      installFiles(2, {
        members: {
          'mission1.dte': titled('one'),
          'mission18.dte': titled('in the archive'),
          'mission2.dte': FILE.subarray(0, 9000),
        },
        files: {
          'MISSIONS/Mission18.DTE': compressRefPack(titled('loose')),
          'mods/extra/mission1.dte': 'wrong',
        },
      }),
    );

  it("are extracted as listings, a loose one in place of the archive's", async () => {
    const out = tempFolder();
    expect((await extractInstall(install(), out)).written.missions).toBe(2);
    expect(readFileSync(join(out, 'missions', 'mission18.txt'), 'utf8')).toMatch(/^Title "loose"/);
  });

  it('are checked, in mods too', async () => {
    expect((await checkPath(install())).findings.flatMap(({ faults }) => faults)).toEqual([
      expect.stringMatching(/resource.hog: mission2.dte: the file is cut short/),
      expect.stringMatching(/extra.mission1.dte: the file is cut short/),
    ]);
  });
});

describeShared('missions from another writer', () => {
  it('read the same loose, from an archive and rewritten, and list without a fault', () => {
    const archive = archiveShelf(sharedPath('missions', 'files', 'missions.hog'));
    const expected = JSON.parse(readFileSync(sharedPath('missions', 'files', 'expected.json'), 'utf8'));
    for (const [name, { mission: number, says }] of Object.entries(expected)) {
      const mission = readMission(readFileSync(sharedPath('missions', 'files', `${name}.dte`)), name);
      const listing = listMission(mission);
      expect(readMission(archive.get(`mission${number}.dte`).read(), name)).toEqual(mission);
      expect(listMission(readMission(writeMission(mission), name))).toBe(listing);
      expect(listing).not.toMatch(/FAULT|missing/);
      for (const [text] of says) expect(listing).toContain(`pushText "${text}"`);
    }
  });
});
