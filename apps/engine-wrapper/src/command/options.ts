import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { checkArgument, checkPlaceholders } from './placeholders.js';

export const USAGE =
  'Usage: wrapper.mjs [--report FILE|stdout] [--exit-codes 0,1] [--coverage nuclei|zap|sarif] [--allow-writes] [--open-proxy] [--file NAME=LINE]... -- COMMAND [ARGUMENT]...';

export const STDOUT = 'stdout';

export const COVERAGE_KINDS = ['nuclei', 'zap', 'sarif'] as const;
export type CoverageKind = (typeof COVERAGE_KINDS)[number];

export type Options = ReturnType<typeof parseOptions>;

export function parseOptions(argv: string[]) {
  const end = argv.indexOf('--');
  const [command, ...args] = end === -1 ? [] : argv.slice(end + 1);
  if (!command) throw new Error("Give the scanner's command after --.");
  args.forEach(checkArgument);

  const { values } = parseArgs({
    args: argv.slice(0, end),
    options: {
      report: { type: 'string', default: 'report.json' },
      'exit-codes': { type: 'string', default: '0' },
      coverage: { type: 'string' },
      'allow-writes': { type: 'boolean', default: false },
      'open-proxy': { type: 'boolean', default: false },
      file: { type: 'string', multiple: true, default: [] },
    },
  });
  if (values.report === '') throw new Error('--report takes a file, or stdout.');

  return {
    command,
    args,
    /** What messages call the tool. */
    name: basename(command),
    /** A path, which may be relative to the tool's folder, or `stdout`. */
    report: values.report,
    exitCodes: values['exit-codes'].split(',').map(toExitCode),
    coverage: values.coverage === undefined ? undefined : toCoverageKind(values.coverage),
    allowWrites: values['allow-writes'],
    /** The tool runs a proxy of its own on loopback, with no password, that leads to the guard. */
    hasOpenProxy: values['open-proxy'],
    files: values.file.map(toFileLine),
  };
}

function toExitCode(text: string): number {
  if (/^\s*\d{1,3}\s*$/.test(text) && Number(text) <= 255) return Number(text);
  throw new Error('--exit-codes takes numbers from 0 to 255, separated by commas.');
}

function toCoverageKind(text: string): CoverageKind {
  const kind = COVERAGE_KINDS.find((known) => known === text);
  if (kind) return kind;
  throw new Error(`--coverage takes one of: ${COVERAGE_KINDS.join(', ')}.`);
}

function toFileLine(text: string) {
  const [, name, line] = /^(\w[\w.-]*)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || line === undefined) {
    throw new Error('--file takes NAME=LINE, where NAME is a file name without a folder.');
  }
  checkPlaceholders(line);
  return { name, line };
}
