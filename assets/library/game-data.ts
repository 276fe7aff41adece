/** Turns the library's files into what the simulation declares that it needs. */

import { createHash } from 'node:crypto';
import { DataError } from '../../sim/data-error.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { GRADE_STATS, PILOT_GRADES, type PilotChoice } from '../../sim/world/skills.ts';
import type { GameData, ShipData, ShipStats } from '../../sim/world/types.ts';
import { baseType, FIRST_ADDED_TYPE, FIRST_TWIN } from '../../sim/world/types.ts';
import { FIRST_GRADE } from '../definitions/built-in.ts';
import type { DefinitionKind } from '../definitions/fields.ts';
import { fittingsOf, shipTypesWith } from '../definitions/ship-types.ts';
import { type StatsByKind, statsIn } from '../definitions/stats.ts';
import { readGunStats, readMissileStats, readPilotStats, readShipStats } from '../formats/stats.ts';
import { modelData, mountModels } from '../media/mounting.ts';
import { modelNameOf } from '../models/ship-models.ts';
import { otherHalfOf, SHIP_TYPES, type ShipType, understudyOf } from '../tables/ships.ts';
import type { Layer } from './layer.ts';
import type { Library } from './library.ts';
import { memo } from './memo.ts';
import { STAT_FILES } from './shelves.ts';

export const GUN_TYPES = Array.from({ length: 15 }, (_, index) => index + 1);
export const MISSILE_TYPES = Array.from({ length: 11 }, (_, index) => index);
const FINGERPRINT_DIGITS = 16;

/** What a sortie and its players' loadouts name, beside ships. */
export interface ChosenTypes {
  missiles?: readonly (number | null)[];
  pilots?: readonly (PilotChoice | undefined)[];
}

export interface LoadedGameData extends GameData {
  /** How long a radio line lasts, or undefined for one that nothing holds. */
  speechTicks(line: string): number | undefined;
  /** A type's stats without its model, for the menus. */
  shipStats(ship: ShipType): ShipStats;
  /** Differs whenever a game with these ships and lines could play out differently. It also loads them all. */
  fingerprint(shipTypes: readonly number[], radioLines?: readonly string[], chosen?: ChosenTypes): string;
}

