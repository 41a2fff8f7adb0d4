import { SORTIE_VERSION } from '@sortie/contracts';
import { Command } from 'commander';
import { runnerEnrollCommand } from './commands/runner-enroll.js';
import { runnerStartCommand } from './commands/runner-start.js';
import { UsageError } from './usage-error.js';

export function createProgram(extraCommands: readonly Command[]): Command {
  const program = new Command('sortie')
    .description('Authorised security testing of your own applications.')
    .version(SORTIE_VERSION);

  for (const command of extraCommands) program.addCommand(command);
  if (!extraCommands.some((command) => command.name() === 'up')) {
    program.addCommand(missingUpCommand(), { hidden: true });
  }

  program
    .command('runner')
    .description('enrol and start a runner, which scans from inside a network')
    .addCommand(runnerEnrollCommand())
    .addCommand(runnerStartCommand());
  return program;
}

/** Guides tell people to run `sortie up`, so "unknown command" would leave them guessing. */
const missingUpCommand = () =>
  new Command('up')
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      throw new UsageError(
        '`sortie up` needs the full installation: run `npm start` in a clone of the Sortie repository.',
      );
    });
