import { type Coat, type Colour, finish, type Paintwork, rgb } from './finish.ts';
import { everywhere, lit } from './markings.ts';
import { plating } from './plating.ts';
import { grooves, smouldering, wear } from './surfaces.ts';

/** A side's colours. The Alliance is pale with blue fire, and the Coalition dark with red. */
export interface Livery {
  skin: Colour;
  armour: Colour;
  trim: Colour;
  accent: Colour;
  letters: Colour;
  /** What shows where the paint is chipped. */
  primer: Colour;
  glass: Colour;
  fire: Colour;
  windows: Colour;
}

export const ALLIANCE: Livery = {
  skin: rgb(0xb2b9c1),
  armour: rgb(0x465261),
  trim: rgb(0x1a4388),
  accent: rgb(0xf2861d),
  letters: rgb(0x222a36),
  primer: rgb(0xa6abb1),
  glass: rgb(0xa06e22),
  fire: rgb(0x58b4ff),
  windows: rgb(0xffe9bc),
};

export const COALITION: Livery = {
  skin: rgb(0x595b60),
  armour: rgb(0x2e2e33),
  trim: rgb(0x8e1818),
  accent: rgb(0xe0b23c),
  letters: rgb(0xe6dfd0),
  primer: rgb(0x7e7c7a),
  glass: rgb(0xb02c1c),
  fire: rgb(0xff6a26),
  windows: rgb(0xffa24e),
};

export const WHITE = rgb(0xf0f2f4);
const BARE_METAL = rgb(0xd2d4d6);
const STEEL = rgb(0x8d9198);
const GUNMETAL = rgb(0x3a3d44);
const BURNT_METAL = rgb(0x5f5750);
const CHARRED = rgb(0x34302e);
const HOLLOW = rgb(0x0e1013);
const WHITE_HOT = rgb(0xffffff);

/** The finishes that one ship is built from, with their detail scaled to its plates. */
export class Stock {
  readonly machinery: Paintwork;
  readonly steel: Paintwork;
  readonly ribbed: Paintwork;
  readonly petals: Paintwork;
  readonly intake: Paintwork;
  /** A nozzle's inner wall, which brightens toward its core. */
  readonly throat: Paintwork;
  readonly core: Paintwork;
  readonly charred: Paintwork;
  readonly embers: Paintwork;
  private readonly weathering: Coat[];

  constructor(
    readonly livery: Livery,
    readonly plate: number,
  ) {
    this.weathering = [plating(plate), wear(plate * 0.9, 0.46, livery.primer)];
    this.machinery = finish(GUNMETAL, plating(plate * 0.4, 0.4), wear(plate * 0.5, 0.4, STEEL));
    this.steel = finish(STEEL, wear(plate * 0.4, 0.6, BARE_METAL));
    this.ribbed = finish(GUNMETAL, grooves('along', plate * 0.12), wear(plate * 0.4, 0.4, STEEL));
    this.petals = finish(BURNT_METAL, grooves('across', plate * 0.22), wear(plate * 0.3, 0.8, STEEL));
    this.intake = { ...finish(HOLLOW, grooves('along', plate * 0.14)), sharpness: 0.5 };
    this.charred = {
      ...finish(CHARRED, wear(plate * 0.4, 1, BURNT_METAL), smouldering(plate * 0.3, 0.03)),
      sharpness: 0.6,
    };
    this.embers = { ...finish(HOLLOW, smouldering(plate * 0.35, 0.22)), sharpness: 0.6 };
    this.throat = finish(HOLLOW, grooves('across', plate * 0.2), (texel) =>
      texel.shine(livery.fire, (texel.along / texel.height) ** 2 * (0.4 + texel.red * 6)),
    );
    this.core = finish(HOLLOW, lit(livery.fire, everywhere), (texel) =>
      texel.shine(WHITE_HOT, (0.8 * texel.along) / texel.height),
    );
  }

  /** Plated and weathered over `markings`. Lamps and windows go in `lights`, where no grime dims them. */
  coat(ground: Colour, markings: Coat[] = [], lights: Coat[] = []): Paintwork {
    return finish(ground, ...markings, ...this.weathering, ...lights);
  }

  skin(...markings: Coat[]): Paintwork {
    return this.coat(this.livery.skin, markings);
  }

  armour(...markings: Coat[]): Paintwork {
    return this.coat(this.livery.armour, markings);
  }

  lamp(colour: Colour): Paintwork {
    return finish(STEEL, lit(colour, everywhere));
  }
}
