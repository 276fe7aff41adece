/** One of the original's saved games, `saves/<call sign>GAME<slot>.IFF`: an IFF form of little-endian records. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { RecordReader } from './record.ts';

export interface SavedGame {
  name: string;
  callSign: string;
  female: boolean;
  difficulty: (typeof DIFFICULTIES)[number];
  nextMission: number;
  rank: number;
  /** How many steps of ships and missiles are unlocked. */
  tier: number;
  kills: number;
  /** How often a nanny ship has picked the pilot up. */
  pickups: number;
  /** The numbers of those awarded, from 1. */
  medals: number[];
  ribbons: number[];
  /** Those that the pilot came through. A rating runs from 0, a failure, to 4, a success with a bonus. */
  missions: { number: number; rating: number; kills: number; pickups: number; promotedTo: number | null }[];
  shipType: number;
  /** The missile in each rack. */
  racks: (number | null)[];
  /** The scripts' variables by number. Empty if the file has none. */
  variables: Record<number, number>;
  /** Alpha 2 to 6, as records of the pilots' stat table. Empty if the file has none. */
  wingmen: number[];
}

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const FORM_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const CAMPAIGN_BYTES = 0x17c;
const MISSION_COUNT = 28;
const HIGHEST_RANK = 8;
const HIGHEST_TIER = 3;
const LAST_PLAYER_TYPE = 11;
const AWARD_COUNT = 6;
const RACK_COUNT = 20;
const WINGMAN_COUNT = 5;
/** In the order in which the file keeps them. */
const SAVED_VARIABLES = [
  16, 17, 18, 19, 20, 21, 5, 22, 23, 6, 7, 8, 11, 12, 13, 24, 25, 26, 27, 29, 30, 31, 32, 34, 36,
];

const indexes = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const within = (value: number, highest: number): number => Math.min(Math.max(value, 0), highest);

/** A rank, tier, difficulty or ship that the game does not have, as a save editor may leave, is the nearest that it has. */
export function readSavedGame(bytes: Uint8Array, place: string): SavedGame {
  const chunks = readChunks(bytes, place);
  const chunk = (id: string, size: number): RecordReader | undefined => {
    const record = chunks.get(id);
    if (record && record.size < size) record.fail(`it has ${record.size} bytes and needs ${size}`);
    return record;
  };
  const campaign = chunk('MISS', CAMPAIGN_BYTES);
  if (!campaign) throw new DataError(place, 'it has no MISS chunk, which holds the campaign');
  const nextMission = campaign.i32(0);
  if (nextMission < 1 || nextMission > MISSION_COUNT + 1)
    campaign.fail(`the campaign has no mission ${nextMission}`);
  const name = chunk('NAME', 0);
  const variables = chunk('VARS', 4 * SAVED_VARIABLES.length);
  const wing = chunk('ALPH', 2 * (1 + WINGMAN_COUNT));
  const awards = (offset: number): number[] =>
    indexes(AWARD_COUNT).flatMap((index) => (campaign.i32(offset + 4 * index) ? index + 1 : []));
  return {
    name: name?.text(0, name.size) ?? '',
    callSign: campaign.text(0x04, 32),
    female: campaign.i16(0x14e) !== 0,
    difficulty: DIFFICULTIES[within(campaign.i16(0x14c), DIFFICULTIES.length - 1)],
    nextMission,
    rank: within(campaign.i32(0x24), HIGHEST_RANK),
    tier: within(campaign.i32(0x28), HIGHEST_TIER),
    kills: Math.max(campaign.i32(0x2c), 0),
    pickups: campaign.u16(0x10c),
    medals: awards(0x34),
    ribbons: awards(0x4c),
    missions: indexes(MISSION_COUNT)
      .map((index) => ({
        number: index + 1,
        rating: campaign.i16(0x64 + 2 * index),
        // This table alone begins at mission 0, and so has no room for the last.
        kills: index + 1 < MISSION_COUNT ? campaign.u16(0x9c + 2 * (index + 1)) : 0,
        pickups: campaign.u16(0xd4 + 2 * index),
        promotedTo: within(campaign.i16(0x10e + 2 * index), HIGHEST_RANK) || null,
      }))
      .filter(({ rating }) => rating >= 0),
    shipType: within(campaign.i16(0x150), LAST_PLAYER_TYPE),
    racks: indexes(RACK_COUNT)
      .map((rack) => campaign.i16(0x152 + 2 * rack))
      .map((missile) => (missile < 0 ? null : missile)),
    variables: variables
      ? Object.fromEntries(SAVED_VARIABLES.map((number, index) => [number, variables.i32(4 * index)]))
      : {},
    wingmen: wing ? indexes(WINGMAN_COUNT).map((index) => wing.i16(2 * (1 + index))) : [],
  };
}

/** They may come in any order, and the first of an ID counts. */
function readChunks(bytes: Uint8Array, place: string): Map<string, RecordReader> {
  requireSize(place, bytes.length, FORM_HEADER_BYTES, "a saved game's header");
  const view = viewOf(bytes);
  if (readText(view, 0, 4) !== 'FORM' || readText(view, 8, 4) !== 'SAVE')
    throw new DataError(place, 'not a saved game: it is no IFF form of the type SAVE');
  const end = CHUNK_HEADER_BYTES + view.getUint32(4);
  requireSize(place, bytes.length, end, 'its chunks');
  const chunks = new Map<string, RecordReader>();
  for (let at = FORM_HEADER_BYTES, count = 1; at + CHUNK_HEADER_BYTES <= end; count++) {
    requireWithin(place, 'chunks in a file', count);
    const id = readText(view, at, 4);
    const size = view.getUint32(at + 4);
    at += CHUNK_HEADER_BYTES;
    requireSize(place, bytes.length, at + size, `its chunk ${JSON.stringify(id)}`);
    if (!chunks.has(id)) chunks.set(id, new RecordReader(view, at, size, () => `${place}: ${id}`));
    at += size + (size % 2);
  }
  return chunks;
}
