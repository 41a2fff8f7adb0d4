import { fstatSync } from 'node:fs';
import { extname } from 'node:path';
import { toPlainLine } from '@sortie/domain';
import { UsageError } from '../exit-error.js';
import { checkWritable, saveDownload, STANDARD_STREAM } from '../input/files.js';
import { toCiSafe, toPlainLines } from './inert-text.js';
import { print, report } from './terminal.js';

export interface OutputFlags {
  output?: string;
  json?: true;
}

export const OUTPUT_OPTION = ['-o, --output <file>', 'where to write, in place of standard output'] as const;

/** A name with no extension, such as /dev/stdout, promises no format. */
export function formatOfName<Format extends string>(
  path: string | undefined,
  formats: readonly Format[],
): Format {
  const extension = extname((path ?? '').toLowerCase().replace(/\.sarif\.json$/, '.sarif'));
  const format = formats.find((name) => name === (extension.slice(1) || 'json'));
  if (format) return format;
  const known = formats.map((name) => `.${name}`).join(', ');
  throw new UsageError(`Cannot export as ${extension}. End the name with one of ${known}, or give --format.`);
}

/** Writes a download to `--output`, or else to standard output. It is not asked for unless it has somewhere to go. */
export async function deliverFile(
  flags: OutputFlags,
  format: string,
  download: () => Promise<Blob>,
): Promise<void> {
  const path = flags.output === STANDARD_STREAM ? undefined : flags.output;
  if (path === undefined) {
    const needsFile = `${format.toUpperCase()} needs a file to go to: add --output.`;
    if (flags.json && (format === 'csv' || format === 'pdf'))
      throw new UsageError(`With --json, ${needsFile}`);
    if (format === 'pdf' && process.stdout.isTTY) throw new UsageError(`In a terminal, ${needsFile}`);
    return printFile(await download(), format);
  }
  await checkWritable(path);
  const file = await download();
  await saveDownload(path, file);
  report(flags, { file: path, format, bytes: file.size }, () => toPlainLine(`Wrote ${path}`));
}

/** The file's exact bytes, except where a terminal or a CI log could act on scanned text in it. */
async function printFile(file: Blob, format: string): Promise<void> {
  const bytes = Buffer.from(await file.arrayBuffer());
  if (process.stdout.isTTY) print(toPlainLines(bytes.toString().trim()).join('\n'));
  else process.stdout.write(format !== 'pdf' && mayReachCiLog() ? toCiSafe(bytes.toString(), format) : bytes);
}

/** GitHub Actions and Azure Pipelines obey commands in a job's output, and a pipe does not tell where it leads. */
const mayReachCiLog = (): boolean =>
  Boolean(process.env.GITHUB_ACTIONS ?? process.env.TF_BUILD) && !fstatSync(process.stdout.fd).isFile();
