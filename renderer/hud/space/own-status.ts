import type { PlayerStatus } from '../../../sim/world/snapshot.ts';
import { steeredSlot } from '../../own-seat.ts';
import type { Instrument } from '../instrument.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { looksAhead } from './cluster.ts';
import { drawDefences, QUADRANT_ANGLES } from './defences.ts';

/** The ship's rings and its power stand this far to either side of the radar's middle. */
const FROM_MIDDLE = 170;
const RADIUS = 42;
const HIT_TICKS = 45;
/** A hit also shows round the reticle, on the side that it came from. */
const HIT_ARC = { radius: 84, reach: 0.4 };
const POWER_HEIGHT = 46;

/** The player's shields and armour, where they were last hit, and where the power goes. */
export function createOwnStatus(): Instrument {
  const hits = new Map<number, { tick: number; throughShield: boolean }>();
  return {
    present(event, { current }) {
      if (
        (event.event === 'shield-hit' || event.event === 'hull-hit') &&
        event.object === steeredSlot(current.space)
      ) {
        hits.set(event.quadrant, { tick: event.tick, throughShield: event.event === 'hull-hit' });
      }
    },
    draw(pen, frame) {
      const player = frame.current.space?.player;
      if (!player) return;
      const { layout, palette } = pen;
      const x = layout.centreX - FROM_MIDDLE;
      const y = layout.bottom - RADIUS - 14;
      pen.dot(x, y, RADIUS + 6, palette.glass);
      const hull = gaugeColour(palette, Math.min(...player.armour));
      drawDefences(pen, player, x, y, RADIUS, player.cloaked ? palette.faint : hull);
      drawPower(pen, player, layout.centreX + FROM_MIDDLE, y);

      for (const [quadrant, { tick, throughShield }] of hits) {
        const strength = 1 - (frame.tick - tick) / HIT_TICKS;
        if (strength <= 0) continue;
        const colour = throughShield ? palette.danger : palette.bright;
        const [from, to] = [-1, 1].map((hand) => QUADRANT_ANGLES[quadrant] + hand * HIT_ARC.reach);
        pen.faded(pen.settings.flashes ? strength : 0.6, () => {
          pen.arc(x, y, RADIUS + 6, from, to, colour, 3);
          if (looksAhead(frame)) pen.arc(layout.centreX, layout.centreY, HIT_ARC.radius, from, to, colour, 3);
        });
      }
    },
  };
}

function drawPower(pen: Pen, { power }: PlayerStatus, x: number, y: number): void {
  const { palette } = pen;
  const foot = y + 20;
  pen.panel(x - 44, y - 48, 88, 96);
  pen.label('Power', x - 36, y - 36);
  Object.entries({ Gun: power.guns, Eng: power.engines, Shd: power.shields }).forEach(
    ([name, share], column) => {
      const middle = x + (column - 1) * 27;
      pen.box(middle - 4, foot + 4, 8, -POWER_HEIGHT, palette.faint);
      pen.box(middle - 4, foot + 4, 8, -POWER_HEIGHT * share, palette.ink);
      pen.label(name, middle, foot + 15, { align: 'center', size: 9 });
    },
  );
}
