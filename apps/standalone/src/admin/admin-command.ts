import { Command } from 'commander';
import { accountsCommand } from './accounts/accounts-command.js';
import { backupCommand } from './backup-command.js';
import { parkedCommand } from './parked/parked-command.js';
import { restoreCommand } from './restore-command.js';

export const adminCommand = () =>
  new Command('admin')
    .description("the operator's commands")
    .addCommand(accountsCommand())
    .addCommand(parkedCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand());
