// Says exactly what one of the original's missions uses that the game lacks, and what goes wrong as it starts.

import type { Library } from '../../assets/library/library.ts';
import { FIRST_PLACE_TYPE, missingMusic } from '../../assets/library/missions.ts';
import { SHIP_TYPES } from '../../assets/tables/ships.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { OriginalSortie } from '../../sim/script/original/plan.ts';
import { isOriginal } from '../../sim/script/original/plan.ts';
import { usageOf } from '../../sim/script/original/usage.ts';
import {
  COMMAND_TABLE,
  CONDITION_TABLE,
  ORDER_TABLE,
  whyMissing,
} from '../../sim/script/vocabulary/table.ts';
import type { Missing, Working } from '../../sim/script/vocabulary/types.ts';
import { describeFailure } from './explain.ts';
import { launch, planRun } from './launch.ts';

const TRIAL_TICKS = 60 * TICKS_PER_SECOND;

export interface MissionReport {
  mission: string;
  /** Why it was refused, or what stopped its script in the first minute. */
  faults: string[];
  /** What it uses that is missing, partly done or played by something else. */
  lacks: string[];
}

export function checkMissions(library: Library): MissionReport[] {
  return library
    .list((layer) => layer.names('resources', '.dte'))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((file) => checkMission(library, file.replace(/\.dte$/, '')));
}

/** Reads the whole script, and then flies the first minute with the autopilot. */
export function checkMission(library: Library, nameOrFile: string): MissionReport {
  const report: MissionReport = { mission: nameOrFile, faults: [], lacks: [] };
  try {
    const { game, sortie } = launch(library, planRun(library, nameOrFile, { seed: 1, difficulty: 'medium' }));
    if (isOriginal(sortie)) report.lacks = [...lackedEntries(sortie), ...lackedData(library, sortie)];
    // An autopilot with nothing to do ejects, which would cut the minute short.
    while (game.tick < TRIAL_TICKS && !game.ending)
      game.step(game.autopilot().filter(({ action }) => action !== 'eject'));
    report.faults.push(...(game.state.original?.machine.warnings ?? []));
    // Running finds the orders that a script works out as it goes.
    report.lacks = [...new Set([...report.lacks, ...game.state.mission.warnings])];
  } catch (error) {
    report.faults.push(describeFailure(error));
  }
  return report;
}

function lackedEntries({ original }: OriginalSortie): string[] {
  const { commands, orders, conditions } = usageOf(original.file);
  return [
    ...commands.map((name) => shortfallOf('command', name, COMMAND_TABLE[name])),
    ...orders.map((name) => shortfallOf('order', name, ORDER_TABLE[name])),
    ...conditions.map((name) => shortfallOf('condition', name, CONDITION_TABLE[name])),
  ]
    .filter((text) => text !== null)
    .sort();
}

function lackedData(library: Library, sortie: OriginalSortie): string[] {
  const { file, lines } = sortie.original;
  const types = new Set(file.ships.map(({ type }) => type).filter((type) => type < FIRST_PLACE_TYPE));
  const models = [...types].flatMap((type) => {
    const model = SHIP_TYPES.get(type)?.model;
    if (model === undefined) return `The ship type ${type} has no model.`;
    return library.ownModel(model) ? [] : `Nothing holds the model ${model}, of ship type ${type}.`;
  });
  return [
    ...models,
    ...lines.filter((line) => !library.speech(line)).map((line) => `Nothing holds the radio line ${line}.`),
    ...missingMusic(sortie, library).map((piece) => `Nothing holds the music ${piece}.`),
  ];
}

function shortfallOf(kind: string, name: string, entry: Working | Missing): string | null {
  if ('missing' in entry) return entry.idle ? null : whyMissing(kind, name, entry);
  return entry.lacks ? `The ${kind} ${name} is partly done. It lacks: ${entry.lacks}` : null;
}
