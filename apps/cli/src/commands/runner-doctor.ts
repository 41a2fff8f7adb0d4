import {
  counted,
  parseTargetUrl,
  toPlainLine,
  VISIBILITIES,
  type Visibility,
  visibilityOfHost,
} from '@sortie/domain';
import { type Diagnosis, examineRunner } from '@sortie/runner';
import { Command, Option } from 'commander';
import { EXIT_CODES, ExitError, UsageError } from '../exit-error.js';
import { report, type Style } from '../output/terminal.js';
import { ENVIRONMENT_HELP, readRunnerOptions } from '../runner/runner-settings.js';
import { urlOption } from '../settings.js';

interface Flags {
  url?: string;
  visibility?: Visibility;
  json?: true;
}

const HELP = `${ENVIRONMENT_HELP}

Run it as the runner's user, with the runner's environment. It claims no scan.

Example:
  sortie runner doctor https://app.example.com`;

export const runnerDoctorCommand = () =>
  new Command('doctor')
    .description("check this runner's settings, server, engines and logins")
    .argument('[target]', "a URL to try a scan's preflight and login on")
    .addOption(urlOption())
    .addOption(
      new Option('--visibility <class>', "the target's, if its host does not show it").choices(VISIBILITIES),
    )
    .option('--json', 'print the checks as JSON')
    .addHelpText('after', HELP)
    .action(doctor);

async function doctor(typed: string | undefined, flags: Flags): Promise<void> {
  const target = typed === undefined ? undefined : readTarget(typed, flags);
  const checks = await examineRunner(readRunnerOptions(flags.url), target);
  report(flags, { checks }, (style) => formatChecks(checks, style));

  const failures = checks.filter(({ status }) => status === 'failed').length;
  if (failures > 0) throw new ExitError(EXIT_CODES.failure, `${counted(failures, 'check')} failed.`);
}

function readTarget(typed: string, { visibility }: Flags) {
  const { url, problem } = parseTargetUrl(typed);
  if (!url) throw new UsageError(`The target is not usable. ${problem}.`);
  return { url, visibility: visibility ?? visibilityOfHost(url.hostname) };
}

/** Not a table, which would cut the advice short. */
function formatChecks(checks: Diagnosis[], { colors }: Style): string {
  const paint = { ok: colors.green, warning: colors.yellow, failed: colors.red };
  const width = Math.max(...checks.map(({ check }) => check.length));
  return checks
    .map(
      ({ check, status, message }) =>
        `${paint[status](status.padEnd(7))}  ${toPlainLine(check).padEnd(width)}  ${toPlainLine(message)}`,
    )
    .join('\n');
}
