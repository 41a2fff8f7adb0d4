import { randomUUID } from 'node:crypto';
import { FORMAT_HINTS, FORMAT_LABELS, type FormatHint, type ImportSummary } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { Option } from 'commander';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { findTargetOrOnly } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { checkWritable, openUpload } from '../input/files.js';
import { choiceOption } from '../input/values.js';
import { startProgress } from '../output/progress.js';
import { note, print } from '../output/terminal.js';
import { type ContextFlags, contextOf, contextOptions } from '../scans/ci-context.js';
import { conclude } from '../scans/conclude.js';
import { type GateFlags, gateOptions, thresholdOf } from '../scans/gate.js';

interface Flags extends ApiFlags, GateFlags, ContextFlags {
  target?: string;
  format?: FormatHint;
  closeMissing?: true;
  force?: true;
}

const HELP = `
Exit codes:
  0 passed, 1 findings at the gate, 2 misuse or a refused file,
  3 the import, or the scanner's own run, did not finish

Examples:
  sortie import zap.xml --target app.example.com --close-missing
  semgrep scan --sarif | sortie import - --target app.example.com --new-only`;

export const importCommand = () =>
  new ApiCommand('import')
    .description("import another scanner's results")
    .argument('<file>', `${FORMAT_LABELS}; - for standard input`)
    .option('-t, --target <target>', 'its id or URL; needed unless there is only one')
    .addOption(choiceOption('--format <format>', 'detected unless set', FORMAT_HINTS))
    .addOption(
      new Option(
        '--close-missing',
        "mark as fixed the same tool's open findings that the file lacks",
      ).conflicts('newOnly'),
    )
    .option('--force', 'let a repeated file, or one about other hosts, change statuses')
    .addOptions([...gateOptions(), ...contextOptions()])
    .addHelpText('after', HELP)
    .callsApi(importFile);

async function importFile(client: Client, flags: Flags, path: string): Promise<void> {
  const { format, closeMissing, force, newOnly: preview } = flags;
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
  const imported = await client.imports
    .create(
      { targetId: target.id, file, format, closeMissing, force, preview, ...contextOf(flags, process.env) },
      { idempotencyKey: randomUUID() },
    )
    .finally(() => progress.end());

  if (!flags.json)
    print(`${describe(imported.summary)} (${preview ? 'preview' : 'scan'} ${imported.scan.id})\n`);
  await conclude(client, flags, imported);
}

const describe = ({ format, parsed, seenAgain, reopened, closed, new: added }: ImportSummary): string =>
  `Read ${counted(parsed, 'result')} as ${format}: ${added} new, ${seenAgain} seen again, ${reopened} reopened, ${closed} closed`;
