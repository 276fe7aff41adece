import type { InstrumentMaker } from '../instrument.ts';
import { createAdvice } from './advice.ts';
import { createGauges } from './gauges.ts';
import { createGunsight } from './gunsight.ts';
import { createMap } from './map.ts';
import { createPointers } from './pointers.ts';
import { createStatus } from './status.ts';

/** The large map lies over the gauges, and a warning over the map. */
export const POD_INSTRUMENTS: InstrumentMaker[] = [
  createPointers,
  createGunsight,
  createGauges,
  createStatus,
  createMap,
  createAdvice,
];
