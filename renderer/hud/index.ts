import type { Settings } from '../../electron/protocol.ts';
import type { Flight, Presenter } from '../presenter.ts';
import type { Instrument, InstrumentMaker } from './instrument.ts';
import { FONT_FAMILY, Pen } from './pen.ts';

/** Each list is drawn in order, so a later instrument lies over an earlier one. */
const IN_SPACE: InstrumentMaker[] = [];
const ON_SURFACE: InstrumentMaker[] = [];
/** These show in the cutaways too. */
const EVERYWHERE: InstrumentMaker[] = [];

/** The head-up display, on a transparent canvas that lies over the scene. */
export function createHud(canvas: HTMLCanvasElement, settings: Settings): Presenter {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This window cannot draw the display.');
  const pen = new Pen(context, settings);
  let flight: Flight | null = null;
  let groups: Record<'space' | 'surface' | 'everywhere', Instrument[]> = make();

  function make(): typeof groups {
    const from = (makers: InstrumentMaker[]): Instrument[] =>
      makers.flatMap((maker) => (flight ? maker(flight) : []));
    return { space: from(IN_SPACE), surface: from(ON_SURFACE), everywhere: from(EVERYWHERE) };
  }

  const all = (): Instrument[] => Object.values(groups).flat();

  return {
    async load(loaded, progress) {
      await Promise.all([500, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONT_FAMILY}`)));
      flight = loaded;
      groups = make();
      progress(1);
    },
    present(event, frame) {
      for (const instrument of all()) instrument.present?.(event, frame);
    },
    draw(frame) {
      fitToWindow(canvas);
      pen.begin();
      const { stage, view } = frame.current.mission;
      if (!view.locked) for (const instrument of groups[stage]) instrument.draw(pen, frame);
      for (const instrument of groups.everywhere) instrument.draw(pen, frame);
    },
    reset() {
      groups = make();
    },
    control(control) {
      for (const instrument of all()) instrument.control?.(control);
    },
    applySettings(changed) {
      pen.settings = changed;
    },
    unload() {
      flight = null;
      groups = make();
      pen.begin();
    },
  };
}

/** One canvas pixel to each of the screen's keeps lines and text sharp. */
function fitToWindow(canvas: HTMLCanvasElement): void {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
