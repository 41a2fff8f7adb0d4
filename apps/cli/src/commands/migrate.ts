import { Command } from 'commander';
import { ApiCommand } from '../api/api-command.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { option } from '../input/options.js';
import { repeated } from '../input/values.js';
import { formatMigration } from '../output/format-migration.js';
import { report } from '../output/terminal.js';

const HELP = `
Environment:
  DEFECTDOJO_TOKEN  an API v2 key of DefectDojo's, which is otherwise asked for

Exit codes:
  0 done, 2 misuse or a refused source, 3 a product was not migrated

Examples:
  sortie migrate defectdojo https://dojo.example.com --dry-run
  sortie migrate defectdojo findings.csv --product Shop`;

export const migrateCommand = () =>
  new Command('migrate').description("move in from another tool, with its findings' history").addCommand(
    new ApiCommand('defectdojo', "copy DefectDojo's products and findings, each product to its own target")
      .argument('<source>', "DefectDojo's URL, or its CSV export of findings; - for standard input")
      .addOptions([
        option('--dry-run', 'show what would happen, and change nothing'),
        option('--product <name>', 'only this product; repeatable', repeated(String)),
        option('--force', 'let findings that were imported before change statuses and dates'),
      ])
      .addHelpText('after', HELP)
      .callsApi(async (client, flags, source: string) => {
        // Only this command needs the readers of scanners' files, which take long to load.
        const { migrate } = await import('../migration/migrate.js');
        const migration = await migrate(client, source, flags);
        report(flags, migration, (style) => formatMigration(migration, style));
        if (migration.failures.length > 0)
          throw new ExitError(
            EXIT_CODES.unfinished,
            'Not every product was migrated. It is safe to run this again.',
          );
      }),
  );
