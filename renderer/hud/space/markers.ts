import { lerp } from '../../../sim/math/scalar.ts';
import { add, distance, fromTriple, mix, vec3 } from '../../../sim/math/vector.ts';
import type { WaypointSnapshot } from '../../../sim/mission/snapshot.ts';
import type { PlayerStatus, TargetStatus } from '../../../sim/world/snapshot.ts';
import { Side } from '../../../sim/world/types.ts';
import { steeredSlot } from '../../own-seat.ts';
import type { Frame } from '../../presenter.ts';
import { drawnPosition, rowOf } from '../../whereabouts.ts';
import type { Instrument } from '../instrument.ts';
import { type Pen, TextSize } from '../pen.ts';
import { type Projected, project } from '../projection.ts';
import { CLUSTER_RADIUS, looksAhead } from './cluster.ts';
import { type Contact, contactsOf, drawSideMark, rangeText, sideColour } from './contacts.ts';

const LEAST_BOX_REACH = 13;
const GREATEST_BOX_REACH = 170;
/** A ship is drawn well inside the sphere that bounds it. */
const BOX_SHARE_OF_RADIUS = 0.85;
/** Arrows for things out of sight stand round the reticle, where the pilot is looking. Each kind has its own ring. */
const ARROW_RADIUS = { missile: 62, target: CLUSTER_RADIUS - 42, waypoint: CLUSTER_RADIUS + 48 };
/** From the top of a ship's box to the middle of its waypoint, which clears the mark of its side. */
const WAYPOINT_CLEARANCE = 20;
const BEACON_PERIOD_TICKS = 120;
const FAR_MARK_ALPHA = 0.45;
const MARK_FADE_DISTANCE = 120_000;

const place = vec3();

/** All that is drawn over things in the scene: ships, pods, the target, the lead and the way to go. */
export function createMarkers(): Instrument {
  return {
    draw(pen, frame) {
      const { space, mission } = frame.current;
      if (!space?.player) return;
      const { player } = space;
      for (const contact of contactsOf(space)) {
        if (!drawnPosition(place, frame, contact.slot)) continue;
        const seen = project(pen.layout, frame.viewpoint, place);
        if (contact.slot === player.target?.slot)
          drawTarget(pen, frame, player, player.target, contact, seen);
        else if (seen.onScreen && contact.pod) drawBeacon(pen, frame, contact, seen);
        else if (seen.onScreen && contact.side !== Side.neutral) drawShipMark(pen, contact, seen);
      }
      if (player.target) drawComponent(pen, frame, player, player.target);
      if (mission.waypoint) drawWaypoint(pen, frame, mission.waypoint);
      if (player.incomingMissile && pen.lit(frame.tick, 50)) {
        const { bearing } = project(pen.layout, frame.viewpoint, fromTriple(player.incomingMissile.position));
        drawPointer(pen, bearing, ARROW_RADIUS.missile, pen.palette.caution);
      }
    },
  };
}

export function boxReach({ radius }: Pick<Contact, 'radius'>, { scale }: Projected): number {
  return Math.min(Math.max(radius * scale * BOX_SHARE_OF_RADIUS, LEAST_BOX_REACH), GREATEST_BOX_REACH);
}

function drawShipMark(pen: Pen, contact: Contact, seen: Projected): void {
  const reach = boxReach(contact, seen);
  // A ship that fills the view needs no finding.
  if (reach >= GREATEST_BOX_REACH) return;
  const alpha = lerp(1, FAR_MARK_ALPHA, Math.min(contact.distance / MARK_FADE_DISTANCE, 1));
  pen.faded(alpha, () => drawSideMark(pen, contact.side, seen.x, seen.y - reach, 2.6));
}

function drawBeacon(pen: Pen, { tick }: Frame, contact: Contact, { x, y }: Projected): void {
  const colour = sideColour(pen.palette, contact.side);
  const pulse = pen.settings.flashes ? (tick % BEACON_PERIOD_TICKS) / BEACON_PERIOD_TICKS : 0.4;
  pen.ring(x, y, 7, colour, 1.5);
  pen.faded(1 - pulse, () => pen.ring(x, y, lerp(7, 20, pulse), colour));
  const text = `${contact.claimed ? 'Pod claimed' : 'Pod'} ${rangeText(contact.distance)}`;
  pen.text(text, x, y + 26, { align: 'center', size: TextSize.label, colour, shadow: true });
}

function drawTarget(
  pen: Pen,
  frame: Frame,
  player: PlayerStatus,
  target: TargetStatus,
  contact: Contact,
  seen: Projected,
): void {
  const colour = sideColour(pen.palette, target.side);
  const range = rangeText(target.distance);
  if (!seen.onScreen) {
    drawPointer(pen, seen.bearing, ARROW_RADIUS.target, colour, range);
    return;
  }
  const { x, y } = seen;
  const reach = boxReach(contact, seen);
  drawBrackets(pen, x, y, reach, target.side);
  drawSideMark(pen, target.side, x, y - reach - 7, 3);
  const below = player.lock ? lockRadius(reach, 1) : reach;
  pen.text(range, x, y + below + 11, { align: 'center', size: 12, bold: true, colour, shadow: true });
  if (!target.chosen) drawAim(pen, frame, player, target, seen, reach);
}

