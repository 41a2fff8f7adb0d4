import { runCli } from '@sortie/cli';
import { adminCommand } from './admin/admin-command.js';
import { upCommand } from './up/up-command.js';

export const serverCommands = () => [upCommand(), adminCommand()];

/** The `sortie` command of a full installation: the CLI's own commands, `up` and `admin`. */
export const main = (argv: readonly string[]): Promise<number> => runCli(argv, serverCommands());
