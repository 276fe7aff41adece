import type { CampaignDebriefing, CampaignStep } from '../../assets/campaign/types.ts';
import { loadGameData } from '../../assets/library/game-data.ts';
import type { Library } from '../../assets/library/library.ts';
import type { Assignment } from '../../sim/campaign/types.ts';
import { DataError } from '../../sim/data-error.ts';
import type { Report } from '../../sim/types.ts';
import { designOfType } from '../../sim/world/design.ts';
import { allowedRacks, withAdded } from '../../sim/world/loadout-types.ts';
import type { Settings } from '../protocol.ts';
import type { RunChoices } from './launch.ts';

/** What makes a run part of a campaign. */
export interface CampaignFlight {
  /** In place of the sortie's own. */
  title?: string;
  at: CampaignStep;
  /** Called as each try begins, whether from the start or from a checkpoint. */
  begun(): void;
  /** Called every few seconds, on a pause, and as the flight is left. */
  watch(report: Report): void;
  /** Saves what the flight changes. */
  settle(report: Report): CampaignDebriefing;
}

/** Sets a run up as a campaign assigns it: with its variables, and with no ship or missile that it has not opened. */
export function assignedChoices(
  library: Library,
  { sortie, ships, missiles, variables, lineup }: Assignment,
  ship = ships[0],
  fittings: Settings['loadouts'] = {},
): Pick<RunChoices, 'ship' | 'loadouts' | 'variables' | 'lineup' | 'sortieVariables'> {
  if (!ships.includes(ship)) throw new DataError(sortie, `ship ${ship} is not on offer`);
  const standard = designOfType(loadGameData(library), ship).hardpoints.map(({ missileType }) => missileType);
  const racks = [
    ...allowedRacks(standard, fittings[ship]?.racks, withAdded(missiles, library.definitions.missile.added)),
  ];
  return {
    ship,
    loadouts: [{ ...fittings[ship], racks }],
    variables,
    lineup,
    sortieVariables: lineup?.variables,
  };
}
