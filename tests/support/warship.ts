import { PointListKind } from '../../sim/world/model-types.ts';
import { ShipClass, ShipType, Side, Subsystem } from '../../sim/world/types.ts';
import { boxData, boxPart, FIGHTER_STATS } from './space.ts';

export const WARSHIP = ShipType.kurgan;
export const STERN = 0x77;
/** The warship's components, by number. */
export const PIECE = {
  hull: 0,
  generator: 1,
  portEngine: 2,
  starboardEngine: 3,
  foreTurret: 4,
  aftTurret: 5,
};
/** Some of its other parts. */
export const PART = { barrel: 6, stump: 7, wreck: 8, mast: 9 };

const points = (kind, list) => ({ kind, points: list, normals: [] });

/** A box 12,000 long with a generator and two turrets on top, and two engines astern. Its stats hold a token. */
export function warshipData(hull = {}, { armourClass = 2, generatorArmour = 40 } = {}) {
  const piece = (name, origin, subsystem, assembly, armour) =>
    boxPart(name, origin, [400, 400, 400], {
      subsystem,
      assembly,
      armour,
      parent: 0,
      component: true,
      targetable: true,
      density: 0,
    });
  const parts = [
    boxPart('Hull', [0, 0, 0], [1500, 1000, 6000], {
      assembly: 1,
      armour: 1000,
      component: true,
      targetable: true,
      pointLists: [
        points(PointListKind.cut, [
          [0, -1000, 5000],
          [0, -1000, -5000],
          [0, -1000, 0],
        ]),
        points(PointListKind.fireballs, [[0, 0, 0]]),
      ],
      ...hull,
    }),
    piece('Generator', [0, -1400, 0], Subsystem.shieldGenerator, 2, generatorArmour),
    piece('Port Engine', [-800, 0, -6400], Subsystem.engine, 3, 40),
    piece('Starboard Engine', [800, 0, -6400], Subsystem.engine, 4, 40),
    { ...piece('Fore Turret', [0, -1400, 4000], Subsystem.turret, 5, 40), hitGroup: 1 },
    piece('Aft Turret', [0, -1400, -4000], Subsystem.turret, 6, 40),
    boxPart('Barrel', [0, -1500, 4600], [50, 50, 200], {
      subsystem: Subsystem.turret,
      assembly: 5,
      parent: 4,
      density: 0,
    }),
    boxPart('Stump', [0, -1050, 4000], [400, 50, 400], {
      subsystem: Subsystem.turret,
      assembly: 5,
      damagedModel: true,
    }),
    boxPart('Bow', [0, 0, 3000], [1500, 1000, 3000], {
      assembly: 1,
      damagedModel: true,
      pointLists: [points(PointListKind.wreckSmoke, [[0, 0, -3000]])],
    }),
    boxPart('Mast', [0, -1400, 2500], [50, 400, 50], { subsystem: 0, hitGroup: 1, density: 0 }),
  ];
  const ship = (type, shipParts) => ({
    type,
    name: 'Warship',
    class: ShipClass.capital,
    side: Side.hostile,
    targetable: true,
    turnsFlat: true,
    builtInShieldGenerator: false,
    stats: { ...FIGHTER_STATS, maxSpeed: 80, armourClass },
    model: { hasComponents: true, canCloak: false, parts: shipParts, firingArcs: [] },
  });
  const stern = boxPart('Stern', [0, 0, -3000], [1500, 1000, 3000], { damagedModel: true });
  return boxData([{ ...ship(WARSHIP, parts), otherHalfType: STERN }, ship(STERN, [stern])]);
}
