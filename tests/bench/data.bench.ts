import fs, { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compress, decompress } from 'qfs-compression';
import { writeHog } from '../../assets/formats/hog.ts';
import { expandRefPack } from '../../assets/formats/refpack.ts';
import { openSpeech } from '../../assets/formats/speech.ts';
import { writeTextureCache } from '../../assets/formats/tcache.ts';
import { readTga } from '../../assets/formats/tga.ts';
import { readWav, writeAdpcmWav } from '../../assets/formats/wav.ts';
import { Layer } from '../../assets/library/layer.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { catalogueOf } from '../../assets/media/catalogue.ts';
import { modelMeshes } from '../../assets/media/meshes.ts';
import { packagePath } from '../../assets/package-files.ts';
import { SOUNDS } from '../../assets/tables/sounds.ts';
import { launch, planRun } from '../../electron/host/launch.ts';
import { bestCpuSeconds, report } from './bench.ts';

const MB = 1e6;
const RETAIL = { models: 450, textures: 1000, lines: 3000 };
const STARTER_DIR = packagePath('dist/starter');
const starter = Layer.ofInstall(STARTER_DIR);
const contentsOf = (shelf) =>
  [...starter.shelf(shelf)]
    .filter(([, file]) => !file.open)
    .map(([name, file]) => ({ name, bytes: file.read() }));
const members = contentsOf('resources');
const models = members.filter(({ name }) => name.endsWith('.shp'));

function benchSize() {
  const stored = readdirSync(STARTER_DIR, { recursive: true })
    .map((file) => statSync(join(STARTER_DIR, file)))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  const plainSize = ({ name, bytes }) => (name.endsWith('.tga') ? readTga(bytes, name).rgba : bytes).length;
  const archive = statSync(join(STARTER_DIR, 'resource.hog')).size;
  const plain = members.reduce((sum, member) => sum + plainSize(member), stored - archive);
  report({
    name: 'The starter set on disk',
    measured: `${(stored / MB).toFixed(1)} MB`,
    baseline: `uncompressed and in true colour, ${(plain / MB).toFixed(0)} MB`,
    target: 'at most 40 MB',
    met: stored <= 40 * MB,
  });
}

function benchRefPack() {
  // The baseline's own encoder makes the streams, so they cannot favour our decoder.
  const streams = models.map(({ bytes }) => compress(Buffer.from(bytes)));
  const size = models.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const speed = (expand) => size / MB / bestCpuSeconds(() => streams.map(expand), 15);
  const [theirs, ours] = [
    speed((stream) => decompress(stream)),
    speed((stream) => expandRefPack(stream, 'bench')),
  ];
  report({
    name: `RefPack, ${(size / MB).toFixed(1)} MB of models`,
    measured: `${ours.toFixed(0)} MB/s`,
    baseline: `qfs-compression ${theirs.toFixed(0)} MB/s`,
    target: 'at least as fast',
    met: ours >= theirs,
  });
}

function benchSpeech() {
  const file = packagePath('../shared/vectors/speech/female-fullband.ut');
  if (!fs.existsSync(file)) return console.log('Skipping speech: the test vectors are not in ../shared');
  const line = openSpeech(readFileSync(file), file);
  const asAdpcm = writeAdpcmWav(line.decode());
  const repeats = 50;
  const speed = (decode) =>
    (repeats * line.seconds) / bestCpuSeconds(() => Array.from({ length: repeats }, decode));
  const ours = speed(line.decode);
  report({
    name: 'Speech',
    measured: `${ours.toFixed(0)} times real time`,
    baseline: `the same line as ADPCM, ${speed(() => readWav(asAdpcm, 'bench')).toFixed(0)} times`,
    target: '200 times',
    met: ours >= 200,
  });
}

