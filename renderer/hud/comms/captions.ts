import type { GameEvent } from '../../../sim/events.ts';
import { cuesFor } from '../../audio/cues.ts';
import { alarmsFor } from '../../audio/loops.ts';
import type { LoadedFlight } from '../../presenter.ts';
import { FadingLines } from '../fading-lines.ts';
import type { Instrument } from '../instrument.ts';

const ABOVE_BOTTOM = 160;
const ROW_HEIGHT = 21;

/** Betty's warnings, the alarms and the sounds that tell the story, in words, for a player who cannot hear them. */
export function createCaptions({ catalogue }: LoadedFlight): Instrument {
  const captions = new FadingLines(3);
  const events: GameEvent[] = [];
  return {
    present(event) {
      events.push(event);
    },
    draw(pen, { current, tick }) {
      const heard = events.splice(0);
      if (!pen.settings.captions) return;
      for (const { name } of [...heard.flatMap((event) => cuesFor(event, current)), ...alarmsFor(current)]) {
        const caption = catalogue.sounds[name]?.caption;
        if (caption) captions.add(`[${caption}]`, tick);
      }
      const { centreX, bottom } = pen.layout;
      captions.each(tick, (text, alpha, row) => {
        const y = bottom - ABOVE_BOTTOM - row * ROW_HEIGHT;
        const reach = pen.measure(text) / 2 + 7;
        pen.faded(alpha, () => {
          pen.box(centreX - reach, y - 10, 2 * reach, 19, pen.palette.shadow);
          pen.text(text, centreX, y, { align: 'center', colour: pen.palette.bright });
        });
      });
    },
  };
}
