import type { Fate } from '../../../sim/mission/types.ts';
import { ShipType } from '../../../sim/world/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { HudColours } from '../palette.ts';

/** What to call the ship that brings each fate. */
export function contenderNames({ shipNames }: LoadedFlight): Record<Fate, string> {
  return { rescued: 'Nanny', captured: shipNames?.[ShipType.antanov] ?? 'Antanov', killed: 'Hunter' };
}

export function fateColour(palette: HudColours, fate: Fate): string {
  return { rescued: palette.friendly, captured: palette.caution, killed: palette.danger }[fate];
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
