import { extname } from 'node:path';
import { type ExportFormat, exportFormat } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { findTargetOrOnly } from '../api/find-target.js';
import { checkWritable, saveDownload, STANDARD_STREAM } from '../input/files.js';
import { type FilterFlags, filterOptions, toFilters } from '../input/filter-flags.js';
import { choiceOption } from '../input/values.js';
import { toPlainLines } from '../output/inert-text.js';
import { print, report } from '../output/terminal.js';
import { UsageError } from '../usage-error.js';

interface Flags extends ApiFlags, FilterFlags {
  format?: ExportFormat;
  output?: string;
}

const HELP = `
Examples:
  sortie export --target app.example.com --output findings.csv
  sortie export --scan SCAN_ID --format sarif > sortie.sarif`;

export const exportCommand = () =>
  new ApiCommand('export')
    .description("write a target's or a scan's findings as SARIF, CSV or JSON")
    .option('-o, --output <file>', 'where to write, in place of standard output')
    .addOption(
      choiceOption('--format <format>', "by default the file's extension, or json", exportFormat.options),
    )
    .addOptions(filterOptions())
    .addHelpText('after', HELP)
    .callsApi(exportFindings);

async function exportFindings(client: Client, flags: Flags): Promise<void> {
  const path = flags.output === STANDARD_STREAM ? undefined : flags.output;
  const format = flags.format ?? formatOfName(path ?? '');

  if (path === undefined) {
    if (flags.json && format === 'csv')
      throw new UsageError('With --json, CSV needs a file to go to: add --output.');
    return printFile(await download(client, flags, format));
  }
  await checkWritable(path);
  const file = await download(client, flags, format);
  await saveDownload(path, file);
  report(flags, { file: path, format, bytes: file.size }, () => toPlainLine(`Wrote ${path}`));
}

/** A name with no extension, such as /dev/stdout, promises no format. */
function formatOfName(path: string): ExportFormat {
  const extension = extname(path.toLowerCase().replace(/\.sarif\.json$/, '.sarif'));
  const { data: format } = exportFormat.safeParse(extension.slice(1) || 'json');
  if (format) return format;
  const known = exportFormat.options.map((name) => `.${name}`).join(', ');
  throw new UsageError(`Cannot export as ${extension}. End the name with one of ${known}, or give --format.`);
}

async function download(client: Client, flags: Flags, format: ExportFormat): Promise<Blob> {
  const { scan: scanId, severity, status } = flags;
  if (scanId !== undefined) return client.exports.ofScan({ scanId, format, severity, userStatus: status });

  const { id: targetId } = await findTargetOrOnly(client, flags.target);
  return client.exports.ofTarget({ targetId, format, ...toFilters(flags) });
}

/** A pipe gets the file's exact bytes. A terminal must not, since a CSV cell can hold its escapes. */
async function printFile(file: Blob): Promise<void> {
  if (process.stdout.isTTY) print(toPlainLines((await file.text()).trimEnd()).join('\n'));
  else process.stdout.write(new Uint8Array(await file.arrayBuffer()));
}
