// Reads a model's guns: the fixed ones in their groups, and the three kinds of turret.

import { TICKS_PER_MOVE } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, fromTriple, subtract, vec3 } from '../math/vector.ts';
import { assemblyOf, NO_PART } from './layout.ts';
import type { Attachment, FiringArc, ModelData, PartData } from './model-types.ts';
import { AttachmentKind, TrackEventKind, TurretKind } from './model-types.ts';
import type { Part } from './parts.ts';
import { carrierOf, toModel } from './parts.ts';
import type { GameData, GunStats, ShipData } from './types.ts';
import { baseType, GunType, Subsystem } from './types.ts';

const TURRET_SUBSYSTEMS: readonly number[] = [
  Subsystem.turret,
  Subsystem.laserTurret,
  Subsystem.missileTurret,
  Subsystem.ionCannon,
];
const FIRST_GUN = 1;
const LAST_GUN = 15;
/** The Nova Cannon's beam reaches this far at once, whatever its stats say. */
const NOVA_REACH = 40_000;
/** An aimed turret plays its `fire` track this far in a move. */
export const FIRE_TRACK_SPEED = 2;
const TICKS_PER_TRACK_UNIT = TICKS_PER_MOVE / FIRE_TRACK_SPEED;

export interface Gun {
  type: number;
  stats: GunStats;
}

/** A gun group: two guns that mirror each other, or one alone. Its muzzles are measured from the centre of mass. */
export interface Battery extends Gun {
  muzzles: Vec3[];
  /** The spinning guns among them. Each is its parts by slot: the barrels, the gun and two flaps. */
  spinners: Slots[];
}

/** A turret's parts, by their slots from 0, the base, to 4. An empty slot holds `NO_PART`. */
export type Slots = readonly number[];

/** The muzzles of one part, in its frame, and how long after the turret's burst begins they fire. */
export interface Salvo {
  afterTicks: number;
  part: number;
  muzzles: Vec3[];
}

export interface AimedTurretDesign extends Gun {
  slots: Slots;
  /** The part that pitches, which is the base where no other is named. */
  cradle: number;
  /** Its guns rest along its +Z, as the original's tail guns do, and not along its -Z. */
  reversed: boolean;
  arc: FiringArc | null;
  /** One burst, in order of time. */
  salvos: Salvo[];
  burstTicks: number;
}

export interface MissileTurretDesign {
  base: number;
  launcher: number;
}

export interface Armament {
  /** The fastest shot first, and a Nova Cannon last. A large ship has none: only its turrets fire. */
  batteries: Battery[];
  turrets: AimedTurretDesign[];
  missileTurrets: MissileTurretDesign[];
}

export function isCapitalGun(type: number): boolean {
  return baseType(type) === GunType.alliedCapitalGun || baseType(type) === GunType.coalitionCapitalGun;
}

export function readArmament(
  data: GameData,
  { model, fittings: { guns, turretGuns } = {} }: ShipData,
  parts: readonly Part[],
  centre: Vec3,
): Armament {
  const armament: Armament = { batteries: [], turrets: [], missileTurrets: [] };
  const fixed: Battery[] = [];
  const fix = (index: number, muzzle: Attachment, spinners: Slots[]): void => {
    const position = toModel(vec3(), parts[index], fromTriple(muzzle.position));
    fixed.push({ ...gunOf(data, typeOf(muzzle)), muzzles: [subtract(position, position, centre)], spinners });
  };
  for (const [index, part] of model.parts.entries()) {
    if (part.damagedModel || isMountedOnTurret(model, index)) continue;
    const members = gunPartsOf(model, index);
    const ofTurret = members.filter((member) => isTurretPart(model.parts[member]));
    if (ofTurret.length === 0) for (const muzzle of muzzlesOf(part)) fix(index, muzzle, []);
    if (index !== ofTurret.find((member) => model.parts[member].turretKind !== TurretKind.fixed)) continue;

    const slots = [0, 1, 2, 3, 4].map(
      (slot) => members.findLast((member) => model.parts[member].turretSlot === slot) ?? NO_PART,
    );
    const armed = members.findLast((member) => muzzlesOf(model.parts[member]).length > 0);
    if (slots[0] === NO_PART) continue;
    if (part.turretKind === TurretKind.missile && slots[1] !== NO_PART) {
      armament.missileTurrets.push({ base: slots[0], launcher: slots[1] });
    }
    if (armed === undefined) continue;
    if (part.turretKind === TurretKind.spinning) fix(armed, lastMuzzle(model.parts[armed]), [slots]);
    if (part.turretKind === TurretKind.aimed)
      armament.turrets.push(aimedTurret(data, model, members, slots, armed, turretGuns));
  }
  if (!model.hasComponents) armament.batteries = pairUp(fixed).sort(byRank);
  if (guns) {
    armament.batteries = armament.batteries
      .map((battery, group) => ({ ...battery, ...gunOf(data, guns[group % guns.length]) }))
      .sort(byRank);
  }
  return armament;
}

