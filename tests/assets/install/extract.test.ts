import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readWav } from '../../../assets/formats/wav.ts';
import { extractInstall } from '../../../assets/install/extract.ts';
import { writeGlb } from '../../../assets/media/gltf.ts';
import { tempFolder } from '../../support/folders.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../../support/shared.ts';
import { attachment, face, folderOf, installFiles, level, model, part } from '../fixtures.ts';

async function complaintsAbout(glb) {
  const { issues } = await validateBytes(new Uint8Array(glb));
  return issues.messages.filter(({ severity }) => severity <= 1);
}

describeShared('extracting the stand-in', () => {
  let out = '';
  let expected = {};
  const written = (...path) => readFileSync(join(out, ...path));
  beforeAll(async () => {
    out = mkdtempSync(join(tmpdir(), 'mayday-'));
    expected = JSON.parse(readFileSync(sharedPath('standin', 'expected.json'), 'utf8'));
    expect((await extractInstall(STANDIN_DIR, out)).faults).toEqual([]);
  });
  afterAll(() => rmSync(out, { recursive: true }));

  it('writes each member expanded, in lower case, and the first of two with one name', () => {
    const hashes = readdirSync(join(out, 'files')).map((name) => [
      name,
      createHash('sha256').update(written('files', name)).digest('hex'),
    ]);
    const wanted = Object.entries(expected.members).map(([name, hash]) => [name.toLowerCase(), hash]);
    expect(Object.fromEntries(hashes)).toEqual(Object.fromEntries(wanted));
  });

  it("writes each texture's exact pixels", () => {
    expect(readdirSync(join(out, 'textures'))).toHaveLength(expected.textures);
    for (const name of readdirSync(sharedPath('standin', 'textures'))) {
      const reference = decode(readFileSync(sharedPath('standin', 'textures', name))).data;
      expect(Buffer.compare(decode(written('textures', name)).data, reference), name).toBe(0);
    }
  });

  it('writes each sound as 16-bit PCM at its own pitch', () => {
    expect(readdirSync(join(out, 'sounds'))).toHaveLength(
      Object.values(expected.sounds).reduce((sum, count) => sum + count),
    );
    for (let entry = 0; entry < expected.sounds.smp3d; entry++) {
      const wav = written('sounds', `smp3d_${String(entry).padStart(3, '0')}.wav`);
      const { samples, channels, rate } = readWav(wav, 'sound');
      const left = samples.filter((_, at) => at % channels === 0);
      const rises = [...left.keys()].filter((at) => left[at - 1] < 0 && left[at] >= 0).slice(5, -5);
      expect([wav[20], wav[34]]).toEqual([1, 16]);
      expect(((rises.length - 1) * rate) / (rises.at(-1) - rises[0])).toBeCloseTo(300 + 20 * entry, -1);
    }
  });

  it('writes each line within 1 of the reference decoder', () => {
    const reference = readWav(
      readFileSync(sharedPath('vectors', 'speech', 'female-fullband.expected.wav')),
      'line',
    ).samples;
    for (const line of expected.lines) {
      const { samples } = readWav(written('speech', `${line.toLowerCase()}.wav`), line);
      expect(
        reference.every((sample, at) => Math.abs(sample - samples[at]) <= 1),
        line,
      ).toBe(true);
    }
  });

  it('writes each model as valid glTF, with its parts under their parents', async () => {
    for (const [name, parts] of Object.entries(expected.models)) {
      const glb = written('models', name.toLowerCase().replace('.shp', '.glb'));
      expect(await complaintsAbout(glb), name).toEqual([]);
      const nodes = (await new NodeIO().readBinary(glb))
        .getRoot()
        .listNodes()
        .filter((node) => node.getMesh());
      expect(
        nodes.map((node) => [
          node.getName(),
          node.getExtras().subsystem,
          nodes.indexOf(node.getParentNode()),
        ]),
      ).toEqual(parts.map((each) => [each.name, each.class, each.parent]));
    }
  });
});

describe('extracting', () => {
  it('goes on past a broken member, and keeps every name inside the folder', async () => {
    const members = {
      'bad.shp': new Uint8Array(),
      '../../Up.txt': Uint8Array.of(1),
      'CON.txt': Uint8Array.of(1),
    };
    const parent = tempFolder();
    const { written, faults } = await extractInstall(
      folderOf(installFiles(2, { members })),
      join(parent, 'a', 'out'),
    );
    expect(faults).toEqual([expect.stringContaining('resource.hog: bad.shp: the file is empty')]);
    expect(written).toEqual({ files: 11, textures: 1, models: 3, sounds: 29, speech: 2, missions: 0 });
    expect(readdirSync(join(parent, 'a', 'out', 'files'))).toEqual(
      expect.arrayContaining(['_._.._up.txt', '_con.txt']),
    );
    expect(readdirSync(join(parent, 'a'))).toEqual(['out']);
  });

  it('refuses to write into the install', async () => {
    const install = folderOf(installFiles(2));
    await expect(extractInstall(install, join(install, 'music', 'out'))).rejects.toThrow(
      'inside the install',
    );
  });

  it('writes valid glTF for every shading mode, and for a model with nothing to draw', async () => {
    const faces = Array.from({ length: 9 }, (_, shading) => face({ shading, twoSided: shading > 4 }));
    const full = model(
      part({ lightMapped: true, levels: [level({ faces })], attachments: [attachment({ kind: 9 })] }),
    );
    for (const source of [full, model(part({ levels: [] }))])
      expect(await complaintsAbout(await writeGlb(source, () => undefined))).toEqual([]);
  });

  it("stands a model up in metres, each part at its place in the model's frame", async () => {
    const source = model(
      part({ origin: [0, 0, 100] }),
      part({ name: 'Fin', parent: 0, origin: [100, -200, 300] }),
    );
    const document = await new NodeIO().readBinary(await writeGlb(source, () => undefined));
    const fin = document
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === 'Fin');
    expect(fin.getWorldTranslation()).toEqual([-1, 2, 3].map((metres) => expect.closeTo(metres)));
  });
});
