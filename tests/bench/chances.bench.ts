// Sets the chances shown before an ejection beside what then happens, on the starter set.

import { calibrate } from '../sim/mission/pods/trials.ts';
import { report } from './bench.ts';

const SCENES = 400;
/** Clear of the seeds that the tests use. */
const FIRST_SEED = 1001;

const { bands, brier, baseline } = calibrate(SCENES, FIRST_SEED);
const percent = (share) => `${Math.round(100 * share)} %`;
report({
  name: `the chances shown in ${SCENES} scenes`,
  measured: [
    `squared error ${brier.toFixed(2)}`,
    ...bands.map(({ said, happened }) => `said ${percent(said)} and came ${percent(happened)}`),
  ].join(', '),
  baseline: `squared error ${baseline.toFixed(2)} from each fate's overall share`,
  target: 'under half the error',
  met: brier < baseline / 2,
});