/** A diamond on the component that is picked out, faint while the hull hides it. */
function drawComponent(pen: Pen, frame: Frame, player: PlayerStatus, target: TargetStatus): void {
  const { chosen } = target;
  if (!chosen || !drawnPosition(place, frame, target.slot)) return;
  const seen = project(pen.layout, frame.viewpoint, add(place, place, fromTriple(chosen.offset)));
  if (!seen.onScreen) return;
  const { x, y } = seen;
  const reach = boxReach(chosen, seen);
  const diamond = [x, y - reach, x + reach, y, x, y + reach, x - reach, y];
  pen.faded(chosen.inView ? 1 : FAR_MARK_ALPHA, () => {
    pen.outline(diamond, pen.palette.glass, 3.75);
    pen.outline(diamond, pen.palette.bright, 1.75);
  });
  drawAim(pen, frame, player, target, seen, reach);
}

function drawAim(
  pen: Pen,
  frame: Frame,
  { lock }: PlayerStatus,
  target: TargetStatus,
  seen: Projected,
  reach: number,
): void {
  if (lock) drawLock(pen, lock, seen.x, seen.y, reach, sideColour(pen.palette, target.side));
  if (target.side !== Side.friendly && looksAhead(frame)) drawLead(pen, frame, target, seen);
}

function drawBrackets(pen: Pen, x: number, y: number, reach: number, side: Side): void {
  const name = side === Side.hostile ? 'hostile-brackets' : 'brackets';
  const corners = [y - reach, y + reach].flatMap((level) => [
    [x - reach, level],
    [x + reach, level],
  ]);
  // The install's are red and green.
  if (
    !pen.settings.colourBlindSafe &&
    corners.every(([across, down], corner) => pen.sprite(name, across, down, corner))
  )
    return;
  pen.brackets(x, y, reach, pen.palette.glass, 3.75);
  pen.brackets(x, y, reach, sideColour(pen.palette, side));
}

function lockRadius(reach: number, lock: number): number {
  return reach * Math.SQRT2 + lerp(52, 8, lock);
}

/** The ring closes on the target as the lock builds, and turns white once it holds. */
function drawLock(pen: Pen, lock: number, x: number, y: number, reach: number, colour: string): void {
  const radius = lockRadius(reach, lock);
  if (lock >= 1) {
    pen.ring(x, y, radius, pen.palette.bright, 1.5);
    pen.label('Locked', x, y - radius - 9, {
      align: 'center',
      colour: pen.palette.bright,
      bold: true,
      shadow: true,
    });
    return;
  }
  const third = (2 * Math.PI) / 3;
  for (let arc = 0; arc < 3; arc++) {
    const from = (arc + lock) * third;
    pen.arc(x, y, radius, from, from + third * lerp(0.25, 1, lock), colour, 1.5);
  }
}

const LEAD_RADIUS = 7;

function drawLead(pen: Pen, frame: Frame, target: TargetStatus, ship: Projected): void {
  if (!target.lead) return;
  const earlier = frame.previous.space?.player?.target;
  const from = (earlier?.slot === target.slot && earlier.lead) || target.lead;
  const lead = project(
    pen.layout,
    frame.viewpoint,
    mix(place, fromTriple(from), fromTriple(target.lead), frame.blend),
  );
  if (!lead.onScreen) return;
  const colour = target.inRange ? pen.palette.goal : pen.palette.dim;
  const apart = Math.hypot(ship.x - lead.x, ship.y - lead.y);
  if (apart > LEAD_RADIUS + LEAST_BOX_REACH) {
    const along = (units: number): number[] => [
      lerp(lead.x, ship.x, units / apart),
      lerp(lead.y, ship.y, units / apart),
    ];
    pen.faded(0.5, () => pen.line([...along(LEAD_RADIUS), ...along(apart - LEAST_BOX_REACH)], colour, 1));
  }
  if (!pen.sprite('lead', lead.x, lead.y))
    pen.ring(lead.x, lead.y, LEAD_RADIUS, colour, target.inRange ? 2 : 1);
  if (target.inRange) pen.dot(lead.x, lead.y, 1.75, colour);
}

/** On a ship it stands above the hull, and gives way to the brackets while that ship, or that component, is the target. */
function drawWaypoint(
  pen: Pen,
  frame: Frame,
  { label, position, object, component }: WaypointSnapshot,
): void {
  const { space } = frame.current;
  if (!space || !drawnPosition(place, frame, steeredSlot(space))) return;
  const target = space.player?.target;
  if (
    target &&
    (component
      ? component.object === target.slot && component.number === target.chosen?.number
      : object === target.slot)
  )
    return;
  const { goal } = pen.palette;
  const at = (object !== undefined && drawnPosition(vec3(), frame, object)) || fromTriple(position);
  const range = rangeText(distance(place, at));
  const seen = project(pen.layout, frame.viewpoint, at);
  if (!seen.onScreen) {
    drawPointer(pen, seen.bearing, ARROW_RADIUS.waypoint, goal, range);
    return;
  }
  const radius = object === undefined ? undefined : space.objects.radius[rowOf(space.objects, object)];
  const { x } = seen;
  const y = radius === undefined ? seen.y : seen.y - boxReach({ radius }, seen) - WAYPOINT_CLEARANCE;
  if (!pen.sprite('nav-point', x, y)) pen.outline([x, y + 12, x - 11, y - 7, x + 11, y - 7], goal, 1.75);
  pen.text(`${label}  ${range}`, x, y - 19, { align: 'center', size: 12, colour: goal, shadow: true });
}

function drawPointer(pen: Pen, bearing: number, radius: number, colour: string, text?: string): void {
  const at = (reach: number): [number, number] => [
    pen.layout.centreX + Math.cos(bearing) * reach,
    pen.layout.centreY + Math.sin(bearing) * reach,
  ];
  pen.arrow(...at(radius + 16), bearing, 16, colour);
  if (text) pen.text(text, ...at(radius - 16), { align: 'center', size: 11, colour, shadow: true });
}
