import type { LoadedFlight } from '../presenter.ts';
import { seatName } from '../seat-names.ts';
import type { Instrument } from './instrument.ts';
import { TextSize } from './pen.ts';

/** As a share of the height: above the captions. */
const FROM_TOP = 0.74;
const PADDING = 16;

/** For a player whose sortie is over: whom they are watching, and how to watch another. */
export function createWatching({ keyLabel }: LoadedFlight): Instrument {
  return {
    draw(pen, { current: { mission } }) {
      if (mission.watching === undefined) return;
      const { centreX, height } = pen.layout;
      const name = seatName(mission.watching, mission.seats?.[mission.watching].vacant ?? false);
      const text = `Your sortie is over. Watching ${name}  ·  ${keyLabel('fire')} for the next`;
      const style = { align: 'center', size: TextSize.body, colour: pen.palette.bright } as const;
      const width = pen.measure(text, style) + 2 * PADDING;
      pen.panel(centreX - width / 2, height * FROM_TOP - PADDING, width, 2 * PADDING);
      pen.text(text, centreX, height * FROM_TOP, style);
    },
  };
}
