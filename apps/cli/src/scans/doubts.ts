import {
  ACTIVE_TESTING_REFUSED,
  type ChangedFinding,
  type ImportSummary,
  isOpen,
  LOGIN_LOST,
  LOGIN_MISSING,
  LOGIN_UNCONFIRMED,
  type ScanChanges,
  type ScanDetail,
} from '@sortie/contracts';
import { counted, isWorse, toPlainLine } from '@sortie/domain';
import { EXIT_CODES } from '../exit-error.js';
import { forShell } from '../output/phrases.js';
import { type GateFlags, levelOf, thresholdOf } from './gate.js';

// The server calls a scan completed even where its findings cannot be taken at face value.

export interface Outcome {
  scan: ScanDetail;
  /** Only an import has one. */
  summary?: ImportSummary;
}

/** Why neither a pass nor a list of failures would be the whole truth. */
export interface Doubt {
  exitCode: number;
  cause: string;
  waysOut?: string[];
  /** Uploading it could close alerts. */
  withholdsSarif?: boolean;
}

/** The warnings by which an engine says that it reached little or nothing. */
const SIGNS_OF_A_MISS = ['thin_coverage', 'requests_failed'];

const warns = ({ warnings }: Pick<ScanDetail, 'warnings'>, ...codes: string[]): boolean =>
  warnings.some(({ code }) => codes.includes(code));

/** An engine need not report coverage, so a lack of it shows a miss only where something else points to one. */
export function missedApp(scan: ScanDetail): boolean {
  const { reason, limit } = scan.incomplete ?? {};
  return (
    reason === 'app_not_seen' || (reason === 'nothing_tested' && (!!limit || warns(scan, ...SIGNS_OF_A_MISS)))
  );
}

/** The open findings at the gate that the scan's engine neither found nor disproved. A file is judged by what it lists. */
export function unretestedAtGate(
  { scan, summary }: Outcome,
  changes: ScanChanges,
  flags: GateFlags,
): ChangedFinding[] {
  const { failOn, newOnly } = flags;
  if (summary || newOnly || !failOn) return [];
  return changes.notRetested.filter(
    ({ engine, severity, userStatus }) =>
      engine === scan.engine && isOpen(userStatus) && !isWorse(failOn, severity),
  );
}

export function findDoubt(
  { scan, summary }: Outcome,
  unretested: ChangedFinding[],
  flags: GateFlags,
): Doubt | undefined {
  if (summary) return doubtAboutFile(summary, flags);
  const isReliedOn = thresholdOf(flags) !== undefined || flags.sarif !== undefined;
  return isReliedOn ? (doubtAboutScan(scan) ?? doubtAboutFindings(scan, unretested, flags)) : undefined;
}

function doubtAboutFile(summary: ImportSummary, flags: GateFlags): Doubt | undefined {
  if (warns(summary, 'incomplete_run')) {
    return {
      exitCode: EXIT_CODES.unfinished,
      cause: 'The scanner did not finish: a run in the file failed, or does not list its results.',
      withholdsSarif: true,
    };
  }
  // A result that was stored as info for want of a severity would slip under any higher gate.
  const threshold = thresholdOf(flags) ?? 'info';
  if (threshold === 'info' || !warns(summary, 'unknown_severity')) return undefined;
  return {
    exitCode: EXIT_CODES.misuse,
    cause:
      `--fail-on ${threshold} cannot judge results whose severity is missing or unknown: they were stored as info. ` +
      'Give them a severity in the file, or use --fail-on info.',
  };
}

function doubtAboutScan(scan: ScanDetail): Doubt | undefined {
  const exitCode = EXIT_CODES.unfinished;
  if (warns(scan, LOGIN_LOST)) {
    const cause = 'The scan lost its login, so it did not finish testing what lies behind it.';
    const waysOut = [
      `Try the login on the runner, and scan again: sortie runner doctor ${forShell(scan.scanUrl)}`,
    ];
    return { exitCode, cause, waysOut, withholdsSarif: true };
  }

  // A scan's SARIF keeps the target's open findings. It cannot keep those that only an earlier preview had.
  const blind = { exitCode, withholdsSarif: scan.preview };
  if (scan.incomplete && missedApp(scan)) {
    const waysOut = ['Check that the app is up and lets the runner through, and scan again.'];
    if (scan.incomplete.reason === 'app_not_seen') waysOut.push(ifRewritten(scan));
    return { ...blind, cause: scan.incomplete.message, waysOut };
  }
  if (warns(scan, LOGIN_UNCONFIRMED)) {
    return {
      ...blind,
      cause: 'Nothing showed that the app took the login, so the scan may not have seen what lies behind it.',
      waysOut: [
        "See that the credentials are current, and give the entry in the runner's SVC_RUNNER_AUTH_FILE a check.",
      ],
    };
  }
  if (warns(scan, ACTIVE_TESTING_REFUSED)) {
    return {
      ...blind,
      cause: 'The target asks for active testing, and the runner only read.',
      waysOut: [
        'Start the runner with SVC_RUNNER_ACTIVE_TESTING=allow, or pin the target to one that has it.',
        `If reading is enough: sortie targets update ${scan.targetId} --clear active-testing`,
      ],
    };
  }
  if (!warns(scan, LOGIN_MISSING)) return undefined;
  return {
    ...blind,
    cause: 'The scan had no login, so it did not see the part of the app that earlier scans signed in to.',
    waysOut: [
      "Put the entry back in the runner's SVC_RUNNER_AUTH_FILE, and scan again.",
      `If the login is gone on purpose, with a triage key: sortie confirm-app ${scan.id}`,
    ],
  };
}

function doubtAboutFindings(
  scan: ScanDetail,
  unretested: ChangedFinding[],
  flags: GateFlags,
): Doubt | undefined {
  if (unretested.length === 0) return undefined;
  const id = (unretested.length === 1 ? unretested[0]?.id : undefined) ?? 'FINDING_ID';
  return {
    exitCode: EXIT_CODES.unfinished,
    cause: `The scan could not retest ${counted(unretested.length, 'open finding')}${levelOf(flags.failOn)}, so the gate cannot pass.`,
    waysOut: [
      'Put right what stopped the test, and scan again.',
      ifRewritten(scan),
      `If you have retested it yourself, with a triage key: sortie retest ${id} --manual fixed --note TEXT`,
      `To accept the risk, with a triage key: sortie triage ${id} --status accepted_risk --note TEXT`,
    ],
  };
}

const ifRewritten = ({ id }: ScanDetail): string =>
  `If what answered is the app, rewritten, with a triage key: sortie confirm-app ${id}`;

export const describeDoubt = ({ cause, waysOut = [], withholdsSarif }: Doubt, { sarif }: GateFlags): string =>
  [
    toPlainLine(withholdsSarif && sarif !== undefined ? `${cause} No SARIF was written.` : cause),
    ...waysOut.map((way) => `- ${way}`),
  ].join('\n');