function isTurretPart({ subsystem }: PartData): boolean {
  return TURRET_SUBSYSTEMS.includes(subsystem);
}

/** The whole parts of its assembly. In a mounted model, those of no assembly make one gun together. */
function gunPartsOf(model: ModelData, index: number): number[] {
  const { assembly, mounting } = model.parts[index];
  const members =
    assembly === 0 && mounting > 0
      ? model.parts.flatMap((part, other) => (part.assembly === 0 && part.mounting === mounting ? other : []))
      : assemblyOf(model, index);
  return members.filter((member) => !model.parts[member].damagedModel);
}

/** A gun that stands on a turret, as the six on the Boridin's ion cannon do, is only for show. */
function isMountedOnTurret(model: ModelData, index: number): boolean {
  const { mounting } = model.parts[index];
  let carrier = index;
  while (carrier !== NO_PART && model.parts[carrier].mounting === mounting)
    carrier = carrierOf(model, carrier);
  return (
    carrier !== NO_PART && gunPartsOf(model, carrier).some((member) => isTurretPart(model.parts[member]))
  );
}

function byRank(a: Gun, b: Gun): number {
  return rankOf(b) - rankOf(a);
}

function rankOf({ type, stats }: Gun): number {
  return baseType(type) === GunType.novaCannon ? 0 : stats.speed;
}

function muzzlesOf({ attachments }: PartData): Attachment[] {
  return attachments.filter(({ kind }) => kind === AttachmentKind.muzzle);
}

function lastMuzzle(part: PartData): Attachment {
  return muzzlesOf(part).toReversed()[0];
}

function typeOf({ gunType }: Attachment): number {
  return gunType >= FIRST_GUN && gunType <= LAST_GUN ? gunType : FIRST_GUN;
}

function gunOf(data: GameData, type: number): Gun {
  const stats = data.gun(type);
  return {
    type,
    stats:
      baseType(type) === GunType.novaCannon
        ? { ...stats, speed: NOVA_REACH, lifeTicks: TICKS_PER_MOVE }
        : stats,
  };
}

/** Joins each gun to the one of its type that is nearest its mirror image, the best pair first. */
function pairUp(guns: readonly Battery[]): Battery[] {
  const pairs = guns
    .flatMap((one, index) =>
      guns
        .slice(index + 1)
        .filter(({ type }) => type === one.type)
        .map((other) => ({ one, other })),
    )
    .map((pair) => {
      const [{ x, y, z }] = pair.one.muzzles;
      return { ...pair, misfit: distance(vec3(-x, y, z), pair.other.muzzles[0]) };
    })
    .sort((a, b) => a.misfit - b.misfit);
  const joined = new Set<Battery>();
  for (const { one, other } of pairs) {
    if (one.muzzles.length > 1 || other.muzzles.length > 1 || joined.has(one) || joined.has(other)) continue;
    one.muzzles.push(...other.muzzles);
    one.spinners.push(...other.spinners);
    joined.add(other);
  }
  return guns.filter((gun) => !joined.has(gun));
}

/** It fires by its parts' `fire` tracks. A model without their events fires at its gun's own rate. */
function aimedTurret(
  data: GameData,
  model: ModelData,
  members: readonly number[],
  slots: Slots,
  armed: number,
  gunType: number | undefined,
): AimedTurretDesign {
  const muzzle = lastMuzzle(model.parts[armed]);
  const gun = gunOf(data, gunType ?? typeOf(muzzle));
  const salvoOf = (part: number, afterTicks: number): Salvo => ({
    afterTicks,
    part,
    muzzles: muzzlesOf(model.parts[part]).map(({ position }) => fromTriple(position)),
  });
  const tracks = slots.flatMap((part) => {
    const track = model.parts[part]?.tracks.findLast(({ name }) => name.toLowerCase() === 'fire');
    return track ? [{ part, track }] : [];
  });
  const salvos = tracks
    .flatMap(({ part, track }) =>
      track.events
        .filter(({ kind }) => kind === TrackEventKind.fire)
        .map(({ time }) => salvoOf(part, time * TICKS_PER_TRACK_UNIT)),
    )
    .filter(({ muzzles }) => muzzles.length > 0)
    .sort((a, b) => a.afterTicks - b.afterTicks);
  const component = members.findLast((member) => model.parts[member].component);
  const number = model.parts.slice(0, component).filter((part) => part.component).length;
  const { axes } = model.parts[slots[0]];
  return {
    ...gun,
    slots,
    cradle: slots[1] === NO_PART ? slots[0] : slots[1],
    reversed: axes[6] * muzzle.axes[2] + axes[7] * muzzle.axes[5] + axes[8] * muzzle.axes[8] > 0,
    arc: component === undefined ? null : (model.firingArcs.at(number) ?? null),
    salvos: salvos.length > 0 ? salvos : [salvoOf(armed, 0)],
    burstTicks:
      salvos.length > 0
        ? Math.max(...tracks.map(({ track }) => track.length)) * TICKS_PER_TRACK_UNIT
        : gun.stats.intervalTicks,
  };
}
