import { Command } from 'commander';
import type { RestoreOptions } from './backups/restore.js';

const HELP = `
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
    .addHelpText('after', HELP)
    .action(async (file: string, options: RestoreOptions) => {
      // Imported on use, so that the other commands do not load the servers' libraries.
      const { restore } = await import('./backups/restore.js');
      await restore(file, options);
    });
