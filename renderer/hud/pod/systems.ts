import type { Action } from '../../../sim/actions.ts';
import type { PodSnapshot } from '../../../sim/mission/pods/snapshot.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { minutesAndSeconds } from './fates.ts';

const WIDTH = 230;
const ROW_HEIGHT = 18;
const PADDING = 10;
const BAR = { left: 50, width: 124 };

/** A thing that the pilot can do, and how it stands. One that is `on` is lit. */
interface Switch {
  action: Action;
  label: string;
  state: string;
  on: boolean;
}

/** The pod's air, gas and hull, and each of its controls beside its key. */
export function createPodSystems({ keyLabel }: LoadedFlight): Instrument {
  return {
    draw(pen, { current }) {
      const { pod } = current.mission;
      if (pod?.phase !== 'adrift') return;
      const { palette, layout } = pen;
      const switches = switchesOf(pod);
      const height = (3 + switches.length) * ROW_HEIGHT + 2 * PADDING;
      const top = layout.bottom - height;
      const [left, right] = [layout.left + PADDING, layout.left + WIDTH - PADDING];
      pen.panel(layout.left, top, WIDTH, height);
      drawGauges(pen, pod, top + PADDING + ROW_HEIGHT / 2 - 2);
      for (const [row, { action, label, state, on }] of switches.entries()) {
        const y = top + PADDING + (row + 3.5) * ROW_HEIGHT + 2;
        pen.text(keyLabel(action), left, y, {
          size: 11,
          bold: true,
          colour: palette.goal,
          maxWidth: BAR.left - 16,
        });
        pen.text(label, layout.left + BAR.left, y, { size: 12, colour: on ? palette.bright : palette.ink });
        pen.label(state, right, y, { align: 'right', colour: on ? palette.goal : palette.dim, bold: on });
      }
    },
  };
}

function switchesOf({ signal, thrusting, gas, cover, canHurry, pace }: PodSnapshot): Switch[] {
  const [lit, dark] = [signal === 'beacon', signal === 'dark'];
  return [
    { action: 'thrust', label: 'Thrust', state: gas > 0 ? '' : 'no gas', on: thrusting },
    { action: 'beacon', label: 'Beacon', state: lit ? 'all can hear' : 'off', on: lit },
    { action: 'run-dark', label: 'Run dark', state: dark ? 'uses air ×2' : 'off', on: dark },
    {
      action: 'cover-me',
      label: 'Cover me',
      state: cover > 0 ? `${cover} covering` : 'nobody',
      on: cover > 0,
    },
    {
      action: 'hurry',
      label: 'Pass the time',
      state: pace > 1 ? `×${pace}` : canHurry ? 'hold' : 'not now',
      on: pace > 1,
    },
  ];
}

function drawGauges(pen: Pen, { air, airSeconds, gas, hitsLeft, hits }: PodSnapshot, y: number): void {
  const { palette, layout } = pen;
  const barX = layout.left + BAR.left;
  const gauges = [
    { label: 'Air', share: air, figure: minutesAndSeconds(airSeconds), cells: 1 },
    { label: 'Gas', share: gas, figure: `${Math.ceil(100 * gas)}%`, cells: 1 },
    { label: 'Hull', share: hitsLeft / hits, figure: `${hitsLeft} of ${hits}`, cells: hits },
  ];
  for (const [row, { label, share, figure, cells }] of gauges.entries()) {
    const at = y + row * ROW_HEIGHT;
    const colour = gaugeColour(palette, share);
    pen.label(label, layout.left + PADDING, at);
    for (let cell = 0; cell < cells; cell++)
      pen.bar(
        barX + (cell * BAR.width) / cells,
        at - 1,
        BAR.width / cells - 3,
        share * cells - cell,
        colour,
        6,
      );
    pen.text(figure, layout.left + WIDTH - PADDING, at, { size: 12, bold: true, align: 'right', colour });
  }
}
