import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import { TextSize } from '../pen.ts';

/** As a share of the height: just above a cutaway's lower bar. */
const FROM_TOP = 0.86;

/** The words that a script puts under one of the director's shots. They show with subtitles off, since nobody says them. */
export function createSceneTitle({ catalogue }: LoadedFlight): Instrument {
  return {
    draw(pen, { current: { mission } }) {
      const text = mission.subtitle === undefined ? undefined : catalogue.strings[mission.subtitle];
      if (!text) return;
      const { centreX, height, left, right } = pen.layout;
      pen.text(text, centreX, height * FROM_TOP, {
        align: 'center',
        size: TextSize.banner,
        colour: pen.palette.bright,
        shadow: true,
        maxWidth: right - left,
      });
    },
  };
}
