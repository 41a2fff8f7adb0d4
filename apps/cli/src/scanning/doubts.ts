import { type ImportSummary, LOGIN_LOST, type ScanDetail } from '@sortie/contracts';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { type GateFlags, thresholdOf } from './gate.js';

// The server calls a scan completed even where a warning shows that its findings cannot be taken at face value.

export interface Outcome {
  scan: ScanDetail;
  /** Only an import has one. */
  summary?: ImportSummary;
}

const warns = (source: Pick<ScanDetail, 'warnings'> | undefined, code: string): boolean =>
  source?.warnings.some((warning) => warning.code === code) ?? false;

/** Findings may be missing, so a gate would pass in error, and uploaded SARIF would close their alerts. */
export function doubtAboutCoverage({ scan, summary }: Outcome, flags: GateFlags): ExitError | undefined {
  if (warns(summary, 'incomplete_run')) {
    return unfinished(
      'The scanner did not finish: a run in the file failed, or does not list its results.',
      flags,
    );
  }
  const isReliedOn = thresholdOf(flags) !== undefined || flags.sarif !== undefined;
  if (isReliedOn && warns(scan, LOGIN_LOST)) {
    return unfinished('The scan lost its login, so it did not finish testing what lies behind it.', flags);
  }
  return undefined;
}

/** A result that was stored as info for want of a severity would slip under any higher gate. */
export function doubtAboutSeverity({ summary }: Outcome, flags: GateFlags): ExitError | undefined {
  const threshold = thresholdOf(flags) ?? 'info';
  if (threshold === 'info' || !warns(summary, 'unknown_severity')) return undefined;
  return new ExitError(
    EXIT_CODES.misuse,
    `--fail-on ${threshold} cannot judge results whose severity is missing or unknown: they were stored as info. ` +
      'Give them a severity in the file, or use --fail-on info.',
  );
}

const unfinished = (cause: string, { sarif }: GateFlags): ExitError =>
  new ExitError(EXIT_CODES.unfinished, sarif === undefined ? cause : `${cause} No SARIF was written.`);
