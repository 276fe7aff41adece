/** Serves the renderer's `asset/...` URLs, which assets/media/types.ts lists. */

import { unescape as unescapeName } from 'node:querystring';
import { setImmediate } from 'node:timers/promises';
import { Encoder } from 'cbor-x/index-no-eval';
import type { AnySound } from '../../assets/formats/compressed-sound.ts';
import { type Sound, writeWav } from '../../assets/formats/wav.ts';
import { loadGameData } from '../../assets/library/game-data.ts';
import type { Library } from '../../assets/library/library.ts';
import { attempt } from '../../assets/library/memo.ts';
import { namingZips } from '../../assets/library/zipped-mods.ts';
import { armamentOf } from '../../assets/media/armament.ts';
import { catalogueOf } from '../../assets/media/catalogue.ts';
import { displayArtOf } from '../../assets/media/display-art.ts';
import { markedPoints } from '../../assets/media/marked-points.ts';
import { modelMeshes } from '../../assets/media/meshes.ts';
import { shrink } from '../../assets/media/shrink.ts';
import { SOUNDS } from '../../assets/tables/sounds.ts';
import { DataError } from '../../sim/data-error.ts';

const cbor = new Encoder({ useRecords: false, tagUint8Array: true });

function reply(body: Uint8Array, type: string): Response {
  // The same URL gives other data once the player chooses another install.
  return new Response(body as Uint8Array<ArrayBuffer>, {
    headers: { 'content-type': type, 'cache-control': 'no-store' },
  });
}

function record(value: object | undefined): Response | undefined {
  return value && reply(cbor.encode(value), 'application/cbor');
}

/** Music is asked for in flight and is minutes long, so ticks are let in between its pieces. */
async function audio(sound: AnySound | undefined): Promise<Response | undefined> {
  if (!sound) return undefined;
  if ('bytes' in sound) return reply(sound.bytes, sound.mediaType);
  const pieces: Sound[] = [];
  for (const piece of sound.pieces()) {
    pieces.push(piece);
    await setImmediate();
  }
  return reply(writeWav(...pieces), 'audio/wav');
}

export function assetRoutes(library: Library): (request: Request) => Promise<Response> {
  // A name is only ever a key into the library's directories, and never a path.
  const routes = new Map<string, (name: string) => Response | undefined | Promise<Response | undefined>>(
    Object.entries({
      catalogue: () => record(catalogueOf(library)),
      model: (name: string) => {
        const model = library.model(name);
        return record(model && modelMeshes(model, library.mountedModel, name));
      },
      points: (name: string) => {
        const model = library.model(name);
        return record(model && markedPoints(model, library.mountedModel, name));
      },
      armament: (name: string) => record(armamentOf(loadGameData(library), Number(name))),
      texture: (name: string) => record(library.picture(name)),
      small: (name: string) => {
        const picture = library.picture(name);
        return record(picture && shrink(picture));
      },
      sound: (name: string) => {
        const sound = SOUNDS[name.toUpperCase()];
        return audio(sound && library.sound(sound.bank, sound.entry));
      },
      speech: (name: string) => audio(library.speech(name)),
      music: (name: string) => audio(library.music(name)),
      loop: (name: string) => record(library.musicLoop(name)),
      display: () => record(displayArtOf(library)),
      face: (name: string) => record(library.face(name)),
    }),
  );

  return async (request) => {
    const [, kind = '', name = ''] =
      /\/asset\/(\w+)(?:\/([^/]+))?$/.exec(new URL(request.url).pathname) ?? [];
    const response = await attempt(() => routes.get(kind)?.(unescapeName(name)));
    if (response instanceof DataError) return new Response(namingZips(response.message), { status: 500 });
    return response ?? new Response(`The game's data has no such ${kind}.`, { status: 404 });
  };
}
