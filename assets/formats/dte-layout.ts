/** What the reader and the writer of `.dte` missions share. */
import { COMMAND_NAMES, COMMANDS, type CommandName } from '../../sim/mission/catalogue.ts';

/** The sections that matter: each one's place in the directory, and the bytes that its count counts. */
export const SECTIONS = {
  names: { slot: 0, bytes: 1 },
  globals: { slot: 2, bytes: 0x0c },
  ships: { slot: 3, bytes: 0x4c },
  'flight groups': { slot: 4, bytes: 0x14 },
  triggers: { slot: 5, bytes: 0x30 },
  script: { slot: 6, bytes: 2 },
  objects: { slot: 7, bytes: 8 },
  parts: { slot: 8, bytes: 0x1c },
  'script flags': { slot: 10, bytes: 1 },
  squads: { slot: 12, bytes: 0x0c },
  'squad members': { slot: 13, bytes: 0x0c },
  formations: { slot: 14, bytes: 8 },
  'formation points': { slot: 15, bytes: 0x10 },
  curves: { slot: 16, bytes: 0x44 },
  'second parts': { slot: 17, bytes: 0x1c },
  'second script': { slot: 18, bytes: 2 },
  title: { slot: 21, bytes: 1 },
  'command flags': { slot: 24, bytes: 2 },
} as const;
export type SectionName = keyof typeof SECTIONS;

export const SECTION_COUNT = 27;
export const DIRECTORY_ENTRY_BYTES = 8;
export const NO_BYTE = 0xff;
/** No record, no block, or as a section's offset, no section. */
export const NO_INDEX = 0xffff;

/** In the order of the object table's kinds. */
export const ENTITY_KINDS = ['ship', 'group', 'squad'] as const;
/** The third byte of a reference, which says what its index counts. */
export const TAGS = {
  ship: 0x00,
  group: 0x01,
  squad: 0x16,
  member: 0x17,
  formation: 0x19,
  point: 0x1a,
} as const;
export const ANY_PLAYER_BIT = 0x2000;
export const REPEATS = { once: 0, always: 1, counted: 2 } as const;

export const TITLE_TAG = 'ORMN';
export const TITLE_VERSION = 1;
export const TITLE_HEADER_BYTES = 8;

const PASSING_OVER_PLAYERS: CommandName[] = [
  'ClearAI',
  'SetPatrolRoute',
  'SetTriggerState',
  'SetAnyTriggerState',
  'MovingShipFollowCurve',
  'MovingShipBackupCurve',
];
/** As the newer editor writes it. The older one leaves the section out, and its scripts expect the same. */
export const USUAL_REACH = COMMAND_NAMES.map(
  (name) => COMMANDS[name].length > 0 && !PASSING_OVER_PLAYERS.includes(name),
);
