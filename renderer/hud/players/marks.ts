import { lerp } from '../../../sim/math/scalar.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import type { PingSnapshot } from '../../../sim/mission/snapshot.ts';
import { ownSeat } from '../../own-seat.ts';
import type { Frame } from '../../presenter.ts';
import { pilotInSlot } from '../../seat-names.ts';
import { drawnPosition, rowOf } from '../../whereabouts.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { project } from '../projection.ts';
import { CLUSTER_RADIUS } from '../space/cluster.ts';
import { contactsOf, sideColour } from '../space/contacts.ts';
import { boxReach } from '../space/markers.ts';

const NAME = { aboveBox: 18, width: 110 };
const PING = { pulseTicks: 80, fadeTicks: 100, spread: 22, arrowRadius: CLUSTER_RADIUS + 96 };
const ARROW = { size: 16, labelAbove: 25 };

const place = vec3();

/** The other players' names over their ships and pods, and whatever a friend has pinged. */
export function createPlayerMarks(): Instrument {
  return {
    draw(pen, frame) {
      const { space, mission } = frame.current;
      if (!space || !mission.seats) return;
      for (const contact of contactsOf(space)) {
        const name = pilotInSlot(mission, contact.slot);
        if (name === undefined || !drawnPosition(place, frame, contact.slot)) continue;
        const seen = project(pen.layout, frame.viewpoint, place);
        if (!seen.onScreen) continue;
        const colour = sideColour(pen.palette, contact.side);
        const y = seen.y - boxReach(contact, seen) - NAME.aboveBox;
        pen.text(name, seen.x, y, { size: 11, align: 'center', colour, shadow: true, maxWidth: NAME.width });
      }
      const all = mission.pings ?? [];
      for (const object of new Set(all.map((ping) => ping.object))) {
        const pings = all.filter((ping) => ping.object === object);
        const endTick = Math.max(...pings.map((ping) => ping.endTick));
        if (object !== ownSeat())
          pen.faded((endTick - frame.tick) / PING.fadeTicks, () => drawPings(pen, frame, object, pings));
      }
    },
  };
}

function drawPings(pen: Pen, frame: Frame, object: number, pings: readonly PingSnapshot[]): void {
  const { space, mission } = frame.current;
  if (!space || !drawnPosition(place, frame, object)) return;
  const { goal } = pen.palette;
  const text = `Ping: ${pings.map(({ from }) => pilotInSlot(mission, from)).join(', ')}`;
  const seen = project(pen.layout, frame.viewpoint, place);
  if (!seen.onScreen) {
    const { bearing } = seen;
    const x = pen.layout.centreX + Math.cos(bearing) * PING.arrowRadius;
    const y = pen.layout.centreY + Math.sin(bearing) * PING.arrowRadius;
    pen.arrow(x, y, bearing, ARROW.size, goal);
    // Always above the arrow, since a name beside it would run across it.
    pen.text(text, x, y - ARROW.labelAbove, {
      size: 11,
      align: 'center',
      colour: goal,
      shadow: true,
      maxWidth: NAME.width,
    });
    return;
  }
  const reach = Math.SQRT2 * boxReach({ radius: space.objects.radius[rowOf(space.objects, object)] }, seen);
  const since = Math.max(0, frame.tick - pings[0].startTick);
  const pulse = pen.settings.flashes ? (since % PING.pulseTicks) / PING.pulseTicks : 0.4;
  pen.ring(seen.x, seen.y, reach, goal, 2);
  pen.faded(1 - pulse, () => pen.ring(seen.x, seen.y, lerp(reach, reach + PING.spread, pulse), goal));
  pen.text(text, seen.x + reach + 8, seen.y, { size: 12, bold: true, colour: goal, shadow: true });
}
