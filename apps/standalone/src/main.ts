import { runCli } from '@sortie/cli';
import { Command } from 'commander';
import { accountsCommand } from './admin/accounts/accounts-command.js';
import { backupCommand, restoreCommand } from './admin/backup-commands.js';
import { feedsCommand } from './admin/feeds/feeds-command.js';
import { parkedCommand } from './admin/parked/parked-command.js';
import { upCommand } from './up/up-command.js';

const adminCommand = () =>
  new Command('admin')
    .description("the operator's commands")
    .addCommand(accountsCommand())
    .addCommand(feedsCommand())
    .addCommand(parkedCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand());

export const serverCommands = () => [upCommand(), adminCommand()];

/** The `sortie` command of a full installation: the CLI's own commands, `up` and `admin`. */
export const main = (argv: readonly string[]): Promise<number> => runCli(argv, serverCommands());
