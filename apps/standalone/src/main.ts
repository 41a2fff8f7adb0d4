import { runCli } from '@sortie/cli';
import { upCommand } from './up/up-command.js';

/** The `sortie` command of a full installation: the CLI's own commands, and `up`. */
export const main = (argv: readonly string[]): Promise<number> => runCli(argv, [upCommand()]);
