// How large a recording is, and how long a seek takes from the file to decoded snapshots.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { encode } from 'cbor-x/index-no-eval';
import { openGameLibrary } from '../../electron/host/game-library.ts';
import { launch, planRun } from '../../electron/host/launch.ts';
import { headerOf, Recorder } from '../../electron/host/recorder.ts';
import { MEGABYTE } from '../../electron/host/recording.ts';
import { RecordingFile, RecordingWriter } from '../../electron/host/recording-file.ts';
import { WatchedRun } from '../../electron/host/watched-run.ts';
import { StreamDecoder } from '../../electron/stream/stream.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { cpuSeconds, report } from './bench.ts';

const TWO_MINUTES_TICKS = 120 * TICKS_PER_SECOND;
const HOUR_TICKS = 3600 * TICKS_PER_SECOND;
const SEEDS = [1, 2, 3, 4, 5];
const SEEKS = 100;

const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
const library = openGameLibrary(folder, undefined, console.error);
const skirmish = (seed) => launch(library, planRun(library, 'skirmish', { seed, difficulty: 'medium' }));
const megabytes = (bytes) => `${(bytes / MEGABYTE).toFixed(2)} MB`;

function fly(game, stepper = game) {
  while (game.tick < TWO_MINUTES_TICKS && game.ending === null) stepper.step(game.autopilot());
}

/** A skirmish that ends early is scaled up to two minutes. */
function recordSkirmish(seed) {
  const launched = skirmish(seed);
  const path = join(folder, `${seed}.mayday`);
  const recorder = new Recorder(launched.game, new RecordingWriter(path, headerOf(launched), console.error));
  fly(launched.game, recorder);
  recorder.close();
  const scale = TWO_MINUTES_TICKS / launched.game.tick;
  return { seed, path, scale, bytes: scale * statSync(path).size };
}

const [largest] = SEEDS.map(recordSkirmish).sort((a, b) => b.bytes - a.bytes);
const source = new RecordingFile(largest.path);
const reader = new StreamDecoder();
const updates = [...source.blocks()].flatMap(({ packets }) => packets.map((packet) => reader.decode(packet)));
report({
  name: `Two minutes of a skirmish, the largest of ${SEEDS.length} seeds`,
  measured: megabytes(largest.bytes),
  baseline: `its whole snapshots as gzipped CBOR, ${megabytes(largest.scale * gzipSync(encode(updates)).length)}`,
  target: 'under 1 MB',
  met: largest.bytes < MEGABYTE,
});

/** No sortie fights for an hour, so this one's updates are recorded over and over. */
function recordHour() {
  const path = join(folder, 'hour.mayday');
  const now = () => updates[Math.floor(game.tick / TICKS_PER_MOVE) % updates.length];
  const snapshot = () => ({ ...now().snapshot, tick: Math.max(0, game.tick - 1) });
  const game = {
    tick: 0,
    moved: true,
    ending: null,
    report: () => ({ ejectedAt: null }),
    hash: () => '',
    snapshot,
  };
  const recorder = new Recorder(game, new RecordingWriter(path, source.header, console.error));
  while (game.ending === null) {
    game.tick += TICKS_PER_MOVE;
    if (game.tick >= HOUR_TICKS) game.ending = 'won';
    recorder.afterStep(now().events);
  }
  recorder.close();
  return path;
}

const hour = recordHour();
const openingAtMs = performance.now();
const run = new WatchedRun({ failed: console.error }, new RecordingFile(hour));
const openingMs = performance.now() - openingAtMs;
// A stride that is prime to the count visits every stop, jumping back and forth.
const goals = Array.from({ length: SEEKS }, (_, index) =>
  Math.round((((index * 37) % SEEKS) * HOUR_TICKS) / (SEEKS - 1)),
);
const seeks = goals.map((goal) => {
  const startMs = performance.now();
  const decoder = new StreamDecoder();
  const reached = run.seek(goal).map((packet) => decoder.decode(packet));
  return { ms: performance.now() - startMs, shortTicks: goal - (reached.at(-1)?.snapshot.tick ?? 0) };
});
const slowestMs = Math.max(...seeks.map(({ ms }) => ms));
const { game } = skirmish(largest.seed);
const simulatingMs = 1000 * largest.scale * cpuSeconds(() => fly(game));
report({
  name: `The slowest of ${SEEKS} seeks in an hour's recording, from its start to its end`,
  measured: `${slowestMs.toFixed(0)} ms, after ${openingMs.toFixed(0)} ms to open its ${megabytes(statSync(hour).size)}`,
  baseline: `simulating its first two minutes, ${simulatingMs.toFixed(0)} ms`,
  target: 'under 100 ms, each to within a move',
  met: slowestMs < 100 && seeks.every(({ shortTicks }) => shortTicks <= TICKS_PER_MOVE),
});
rmSync(folder, { recursive: true });