/** The starter set, filled out to the original's numbers of items. */
function writeRetailSizedInstall(folder) {
  cpSync(STARTER_DIR, folder, { recursive: true });
  const padded = (items, count, make) => [
    ...Array.from({ length: count - items.length }, (_, index) => make(index)),
    ...items,
  ];
  const fillers = Array.from({ length: RETAIL.models - models.length }, (_, index) => ({
    name: `filler${index}.shp`,
    bytes: models[index % models.length].bytes,
  }));
  writeFileSync(
    join(folder, 'resource.hog'),
    writeHog([...fillers, ...members.map((member) => ({ ...member, compress: true }))]),
  );

  const textures = [...starter.textureCache().keys()].map((name) => ({
    name,
    picture: starter.picture(name),
  }));
  const blank = { width: 128, height: 128, rgba: new Uint8Array(4 * 128 * 128) };
  writeFileSync(
    join(folder, 'tcachehw.dat'),
    writeTextureCache(
      padded(textures, RETAIL.textures, (index) => ({ name: `filler${index}`, picture: blank })),
    ),
  );
  const lines = contentsOf('speech');
  writeFileSync(
    join(folder, 'ms_speech', 'msspeech.hog'),
    writeHog(padded(lines, RETAIL.lines, (index) => ({ ...lines[0], name: `filler${index}` }))),
  );
}

/** All that the main process does between opening the data and the drill's first frame. */
function loadDrill(gameDir) {
  const library = openLibrary({ starterDir: STARTER_DIR, gameDir, warn: console.warn });
  const { ships } = catalogueOf(library);
  const { game } = launch(library, planRun(library, 'drill', { seed: 1, difficulty: 'medium' }));
  const files = [ships[game.playerShip].cockpit, ...game.shipTypes.map((type) => ships[type].model)];
  const batches = files.flatMap((file) => modelMeshes(library.model(file)).levels[0].batches);
  for (const name of new Set(
    batches.flatMap(({ finish }) => [finish.texture ?? [], finish.lightMap ?? []].flat()),
  ))
    library.picture(name);
  for (const line of game.radioLines) library.speech(line)?.decode?.();
  for (const { bank, entry } of Object.values(SOUNDS)) library.sound(bank, entry).decode();
}

function bytesReadBy(work) {
  const { readSync } = fs;
  let total = 0;
  fs.readSync = (...args) => {
    const count = readSync(...args);
    total += count;
    return count;
  };
  syncBuiltinESMExports();
  work();
  fs.readSync = readSync;
  syncBuiltinESMExports();
  return total;
}

function benchInstall(parent) {
  const [small, folder] = ['small', 'large'].map((name) => join(parent, name));
  writeRetailSizedInstall(folder);
  // The baseline is in RefPack too, so that the two differ only in what the drill does not use.
  cpSync(STARTER_DIR, small, { recursive: true });
  writeFileSync(
    join(small, 'resource.hog'),
    writeHog(members.map((member) => ({ ...member, compress: true }))),
  );
  const [own, retail] = [small, folder].map((gameDir) => ({
    gameDir,
    seconds: Infinity,
    megabytes: bytesReadBy(() => loadDrill(gameDir)) / MB,
  }));
  // Turn about, so that neither gains from the compiler warming up.
  for (let round = 0; round < 7; round++) {
    for (const each of [own, retail])
      each.seconds = Math.min(
        each.seconds,
        bestCpuSeconds(() => loadDrill(each.gameDir), 1),
      );
  }
  const size = ['resource.hog', 'tcachehw.dat', 'ms_speech/msspeech.hog'].reduce(
    (sum, file) => sum + statSync(join(folder, file)).size,
    0,
  );
  report({
    name: `Loading the drill from ${RETAIL.models} models and ${RETAIL.textures} textures`,
    measured: `${(1000 * retail.seconds).toFixed(0)} ms`,
    baseline: `the starter set in RefPack, ${(1000 * own.seconds).toFixed(0)} ms`,
    target: 'at most twice',
    met: retail.seconds <= 2 * own.seconds,
  });
  report({
    name: 'Read for it',
    measured: `${retail.megabytes.toFixed(1)} of ${(size / MB).toFixed(0)} MB`,
    baseline: `the starter set in RefPack, ${own.megabytes.toFixed(1)} MB`,
    target: 'at most 1 MB more, for the directories',
    met: retail.megabytes <= own.megabytes + 1,
  });
}

benchSize();
benchRefPack();
benchSpeech();
const folder = mkdtempSync(join(tmpdir(), 'mayday-bench-'));
try {
  benchInstall(folder);
} finally {
  rmSync(folder, { recursive: true });
}
