import type { GameEvent } from '../../sim/events.ts';
import type { DisplayControl, Frame, LoadedFlight } from '../presenter.ts';
import type { Pen } from './pen.ts';

/** One part of the display. It is made anew for each flight, and whenever time jumps. */
export interface Instrument {
  draw(pen: Pen, frame: Frame): void;
  present?(event: GameEvent, frame: Frame): void;
  control?(control: DisplayControl): void;
}

export type InstrumentMaker = (flight: LoadedFlight) => Instrument;
