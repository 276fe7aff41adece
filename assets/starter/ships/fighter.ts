import type { Triple } from '../../../sim/math/vector.ts';
import { Subsystem } from '../../../sim/world/types.ts';
import type { Assembly, Blueprint } from '../kit/blueprint.ts';
import { beacon } from '../kit/fittings.ts';
import { hull, SECTIONS, type Section } from '../kit/hull.ts';
import { asCaps, boundsOf, carrying, mirrored, pair, placed, pointsOf, type Shape } from '../kit/shape.ts';
import { block, lathe } from '../kit/solids.ts';
import { lettering } from '../paint/figures.ts';
import { finish, type Paintwork, rgb } from '../paint/finish.ts';
import type { Stock } from '../paint/liveries.ts';
import { band, deck, fromAside, hazard, overlap, painted, stripe } from '../paint/markings.ts';
import { plating } from '../paint/plating.ts';
import { grooves, wear } from '../paint/surfaces.ts';

const DEEP_GLASS = rgb(0x0a1018);
const HEAT_SHIELD = rgb(0x7a4a30);
const SCORCHED = rgb(0x2a2624);
/** Where the pilot's eye is in the pod. */
const EYE: Triple = [0, 66, 10];

export interface FighterPlan {
  name: string;
  stock: Stock;
  /** Where the pod sits, on a deck at least 110 wide and 400 long. */
  seat: Triple;
  /** The cut of the canopy: round for the Alliance, angular for the Coalition. */
  canopy: Section;
  body: Shape[];
  /** The left wing is its mirror image. */
  rightWing: Shape[];
  /** Guns that move. */
  turrets?: Assembly[];
  canCloak?: boolean;
}

/** Tinted glass, dark where one looks into it and bright where it would mirror the sky. */
function glazing({ livery }: Stock, [, y, z]: Triple): Paintwork {
  const frame = livery.armour;
  return {
    ...finish(
      DEEP_GLASS,
      (texel) =>
        texel.blend(livery.glass, 0.07 + 0.6 * Math.max(0, texel.normalY * 0.8 + texel.normalZ * 0.5) ** 3),
      painted(frame, band(z + 62, z + 72, 0.25)),
      painted(frame, overlap(stripe(17, 22), band(z + 64, z + 300))),
      painted(frame, deck(y, y + 30)),
    ),
    isGlossy: true,
  };
}

/** The cockpit, a small craft of its own. Its heat shield and thrusters are caps, buried until it leaves. */
function pod(stock: Stock, seat: Triple, canopy: Section): Shape {
  const [, y, z] = seat;
  const { livery } = stock;
  const shell = stock.skin(
    painted(livery.armour, band(z + 150, z + 300)),
    painted(livery.accent, band(z - 128, z - 104)),
    painted(livery.letters, fromAside(lettering('RESCUE'), y + 20, z - 36, 7)),
  );
  const tub = hull({
    section: SECTIONS.armoured,
    stations: [
      [-190, 50, 48, -26, 0],
      [-150, 70, 58, -30, 0],
      [-50, 75, 54, -30, 0],
      [90, 64, 38, -30, 0],
      [190, 40, 20, -24, -2],
      [240, 14, 2, -16, -8],
    ],
    fair: 2,
    finish: shell,
  });
  const glass = hull({
    section: canopy,
    stations: [
      [-70, 47, 94, 0, 40],
      [20, 49, 95, 0, 34],
      [110, 38, 68, 0, 22],
      [186, 12, 22, 0, 12],
    ],
    fair: 3,
    finish: glazing(stock, seat),
  });
  const hood = hull({
    section: canopy,
    stations: [
      [-186, 30, 70, 10, 40],
      [-130, 46, 91, 10, 42],
      [-56, 52, 99, 10, 42],
    ],
    fair: 2,
    finish: shell,
  });
  const heatShield = hull({
    section: SECTIONS.round,
    stations: [
      [-182, 34, 0, -38, -22],
      [-110, 60, 0, -64, -24],
      [60, 56, 0, -60, -24],
      [205, 18, 0, -26, -16],
    ],
    fair: 3,
    finish: finish(HEAT_SHIELD, plating(34, 0.35), wear(50, 0.8, SCORCHED)),
  });
  const thruster = lathe(
    [
      [-180, 11],
      [-196, 11],
      [-216, 18, stock.throat],
      [-200, 8, stock.core],
      [-200, 0],
    ],
    stock.petals,
    10,
  );
  // The charge fires up and a little forward, clear of the fins.
  carrying(tub, { role: 'eject' }, [0, -30, 0], [0, 1, 0.15]);
  const caps = asCaps(heatShield, pair(placed(thruster, [25, 10, 0])));
  return placed([...tub, ...glass, ...hood, ...caps, ...beacon(stock, [0, 90, -135], 'white', 40)], seat);
}

/** What the pod leaves behind: a scorched cradle and its blown latches. */
function cradle(stock: Stock, seat: Triple): Shape {
  const bed = finish(
    SCORCHED,
    grooves('along', 22),
    hazard((texel) => texel.edge - 10, 22),
    wear(40, 1, SCORCHED),
  );
  const latches = [-130, -20, 90].map((z) => block([34, 0, z], [14, 22, 26], stock.steel, 3));
  const charge = placed(
    lathe(
      [
        [0, 24],
        [14, 22, stock.throat],
        [8, 0],
      ],
      stock.petals,
      10,
    ),
    [0, 4, -20],
    { pitch: 90 },
  );
  const tray = block([0, -24, -10], [104, 32, 330], stock.machinery, 4, bed);
  return placed(asCaps(tray, charge, pair(...latches)), seat);
}

/** A body, the pod and two wings, so that it can lose its pilot and later break apart. */
export function fighter({
  name,
  stock,
  seat,
  canopy,
  body,
  rightWing,
  turrets = [],
  canCloak,
}: FighterPlan): Blueprint {
  const frame = [...body.flat(), ...cradle(stock, seat)];
  const belly = boundsOf(pointsOf([...frame, ...rightWing.flat()])).min.y;
  return {
    atlas: [1024, 1024],
    eye: [seat[0] + EYE[0], seat[1] + EYE[1], seat[2] + EYE[2]],
    canCloak,
    parts: [
      { name: `${name} Body`, shape: carrying(frame, { role: 'dock' }, [0, belly, 0]) },
      { name: `${name} Cockpit`, subsystem: Subsystem.cockpit, shape: pod(stock, seat, canopy) },
      { name: `${name} Left Wing`, shape: mirrored(rightWing.flat()) },
      { name: `${name} Right Wing`, shape: rightWing.flat() },
      ...turrets,
    ],
  };
}
