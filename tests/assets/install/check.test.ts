import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkPath } from '../../../assets/install/check.ts';
import { folderOf, installFiles } from '../fixtures.ts';
import { asOnDisc, cabinetOf } from './discs.ts';

const check = (changes) => checkPath(folderOf(installFiles(2, changes)));
const about = ({ findings }, subject) => findings.find((finding) => finding.subject.startsWith(subject));

describe('the check', () => {
  it('calls an install playable whatever optional items it lacks, and names them', async () => {
    const report = await check();
    expect(report).toMatchObject({ kind: 'install', playable: true });
    expect(report.findings.filter(({ required }) => required).map(({ status }) => status)).toEqual([
      'ok',
      'ok',
    ]);
    expect(about(report, 'Models')).toMatchObject({
      status: 'partial',
      detail: expect.stringMatching(/^3 in order; lacks jlf_nagi/),
    });
    expect([about(report, 'Stat').status, about(report, 'Faces').status]).toEqual(['ok', 'missing']);
  });

  it('gives the file, the member and the cause of each broken item, in mods too', async () => {
    const report = await check({
      members: { 'nanny.shp': new Uint8Array(), 'betty.fat': Buffer.from('wrong file') },
      files: { 'mods/hd/hull.png': 'x' },
    });
    expect(report.playable).toBe(true);
    expect(report.findings.flatMap(({ faults }) => faults)).toEqual([
      expect.stringMatching(/resource.hog: nanny.shp: the file is empty/),
      expect.stringMatching(/resource.hog: betty.fat: not a sound bank/),
      expect.stringMatching(/hull.png: the file is cut short/),
    ]);
  });

  it.each([
    ['Archive', 'missing', { 'resource.hog': undefined }],
    ['Texture cache', 'broken', { 'tcachehw.dat': Buffer.from('not a texture cache') }],
  ])('calls an install unplayable when its %s is %s', async (subject, status, files) => {
    const report = await check({ files });
    expect([report.playable, about(report, subject).status]).toEqual([false, status]);
  });

  it("tells an install's own .bin from a disc image", async () => {
    const folder = folderOf(installFiles(2, { files: { 'gunstats.bin': new Uint8Array(352) } }));
    expect(await checkPath(join(folder, 'gunstats.bin'))).toMatchObject({ kind: 'install', path: folder });
  });

  it('looks inside a disc, and names its files as they are on it', async () => {
    const disc = folderOf({
      'LANCER.CAB': cabinetOf(asOnDisc(installFiles(2, { members: { 'nanny.shp': new Uint8Array() } }))),
    });
    const report = await checkPath(disc);
    expect(report).toMatchObject({ kind: 'disc', path: disc, playable: true });
    expect(about(report, 'Models').faults).toEqual([
      `${join(disc, 'LANCER.CAB', 'resource.hog')}: nanny.shp: the file is empty`,
    ]);
  });
});
