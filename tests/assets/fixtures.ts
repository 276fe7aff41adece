// Small game data made with our own writers, and the tools to spoil it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { writeBank } from '../../assets/formats/fat.ts';
import { writeHog } from '../../assets/formats/hog.ts';
import { writeShp } from '../../assets/formats/shp.ts';
import { PLAIN_PART, Shading } from '../../assets/formats/shp-types.ts';
import {
  writeGunStats,
  writeMissileStats,
  writePilotStats,
  writeShipStats,
} from '../../assets/formats/stats.ts';
import { writeTextureCache } from '../../assets/formats/tcache.ts';
import { writeWav } from '../../assets/formats/wav.ts';
import { DataError } from '../../sim/data-error.ts';
import { tempFolder } from '../support/folders.ts';

export const SEEDED = { seed: 2000, numRuns: 60 };
export const UNTURNED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

export const face = (more = {}) => ({
  ...{ vertices: [0, 1, 2], u: [0, 1, 0], v: [0, 0, 1], material: 0, shading: Shading.lit },
  ...{ highlight: 0, cap: false, twoSided: false, hiddenEdges: 0, ...more },
});

export const level = (more = {}) => ({
  distance: 0,
  positions: Float32Array.of(0, 0, 0, 100, 0, 0, 0, 100, 0),
  normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1),
  faces: [face()],
  materials: ['hull'],
  ...more,
});

export const attachment = (more = {}) => ({
  ...{
    kind: 3,
    position: [1, 2, 3],
    axes: UNTURNED,
    id: 0,
    laterTierIds: [1, 2, 3, 4],
    gunType: 2,
    size: [4, 5, 6],
  },
  ...{ blinkOnMs: 7, blinkOffMs: 8, blinkPhaseMs: 9, lightRange: 10, lightBrightness: 1, ...more },
});

export const part = (more = {}) => ({
  ...PLAIN_PART,
  ...{ name: 'Body', subsystem: 1, parent: -1, origin: [0, 0, 0], mount: [0, 0, 0], axes: UNTURNED },
  ...{ lockedAxes: [false, false, false], damagedModel: false, lightMapped: false },
  ...{ volume: 1, density: 1, firstMoment: [0, 0, 0], levels: [level()] },
  ...{ collisionTree: [], attachments: [], tracks: [], pointLists: [], ...more },
});

export const model = (...parts) => ({
  eye: [0, 0, 0],
  hasComponents: false,
  canCloak: false,
  parts,
  firingArcs: [],
});

/** A model that a test can tell by its part's name. */
export const namedModel = (name) => writeShp(model(part({ name })));

export const dot = (...rgba) => ({ width: 1, height: 1, rgba: Uint8Array.from(rgba) });

/** The game only reads TGA. This is 32 bits, blue first, from the top row. */
export function writeTga({ width, height, rgba }) {
  const header = Uint16Array.of(0, 2, 0, 0, 0, 0, width, height, 0x2820);
  return Buffer.concat([Buffer.from(header.buffer), rgba.map((_, at) => rgba[at % 2 === 0 ? at ^ 2 : at])]);
}

/** A sound that a test can tell by its samples. */
export const click = (sample, length = 1) =>
  writeWav({ rate: 11025, channels: 1, samples: new Int16Array(length).fill(sample) });

export const shipStats = (maxSpeed) => ({
  ...{ name: 'Ship', maxSpeed, inertia: 0.5, yawRate: 1, yawInertia: 0.25, pitchRate: 3, pitchInertia: 0.75 },
  ...{ rollRate: 5, rollInertia: 0.125, shieldPower: 7, armourClass: 8, afterburnerSeconds: 9 },
  ...{ shieldRechargeSeconds: 11, gunEnergy: 12, gunRechargeSeconds: 13, rounds: 14 },
});

export const gunStats = (speed) => ({
  ...{ name: 'Gun', lifeTicks: 1, speed, shieldDamage: 3, hullDamage: 4, intervalTicks: 5, shotEnergy: 6 },
});

export const missileStats = (speed) => ({
  ...{ name: 'Missile', speed, turnRate: 2, flightTicks: 3, shieldDamage: 4, hullDamage: 5 },
  ...{ componentDamage: 6, lockTicks: 7, decoyPercent: 8, lockRange: 9 },
});

export const hogOf = (members) => writeHog(Object.entries(members).map(([name, bytes]) => ({ name, bytes })));

/** A whole install, whose every item bears `mark`. A change to undefined leaves that one out. */
export function installFiles(mark, { members = {}, files = {} } = {}) {
  const present = (record) => Object.fromEntries(Object.entries(record).filter(([, bytes]) => bytes));
  const resources = {
    'uslf_prd.shp': namedModel(`predator ${mark}`),
    'rus_sabre.shp': namedModel(`sabre ${mark}`),
    'preg_frm.shp': namedModel(`cockpit ${mark}`),
    'smp3d.fat': writeBank(Array.from({ length: 29 }, () => click(mark))),
    'shipstats.bin': writeShipStats(Array.from({ length: 256 }, () => shipStats(mark))),
    'gunstats.bin': writeGunStats(Array.from({ length: 15 }, () => gunStats(mark))),
    'missilestats.bin': writeMissileStats([missileStats(mark)]),
    'pilotstats.bin': writePilotStats([
      { name: 'Ace', triggerTier: 2, aimTier: 2, steeringTier: 2, skill: 2 },
    ]),
    ...members,
  };
  return present({
    'resource.hog': hogOf(present(resources)),
    'tcachehw.dat': writeTextureCache([{ name: 'hull', picture: dot(mark, 0, 0, 255) }]),
    'ms_speech/msspeech.hog': hogOf({ EJT_001: click(mark, 11025), EJT_002: click(mark) }),
    'music/new_victory.wav': click(mark),
    ...files,
  });
}

export function folderOf(files, folder = tempFolder()) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** A copy, changed through a `DataView`. */
export function patched(bytes, change) {
  const copy = new Uint8Array(bytes);
  change(new DataView(copy.buffer), copy);
  return copy;
}

/** Asserts that `sample`, cut short or with a few bytes changed, reads or throws a `DataError` that names it. */
export function survivesDamage(sample, read, reach = sample.length) {
  const byte = fc.oneof(fc.constantFrom(0, 0x7f, 0x80, 0xff), fc.nat(255));
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat(reach - 1)), byte, fc.integer({ min: 1, max: 4 })), {
    maxLength: 5,
  });
  const property = fc.property(changes, fc.option(fc.nat(sample.length), { freq: 2 }), (edits, length) => {
    const damaged = new Uint8Array(sample);
    for (const [at, value, run] of edits) damaged.fill(value, at, at + run);
    try {
      read(damaged.subarray(0, length ?? sample.length), 'damaged.file');
    } catch (error) {
      if (!(error instanceof DataError && error.message.startsWith('damaged.file'))) throw error;
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: Number(process.env.MAYDAY_FUZZ_RUNS ?? 400) });
}
