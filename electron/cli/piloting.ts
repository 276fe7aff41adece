import { type Input, tap } from '../../sim/actions.ts';
import type { Game } from '../../sim/types.ts';

/** What stands in for the players when there is no window. */
export interface Piloting {
  autopilot?: boolean;
  ejectAt?: number;
  /** By tick. */
  scripted: ReadonlyMap<number, Input[]>;
}

/** For the game's next step. */
export function inputsFor(game: Game, { autopilot, ejectAt, scripted }: Piloting): Input[] {
  return [
    ...(autopilot ? game.autopilot() : []),
    ...(scripted.get(game.tick) ?? []),
    ...(game.tick === ejectAt ? tap('eject') : []),
  ];
}
