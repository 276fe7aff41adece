import { type Command, Option } from 'commander';
import { campaignsIn, ORIGINAL_CAMPAIGN } from '../../assets/campaign/campaigns.ts';
import type { Campaign } from '../../assets/campaign/types.ts';
import { OWN_CAMPAIGN } from '../../assets/library/campaign-files.ts';
import type { Library } from '../../assets/library/library.ts';
import { isCampaignEnd } from '../../sim/campaign/types.ts';
import { DataError } from '../../sim/data-error.ts';
import type { Difficulty } from '../../sim/types.ts';
import { assignedChoices } from '../host/campaign-flight.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { launch, planRun } from '../host/launch.ts';
import { DEFAULT_SEED, difficultyFlag, gameFlag, seedFlag, ticksFlag } from './flags.ts';

/** After so many flights of one mission that do not count, the autopilot gives the campaign up. */
const MOST_ATTEMPTS = 3;

interface CampaignOptions {
  userData: string;
  game?: string;
  autopilot?: boolean;
  list?: boolean;
  seed?: number;
  ticks: number;
  difficulty: Difficulty;
}

export function addCampaignCommand(program: Command): void {
  program
    .command('campaign')
    .description('play a campaign with no window, and save nothing')
    .argument('[name]', 'the campaign', OWN_CAMPAIGN)
    .addOption(new Option('--autopilot', 'the computer flies it to an ending').conflicts('list'))
    .option('--list', "prints its sorties' names")
    .addOption(gameFlag())
    .addOption(seedFlag())
    .addOption(difficultyFlag())
    .addOption(ticksFlag('stops each mission there'))
    .action((name: string, _options, command: Command) => {
      const options = command.optsWithGlobals<CampaignOptions>();
      if (!options.autopilot && !options.list) command.error('error: give --autopilot or --list');
      const library = openGameLibrary(options.userData, options.game, console.error);
      const campaign = findCampaign(library, name);
      if (options.list) console.log(campaign.rules.sorties.join('\n'));
      else for (const event of flyThrough(library, campaign, options)) console.log(JSON.stringify(event));
    });
}

function findCampaign(library: Library, name: string): Campaign {
  const campaigns = campaignsIn(library);
  const found = campaigns.find((each) => each.name === name.toLowerCase());
  if (found) return found;
  const names = campaigns.map((each) => each.name).join(', ');
  throw new DataError(
    name,
    name.toLowerCase() === ORIGINAL_CAMPAIGN
      ? 'no install or mod has mission1.dte. --game names an install'
      : `no such campaign. The campaigns are ${names}`,
  );
}

/** `tick` counts through all the flights. Each has the seed after the last one's, so a second attempt differs. */
function* flyThrough(library: Library, { rules }: Campaign, options: CampaignOptions): Generator<object> {
  let { seed = DEFAULT_SEED } = options;
  let progress = rules.begin('Autopilot');
  let tick = 0;
  for (let failures = 0; ; seed++) {
    const deployment = rules.squadron?.deploy(progress, seed);
    const next = failures < MOST_ATTEMPTS ? rules.next(progress, deployment) : { ending: 'abandoned' };
    if (isCampaignEnd(next)) return yield { tick, event: 'campaign-end', ending: next.ending };
    const choices = { ...assignedChoices(library, next), seed, difficulty: options.difficulty };
    const { game } = launch(library, planRun(library, next.sortie, choices));
    while (game.ending === null && game.tick < options.ticks) game.step(game.autopilot());
    const report = game.report();
    const { ending, ticks, rating } = report;
    tick += ticks;
    yield { tick, event: 'sortie-end', sortie: next.sortie, ending, ticks, rating };
    const after = rules.after(progress, report, deployment);
    failures = after === null ? failures + 1 : 0;
    progress = after ?? progress;
  }
}
