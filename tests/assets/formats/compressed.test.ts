import { readFileSync } from 'node:fs';
import { decode } from 'cbor-x/index-no-eval';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMod } from '../../../assets/checks/check-mod.ts';
import { openCompressedPicture } from '../../../assets/formats/compressed-picture.ts';
import { openSound } from '../../../assets/formats/compressed-sound.ts';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { attempt } from '../../../assets/library/memo.ts';
import { catalogueOf } from '../../../assets/media/catalogue.ts';
import { assetRoutes } from '../../../electron/host/asset-routes.ts';
import { openGameLibrary } from '../../../electron/host/game-library.ts';
import { DataError } from '../../../sim/data-error.ts';
import { tempFolder } from '../../support/folders.ts';
import { folderOf, SEEDED } from '../fixtures.ts';

// Half a second of a tone by SoX and LAME, and 32 by 16 pixels of magenta by cjpeg and cwebp.
const sample = (name) => readFileSync(new URL(`../../fixtures/media/${name}`, import.meta.url));
const SOUNDS = ['tone.ogg', 'tone.flac', 'tone.mp3'];
const PICTURES = ['magenta.jpg', 'progressive.jpg', 'magenta.webp', 'lossless.webp'];

function withMod(files) {
  const mod = folderOf(files);
  const warnings = [];
  const library = openGameLibrary(tempFolder(), undefined, (message) => warnings.push(message), [mod]);
  const get = (path) => assetRoutes(library)(new Request(`http://game/asset/${path}`));
  return { mod, library, warnings, get };
}

test.each(SOUNDS)('%s is as long as what was encoded', (name) => {
  expect(openSound(sample(name), name).seconds).toBeCloseTo(0.5, 4);
});

test("an MP3 without its encoder's notes is as long as its bytes last at its 16 kilobits a second", () => {
  expect(openSound(sample('bare.mp3'), 'bare.mp3').seconds).toBeCloseTo(sample('bare.mp3').length / 2000, 4);
});

test.each(PICTURES)('%s has its size read, and is refused when cut short', (name) => {
  expect(openCompressedPicture(sample(name), name)).toMatchObject({ width: 32, height: 16 });
  expect(() => openCompressedPicture(sample(name).subarray(0, -6), name)).toThrow('cut short');
});

test.each([...SOUNDS, ...PICTURES])('%s, spoilt, is read or refused by name', (name) => {
  const open = SOUNDS.includes(name) ? openSound : openCompressedPicture;
  const whole = sample(name);
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(200), fc.nat(255), (end, at, value) => {
      const bytes = Uint8Array.from(whole).fill(value, at, at + 4);
      for (const spoilt of [bytes, bytes.subarray(0, end)]) {
        const read = attempt(() => open(spoilt, name));
        if (read instanceof DataError) expect(read.place).toBe(name);
        else expect(read.seconds ?? read.width).toSatisfy((size) => size > 0 && Number.isFinite(size));
      }
    }),
    SEEDED,
  );
});

test("a mod's sounds, lines, music and pictures reach the window as they are", async () => {
  const { library, warnings, get } = withMod({
    'SMP3D_028.OGG': sample('tone.ogg'),
    'ejt_015.mp3': sample('tone.mp3'),
    'theme.flac': sample('tone.flac'),
    'neb01.jpeg': sample('magenta.jpg'),
  });
  const sent = async (path) => Buffer.from(await (await get(path)).arrayBuffer());
  expect(await sent('sound/EJECT01')).toEqual(sample('tone.ogg'));
  expect(await sent('music/theme')).toEqual(sample('tone.flac'));
  expect((await get('speech/ejt_015')).headers.get('content-type')).toBe('audio/mpeg');
  expect(Buffer.from(decode(await sent('texture/neb01')).bytes)).toEqual(sample('magenta.jpg'));
  expect(loadGameData(library).speechTicks('ejt_015')).toBeOneOf([50, 51]);
  const { pieces, otherLines, sky } = catalogueOf(library);
  expect([pieces, otherLines, sky.nebulae]).toEqual(
    ['theme', 'ejt_015', 'neb01'].map((name) => expect.arrayContaining([name])),
  );
  expect(warnings).toEqual([]);
});

test('broken ones are faults of the mod, and the game plays its own', () => {
  const { mod, library, warnings } = withMod({
    'ejt_015.mp3': 'A web page',
    'neb01.webp': 'Another web page',
  });
  expect(checkMod(mod, library).map(({ message }) => message)).toEqual([
    'not a JPEG or WebP picture',
    'not an Ogg, MP3, FLAC or WAV file',
  ]);
  expect(library.speech('ejt_015').seconds).toBeGreaterThan(1);
  expect(warnings).toEqual([expect.stringContaining('ejt_015.mp3: not an Ogg')]);
});
