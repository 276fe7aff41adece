import type { Command } from 'commander';

export function addExtractCommand(program: Command): void {
  program
    .command('extract')
    .description("write an install's files, textures, models, sounds, speech and missions in common formats")
    .argument('<dir>', 'an install, or any path near it')
    .argument('<out>', 'the folder to write to')
    .action(async (dir: string, out: string) => {
      // Loaded here so that the other commands start without the glTF library.
      const { extractInstall } = await import('../../assets/install/extract.ts');
      const { written, faults } = await extractInstall(dir, out);
      for (const [folder, count] of Object.entries(written)) console.log(`${folder}: ${count}`);
      for (const fault of faults) console.error(`mayday: ${fault}`);
      if (faults.length > 0) process.exitCode = 1;
    });
}
