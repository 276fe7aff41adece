import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addCampaignCommand } from './campaign.ts';
import { addCheckCommand } from './check.ts';
import { addExtractCommand } from './extract.ts';
import { userDataFlag } from './flags.ts';
import { addImportCommand } from './import.ts';
import { addJoinCommand } from './join.ts';
import { addNewCommand } from './new.ts';
import { addPlayCommand } from './play.ts';
import { addRangeCommand } from './range.ts';
import { addReplayCommand } from './replay.ts';
import { addSchemaCommand } from './schema.ts';
import { addServeCommand } from './serve.ts';
import { addSimulateCommand } from './simulate.ts';

export function createProgram(): Command {
  const program = new Command('mayday')
    .description(description)
    .version(version)
    .addOption(userDataFlag())
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  addPlayCommand(program);
  addSimulateCommand(program);
  addCampaignCommand(program);
  addServeCommand(program);
  addJoinCommand(program);
  addReplayCommand(program);
  addCheckCommand(program);
  addSchemaCommand(program);
  addNewCommand(program);
  addImportCommand(program);
  addExtractCommand(program);
  addRangeCommand(program);
  return program;
}
