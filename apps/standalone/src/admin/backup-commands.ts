import { Command } from 'commander';
import type { RestoreOptions } from './backups/restore.js';

const BACKUP_HELP = `
Environment:
  SVC_DATA_DIR      the folder of \`sortie up\`, which may be running or stopped (.data)
  SVC_DATABASE_URL  a PostgreSQL to back up instead

The file holds every account's findings, unencrypted. It does not hold the encryption key: keep that apart.`;

export const backupCommand = () =>
  new Command('backup')
    .description('write all the data to one file, as it is at one instant')
    .argument('<file>', 'the file to write, or - for standard output')
    .addHelpText('after', BACKUP_HELP)
    .action(async (file: string) => {
      // Imported on use, so that the other commands do not load the servers' libraries.
      const { backUp } = await import('./backups/back-up.js');
      await backUp(file);
    });

const RESTORE_HELP = `
Environment:
  SVC_DATA_DIR             the folder of \`sortie up\` to restore into (.data)
  SVC_DATABASE_URL, SVC_REDIS_URL, SVC_NATS_URL
                           servers to restore into instead
  SVC_ENCRYPTION_KEY       the key of the installation that was backed up
  SVC_OLD_ENCRYPTION_KEYS  its earlier keys, with spaces between them

Stop Sortie first. A restore that fails leaves the data as it was.`;

export const restoreCommand = () =>
  new Command('restore')
    .description('put the data of a backup in place, and reset the streams and queues')
    .argument('<file>', 'the backup, or - for standard input')
    .option('--replace', 'delete the data that is there now', false)
    .option('--without-key', "go on without the backup's encryption key, and enter credentials again", false)
    .addHelpText('after', RESTORE_HELP)
    .action(async (file: string, options: RestoreOptions) => {
      const { restore } = await import('./backups/restore.js');
      await restore(file, options);
    });
