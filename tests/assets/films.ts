// Face films are only ever read, so the tests put theirs together here.
import { unscramble } from '../../assets/formats/bytes.ts';
import { compressRefPack } from '../../assets/formats/refpack.ts';

function chunk(tag, counts, ...data) {
  const body = Buffer.concat([
    Buffer.from(Uint16Array.of(...counts, 0, 0).buffer),
    ...data.map((bytes) => Buffer.from(bytes)),
  ]);
  return Buffer.concat([
    Buffer.from(tag),
    Buffer.from(Uint32Array.of(8 + body.length).buffer),
    unscramble(body, [0xa3, 0x27, 0xb7, 0xdd]),
  ]);
}

/** Colour n is n red, so a frame's reds are its indices. */
const PALETTE = Array.from({ length: 768 }, (_, at) => (at % 3 === 0 ? at / 3 : 0));

export const keyFrame = (counts, indices) =>
  chunk('fYEK', counts, PALETTE, compressRefPack(Uint8Array.from(indices)));
export const deltaFrame = (counts, ...data) => chunk('fLED', counts, ...data);
export const film = (...frames) => Buffer.concat([...frames, Buffer.from('fDNE\x08\0\0\0')]);
