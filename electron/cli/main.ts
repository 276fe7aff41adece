#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeFailure } from '../host/explain.ts';
import { createProgram } from './program.ts';

const BAD_DATA = 1;
const BAD_USAGE = 2;

// A reader such as `head` may close the pipe once it has enough, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`mayday: standard output: ${describeFailure(error)}`);
  process.exit(error.code === 'EPIPE' ? 0 : BAD_DATA);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else {
    console.error(
      `mayday: ${process.env.MAYDAY_DEBUG && error instanceof Error ? error.stack : describeFailure(error)}`,
    );
    process.exitCode = BAD_DATA;
  }
}
