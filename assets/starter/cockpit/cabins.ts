import type { AtlasSize } from '../paint/atlas.ts';
import { ALLIANCE_BADGE, COALITION_BADGE, type Figure } from '../paint/figures.ts';
import { type Colour, finish, type Paintwork, rgb } from '../paint/finish.ts';
import { ALLIANCE, COALITION, type Livery } from '../paint/liveries.ts';
import { plating } from '../paint/plating.ts';
import { wear } from '../paint/surfaces.ts';

/** What tells one side's cockpit from the other's. */
export interface Cabin {
  livery: Livery;
  /** The colour of its screens and its lighting. */
  phosphor: Colour;
  badge: Figure;
  atlas: AtlasSize;
}

export const ALLIANCE_CABIN: Cabin = {
  livery: ALLIANCE,
  phosphor: rgb(0x4cc8ff),
  badge: ALLIANCE_BADGE,
  atlas: [2048, 1024],
};
export const COALITION_CABIN: Cabin = {
  livery: COALITION,
  phosphor: rgb(0xff8a3a),
  badge: COALITION_BADGE,
  atlas: [1024, 1024],
};

export const COAMING = rgb(0x2a2f36);
/** For faces that the pilot never sees. */
export const UNSEEN: Paintwork = { ...finish(COAMING), sharpness: 0.1 };

/** Painted metal whose edges are rubbed bright. From the seat, a hull's chipped paint would look like noise. */
export function trimMetal(colour: Colour, plate: number): Paintwork {
  return finish(colour, plating(plate, 0.14), wear(plate * 0.5, 0.28, colour), (texel) =>
    texel.shade(1 + 0.55 * Math.max(0, 1 - texel.edge / 3)),
  );
}
