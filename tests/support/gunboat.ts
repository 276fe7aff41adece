import { AttachmentKind, TrackEventKind, TrackMode, TurretKind } from '../../sim/world/model-types.ts';
import { GunType, Side, Subsystem } from '../../sim/world/types.ts';
import { attachment, boxPart, tender } from './space.ts';

export const GUNBOAT = 9;
/** Its base yaws about the ship's upright, and its guns rest along the nose. */
const STANDING = [0, 1, 0, 1, 0, 0, 0, 0, -1];

/** A hostile box with one turret on its deck: the base is part 1, and the guns, which fire once a second, part 2. */
export function gunboat({ gunType = GunType.turretLasers, base = {}, more = [], firingArcs = [] } = {}) {
  const ship = tender(GUNBOAT, Side.hostile, 'Gunboat');
  const member = { subsystem: Subsystem.turret, assembly: 1, axes: STANDING };
  const fire = {
    name: 'fire',
    length: 50,
    mode: TrackMode.once,
    keyframes: [],
    events: [{ time: 1, kind: TrackEventKind.fire }],
  };
  const parts = [
    boxPart('Hull', [0, 0, 0], [1500, 800, 3000], { armour: 12_000 }),
    boxPart('Turret', [0, -900, 0], [100, 100, 100], {
      ...member,
      parent: 0,
      turretKind: TurretKind.aimed,
      turretSlot: 0,
      component: true,
      targetable: true,
      armour: 100,
      ...base,
    }),
    boxPart('Guns', [0, -1100, 0], [50, 50, 300], {
      ...member,
      parent: 1,
      turretSlot: 1,
      mostDegrees: [0, 80, 0],
      tracks: [fire],
      attachments: [attachment(AttachmentKind.muzzle, [0, 0, 300], { gunType })],
    }),
    ...more,
  ];
  return { ...ship, turretsAttackWarships: true, model: { ...ship.model, parts, firingArcs } };
}
