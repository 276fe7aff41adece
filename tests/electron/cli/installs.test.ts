import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf, installFiles } from '../../assets/fixtures.ts';
import { asOnDisc, cabinetOf } from '../../assets/install/discs.ts';
import { CLI, mayday } from '../../support/command.ts';
import { tempFolder } from '../../support/folders.ts';

describe('the commands for installs', () => {
  it('import a disc that then checks as playable and extracts', () => {
    const disc = folderOf({ 'LANCER.CAB': cabinetOf(asOnDisc(installFiles(2))) });
    const install = join(tempFolder(), 'game');
    expect(mayday('import', disc, '--to', install)).toMatchObject({ status: 0, stdout: `${install}\n` });
    expect(mayday('check', install)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Required[^$]+Optional[^$]+\nPlayable/),
    });
    expect(mayday('extract', install, tempFolder())).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('models: 3'),
      stderr: '',
    });
  });

  it('fail on bad data with one line that names the file and the cause', () => {
    const install = folderOf(installFiles(2, { files: { 'resource.hog': Buffer.from('BIGF') } }));
    const line = /^mayday: .*resource.hog: the file is cut short.*\n$/;
    const { status, stdout, stderr } = mayday('check', '--json', install);
    expect([status, JSON.parse(stdout).playable, stderr]).toEqual([1, false, expect.stringMatching(line)]);
    expect(mayday('extract', install, tempFolder())).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(line),
    });
  });

  it.skipIf(process.platform === 'win32')('leave nothing behind when an import is interrupted', async () => {
    const disc = folderOf({
      'LANCER.CAB': cabinetOf(asOnDisc({ 'intro.bik': new Uint8Array(60_000_000), ...installFiles(2) })),
    });
    const parent = tempFolder();
    const child = spawn(process.execPath, [CLI, 'import', disc, '--to', join(parent, 'game')]);
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([1, null]);
    expect(readdirSync(parent)).toEqual([]);
  });
});
