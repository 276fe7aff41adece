import type { LoadedFlight } from '../presenter.ts';
import type { Instrument } from './instrument.ts';
import { TextSize } from './pen.ts';

/** As a share of the height: above the captions. */
const FROM_TOP = 0.74;

/** For a player whose sortie is over: whom they are watching, and how to watch another. */
export function createWatching({ keyLabel }: LoadedFlight): Instrument {
  return {
    draw(pen, { current: { mission } }) {
      if (mission.watching === undefined) return;
      const { centreX, height } = pen.layout;
      const text = `Your sortie is over. Watching player ${mission.watching + 1}  ·  ${keyLabel('fire')} for the next`;
      const style = {
        align: 'center',
        size: TextSize.body,
        colour: pen.palette.bright,
        shadow: true,
      } as const;
      pen.text(text, centreX, height * FROM_TOP, style);
    },
  };
}
