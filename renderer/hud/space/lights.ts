import { ICONS, type Icon } from '../../../sim/mission/snapshot.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';

const NAMES: Record<Icon, string> = {
  'enemy-lock': 'Enemy lock',
  missile: 'Missile',
  ecm: 'ECM',
  countermeasures: 'Countermeasures',
  'smart-targeting': 'Smart targeting',
  eject: 'Eject',
};

/** From the middle of the view, left of the reticle's arcs. */
const COLUMN = { left: -330, top: -100, width: 130, rowHeight: 38 };
const SCANNER_ABOVE_RETICLE = 92;
const JUMP_ABOVE_RETICLE = 56;
const SCANNER_WAVES = 5;
const WAVE_TICKS = 25;
const WAVE_REACH_RADIANS = 0.7;

/** The lights that a script has lit, as a lesson does to point one out, and the scanner. */
export function createLights(): Instrument {
  return {
    draw(pen, { current: { mission }, tick }) {
      const { centreX, centreY } = pen.layout;
      for (const [row, icon] of ICONS.filter((each) => mission.icons?.[each]).entries()) {
        const lit = mission.icons?.[icon] === 'on' || pen.lit(tick);
        pen.faded(lit ? 1 : 0.3, () =>
          drawLight(pen, icon, centreX + COLUMN.left, centreY + COLUMN.top + row * COLUMN.rowHeight),
        );
      }
      if (mission.prompt === 'jump' && pen.lit(tick))
        pen.sprite('jump', centreX, centreY - JUMP_ABOVE_RETICLE);
      if (mission.scanning) drawScanner(pen, Math.floor(tick / WAVE_TICKS) % SCANNER_WAVES);
    },
  };
}

function drawLight(pen: Pen, icon: Icon, x: number, y: number): void {
  const { glass, caution } = pen.palette;
  if (pen.sprite(icon, x + COLUMN.width / 2, y + 11)) return;
  pen.box(x, y, COLUMN.width, 22, glass);
  pen.box(x, y, 3, 22, caution);
  pen.label(NAMES[icon], x + 10, y + 12, {
    size: 11,
    bold: true,
    colour: caution,
    maxWidth: COLUMN.width - 14,
  });
}

function drawScanner(pen: Pen, waves: number): void {
  const x = pen.layout.centreX;
  const y = pen.layout.centreY - SCANNER_ABOVE_RETICLE;
  if (pen.sprite('scanner', x, y, waves)) return;
  const { goal, faint } = pen.palette;
  const up = -Math.PI / 2;
  pen.dot(x, y + 12, 2, goal);
  for (let wave = 1; wave < SCANNER_WAVES; wave++)
    pen.arc(
      x,
      y + 12,
      2 + 5 * wave,
      up - WAVE_REACH_RADIANS,
      up + WAVE_REACH_RADIANS,
      wave <= waves ? goal : faint,
      1.75,
    );
  pen.label('Scanner', x, y + 25, { align: 'center', colour: goal, shadow: true });
}