export function loadGameData(library: Library): LoadedGameData {
  const { definitions } = library;
  const shipTypes = shipTypesWith(definitions);
  const tableIn = <Stats>(
    file: string,
    reader: (bytes: Uint8Array, place: string) => Stats[],
  ): ((layer: Layer) => Stats[] | undefined) => memo((layer) => layer.read('resources', file, reader));
  const ships = tableIn(STAT_FILES.ships, readShipStats);
  const guns = tableIn(STAT_FILES.guns, readGunStats);
  const missiles = tableIn(STAT_FILES.missiles, readMissileStats);
  const pilots = tableIn(STAT_FILES.pilots, readPilotStats);

  const record = <Stats>(file: string, table: (layer: Layer) => Stats[] | undefined, index: number): Stats =>
    library.find((layer) => table(layer)?.[index], file)?.item ?? lacks(file, `there is no record ${index}`);

  // An install's stats are for its own models, and are blank for ships that it lacks.
  const statsFor = (type: number, modelLayer: Layer | undefined): ShipStats =>
    (modelLayer === library.starter
      ? library.findOutsideInstall((layer) => ships(layer)?.[type])
      : undefined) ?? record(STAT_FILES.ships, ships, type);

  const defined = <Kind extends DefinitionKind>(
    kind: Kind,
    type: number,
    stats: StatsByKind[Kind],
  ): StatsByKind[Kind] => ({
    ...stats,
    ...statsIn(kind, definitions[kind].byType.get(type)?.fields),
  });
  // A sister ship or a later twin is the same ship under another number, so it takes that one's patch.
  const patched = ({ type, statsType }: ShipType, stats: ShipStats): ShipStats =>
    defined('ship', type, defined('ship', statsType % FIRST_TWIN, stats));

  const holderOf = (model: string): Layer | undefined =>
    library.holder((layer) => layer.shelf('resources').has(model));

  const ship = memo((type: number): ShipData => {
    const entry = shipTypes.get(type) ?? lacks(`Ship type ${type}`, whyNoShip(type));
    const model =
      library.model(modelNameOf(definitions, entry)) ??
      lacks(`Ship type ${type}`, `its model ${entry.model} is in no install or mod, nor in the starter set`);
    const cast = library.ownModel(entry.model) ? entry : (understudyOf(entry) ?? entry);
    const { model: file, cockpit: _, statsType: __, ...facts } = entry;
    const stats = patched(entry, statsFor(cast.statsType, library.ownModel(cast.model)?.layer));
    // The other half of a wreck is cut from the original's hull, and fits no other.
    const half = modelNameOf(definitions, entry) === entry.model ? otherHalfOf(cast) : undefined;
    const otherHalfType = half && holderOf(half.model) && library.ownModel(half.model) && half.type;
    return {
      ...facts,
      otherHalfType,
      fittings: fittingsOf(definitions, type),
      stats,
      model: modelData(mountModels(model, library.mountedModel, file)),
    };
  });

  const data: LoadedGameData = {
    ship,
    twinOf(type) {
      const twin = SHIP_TYPES.get(FIRST_TWIN + type);
      return twin && holderOf(twin.model) && twin.type;
    },
    gun: memo((type) => defined('gun', type, record(STAT_FILES.guns, guns, baseType(type) - 1))),
    missile: memo((type) => defined('missile', type, record(STAT_FILES.missiles, missiles, baseType(type)))),
    addedMissiles: definitions.missile.added,
    pilot: memo((id) => {
      const grade = id < FIRST_ADDED_TYPE ? undefined : PILOT_GRADES[baseType(id) - FIRST_GRADE];
      const row = library.find(pilots, STAT_FILES.pilots)?.item[baseType(id)];
      return defined('pilot', id, row ?? GRADE_STATS[grade ?? 'regular']);
    }),
    grades: Object.fromEntries(
      PILOT_GRADES.map((grade, place) => [grade, defined('pilot', FIRST_GRADE + place, GRADE_STATS[grade])]),
    ),
    speechTicks: memo((line) => {
      const seconds = library.speech(line)?.seconds;
      return seconds === undefined ? undefined : Math.ceil(seconds * TICKS_PER_SECOND);
    }),
    shipStats: (entry) => patched(entry, statsFor(entry.statsType, holderOf(entry.model))),
    fingerprint: (flown, radioLines = [], chosen = {}) =>
      digest([
        flown.map(ship),
        GUN_TYPES.map(data.gun),
        MISSILE_TYPES.map(data.missile),
        library.find(pilots, STAT_FILES.pilots)?.item,
        radioLines.map(data.speechTicks),
        // Only what this game can meet counts, so that adding some other mod spoils no recording or save.
        ...flown.flatMap((type) => {
          const { guns = [], turretGuns = [], missiles = [] } = ship(type).fittings ?? {};
          return [...guns.concat(turretGuns).map(data.gun), ...missiles.map(data.missile)];
        }),
        ...definitions.missile.added.filter((type) => chosen.missiles?.includes(type)).map(data.missile),
        ...[...definitions.pilot.byType.values()]
          .filter(({ type }) => type < FIRST_ADDED_TYPE || chosen.pilots?.includes(type))
          .sort((a, b) => a.type - b.type)
          .map(({ type, fields }) => [type, statsIn('pilot', fields)]),
      ]),
  };
  return data;
}

function whyNoShip(type: number): string {
  return type < FIRST_ADDED_TYPE ? 'the original has no such ship' : 'it is from a mod that is not in use';
}

function lacks(place: string, reason: string): never {
  throw new DataError(place, reason);
}

function digest(records: unknown): string {
  const hash = createHash('sha256');
  const text = JSON.stringify(records, (_, value: unknown) => {
    if (!(value instanceof Float32Array || value instanceof Uint32Array)) return value;
    hash.update(value);
    return value.length;
  });
  return hash.update(text).digest('hex').slice(0, FINGERPRINT_DIGITS);
}
