import { encode } from 'cbor-x/index-no-eval';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { facesOf } from '../../../renderer/hud/comms/faces.ts';
import { subtitleFor } from '../../../renderer/hud/comms/subtitle.ts';
import { installedCatalogue } from '../../support/presenting.ts';

const speakers = { moose: { name: 'Moose', side: 'friendly', face: 'Moose' } };
const frames = [10, 20, 30].map((red) => ({ width: 1, height: 1, rgba: Uint8Array.of(red, 0, 0, 255) }));

/** A canvas of one pixel, which keeps its red. */
class Screen {
  getContext = () => ({ putImageData: ({ data }) => Object.assign(this, { red: data[0] }) });
}

beforeEach(() => {
  vi.stubGlobal('OffscreenCanvas', Screen);
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(readonly data) {}
    },
  );
  vi.stubGlobal(
    'fetch',
    vi.fn(async () => new Response(encode({ framesPerSecond: 15, frames }))),
  );
});
afterEach(() => void vi.unstubAllGlobals());

describe("a speaker's face", () => {
  it('is fetched once, and loops at 15 frames a second', async () => {
    const catalogue = { speakers, faces: ['moose'] };
    const faces = facesOf(catalogue);
    await vi.waitUntil(() => faces.picture('Moose', 0));
    expect([0, 6, 7, 14, 20].map((ticks) => faces.picture('Moose', ticks).red)).toEqual([10, 10, 20, 30, 10]);
    facesOf(catalogue);
    expect(fetch.mock.calls).toEqual([['asset/face/Moose']]);
  });

  it('plays once for their last words, and holds its last frame', async () => {
    const catalogue = installedCatalogue();
    const { speaker, dying } = subtitleFor({ line: 'dicdth_001' }, catalogue);
    expect([dying, subtitleFor({ line: 'npcdth_001' }, catalogue).dying]).toEqual([true, false]);
    const faces = facesOf({ ...catalogue, faces: ['45tigerswl_diceman_d'] });
    await vi.waitUntil(() => faces.picture(speaker.dyingFace, 0));
    expect([7, 20, 500].map((ticks) => faces.picture(speaker.dyingFace, ticks, false).red)).toEqual([
      20, 30, 30,
    ]);
  });

  it("is a script's pilot's, under their name in the install's language, and can end in static", async () => {
    const catalogue = {
      ...installedCatalogue(),
      strings: { 81: 'Sabres' },
      faces: ['sabre_plt_d', 'static'],
    };
    const { speaker, text } = subtitleFor({ line: 'm1', pilot: 66, expression: 3, hostile: true }, catalogue);
    expect([speaker, text]).toEqual([{ name: 'Sabres', side: 'hostile', face: 'sabre_plt_d' }, '[Static]']);
    const faces = facesOf(catalogue);
    await vi.waitUntil(() => faces.pictureOnce(speaker.face, 0) && faces.picture('static', 0));
    expect([14, 20, 27].map((ticks) => faces.pictureOnce(speaker.face, ticks).red)).toEqual([30, 10, 20]);
  });

  it('is not asked for where the data has no such film', () => {
    expect(facesOf({ speakers, faces: [] }).picture('Moose', 0)).toBeNull();
    expect(fetch).not.toHaveBeenCalled();
  });
});
