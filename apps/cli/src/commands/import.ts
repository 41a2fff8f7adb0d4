import { randomUUID } from 'node:crypto';
import { FORMAT_HINTS, FORMAT_LABELS, type ImportSummary } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { ApiCommand } from '../api/api-command.js';
import { findTargetOrOnly } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { checkWritable, openUpload } from '../input/files.js';
import { choiceOption, option } from '../input/options.js';
import { startProgress } from '../output/progress.js';
import { note, print } from '../output/terminal.js';
import { contextOf, contextOptions } from '../scans/ci-context.js';
import { conclude } from '../scans/conclude.js';
import { gateOptions, thresholdOf } from '../scans/gate.js';

const HELP = `
Exit codes:
  0 passed, 1 findings at the gate, 2 misuse or a refused file,
  3 the import, or the scanner's own run, did not finish

Examples:
  sortie import zap.xml --target app.example.com --close-missing
  semgrep scan --sarif | sortie import - --target app.example.com --new-only`;

export const importCommand = () =>
  new ApiCommand('import', "import another scanner's results")
    .argument('<file>', `${FORMAT_LABELS}; - for standard input`)
    .addOptions([
      option('-t, --target <target>', 'its id, URL or name; needed unless there is only one'),
      choiceOption('--format <format>', 'detected unless set', FORMAT_HINTS),
      option(
        '--close-missing',
        'mark as fixed the open findings of the same tool and category that it lacks',
      ).conflicts('newOnly'),
      option('--category <name>', "tells this analysis from the tool's others; by default, what it scanned"),
      option('--force', 'let a repeated file, or one about other hosts, change statuses'),
      ...gateOptions(),
      ...contextOptions(),
    ])
    .addHelpText('after', HELP)
    .callsApi(async (client, flags, path: string) => {
      const { format, category, closeMissing, force, newOnly: preview } = flags;
      if (flags.sarif !== undefined) await checkWritable(flags.sarif);
      const file = await openUpload(path);
      // A scanner that crashed leaves the same empty file as a Nuclei run that found nothing.
      if (file.size === 0 && !format && !path.endsWith('.jsonl') && thresholdOf(flags)) {
        throw new UsageError(
          'The file is empty. If that is how the scanner reports no findings, give its --format.',
        );
      }
      const target = await findTargetOrOnly(client, flags.target);

      note(`${preview ? 'Comparing with' : 'Importing into'} ${target.scanUrl}`);
      const progress = startProgress(process.stderr);
      progress.show('Sending the file');
      const request = { targetId: target.id, file, format, category, closeMissing, force, preview };
      const imported = await client.imports
        .create({ ...request, ...contextOf(flags, process.env) }, { idempotencyKey: randomUUID() })
        .finally(() => progress.end());

      if (!flags.json)
        print(`${describe(imported.summary)} (${preview ? 'preview' : 'scan'} ${imported.scan.id})\n`);
      await conclude(client, flags, imported);
    });

const describe = ({ format, parsed, seenAgain, reopened, closed, new: added }: ImportSummary): string =>
  `Read ${counted(parsed, 'result')} as ${format}: ${added} new, ${seenAgain} seen again, ${reopened} reopened, ${closed} closed`;
