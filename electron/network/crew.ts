import type { RunChoices } from '../host/launch.ts';
import type { HostedGame } from './hosted-game.ts';

/** Sets a run up for a hosted game's seats. The ships chosen in the lobby count only in the sortie that it shows. */
export function crewed({ choices, seating }: HostedGame, sortie: string, own: RunChoices): RunChoices {
  const loadouts = Array.from({ length: choices.seats }, (_, seat) => {
    const fitted = own.loadouts?.[seat];
    const ship = sortie === choices.sortie ? seating.at(seat)?.ship : null;
    if (ship === undefined || ship === null || ship === own.ship) return fitted ?? {};
    return { ship };
  });
  return { ...own, network: true, seats: choices.seats, fate: choices.fate ?? own.fate, loadouts };
}
