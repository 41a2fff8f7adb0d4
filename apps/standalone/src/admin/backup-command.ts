import { Command } from 'commander';

const HELP = `
Environment:
  SVC_DATA_DIR      the folder of \`sortie up\`, which may be running or stopped (.data)
  SVC_DATABASE_URL  a PostgreSQL to back up instead

The file holds every account's findings, unencrypted. It does not hold the encryption key: keep that apart.`;

export const backupCommand = () =>
  new Command('backup')
    .description('write all the data to one file, as it is at one instant')
    .argument('<file>', 'the file to write, or - for standard output')
    .addHelpText('after', HELP)
    .action(async (file: string) => {
      // Imported on use, so that the other commands do not load the servers' libraries.
      const { backUp } = await import('./backups/back-up.js');
      await backUp(file);
    });
