import { distance, vec3 } from '../../../sim/math/vector.ts';
import { SnapshotFlag, type SpaceSnapshot } from '../../../sim/world/snapshot.ts';
import { Side } from '../../../sim/world/types.ts';
import { steeredSlot } from '../../own-seat.ts';
import { playerPosition, vectorAt } from '../../whereabouts.ts';
import type { HudColours } from '../palette.ts';
import type { Pen } from '../pen.ts';

/** An object that the ship's sensors report. */
export interface Contact {
  slot: number;
  side: Side;
  distance: number;
  radius: number;
  pod: boolean;
  large: boolean;
  /** A tractor has it. */
  claimed: boolean;
}

/** The radar's widest range. */
export const SENSOR_RANGE = 230_000;
/** More marks than this cannot be read, and in a huge fight they would cost more than the scene. */
const MOST_CONTACTS = 64;
const UNSEEN = SnapshotFlag.hidden | SnapshotFlag.exploding | SnapshotFlag.abandoned;

const player = vec3();
const other = vec3();
const found = new WeakMap<SpaceSnapshot, Contact[]>();

/** The nearest first. The player's target is among them however far or crowded it is. */
export function contactsOf(space: SpaceSnapshot): Contact[] {
  const contacts = found.get(space) ?? scan(space);
  found.set(space, contacts);
  return contacts;
}

function scan(space: SpaceSnapshot): Contact[] {
  const { objects, player: status } = space;
  const contacts: Contact[] = [];
  const target = status?.target?.slot;
  if (!playerPosition(player, space)) return contacts;
  for (let row = 0; row < objects.count; row++) {
    const slot = objects.slot[row];
    const flags = objects.flags[row];
    const side = objects.side[row] as Side;
    if (
      slot === steeredSlot(space) ||
      flags & UNSEEN ||
      !(flags & (SnapshotFlag.targetable | SnapshotFlag.pod))
    )
      continue;
    if (flags & SnapshotFlag.cloaked && side === Side.hostile) continue;
    const away = distance(vectorAt(other, objects.position, row), player);
    if (away > SENSOR_RANGE && slot !== target) continue;
    contacts.push({
      slot,
      side,
      distance: away,
      radius: objects.radius[row],
      pod: (flags & SnapshotFlag.pod) !== 0,
      large: (flags & SnapshotFlag.large) !== 0,
      claimed: (flags & SnapshotFlag.claimed) !== 0,
    });
  }
  return contacts
    .sort((a, b) => a.distance - b.distance)
    .filter(({ slot }, rank) => rank < MOST_CONTACTS || slot === target);
}

export function sideColour(palette: HudColours, side: Side): string {
  return side === Side.hostile
    ? palette.hostile
    : side === Side.friendly
      ? palette.friendly
      : palette.neutral;
}

/** A side has a shape as well as a colour: hostile a diamond, friendly a disc, neutral a square. */
export function drawSideMark(pen: Pen, side: Side, x: number, y: number, size: number): void {
  const colour = sideColour(pen.palette, side);
  const reach = size * 1.35;
  if (side === Side.hostile) pen.shape([x, y - reach, x + reach, y, x, y + reach, x - reach, y], colour);
  else if (side === Side.friendly) pen.dot(x, y, size, colour);
  else pen.box(x - size * 0.7, y - size * 0.7, size * 1.4, size * 1.4, colour);
}

/** In thousands, as the original gives it. */
export function rangeText(units: number): string {
  const thousands = units / 1000;
  return `${thousands.toFixed(thousands < 100 ? 1 : 0)}k`;
}
