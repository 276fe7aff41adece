import { decode } from 'cbor-x/index-no-eval';
import { describe, expect, it } from 'vitest';
import { writeShp } from '../../../assets/formats/shp.ts';
import { readWav } from '../../../assets/formats/wav.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { assetRoutes } from '../../../electron/host/asset-routes.ts';
import { attachment, dot, folderOf, installFiles, model, namedModel, part } from '../../assets/fixtures.ts';

function serve(members = {}) {
  const routes = assetRoutes(
    openLibrary({ starterDir: folderOf(installFiles(7, { members })), warn: () => {} }),
  );
  const get = (path) => routes(new Request(`http://game/token/asset/${path}`));
  const bytes = async (path) => new Uint8Array(await (await get(path)).arrayBuffer());
  return { get, bytes, record: async (path) => decode(await bytes(path)) };
}

describe('the asset routes', () => {
  it('serve the catalogue, pictures and meshes as CBOR, by names in any case', async () => {
    const { record } = serve({ 'fort bear.shp': namedModel('fort') });
    expect((await record('catalogue')).ships[0].model).toBe('uslf_prd.shp');
    expect(await record('texture/HULL')).toEqual(dot(7, 0, 0, 255));
    expect((await record('model/Fort%20Bear.SHP')).parts[0].name).toBe('fort');
  });

  it('draw a mounted gun with the part that carries it', async () => {
    const armed = writeShp(model(part({ attachments: [attachment({ kind: 1, id: 2 })] })));
    const corners = async (members) =>
      (await serve({ 'a.shp': armed, ...members }).record('model/a.shp')).levels[0].batches[0].indices.length;
    expect([await corners({}), await corners({ '03_proton.shp': namedModel('gun') })]).toEqual([3, 6]);
  });

  it.each(['sound/EJECT01', 'sound/dooropen', 'speech/ejt_002', 'music/new_victory'])(
    'serve %s as PCM',
    async (path) => {
      const wav = await serve().bytes(path);
      expect([wav[20], ...readWav(wav, path).samples]).toEqual([1, 7]);
    },
  );

  it.each([
    'sound/constructor',
    'texture/..%2Fresource.hog',
    'model/%E0%A4',
    'face/moose',
    'toString/x',
    'model',
    'model/a/b',
  ])('answer %s with 404', async (path) => {
    expect((await serve().get(path)).status).toBe(404);
  });

  it('name the file and the cause of a fault that nothing covers', async () => {
    const response = await serve({ 'a.shp': new Uint8Array() }).get('model/a.shp');
    expect([response.status, await response.text()]).toEqual([
      500,
      expect.stringMatching(/resource.hog: a.shp: the file is empty/),
    ]);
  });
});
